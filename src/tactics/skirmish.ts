// Where archers and casters go.

import type { Unit } from '../core/battle';
import type { Turn } from './drill';
import { charge, isCharger, isInContact, type March, march, strikingOf } from './march';
import { fallBackFrom } from './open-field';
import { coverNear, isInCover, isOpenBetween, markerAt, stepBackFrom } from './rough-ground';
import { areMapped, takeBest } from './simulation';
import type { Stance } from './stance';
import { worthOfAttack } from './worth';

/** A shooter brings a better mark into range, if one move does that and no charge can then reach it. */
function stepUp(turn: Turn, { range }: Stance, enemies: readonly Unit[]): March | null {
  const { simulation, drill, unit } = turn;
  const feetTo = (it: Unit) => drill.feetTo(simulation, unit, it);
  const near = enemies.filter((it) => feetTo(it) <= range + drill.stride(unit));
  if (range !== drill.stanceOf(unit).range || near.every((it) => feetTo(it) <= range)) return null;
  const mark = takeBest(simulation.lots, near, (it) => worthOfAttack(turn, it, range));
  if (!mark || feetTo(mark) <= range) return null;
  const isRisk = (it: Unit) =>
    isCharger(turn, it) && feetTo(it) - (feetTo(mark) - range) <= strikingOf(turn, it);
  return enemies.some(isRisk) || !isOpenBetween(simulation, unit, mark)
    ? null
    : march(mark, () => `It brings ${mark.name} into range.`, [range]);
}

/** Keeps the enemy in range, and itself out of reach or in cover. One that is caught stays and fights. */
export function skirmish(
  turn: Turn,
  stance: Stance,
  enemies: readonly Unit[],
  only?: readonly Unit[],
): March {
  const { simulation, drill, unit } = turn;
  const feetTo = (it: Unit) => drill.feetTo(simulation, unit, it);
  if (enemies.some((it) => isInContact(turn, unit, it)))
    return march(null, () => 'It is caught, and stands.');
  const covered = isInCover(simulation, unit);
  const isThreat = (it: Unit) =>
    it.aloft === unit.aloft &&
    feetTo(it) <= strikingOf(turn, it) &&
    (isCharger(turn, it) || turn.orders.kind === 'shoot');
  const threat =
    !covered && takeBest(simulation.lots, enemies.filter(isThreat), (it) => -feetTo(it));
  if (threat && isOpenBetween(simulation, unit, threat)) {
    const feet = Math.min(
      drill.stride(unit),
      stance.range > 0 ? stance.range - feetTo(threat) : Infinity,
    );
    const back = areMapped(simulation.battle, unit, threat) ? stepBackFrom : fallBackFrom;
    return march(
      feet > 0 ? back(simulation, unit, threat, feet) : null,
      () => `It keeps away from ${threat.name}.`,
    );
  }
  if (stance.range === 0) return march(null, () => 'It has nothing to shoot with, and keeps back.');
  const marks = (only ?? enemies).filter((it) => feetTo(it) <= stance.range);
  const [mark] = marks;
  const cover =
    mark && !covered && coverNear(simulation, unit, drill.stride(unit), mark, stance.range);
  if (cover) return march(markerAt(simulation, unit, cover), () => 'It takes cover.');
  if (marks.some((it) => isOpenBetween(simulation, unit, it, true))) {
    const better = !only && !covered && stepUp(turn, stance, enemies);
    return better || march(null, () => 'The enemy is in range.');
  }
  const going = charge(turn, stance, only);
  return covered && going.toward?.object !== null
    ? march(null, () => 'It keeps its cover.')
    : going;
}
