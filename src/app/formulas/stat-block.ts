import { findCreature } from '../../bestiary/find';
import { MAX_FORMULA_MEMBERS } from '../../core/limits';
import type { StatBlock } from '../../core/stat-block';
import { SERVERS } from '../../editions/server';
import { serverOf } from '../../storage/edition';
import { optional, text, whole } from './arguments';
import { bestiaryArgument } from './bestiary-argument';
import { type Formula, type Rows, spillingFormula } from './formula';

const rowsOf = ({ title, rating, subtitle, sections }: StatBlock): Rows => [
  [title, rating],
  ['', subtitle],
  ...sections.flat().map((line) => [line.label, line.text]),
];

export const statBlockFormulas: readonly Formula[] = [
  spillingFormula({
    name: 'REGIMENT_STATBLOCK',
    help: "A regiment's stat block in two columns, under the rules of its creature's edition.",
    parameters: [
      bestiaryArgument(),
      text(
        'name',
        "The creature's name, in any case. If both editions have it, add (5e) or (3.5e).",
      ),
      optional(
        whole('members', 'How many creatures.', { least: 1, most: MAX_FORMULA_MEMBERS }),
        undefined,
        'the most that 5e allows, or 25 in 3.5e',
      ),
    ],
    example: [{ starter: SERVERS[0].name }, 'Orc', 25],
    body(bestiary, name, members) {
      const { creature } = findCreature(bestiary, name);
      return rowsOf(serverOf(creature.edition).statBlock(creature, members));
    },
  }),
];
