import { chooseWeapon } from '../../../core/attack';
import { areAllies, inOrderOfId, type Point, unitOf } from '../../../core/battle';
import { isPresent, present, takesRoom } from '../../../map/board';
import type { Under } from '../../../map/footprint-cache';
import { occupancyIn, placementsOf, unitsUnder } from '../../../map/footprint-cache';
import { factsOfSpot, vantageOf } from '../../../map/ground-facts';
import { hasLine, sightOf } from '../../../map/sight';
import {
  boxGap,
  boxOf,
  FEET_A_SQUARE,
  type Footprint,
  gapBetween,
  paces,
  reachPaces,
  shifted,
  squaresOf,
} from '../../../map/squares';
import { surveyOf } from '../../../map/survey';
import type { Battle35, Unit35 } from '../rules/battle';
import type { Action, Command35, CommandOf, Covered } from '../rules/command';
import { isAction, isMelee } from '../rules/command';
import { inMeleeWith, lastContact } from '../rules/contact';
import { spentOn } from '../rules/melee';
import { canAct, factorOf, isRegiment, reachOf } from '../rules/unit';
import { COMPASS } from '../rules/volley';
import type { Board35 } from './map-rules';
import { footprintOf, gapOf } from './map-rules';
import { spellWithFacts } from './spells';
import { nearestSquare, volleyPattern } from './volley';

export type Volley = CommandOf<'volley'>;
type Blow = CommandOf<'melee' | 'reach'>;

export const asCovered = (under: readonly Under[]): Covered[] =>
  under.map(({ unit, squares }) => ({ id: unit.id, squares }));

/** The enemies that share squares with a unit, or would if it stood elsewhere (A7). */
export const overlapsOf = (
  board: Board35,
  unit: Unit35,
  at: Footprint = occupancyIn(board, unit),
): Covered[] =>
  asCovered(
    unitsUnder(board, at, unit).filter((it) => !it.unit.object && it.unit.aloft === unit.aloft),
  );

/** T5: the squares of a footprint that touch an object, which count as shared with it. */
function squaresTouching(at: Footprint, object: Unit35): number {
  const other = footprintOf(object);
  if (!isWithin(at, other, 1)) return 0;
  return squaresOf(at).filter((square) => gapBetween({ place: [square], blockSize: 1 }, other) <= 1)
    .length;
}

/** Whom a regiment fights in melee: the enemies that it overlaps, and their objects that bar its way. */
export function meleeOf(
  board: Board35,
  unit: Unit35,
  at: Footprint = occupancyIn(board, unit),
): Covered[] {
  const targets = overlapsOf(board, unit, at);
  for (const other of board.battle.units) {
    if (
      !other.object ||
      unit.aloft ||
      !isPresent(other) ||
      !takesRoom(other) ||
      areAllies(unit, other)
    )
      continue;
    const squares = squaresTouching(at, other);
    if (squares > 0) targets.push({ id: other.id, squares });
  }
  return targets;
}

/** An action with what the ground says of it, for these targets or else for anyone. */
export function withVantage<A extends Action>(
  board: Board35,
  action: A,
  targets?: readonly Unit35[],
  at?: Footprint,
): A {
  const command: Action = action;
  const unit = present(board.battle, command.unit);
  if (!unit) return action;
  const range = command.kind === 'spell' ? command.range : undefined;
  const aim = command.kind === 'volley' ? command.aim : undefined;
  const aimed = aim && factsOfSpot(board, unit, [aim]);
  const vantage = vantageOf(board, unit, { melee: isMelee(command), targets, at, range, aimed });
  return vantage || action.vantage ? { ...action, vantage } : action;
}

/** How many squares out a unit threatens: none unless it can strike. */
export const threatOf = (unit: Unit35): number =>
  reachOf(unit) > 0 && canAct(unit) && chooseWeapon(unit.base.routines, 'melee')
    ? Math.floor(reachOf(unit) / FEET_A_SQUARE)
    : 0;

export const isWithin = (a: Footprint, b: Footprint, reach: number): boolean =>
  boxGap(boxOf(a), boxOf(b)) <= reach + 1 && gapBetween(a, b, reachPaces) <= reach;

/** The enemies inside a unit's reach that it does not overlap (A11). */
export function inReachOf(
  board: Board35,
  unit: Unit35,
  at: Footprint = footprintOf(unit),
): Unit35[] {
  const reach = threatOf(unit);
  if (reach === 0) return [];
  const box = boxOf(at);
  const reached: Unit35[] = [];
  for (const { unit: enemy, present, occupancy } of placementsOf(board)) {
    if (!present || boxGap(box, occupancy) > reach + 1 || areAllies(unit, enemy)) continue;
    if (enemy.object || enemy.aloft !== unit.aloft) continue;
    const gap = gapBetween(at, occupancy, reachPaces);
    if (gap > 0 && gap <= reach && hasLine(board, unit, enemy, reach, at)) reached.push(enemy);
  }
  return inOrderOfId(reached);
}

/** The melee and reach hits that a regiment still owes if it ends its turn here. */
export function blowsOwed(
  board: Board35,
  unit: Unit35,
  at: Footprint = occupancyIn(board, unit),
): Blow[] {
  // A22: a spell takes the place of its attack.
  if (unit.thisTurn.cast || !isRegiment(unit) || !canAct(unit)) return [];
  if (!chooseWeapon(unit.base.routines, 'melee')) return [];
  const overlapped = meleeOf(board, unit, at).filter(
    ({ id }) => lastContact(unit, id, 'overlap') !== board.battle.round,
  );
  const reached = inReachOf(board, unit, at)
    .filter((enemy) => spentOn(board, unit, enemy, 'reach') === null)
    .map(({ id }) => ({ id }));
  const blows: Blow[] = [];
  if (overlapped.length > 0) blows.push({ kind: 'melee', unit: unit.id, targets: overlapped });
  if (reached.length > 0) blows.push({ kind: 'reach', unit: unit.id, targets: reached });
  if (blows.length === 0 || !surveyOf(board)) return blows;
  return blows.map((blow) =>
    withVantage(
      board,
      blow,
      blow.targets.map(({ id }) => unitOf(board.battle, id)),
      at,
    ),
  );
}

/** A12. One that has just walked out of a melee is known only by the blows that it took there. */
function isEngaged(board: Board35, unit: Unit35): boolean {
  if (overlapsOf(board, unit).length > 0) return true;
  const foe = inMeleeWith(board.battle, unit);
  return foe !== undefined && isRegiment(foe) && canAct(foe);
}

/** Where a volley is pointed: at its own aim, or else at the near edge of its first target. */
function aimOf(board: Board35, volley: Volley): Point | null {
  const { battle } = board;
  const [unit, target] = [present(battle, volley.unit), present(battle, volley.targets[0]?.id)];
  if (!unit) return null;
  return volley.aim ?? (target && aimAtUnit(board, unit, target));
}

/** The nearest square of a target, of those that the shooter has a line to if there are any (T4). */
export function aimAtUnit(board: Board35, unit: Unit35, target: Unit35): Point {
  const [own, other] = [footprintOf(unit), footprintOf(target)];
  const nearest = nearestSquare(own, other);
  const sees = sightOf(board, unit, [nearest]);
  if (!sees || target.aloft || sees(nearest)) return nearest;
  const away = ({ x, y }: Point) => paces(x - nearest.x, y - nearest.y);
  return (
    squaresOf(other)
      .sort((a, b) => away(a) - away(b))
      .find((square) => sees(square)) ?? nearest
  );
}

/** The squares that a volley spreads over. Aimed in the open, none of it falls behind a wall. */
function spreadOf(board: Board35, unit: Unit35, aim: Point): Point[] {
  const pattern = volleyPattern(board, unit, aim, factorOf(unit));
  const sees = sightOf(board, unit, pattern);
  return sees?.(aim) ? pattern.filter((square) => sees(square)) : pattern;
}

/** The squares that a volley is meant to fall on. */
export function patternOf(board: Board35, volley: Volley): Point[] {
  const [unit, aim] = [present(board.battle, volley.unit), aimOf(board, volley)];
  return unit && aim ? spreadOf(board, unit, aim) : [];
}

/** A volley pointed at a square, with its distance and all who stand under it. */
export function aimedAt(board: Board35, volley: Volley, aim: Point): Volley {
  const unit = present(board.battle, volley.unit);
  if (!unit) return volley;
  const place = spreadOf(board, unit, aim);
  const isFriend = (under: Under) => Number(areAllies(unit, under.unit));
  const all = unitsUnder(board, { place, blockSize: 1 });
  const creatures = all.filter((it) => !it.unit.object);
  // Arrows that are meant for those on a bridge, or beside a gate, do it no harm.
  const under = (creatures.length > 0 ? creatures : all).sort((a, b) => isFriend(a) - isFriend(b));
  return {
    kind: 'volley',
    unit: unit.id,
    weapon: volley.weapon,
    modifiers: volley.modifiers,
    range: volley.range,
    thrown: volley.thrown,
    aim,
    distance: gapBetween(footprintOf(unit), { place: [aim], blockSize: 1 }) * FEET_A_SQUARE,
    targets: asCovered(under),
    engaged: isEngaged(board, unit),
  };
}

/** A pattern as it falls, so many squares off in the direction of a d8 (A13). */
export function scattered(pattern: readonly Point[], squares: number, direction: number): Point[] {
  const { x = 0, y = 0 } = COMPASS[direction - 1] ?? {};
  return shifted(pattern, x * squares, y * squares);
}

/** The volley with the answer to what lies under its scatter, if the map knows. */
export function landed(board: Board35, volley: Volley, squares: number, direction: number): Volley {
  const place = scattered(patternOf(board, volley), squares, direction);
  if (place.length === 0) return volley;
  return { ...volley, landed: asCovered(unitsUnder(board, { place, blockSize: 1 })) };
}

function volleyWithFacts(board: Board35, volley: Volley): Volley {
  const first = volley.targets[0]?.id;
  const pointed = volley.aim && aimedAt(board, volley, volley.aim);
  if (pointed && pointed.targets[0]?.id === first) {
    // The aim stands, and so does any target that the DM has added or dropped.
    const counted = (it: Covered) => pointed.targets.find(({ id }) => id === it.id) ?? it;
    return { ...pointed, targets: volley.targets.map(counted) };
  }
  const afresh = { ...volley, aim: undefined };
  const aim = aimOf(board, afresh);
  if (!aim) return afresh;
  const facts = aimedAt(board, afresh, aim);
  facts.targets.sort((a, b) => Number(b.id === first) - Number(a.id === first));
  return facts;
}

/** A blow with whether it can reach. One of opportunity falls as its target leaves, so it did. */
export function withReach<C extends CommandOf<'reach' | 'strike'>>(battle: Battle35, blow: C): C {
  const command: CommandOf<'reach' | 'strike'> = blow;
  const unit = present(battle, command.unit);
  const ids = command.kind === 'reach' ? command.targets.map(({ id }) => id) : [command.target];
  const shot = command.kind === 'strike' && command.distance !== undefined;
  const isBeyond = (id: string) => {
    const target = present(battle, id);
    return (
      unit &&
      target &&
      !isWithin(footprintOf(unit), footprintOf(target), Math.floor(reachOf(unit) / FEET_A_SQUARE))
    );
  };
  return {
    ...blow,
    outOfReach: (!shot && !command.opportunity && ids.some(isBeyond)) || undefined,
  };
}

export const withFacts35 = (board: Board35, command: Command35): Command35 =>
  isAction(command) ? withVantage(board, measured(board, command)) : command;

function measured(board: Board35, command: Action): Action {
  if (command.kind === 'spell') return spellWithFacts(board, command);
  const unit = present(board.battle, command.unit);
  if (!unit) return command;
  if (command.kind === 'volley') return volleyWithFacts(board, command);
  if (command.kind === 'melee') {
    const under = unitsUnder(board, footprintOf(unit));
    const targets = command.targets.map((target) => {
      const other = present(board.battle, target.id);
      if (other?.object) return { ...target, squares: squaresTouching(footprintOf(unit), other) };
      return other
        ? { ...target, squares: under.find((it) => it.unit === other)?.squares ?? 0 }
        : target;
    });
    return { ...command, targets };
  }
  if (command.kind === 'strike' && command.distance !== undefined) {
    const target = present(board.battle, command.target);
    if (target) return { ...command, distance: gapOf(unit, target) * FEET_A_SQUARE };
  }
  return command.kind === 'reach' || command.kind === 'strike'
    ? withReach(board.battle, command)
    : command;
}
