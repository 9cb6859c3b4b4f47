import { present } from '../../../map/board';
import { nearestInSight } from '../../../map/sight';
import { FEET_A_SQUARE } from '../../../map/squares';
import type { Unit35 } from '../rules/battle';
import type { Command35 } from '../rules/command';
import { rangeBandsOf } from '../rules/range';
import { inReachOf, isWithin, meleeOf, threatOf } from './facts';
import type { Board35 } from './map-rules';
import { footprintOf, gapOf } from './map-rules';

// What the panel opens on: the attack that the unit can make from where it stands.

export function withTargets35(board: Board35, command: Command35): Command35 {
  const unit = 'unit' in command ? present(board.battle, command.unit) : null;
  const nearest = unit && nearestInSight(board, unit);
  if (!unit || !nearest) return command;
  const { id } = nearest;
  const distance = gapOf(unit, nearest) * FEET_A_SQUARE;
  const carries = distance <= (rangeBandsOf(unit)?.longest ?? -1);
  if (command.kind === 'strike') {
    const target = present(board.battle, command.target);
    const reaches = (enemy: Unit35) =>
      isWithin(footprintOf(unit), footprintOf(enemy), threatOf(unit));
    if (!target || command.distance !== undefined || reaches(target)) return command;
    if (reaches(nearest) || !carries) return { ...command, target: id };
    return { kind: 'strike', unit: unit.id, target: id, distance, single: command.single };
  }
  if (command.kind !== 'melee' && command.kind !== 'reach' && command.kind !== 'volley') {
    return command;
  }
  const armed = (kind: Command35['kind']) => ({
    unit: unit.id,
    weapon: kind === command.kind ? command.weapon : undefined,
  });
  const overlapped = meleeOf(board, unit);
  if (overlapped.length > 0) return { kind: 'melee', ...armed('melee'), targets: overlapped };
  const reached = inReachOf(board, unit).map((enemy) => ({ id: enemy.id }));
  if (reached.length > 0) return { kind: 'reach', ...armed('reach'), targets: reached };
  if (command.kind === 'volley') return command;
  const targets = [{ id, squares: 0 }];
  return carries
    ? { kind: 'volley', ...armed('volley'), targets, distance }
    : { kind: 'melee', ...armed('melee'), targets };
}
