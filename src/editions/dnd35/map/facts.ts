import { chooseWeapon } from '../../../core/attack';
import { areAllies, byId, type Point } from '../../../core/battle';
import { enemiesOf, present } from '../../../map/board';
import type { Under } from '../../../map/footprint-cache';
import { occupancyIn, unitsUnder } from '../../../map/footprint-cache';
import {
  boxGap,
  boxOf,
  FEET_A_SQUARE,
  type Footprint,
  gapBetween,
  reachPaces,
  shifted,
} from '../../../map/squares';
import type { Battle35, Unit35 } from '../rules/battle';
import type { Command35, CommandOf, Covered } from '../rules/command';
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
): Covered[] => asCovered(unitsUnder(board, at, unit));

/** How many squares out a unit threatens: none unless it can strike. */
export const threatOf = (unit: Unit35): number =>
  reachOf(unit) > 0 && canAct(unit) && chooseWeapon(unit.base.routines, 'melee')
    ? Math.floor(reachOf(unit) / FEET_A_SQUARE)
    : 0;

export const isWithin = (a: Footprint, b: Footprint, reach: number): boolean =>
  boxGap(boxOf(a), boxOf(b)) <= reach + 1 && gapBetween(a, b, reachPaces) <= reach;

/** The enemies inside a unit's reach that it does not overlap (A11). */
export function inReachOf(
  battle: Battle35,
  unit: Unit35,
  at: Footprint = footprintOf(unit),
): Unit35[] {
  const reach = threatOf(unit);
  if (reach === 0) return [];
  return enemiesOf(battle, unit)
    .filter((enemy) => isWithin(at, footprintOf(enemy), reach))
    .filter((enemy) => gapBetween(at, footprintOf(enemy)) > 0)
    .sort(byId);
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
  const overlapped = overlapsOf(board, unit, at).filter(
    ({ id }) => lastContact(unit, id, 'overlap') !== board.battle.round,
  );
  const reached = inReachOf(board.battle, unit, at)
    .filter((enemy) => spentOn(board, unit, enemy, 'reach') === null)
    .map(({ id }) => ({ id }));
  const blows: Blow[] = [];
  if (overlapped.length > 0) blows.push({ kind: 'melee', unit: unit.id, targets: overlapped });
  if (reached.length > 0) blows.push({ kind: 'reach', unit: unit.id, targets: reached });
  return blows;
}

/** A12. One that has just walked out of a melee is known only by the blows that it took there. */
function isEngaged(board: Board35, unit: Unit35): boolean {
  if (overlapsOf(board, unit).length > 0) return true;
  const foe = inMeleeWith(board.battle, unit);
  return foe !== undefined && isRegiment(foe) && canAct(foe);
}

/** Where a volley is pointed: at its own aim, or else at the near edge of its first target. */
function aimOf(battle: Battle35, volley: Volley): Point | null {
  const [unit, target] = [present(battle, volley.unit), present(battle, volley.targets[0]?.id)];
  if (!unit) return null;
  return volley.aim ?? (target && nearestSquare(footprintOf(unit), footprintOf(target)));
}

/** The squares that a volley is meant to fall on. */
export function patternOf(board: Board35, volley: Volley): Point[] {
  const [unit, aim] = [present(board.battle, volley.unit), aimOf(board.battle, volley)];
  return unit && aim ? volleyPattern(board, unit, aim, factorOf(unit)) : [];
}

/** A volley pointed at a square, with its distance and all who stand under it. */
export function aimedAt(board: Board35, volley: Volley, aim: Point): Volley {
  const unit = present(board.battle, volley.unit);
  if (!unit) return volley;
  const place = volleyPattern(board, unit, aim, factorOf(unit));
  const isFriend = (under: Under) => Number(areAllies(unit, under.unit));
  const under = unitsUnder(board, { place, blockSize: 1 }).sort(
    (a, b) => isFriend(a) - isFriend(b),
  );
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
  const aim = aimOf(board.battle, afresh);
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

export function withFacts35(board: Board35, command: Command35): Command35 {
  if (command.kind === 'spell') return spellWithFacts(board, command);
  const unit = 'unit' in command ? present(board.battle, command.unit) : null;
  if (!unit) return command;
  if (command.kind === 'volley') return volleyWithFacts(board, command);
  if (command.kind === 'melee') {
    const under = unitsUnder(board, footprintOf(unit));
    const targets = command.targets.map((target) =>
      present(board.battle, target.id)
        ? { ...target, squares: under.find((it) => it.unit.id === target.id)?.squares ?? 0 }
        : target,
    );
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
