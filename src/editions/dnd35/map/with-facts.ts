import { present } from '../../../map/board';
import { unitsUnder } from '../../../map/footprint-cache';
import { FEET_A_SQUARE } from '../../../map/squares';
import type { Action, Command35 } from '../rules/command';
import { isAction } from '../rules/command';
import { volleyWithFacts } from './aiming';
import { squaresTouching, withReach, withVantage } from './facts';
import type { Board35 } from './map-rules';
import { footprintOf, gapOf } from './map-rules';
import { spellWithFacts } from './spells';

export const withFacts35 = (board: Board35, command: Command35): Command35 =>
  isAction(command) ? withVantage(board, measured(board, command)) : command;

function measured(board: Board35, command: Action): Action {
  if (command.kind === 'spell') return spellWithFacts(board, command);
  const unit = present(board.battle, command.unit);
  if (!unit) return command;
  if (command.kind === 'volley') return volleyWithFacts(board, command);
  if (command.kind === 'melee') {
    const under = unitsUnder(board, footprintOf(unit));
    const targets = command.targets.map((target) => {
      const other = present(board.battle, target.id);
      if (other?.object) return { ...target, squares: squaresTouching(footprintOf(unit), other) };
      return other
        ? { ...target, squares: under.find((it) => it.unit === other)?.squares ?? 0 }
        : target;
    });
    return { ...command, targets };
  }
  if (command.kind === 'strike' && command.distance !== undefined) {
    const target = present(board.battle, command.target);
    if (target) return { ...command, distance: gapOf(unit, target) * FEET_A_SQUARE };
  }
  return command.kind === 'reach' || command.kind === 'strike'
    ? withReach(board.battle, command)
    : command;
}
