import { areAllies, inOrderOfId } from '../../core/battle';
import type { Battle5e, Unit5e } from '../../rules5e/battle';
import type { Command5e, CommandOf } from '../../rules5e/command';
import { LEADER_RANGE, leadersOf, RALLY_RANGE } from '../../rules5e/morale';
import { mayAct } from '../../rules5e/turns';
import { enemiesOf, gapOf, isPresent, present } from './figures';
import { approach, flight, type Halt, haltsOf, marchTo } from './moves5e';

/** B13 */
const isClear = (battle: Battle5e, unit: Unit5e): boolean =>
  enemiesOf(battle, unit).every((enemy) => gapOf(unit, enemy) > RALLY_RANGE);

/** B13: those who rally as the turn ends. One that routed far from any enemy first loses its move. */
export const ralliesDue = (battle: Battle5e): CommandOf<'rally'>[] =>
  (battle.phase === 'combat' ? [] : mayAct(battle))
    .filter((unit) => unit.morale === 'routing' && isPresent(unit) && isClear(battle, unit))
    .map(({ id }) => ({ kind: 'rally', unit: id, clear: true }));

/** Where a march that was typed, not dragged, takes a unit: at its target, or away if it routs. */
export function destinationOf(
  battle: Battle5e,
  unit: Unit5e,
  march: CommandOf<'march'>,
  hexes?: number,
): Halt | null {
  const target = present(battle, march.target);
  const halts = haltsOf(battle, unit, hexes);
  if (target) return approach(battle, unit, target, 1, halts);
  return unit.morale === 'routing' ? flight(battle, unit, halts) : null;
}

/** B13, B14: a rout test, with the enemy regiments beside the unit and the leaders near it. */
export function routTestOf(battle: Battle5e, unit: Unit5e): CommandOf<'routTest'> {
  let adjacent = 0;
  const leaders: Unit5e[] = [];
  for (const other of battle.units) {
    const gap = gapOf(unit, other);
    if (other === unit || gap > LEADER_RANGE || !isPresent(other)) continue;
    if (gap <= 1 && !other.lone && !areAllies(unit, other)) adjacent++;
    if (leadersOf(other).length > 0) leaders.push(other);
  }
  const nearby = inOrderOfId(leaders).map(({ id }) => id);
  return { kind: 'routTest', unit: unit.id, adjacent, nearby };
}

export function withFacts5e(battle: Battle5e, command: Command5e): Command5e {
  const unit = 'unit' in command ? present(battle, command.unit) : null;
  if (!unit) return command;
  switch (command.kind) {
    case 'attack': {
      const target = present(battle, command.target);
      return target ? { ...command, distance: gapOf(unit, target) } : command;
    }
    case 'routTest':
      return { ...command, ...routTestOf(battle, unit) };
    case 'rally':
      return { ...command, clear: isClear(battle, unit) };
    case 'march': {
      const halt = destinationOf(battle, unit, command);
      if (!halt) return command;
      return { ...marchTo(battle, unit, halt, command.target), target: command.target };
    }
    default:
      return command;
  }
}
