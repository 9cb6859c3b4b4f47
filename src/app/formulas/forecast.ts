import { type ArmyList, readArmyList } from '../../bestiary/army-list';
import type { Bestiary } from '../../bestiary/table';
import { sideKey } from '../../core/battle';
import { refuse } from '../../core/problem';
import { FIRST_EDITION } from '../../engine/edition';
import { battleOf } from '../../engine/forecast/armies';
import { boundedForecast } from '../../engine/forecast/bounded';
import { DEFAULT_BATTLES } from '../../engine/forecast/forecast';
import { estimateOf, outlookOf, type Tally } from '../../engine/forecast/tally';
import { everyRow, musterList } from '../armies/muster';
import { optional, single, table, text, whole, yesNo } from './arguments';
import { bestiaryArgument } from './bestiary-argument';
import { type Formula, type Rows, spillingFormula } from './formula';

const MOST_BATTLES = 100_000;

const fatesTable = ({ fates, rounds: { length: battles } }: Tally): Rows => [
  ['Side', 'Unit', 'Survival Chance', 'Margin', 'Fall Chance'],
  ...fates.map(({ side, name, pc, survived, fell }) => {
    const { chance, margin } = estimateOf(survived, battles);
    return [side, name, chance, margin, pc ? fell / battles : ''];
  }),
];

function forecast(
  bestiary: Bestiary,
  list: ArmyList,
  battles: number,
  seed: string,
  byUnit: boolean,
): Rows {
  const mustered = musterList(list, [bestiary]);
  const armies = everyRow(mustered, 'armies');
  const firsts = armies.filter(
    ({ side }, i) => armies.findIndex((other) => sideKey(other.side) === sideKey(side)) === i,
  );
  if (firsts.length < 2)
    refuse('armies needs rows for two sides or more: side, creature, members.');
  const recruits = armies.flatMap((row) => row.recruits);
  const tally = boundedForecast(battleOf(mustered.rules, recruits), battles, seed);
  if (byUnit) return fatesTable(tally);
  const { sides, draws, rounds } = outlookOf(tally);
  return [
    ['Side', 'Win Chance', 'Margin', 'Survivors', 'Rounds'],
    ...firsts.flatMap(({ side }) =>
      sides
        .filter(({ name }) => sideKey(name) === sideKey(side))
        .map(({ chance, margin, survivors }) => [side, chance, margin, survivors, rounds]),
    ),
    ...(draws.chance > 0 ? [['Draw', draws.chance, draws.margin, '', '']] : []),
  ];
}

export const forecastFormulas: readonly Formula[] = [
  spillingFormula({
    name: 'REGIMENT_FORECAST',
    help: "Fights a battle many times, and gives each side's chance to win.",
    parameters: [
      bestiaryArgument(),
      table('armies', 'Rows of side, creature and members.', readArmyList),
      single(
        optional(
          whole('battles', 'How many battles to fight.', { least: 1, most: MOST_BATTLES }),
          DEFAULT_BATTLES,
        ),
      ),
      single(optional(text('seed', 'Any number or word. Another seed rolls other dice.'), '1')),
      single(
        optional(
          yesNo('by_unit', "TRUE gives each unit's chance to survive, and each PC's to fall."),
          false,
        ),
      ),
    ],
    example: [
      { starter: FIRST_EDITION },
      [
        ['Horde', 'Orc', 100],
        ['Hold', 'Dwarf', 80],
      ],
      200,
    ],
    body: forecast,
  }),
];
