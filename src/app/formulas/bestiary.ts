import { readEntries } from '../../bestiary/read';
import { writeBestiary } from '../../bestiary/write';
import { bestiaryArgument } from './bestiary-argument';
import { type Formula, spillingFormula } from './formula';

export const bestiaryFormulas: readonly Formula[] = [
  spillingFormula({
    name: 'BESTIARY',
    help: 'Shows a bestiary as Regiments understands it, with notes on what was assumed or unreadable.',
    parameters: [bestiaryArgument('range')],
    example: [
      [
        ['Creature', 'Size', 'Hit Dice', 'Armor Class', 'CR', 'Full Attack'],
        [
          'Orc',
          'Medium',
          '1d8+1 (5 hp)',
          13,
          '1/2',
          'Falchion +4 melee (2d4+4/18-20) or javelin +1 ranged (1d6+3)',
        ],
        ['Troll', 'L', '6d8+36', 'varies', 5, '2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)'],
      ],
    ],
    body: (bestiary) => writeBestiary(readEntries(bestiary)),
  }),
];
