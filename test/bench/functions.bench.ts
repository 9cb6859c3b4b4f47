import { readFileSync } from 'node:fs';
import vm from 'node:vm';
import { starterRows } from '../../src/app/sheets/starter';
import { seededDice } from '../../src/core/dice/stream';
import { SIZES } from '../../src/core/size';
import { duration, median, type Row, timeOnce, within } from './measure';

const code = readFileSync('build/out/Code.js', 'utf8');
let loads = 0;

/** Loads Code.js into a new context and makes one call, as Google does for each formula cell. */
function coldCall(name: string, args: unknown[], script: vm.Script | string = code) {
  const context = vm.createContext({});
  let result: unknown;
  const ms = timeOnce(() => {
    // A comment of its own keeps V8 from reusing what it compiled before.
    const fresh = typeof script === 'string' ? new vm.Script(`${script}\n// ${loads++}`) : script;
    fresh.runInContext(context);
    try {
      result = context[name](...args);
    } catch (error) {
      result = error.message;
    }
  });
  return { ms, result };
}

/** The median time of a call that must be answered, and in no row with a message. */
function answering(name: string, args: unknown[], samples = 3, script?: vm.Script): number {
  const calls = Array.from({ length: samples }, () => coldCall(name, args, script));
  const { result } = calls[0];
  const rows = Array.isArray(result) ? result : [[result]];
  const message = rows.find((row) => row.length === 1 && typeof row[0] === 'string');
  if (message) throw new Error(`${name}: ${message}`);
  return median(calls.map(({ ms }) => ms));
}

function refusing(name: string, args: unknown[]): number {
  const { ms, result } = coldCall(name, args);
  if (typeof result !== 'string') throw new Error(`${name} was not refused.`);
  return ms;
}

const dice = seededDice('functions');
const between = (least: number, most: number) => () => least - 1 + dice.roll(most - least + 1);
const oneOf = (values: readonly unknown[]) => () => values[dice.roll(values.length) - 1];
const damage = () => `${dice.roll(4)}d${2 + 2 * dice.roll(5)}+${dice.roll(12)}`;

/** What each argument's column is filled with. */
const SCALARS = {
  REGIMENT_HP: [between(4, 1e5), between(1, 200)],
  REGIMENT_CR: [between(4, 1e5), oneOf(['1/2', '1/4', 0.5, 1, 3, 7])],
  REGIMENT_FACTOR: [between(4, 1e5), between(1, 200), between(0, 1e5)],
  ARMOR_PIERCING: [between(-2, 30), between(0, 5)],
  ARMOR_PENALTY: [between(5, 40), between(8, 40)],
  REGIMENT_SIZE: [between(1, 100), oneOf([true, false, 'no']), between(0, 60)],
  MOUNT_COST: [between(1, 200), oneOf([true, false]), between(10, 90), between(10, 40)],
  MOUNT_SEATS: [oneOf(SIZES), oneOf(SIZES)],
  REGIMENT_DAMAGE: [damage, between(8, 30), between(5, 40), between(1, 500)],
  REGIMENT_HIT_CHANCE: [between(-5, 20), between(5, 30), oneOf([0, 2, 4])],
};

function scalarRow([name, fillers]): Row {
  const over = (rows: number) =>
    answering(
      name,
      fillers.map((fill) => Array.from({ length: rows }, () => [fill()])),
    );
  const beside = `1 row ${duration(over(1))}, 10,000 rows ${duration(over(10_000))}`;
  return within(`\`${name}\`, 100,000 rows`, over(100_000), 500, beside);
}

const starter = starterRows('3.5e');
const creatures = starter.slice(1);
const thousands = [
  ...starter,
  ...Array.from({ length: 5000 - creatures.length }, (_, i) => {
    const [name, ...figures] = creatures[i % creatures.length];
    return [`Kind ${i} of ${name}`, ...figures];
  }),
];

const pair = (work: string, small: number, larger: string, large: number): Row => ({
  work,
  measured: duration(small),
  beside: `${larger}: ${duration(large)}`,
});

function forecastRows(): Row[] {
  const armies = (rows: number, members: number) =>
    Array.from({ length: rows }, (_, i) => [i % 2 ? 'Red' : 'Blue', 'Orc', members]);
  const { result } = coldCall('REGIMENT_FORECAST', [starter, armies(20, 400), 100_000]);
  const most = Number(/Set battles to ([\d,]+)/.exec(String(result))[1].replace(/,/g, ''));
  return [
    pair(
      '`REGIMENT_FORECAST`, 100 orcs a side',
      answering('REGIMENT_FORECAST', [starter, armies(2, 100)]),
      '10,000 battles',
      answering('REGIMENT_FORECAST', [starter, armies(2, 100), 10_000], 1),
    ),
    pair(
      '`REGIMENT_FORECAST`, as many battles of 20 regiments as it allows',
      answering('REGIMENT_FORECAST', [starter, armies(20, 400), most], 1),
      'refusing 400 regiments of 10,000',
      refusing('REGIMENT_FORECAST', [starter, armies(400, 10_000)]),
    ),
  ];
}

/** Side by side with release 1.0.0, if BENCH_RELEASE names its Code.js. */
function loadingRow(): Row {
  const work = 'Loading the script and answering `REGIMENT_CR(25)`, from its text';
  const path = process.env.BENCH_RELEASE;
  if (!path) return { work, measured: duration(answering('REGIMENT_CR', [25], 21)) };
  const scripts = [code, readFileSync(path, 'utf8')];
  const turns = Array.from({ length: 41 }, () =>
    scripts.map((script) => coldCall('REGIMENT_CR', [25], script).ms),
  );
  const times = median(turns.map(([ours, theirs]) => ours / theirs));
  return {
    work,
    measured: duration(median(turns.map(([ours]) => ours))),
    beside: `${times.toFixed(2)} times 1.0.0`,
    goal: '1.6 times',
    met: times <= 1.6,
  };
}

export default (): Row[] => [
  loadingRow(),
  pair(
    '`BESTIARY("5e")`',
    answering('BESTIARY', ['5e']),
    '`"3.5e"`',
    answering('BESTIARY', ['3.5e']),
  ),
  pair(
    '`CREATURE`, from the library',
    answering('CREATURE', ['3.5e', 'Troll', 'HP']),
    'from 32 rows',
    answering('CREATURE', [starter, 'Troll', 'HP']),
  ),
  within(
    'The same, compiled beforehand',
    answering('REGIMENT_CR', [25], 21, new vm.Script(code)),
    5,
  ),
  {
    work: 'Size of the script, with the page in it',
    measured: `${Math.ceil(Buffer.byteLength(code) / 1000)} kB`,
    goal: '1 MB',
    met: Buffer.byteLength(code) <= 1_000_000,
  },
  ...Object.entries(SCALARS).map(scalarRow),
  pair(
    '`REGIMENT_ODDS`, 8 attacks',
    answering('REGIMENT_ODDS', ['2d4+4', 14, 16, 8]),
    '2,500 attacks',
    answering('REGIMENT_ODDS', ['2d4+4', 14, 16, 2500]),
  ),
  pair(
    `\`BESTIARY\`, ${creatures.length} rows`,
    answering('BESTIARY', [starter]),
    '5,000 rows',
    answering('BESTIARY', [thousands]),
  ),
  pair(
    `\`REGIMENT_STATBLOCK\`, from ${creatures.length} rows`,
    answering('REGIMENT_STATBLOCK', [starter, 'Orc', 100]),
    'from 5,000',
    answering('REGIMENT_STATBLOCK', [thousands, 'Orc', 100]),
  ),
  ...forecastRows(),
];
