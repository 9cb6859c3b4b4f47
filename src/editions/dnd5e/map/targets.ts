import { present } from '../../../map/board';
import { goingOf } from '../../../map/going';
import { nearestByPath } from '../../../map/pursuit';
import { hasLine, nearestInSight } from '../../../map/sight';
import type { Command5e } from '../rules/command';
import { rangeOf, weaponNames } from '../rules/march';
import { declaredTarget } from '../rules/sides';
import type { Board5e } from './map-rules';
import { gapOf, nearestEnemy } from './map-rules';

/** What the panel opens on: the attack that the unit can make from where it stands. */
export function withTargets5e(board: Board5e, command: Command5e): Command5e {
  const { battle } = board;
  if (command.kind !== 'attack' && command.kind !== 'march') return command;
  const unit = present(battle, command.unit);
  const kept = present(battle, command.target);
  if (!unit || !kept) return command;
  if (command.kind === 'march') {
    const going = goingOf(board, unit);
    const foe = going && nearestByPath(board, unit, going, 1, ({ aloft }) => aloft === unit.aloft);
    return { ...command, target: (foe ?? nearestEnemy(battle, unit))?.id };
  }
  const carries = rangeOf(unit, command.weapon)?.long ?? 0;
  const engaged = declaredTarget(battle, unit) ?? present(battle, unit.engaged);
  const target =
    [engaged, kept].find((it) => it && gapOf(unit, it) <= 1) ?? nearestInSight(board, unit) ?? kept;
  const gap = gapOf(unit, target);
  if (command.ranged && gap > 1 && gapOf(unit, kept) <= carries && hasLine(board, unit, kept))
    return command;
  const ranged =
    gap > 1 ? gap <= carries : command.ranged && weaponNames(unit, 'melee').length === 0;
  const weapon = !ranged === !command.ranged ? command.weapon : undefined;
  return { ...command, target: target.id, ranged, weapon };
}
