import type { Battle, Unit } from '../core/battle';
import { isFighter, isSameSide, isStanding } from '../core/battle';
import { makeObjective, type Objective } from '../core/objective';
import { isInTheFight } from '../core/reinforcements';
import { clipped } from '../core/words';
import { unitsNamed } from '../tactics/orders';
import { quarryOf } from '../tactics/stakes';

/** Its row was removed once it had fallen. */
const isBuried = ({ departed }: Battle, quarry: string): boolean =>
  departed.some(
    ({ name, survivors }) => name.toLowerCase() === quarry.toLowerCase() && survivors === 0,
  );

/** A unit of the side that has met the objective, if it has. */
export function achieverIn(battle: Battle): Unit | undefined {
  const { objective, round, units } = battle;
  if (!objective) return undefined;
  const ours = (counts: (unit: Unit) => boolean) =>
    units.find((unit) => counts(unit) && isSameSide(unit.side, objective.side));
  if ('rounds' in objective) {
    // Those who come afterwards held nothing.
    const held = (unit: Unit) => isFighter(unit) && (unit.arrival?.round ?? 0) <= objective.rounds;
    return round > objective.rounds ? ours(held) : undefined;
  }
  const quarry = quarryOf(battle);
  const isDone = quarry.length > 0 ? !quarry.some(isStanding) : isBuried(battle, objective.quarry);
  return isDone ? ours(isInTheFight) : undefined;
}

function faultIn(battle: Battle, objective: Objective): string | null {
  const isOurs = ({ side }: { readonly side: string }) => isSameSide(side, objective.side);
  if (!battle.units.some(isOurs) && !battle.departed.some(isOurs)) return 'side';
  if ('rounds' in objective || isBuried(battle, objective.quarry)) return null;
  return unitsNamed(battle, objective.quarry).every(isOurs) ? 'enemy' : null;
}

/** Why an objective can never be met, with the fix. Null if it can. */
export function complaintOfObjective(battle: Battle, objective = battle.objective): string | null {
  const lacking = objective && faultIn(battle, objective);
  return (
    lacking &&
    `The objective is "${clipped(makeObjective(objective), 80)}", but there is no such ${lacking}. Choose another under Setup.`
  );
}
