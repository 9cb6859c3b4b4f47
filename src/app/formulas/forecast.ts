import { sideKey } from '../../core/battle';
import { EDITIONS } from '../../core/creature';
import { refuse } from '../../core/problem';
import { battleOf, recruitsOf } from '../../engine/forecast/armies';
import { boundedForecast } from '../../engine/forecast/bounded';
import { DEFAULT_BATTLES } from '../../engine/forecast/forecast';
import { outlookOf } from '../../engine/forecast/tally';
import type { AnyBattle } from '../../engine/rules';
import { type ArmyRow, inArmyRow, readArmies } from '../../tables/armies';
import { findCreature } from '../../tables/bestiary/find';
import { type Bestiary, openBestiary } from '../../tables/bestiary/table';
import { optional, single, table, text, whole } from './arguments';
import { type Formula, type Rows, spillingFormula } from './formula';

const MOST_BATTLES = 100_000;

/** Under the first edition in which the bestiary has every creature. */
function battleFrom(bestiary: Bestiary, armies: readonly ArmyRow[]): AnyBattle {
  for (const edition of EDITIONS) {
    const levies = armies.map((army) => ({
      ...army,
      creature: inArmyRow(army.row, () => findCreature(bestiary, army.creature, edition)).creature,
    }));
    if (levies.some(({ creature }) => creature.edition !== edition)) continue;
    return battleOf(
      edition,
      levies.flatMap((levy) => inArmyRow(levy.row, () => recruitsOf(levy))),
    );
  }
  return refuse('armies mixes 3.5e and 5e creatures. Choose them all from one edition.');
}

function forecast(bestiary: Bestiary, armies: ArmyRow[], battles: number, seed: string): Rows {
  const firsts = armies.filter(
    ({ side }, i) => armies.findIndex((other) => sideKey(other.side) === sideKey(side)) === i,
  );
  if (firsts.length < 2)
    refuse('armies needs rows for two sides or more: side, creature, members.');
  const tally = boundedForecast(battleFrom(bestiary, armies), battles, seed);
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
      table('bestiary', 'The bestiary, with its header row.', openBestiary),
      table('armies', 'Rows of side, creature and members.', readArmies),
      single(
        optional(
          whole('battles', 'How many battles to fight.', { least: 1, most: MOST_BATTLES }),
          DEFAULT_BATTLES,
        ),
      ),
      single(optional(text('seed', 'Any number or word. Another seed rolls other dice.'), '1')),
    ],
    example: [
      { starter: '3.5e' },
      [
        ['Horde', 'Orc', 100],
        ['Hold', 'Dwarf', 80],
      ],
      200,
    ],
    body: forecast,
  }),
];
