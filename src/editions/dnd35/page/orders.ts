import type { TypedRolls } from '../../../core/dice/physical';
import { isProblem } from '../../../core/problem';
import type { Command, CommonCommand } from '../../../engine/command';
import { perform } from '../../../engine/order';
import { present, requireMap } from '../../../map/board';
import { isOn } from '../../../map/squares';
import { landed } from '../map/aiming';
import { crossingBy, shiftOf } from '../map/crossings';
import { blowsOwed, withReach } from '../map/facts';
import type { Board35 } from '../map/map-rules';
import type { Command35 } from '../rules/command';

export function orders35(
  board: Board35,
  command: Command35 | CommonCommand,
  rolls: TypedRolls,
): Command[] {
  if (command.kind === 'endTurn') {
    const unit = present(board.battle, board.battle.turn);
    return [...(unit ? blowsOwed(board, unit) : []), command];
  }
  if (command.kind === 'shift' && !command.place) {
    const [unit, by] = [present(board.battle, command.unit), { x: command.dx, y: command.dy }];
    const crossing = unit && crossingBy(board, unit, by);
    // One that leaves the map is refused as it stands.
    const fits = crossing?.place.every((block) => isOn(block, requireMap(board.battle)));
    return [unit && crossing && fits ? shiftOf(unit, by, crossing) : command];
  }
  if (command.kind === 'reach' || command.kind === 'strike')
    return [withReach(board.battle, command)];
  if (command.kind !== 'volley' || !present(board.battle, command.unit)) return [command];
  // The same dice will be rolled again, so a trial tells where the volley is going to fall.
  const trial = perform(board.battle, { commands: [command], rolls, overrule: true });
  const question = isProblem(trial) ? trial.question : undefined;
  if (question?.kind !== 'scatter') return [command];
  return [landed(board, command, Number(question.squares), Number(question.direction))];
}
