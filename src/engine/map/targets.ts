import { FEET_A_SQUARE } from '../../core/squares';
import type { Battle5e } from '../../rules5e/battle';
import type { Command5e } from '../../rules5e/command';
import { rangeOf, weaponNames } from '../../rules5e/march';
import { declaredTarget } from '../../rules5e/sides';
import type { Battle35, Unit35 } from '../../rules35/battle';
import type { Command35 } from '../../rules35/command';
import { rangeBandsOf } from '../../rules35/range';
import { inReachOf, isWithin, overlapsOf, threatOf } from './facts35';
import { footprintOf, gapOf, nearestEnemy, present } from './figures';

// What the panel opens on: the attack that the unit can make from where it stands.

export function withTargets35(battle: Battle35, command: Command35): Command35 {
  const unit = 'unit' in command ? present(battle, command.unit) : null;
  const nearest = unit && nearestEnemy(battle, unit);
  if (!unit || !nearest) return command;
  const { id } = nearest;
  const distance = gapOf(unit, nearest) * FEET_A_SQUARE;
  const carries = distance <= (rangeBandsOf(unit)?.longest ?? -1);
  if (command.kind === 'strike') {
    const target = present(battle, command.target);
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
  const overlapped = overlapsOf(battle, unit);
  if (overlapped.length > 0) return { kind: 'melee', ...armed('melee'), targets: overlapped };
  const reached = inReachOf(battle, unit).map((enemy) => ({ id: enemy.id }));
  if (reached.length > 0) return { kind: 'reach', ...armed('reach'), targets: reached };
  if (command.kind === 'volley') return command;
  const targets = [{ id, squares: 0 }];
  return carries
    ? { kind: 'volley', ...armed('volley'), targets, distance }
    : { kind: 'melee', ...armed('melee'), targets };
}

export function withTargets5e(battle: Battle5e, command: Command5e): Command5e {
  if (command.kind !== 'attack' && command.kind !== 'march') return command;
  const unit = present(battle, command.unit);
  const kept = present(battle, command.target);
  if (!unit || !kept) return command;
  if (command.kind === 'march') return { ...command, target: nearestEnemy(battle, unit)?.id };
  const carries = rangeOf(unit, command.weapon)?.long ?? 0;
  const engaged = declaredTarget(battle, unit) ?? present(battle, unit.engaged);
  const target =
    [engaged, kept].find((it) => it && gapOf(unit, it) <= 1) ?? nearestEnemy(battle, unit) ?? kept;
  const gap = gapOf(unit, target);
  if (command.ranged && gap > 1 && gapOf(unit, kept) <= carries) return command;
  const ranged =
    gap > 1 ? gap <= carries : command.ranged && weaponNames(unit, 'melee').length === 0;
  const weapon = !ranged === !command.ranged ? command.weapon : undefined;
  return { ...command, target: target.id, ranged, weapon };
}
