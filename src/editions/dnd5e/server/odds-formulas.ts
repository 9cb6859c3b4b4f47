import { armorClass, kind, MODIFIER, optional, whole } from '../../../app/formulas/arguments';
import type { Formula } from '../../../app/formulas/formula';
import { formula, remembered } from '../../../app/formulas/formula';
import { parseNumber } from '../../../cells/figures';
import { hitChance } from '../rules/hit-chance';

const charge = kind('number', '0, 2 or 4', (cell) => {
  const bonus = parseNumber(cell);
  return bonus === 0 || bonus === 2 || bonus === 4 ? bonus : null;
});

const chances = new Map<number, number>();

export const oddsFormulas5e: readonly Formula[] = [
  formula({
    name: 'REGIMENT_HIT_CHANCE',
    help: 'The chance, from 0 to 1, that a 5e attack beats the opposed defence roll.',
    parameters: [
      whole('attack_modifier', 'What is added to the d20, without the charge.', MODIFIER),
      armorClass,
      optional(charge('charge', '2 for a charge, or 4 for mounts with a free seat.'), 0),
    ],
    example: [1, 16],
    body: (modifier, ac, bonus) =>
      remembered(chances, (modifier * 4096 + ac) * 8 + bonus, () => hitChance(modifier, ac, bonus)),
  }),
];
