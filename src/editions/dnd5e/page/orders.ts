import { unitOf } from '../../../core/battle';
import { refuse } from '../../../core/problem';
import type { Command, CommonCommand } from '../../../engine/command';
import { present } from '../../../map/board';
import { destinationOf, ralliesDue, withFacts5e } from '../map/facts';
import type { Board5e } from '../map/map-rules';
import { haltAt, haltsOf, marchTo, shiftTo } from '../map/moves';
import type { Unit5e } from '../rules/battle';
import type { Command5e, CommandOf } from '../rules/command';

export function orders5e(board: Board5e, command: Command5e | CommonCommand): Command[] {
  if (command.kind === 'endTurn') return [...ralliesDue(board.battle), command];
  const unit = 'unit' in command ? present(board.battle, command.unit) : null;
  const from = unit?.place[0];
  if (!unit || !from) return [command];
  if (command.kind === 'shift') {
    const halt = haltAt(board, unit, { x: from.x + command.dx, y: from.y + command.dy });
    if (unit.object) return [command];
    const barred = board.battle.round > 0 && halt.route?.length === 0;
    return [
      barred ? { ...command, barred } : command,
      marchTo(board.battle, unit, halt, command.target),
    ];
  }
  if (command.kind === 'attack' && command.distance === undefined)
    return [
      { ...withFacts5e(board, command), ...(command.vantage && { vantage: command.vantage }) },
    ];
  return command.kind === 'march' ? typedMarch(board, unit, command) : [command];
}

/** A march from the panel moves the counter too, or the map and the log would disagree. */
function typedMarch(board: Board5e, unit: Unit5e, typed: CommandOf<'march'>): Command[] {
  if (typed.target && !present(board.battle, typed.target)) return [typed];
  const halt =
    (typed.hexes === 0 ? haltsOf(board, unit, 0)[0] : null) ??
    destinationOf(board, unit, typed, typed.hexes) ??
    refuse(`Drag ${unit.name} on the map to say where, or choose an enemy to move towards.`);
  // A target that is still out of reach at the end has not been closed with.
  const march = marchTo(board.battle, unit, halt, typed.target);
  if (typed.target && !march.target && halt.cost === 0) {
    refuse(
      `${unitOf(board.battle, typed.target).name} cannot be attacked from there. Move beside them first.`,
    );
  }
  const offered = destinationOf(board, unit, typed) ?? halt;
  const { clear, charging } = marchTo(board.battle, unit, offered, typed.target);
  const overruled = (said?: boolean, shown?: boolean) => (said === shown ? undefined : said);
  return [
    ...(halt.cost > 0 ? [shiftTo(unit, halt)] : []),
    {
      ...march,
      clear: overruled(typed.clear, clear) ?? march.clear,
      charging: overruled(typed.charging, charging) ?? march.charging,
    },
  ];
}
