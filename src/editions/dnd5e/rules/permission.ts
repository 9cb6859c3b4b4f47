import { isIn } from '../../../core/effects/effect';
import { forbid } from '../../../core/play';
import { refuse } from '../../../core/problem';
import type { Play5e, Unit5e } from './battle';
import { idledBy } from './conditions';

export function checkActive(unit: Unit5e): void {
  if (unit.hp <= 0) refuse(`${unit.name} fell earlier. Choose another unit.`);
  if (unit.withdrawn) refuse(`${unit.name} left the field earlier. Choose another unit.`);
}

export function checkTarget(unit: Unit5e, target: Unit5e): void {
  if (unit === target) refuse(`Choose a target other than ${unit.name}.`);
  checkActive(target);
}

export function checkPresent(play: Play5e, target: Unit5e): void {
  if (isIn(target, 'banished'))
    forbid(play, 'B24', `Nothing can touch ${target.name} while banished.`);
}

/** B13: whether the unit has the nerve to attack. */
export function checkNerve(play: Play5e, { name, morale }: Unit5e): void {
  if (morale === 'routing') forbid(play, 'B13', `${name} cannot attack while routing.`);
  if (morale === 'test due') forbid(play, 'B13', `${name} must take a rout test first.`);
}

export function checkMayFight(play: Play5e, unit: Unit5e): void {
  checkActive(unit);
  checkNerve(play, unit);
  const idled = idledBy(unit);
  if (idled) forbid(play, 'B24', `${unit.name} cannot act while ${idled}.`);
  if (play.battle.phase === 'move') {
    forbid(play, 'B16', 'Every side moves before anyone fights. End the moves first.');
  }
}
