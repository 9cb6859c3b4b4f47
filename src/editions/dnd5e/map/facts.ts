import { areAllies, inOrderOfId } from '../../../core/battle';
import { enemiesOf, isPresent, present } from '../../../map/board';
import { vantageOf } from '../../../map/ground-facts';
import type { Battle5e, Unit5e } from '../rules/battle';
import type { Command5e, CommandOf } from '../rules/command';
import { LEADER_RANGE, leadersOf, RALLY_RANGE } from '../rules/morale';
import { mayAct } from '../rules/turns';
import type { Board5e } from './map-rules';
import { gapOf } from './map-rules';
import { approach, flight, type Halt, haltsOf, marchTo } from './moves';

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
  board: Board5e,
  unit: Unit5e,
  march: CommandOf<'march'>,
  hexes?: number,
): Halt | null {
  const target = present(board.battle, march.target);
  const halts = haltsOf(board, unit, hexes);
  if (target) return approach(board, unit, target, 1, halts);
  return unit.morale === 'routing' ? flight(board, unit, halts) : null;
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

/** An attack or a spell with what the ground says of it, for these targets or else for anyone. */
export function withVantage<C extends CommandOf<'attack' | 'spell'>>(
  board: Board5e,
  action: C,
  targets?: readonly Unit5e[],
): C {
  const command: CommandOf<'attack' | 'spell'> = action;
  const unit = present(board.battle, command.unit);
  if (!unit) return action;
  const terms =
    command.kind === 'spell'
      ? { melee: false, range: command.range, targets }
      : { melee: !command.ranged, targets };
  const vantage = vantageOf(board, unit, terms);
  return vantage || action.vantage ? { ...action, vantage } : action;
}

export function withFacts5e(board: Board5e, command: Command5e): Command5e {
  const unit = 'unit' in command ? present(board.battle, command.unit) : null;
  if (!unit) return command;
  switch (command.kind) {
    case 'attack': {
      const target = present(board.battle, command.target);
      return withVantage(board, target ? { ...command, distance: gapOf(unit, target) } : command);
    }
    case 'spell':
      return withVantage(board, command);
    case 'routTest':
      return { ...command, ...routTestOf(board.battle, unit) };
    case 'rally':
      return { ...command, clear: isClear(board.battle, unit) };
    case 'march': {
      const halt = destinationOf(board, unit, command);
      if (!halt) return command;
      return { ...marchTo(board.battle, unit, halt, command.target), target: command.target };
    }
    default:
      return command;
  }
}
