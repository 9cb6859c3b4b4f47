import { findCreature } from '../../bestiary/find';
import { meaningOf } from '../../bestiary/headers';
import type { Bestiary } from '../../bestiary/table';
import { BESTIARY_HEADERS, writeEntry } from '../../bestiary/write';
import { memoBy, memoByText } from '../../core/memo';
import { attempt, orRefuse } from '../../core/problem';
import { FIRST_EDITION } from '../../engine/edition';
import { kind, text } from './arguments';
import { bestiaryArgument } from './bestiary-argument';
import { type Formula, formula } from './formula';

const squeezed = (header: string): string => header.toLowerCase().replace(/[^a-z]/g, '');

/** Our own header, or another that a bestiary could have for the same figure, such as Hit Points. */
function columnOf(header: string): number | null {
  const meaning = meaningOf(header);
  const isAlike = (ours: string) => {
    const { field, slot } = meaningOf(ours) ?? {};
    return field === meaning?.field && slot === meaning?.slot;
  };
  const exact = BESTIARY_HEADERS.findIndex((ours) => squeezed(ours) === squeezed(header));
  const column = exact < 0 && meaning ? BESTIARY_HEADERS.findIndex(isAlike) : exact;
  return column < 0 ? null : column;
}

const field = kind('string', 'a header of BESTIARY such as HP, AC, CR or Full Attack', (cell) =>
  typeof cell === 'string' ? columnOf(cell) : null,
);

/** A row of fields asks for each creature many times. */
const rowsOf = memoBy(
  (bestiary: Bestiary) => bestiary,
  (bestiary) => memoByText((name) => attempt(() => writeEntry(findCreature(bestiary, name)))),
);

export const creatureFormulas: readonly Formula[] = [
  formula({
    name: 'CREATURE',
    help: 'One figure of a creature. A column of names and a row of fields give a table.',
    parameters: [
      bestiaryArgument(),
      text(
        'name',
        "The creature's name, in any case. If both editions have it, add (5e) or (3.5e).",
      ),
      field('field', 'A header of BESTIARY, such as HP, AC, CR or Full Attack.'),
    ],
    example: [{ starter: FIRST_EDITION }, 'Troll', 'HP'],
    body: (bestiary, name, column) => orRefuse(rowsOf(bestiary)(name))[column] ?? '',
  }),
];
