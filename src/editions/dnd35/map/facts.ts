import { chooseWeapon } from '../../../core/attack';
import { areAllies, inOrderOfId, unitOf } from '../../../core/battle';
import { isPresent, present, takesRoom } from '../../../map/board';
import type { Under } from '../../../map/footprint-cache';
import { occupancyIn, placementsOf, unitsUnder } from '../../../map/footprint-cache';
import { factsOfSpot, vantageOf } from '../../../map/ground-facts';
import { hasLine } from '../../../map/sight';
import {
  boxGap,
  boxOf,
  FEET_A_SQUARE,
  type Footprint,
  gapBetween,
  reachPaces,
  squaresOf,
} from '../../../map/squares';
import { surveyOf } from '../../../map/survey';
import type { Battle35, Unit35 } from '../rules/battle';
import type { Action, CommandOf, Covered } from '../rules/command';
import { isMelee } from '../rules/command';
import { lastContact } from '../rules/contact';
import { spentOn } from '../rules/melee';
import { canAct, isRegiment, reachOf } from '../rules/unit';
import type { Board35 } from './map-rules';
import { footprintOf } from './map-rules';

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
export function squaresTouching(at: Footprint, object: Unit35): number {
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
  if (!surveyOf(board)) return targets;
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
    if (squares > 0 && hasLine(board, unit, other, 1, at)) targets.push({ id: other.id, squares });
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
  if (command.kind !== 'spell' && !command.vantage && !surveyOf(board)) return action;
  const unit = present(board.battle, command.unit);
  if (!unit) return action;
  const range = command.kind === 'spell' ? command.range : undefined;
  const aim = command.kind === 'volley' ? command.aim : undefined;
  const aimed = aim && factsOfSpot(board, unit, [aim]);
  const vantage = vantageOf(board, unit, {
    melee: isMelee(command),
    reach: Math.max(1, Math.floor(reachOf(unit) / FEET_A_SQUARE)),
    targets,
    at,
    range,
    aimed,
  });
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
  if (!surveyOf(board)) return blows;
  return blows.map((blow) =>
    withVantage(
      board,
      blow,
      blow.targets.map(({ id }) => unitOf(board.battle, id)),
      at,
    ),
  );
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
