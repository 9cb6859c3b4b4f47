/** Why dice are rolled, in the order of play: how many are due depends only on earlier kinds. */
export const PURPOSES = [
  'initiative',
  'roll-off',
  'recharge',
  'scatter',
  'direction',
  'resistance',
  'save',
  'attack',
  'attack reroll',
  'defence',
  'confirmation',
  'damage',
  'damage reroll',
  'bonus',
  'save against a hit',
  'rider',
  'save to stay up',
  'retaliation',
  'healing',
  'duration',
  'concentration',
  'save to end an effect',
  'rout test',
] as const;

export type Purpose = (typeof PURPOSES)[number];

interface Named {
  readonly id: string;
  readonly name: string;
}

/** Dice of one shape that share a Roll are thrown together at a real table. */
export interface Roll {
  readonly purpose: Purpose;
  readonly by: Named;
  readonly against?: Named;
  /** What a face may call for: one bonus die, bonus dice without end, or a reroll. */
  readonly extras?: 'bonus' | 'chain' | 'reroll';
}

export interface Dice {
  roll(sides: number, roll: Roll): number;
  /** True when the table gave this roll as one total, which holds any bonus dice and rerolls. */
  isTotal(sides: number, roll: Roll): boolean;
}

/** For steps that must roll nothing, such as settling a Damage cell. */
export const NO_DICE: Dice = {
  roll(_sides, { purpose }) {
    throw new Error(`A ${purpose} die was rolled where none may be.`);
  },
  isTotal: () => false,
};
