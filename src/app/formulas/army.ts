import { type ArmyList, readArmyList } from '../../bestiary/army-list';
import type { Bestiary } from '../../bestiary/table';
import type { PlainCell } from '../../cells/cell';
import { areAllies, type Battle, isSameSide, sidesOf, type Unit } from '../../core/battle';
import { attempt, isProblem, refuse } from '../../core/problem';
import { grouped, listed } from '../../core/words';
import { editionOf, FIRST_EDITION, standingOf } from '../../engine/edition';
import { serverOf } from '../../storage/edition';
import { type MusteredList, musterList } from '../armies/muster';
import { table } from './arguments';
import { bestiaryArgument } from './bestiary-argument';
import { type Formula, type Rows, spillingFormula } from './formula';

/** The work grows with the square of this, and a cell has 30 seconds. */
const MOST_MATCHED = 100;

/** The list's units in its own order, all on the field at once. */
function fieldOf({ rules, rows }: MusteredList): Battle {
  const recruits = rows.flatMap((row) => (isProblem(row) ? [] : row.recruits));
  const units = recruits.map((unit, i) => ({ ...unit, id: `U${i + 1}` }));
  return { ...editionOf({ rules }).newBattle(0), units };
}

const faultOf = ({ row, problem }: { row: number; problem: string }) => [
  `list, row ${row}: ${problem}`,
];

/** Such as "Ogre ×3 and Orcs". */
function namesOf(units: readonly Unit[]): string {
  const counts = new Map<string, number>();
  for (const { name } of units) counts.set(name, (counts.get(name) ?? 0) + 1);
  return listed(Array.from(counts, ([name, count]) => (count > 1 ? `${name} ×${count}` : name)));
}

function army(bestiary: Bestiary, list: ArmyList): Rows {
  const mustered = musterList(list, [bestiary]);
  const { acOf, figures, rating } = serverOf(mustered.rules).army;
  const field = fieldOf(mustered);
  const empty = { ...field, units: [] };
  /** The figures that do not add up are those of `first`. */
  const rowOf = (side: string, name: string, units: readonly Unit[], first?: Unit) => [
    side,
    name,
    units.reduce((sum, unit) => sum + standingOf(unit, empty).alive, 0),
    units.reduce((sum, { hp }) => sum + hp, 0),
    first ? acOf(first) : '',
    (first && standingOf(first, empty).cr) ?? '',
    ...Object.values(figures).map((figure) => (first && !first.object ? figure(first) : '')),
    rating.of(units, empty),
  ];
  const fighters = field.units.filter(({ object }) => !object);
  const totalOf = (side: string) =>
    mustered.rows.some(isProblem)
      ? [side, 'No total until the rows above are mended']
      : rowOf(
          side,
          'Total',
          fighters.filter((unit) => isSameSide(unit.side, side)),
        );
  return [
    ['Side', 'Name', 'Members', 'HP', 'AC', 'CR', ...Object.keys(figures), rating.header],
    ...mustered.rows.map((row) =>
      isProblem(row)
        ? faultOf(row)
        : rowOf(row.side, namesOf(row.recruits), row.recruits, row.recruits[0]),
    ),
    [],
    ...sidesOf(field).map(totalOf),
  ];
}

function matchup(bestiary: Bestiary, list: ArmyList): Rows {
  const mustered = musterList(list, [bestiary]);
  const { stanceOf, oddsOf, measureOf } = serverOf(mustered.rules).army;
  // The units that one line makes are alike, apart from any that march beside them.
  const field = fieldOf({
    ...mustered,
    rows: mustered.rows.map((row) => {
      if (isProblem(row)) return row;
      const recruits = row.recruits.filter(({ name }, i, all) => name !== all[i - 1]?.name);
      return { ...row, recruits };
    }),
  });
  const { units } = field;
  const faults = mustered.rows.flatMap((row) => (isProblem(row) ? [faultOf(row)] : []));
  if (units.length > MOST_MATCHED) {
    refuse(`list has ${units.length} different units. Match at most ${MOST_MATCHED} at a time.`);
  }
  if (sidesOf(field).length < 2) refuse(faults[0]?.[0] ?? 'list needs rows for two sides or more.');
  const labelOf = (unit: Unit) => {
    const { alive } = standingOf(unit, field);
    return alive > 1 ? `${unit.name} (${grouped(alive)})` : unit.name;
  };
  const rowOf = (unit: Unit): PlainCell[] => {
    const { standsOff, hasMelee } = stanceOf(unit);
    const attack = standsOff ? 'Ranged' : hasMelee && 'Melee';
    const against = (enemy: Unit) => {
      if (!attack || areAllies(unit, enemy)) return '';
      const odds = attempt(() =>
        oddsOf({ ...field, units: [unit, enemy] }, unit, enemy, standsOff),
      );
      if (isProblem(odds)) return odds.problem;
      return odds[0] ? (odds[0].expected ?? 'Too many dice to work out.') : 0;
    };
    return [unit.side, labelOf(unit), attack || 'None', ...units.map(against)];
  };
  return [
    ['Side', 'Attacker', 'Attack', ...units.map(labelOf)],
    ['', '', '', ...units.map(measureOf)],
    ...units.filter(({ object }) => !object).map(rowOf),
    ...faults,
  ];
}

const parameters = [
  bestiaryArgument(),
  table('list', 'An army list: rows of side, creature and members.', readArmyList),
] as const;

const example = [
  { starter: FIRST_EDITION },
  [
    ['Horde', 'Orc', 100],
    ['Horde', 'Hill Giant', 1],
    ['Hold', 'Dwarf', 80],
  ],
];

export const armyFormulas: readonly Formula[] = [
  spillingFormula({
    name: 'REGIMENT_ARMY',
    help: "The figures of each line of an army list, then each side's totals and its encounter level or XP.",
    parameters,
    example,
    body: army,
  }),
  spillingFormula({
    name: 'REGIMENT_MATCHUP',
    help: 'The exact mean losses from one turn, with attackers down the side and their enemies across.',
    parameters,
    example,
    body: matchup,
  }),
];
