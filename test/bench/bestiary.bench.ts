import type { Listed } from '../../src/app/bestiary/listing';
import { readBestiary } from '../../src/bestiary/read';
import { candidatesOf, searchOver } from '../../src/ui/bestiary/search';
import { table5e, table35, troopNames } from '../support/bestiaries';
import { duration, time, timeOnce, within } from './measure';

const calendar = () => ({ month: 1, day: 2 });
const reading = (grid) => timeOnce(() => readBestiary(grid, calendar));

function growth(work: string, small: number, large: number) {
  const ratio = large / small;
  return {
    work,
    measured: duration(large),
    beside: `${ratio.toFixed(1)} times a tenth of it`,
    goal: 'about 10 times',
    met: ratio < 15,
  };
}

/** The slowest of some hostile cells, each made of one fragment repeated. */
function longCell(length: number): number {
  const fragments = ['(', '1', '"', '<p ', '[{"a":', 'a and ', '+4 to hit ', 'Bite +3 (1d6), '];
  const headers = ['Name', 'HP', 'AC', 'Speed', 'Actions', 'Attack', 'Traits', 'Resistances'];
  const gridOf = (fragment) => [
    headers,
    headers.map(() => fragment.repeat(length / fragment.length)),
  ];
  return Math.max(...fragments.map(gridOf).map((grid) => time(() => readBestiary(grid, calendar))));
}

export default () => {
  const listed = troopNames(5000).map(
    (name, row): Listed => [name, '5e', 'Medium', 1, 9, 12, row, 0],
  );
  const search = searchOver(
    candidatesOf([{ tab: 0, name: '', edition: '5e', listed, entries: [] }]),
  );
  const keystroke = Math.max(
    ...['r', 'radier', 'grim mrash raid'].map((typed) => time(() => search(typed))),
  );
  return [
    within('Reading 5,000 bestiary rows of 3.5e, from cold', reading(table35(5000)), 1000),
    within('Reading 5,000 rows of 5e actions in HTML', reading(table5e(5000)), 1000),
    growth('Reading 50,000 rows of 3.5e', reading(table35(5000)), reading(table35(50_000))),
    growth('Reading a row of hostile 50,000-character cells', longCell(5000), longCell(50_000)),
    within('The slowest keystroke in a search of 5,000 creatures', keystroke, 16),
  ];
};
