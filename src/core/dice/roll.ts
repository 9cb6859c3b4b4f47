import type { Dice, Roll } from './dice';
import { type DiceExpression, diceCount } from './notation';

export interface Rolled {
  readonly total: number;
  /** Each die, in the order of the expression. */
  readonly faces: readonly number[];
}

/** Rolls an expression as it is written, with no bonus dice or rerolls. */
export function rollDice(dice: Dice, expression: DiceExpression, roll: Roll): Rolled {
  const faces = new Array<number>(diceCount(expression));
  let total = expression.bonus;
  let rolled = 0;
  for (const { count, sides } of expression.handfuls) {
    for (let i = 0; i < count; i++) {
      const face = dice.roll(sides, roll);
      faces[rolled++] = face;
      total += face;
    }
  }
  return { total, faces };
}

/** The same dice, with a call before each die is rolled. */
export const watched = (dice: Dice, onRoll: () => void): Dice => ({
  isTotal: (sides, roll) => dice.isTotal(sides, roll),
  roll(sides, roll) {
    onRoll();
    return dice.roll(sides, roll);
  },
});
