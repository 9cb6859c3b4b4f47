import { paces } from '../../core/squares';
import type { AnyBattle } from '../../engine/rules';
import type { Command35 } from '../../rules35/command';
import { deeds } from '../battle/store';

/** The squares that a unit has been dragged from this panel during the present turn. */
export function travelOf({ round, turn }: AnyBattle, id: string): number {
  if (round === 0) return 0;
  return deeds.value
    .filter(({ before }) => before.round === round && before.turn === turn)
    .flatMap(({ order }) => order.commands)
    .reduce(
      (sum, move) =>
        sum + (move.kind === 'shift' && move.unit === id ? paces(move.dx, move.dy) : 0),
      0,
    );
}

/** A full attack allows no more than a 5-ft step. */
export const afterTravel = (battle: AnyBattle, command: Command35): Command35 =>
  command.kind === 'strike' && travelOf(battle, command.unit) > 1
    ? { ...command, single: true }
    : command;
