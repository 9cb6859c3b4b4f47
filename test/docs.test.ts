import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { FORMULAS } from '../src/app/formulas';
import { starterRows } from '../src/app/sheets/starter';
import { openFile } from './support/host';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md') && existsSync(path),
);

/** A formula in backticks or on a line of its own, and the number that the text says it gives. */
const EXAMPLE =
  /(?:`|^)(=(?:REGIMENT|ARMOR|MOUNT|BESTIARY|CREATURE)\w*\([^`\n]*\))(?:`|$)(?:(?: \|| gives| is| shows) \**(-?\d[\d,]*(?:\.\d+)?)(?![\d%/d]))?/gm;

const examples = PAGES.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(EXAMPLE)].map(([, formula, gives]) => ({
    page,
    formula,
    gives,
  })),
);

/** The tabs that the examples name. Plain references are to the one in view. */
function manualFile() {
  const file = openFile();
  file.addTab('Bestiary', starterRows('3.5e'));
  file.addTab('Bestiary 3.5e', starterRows('3.5e'));
  file.addTab('Bestiary 5e', starterRows('5e'));
  file.addTab('Armies', [
    ['Side', 'Creature', 'Members'],
    ['Raiders', 'Orc', 60],
    ['Defenders', 'Dwarf', 60],
  ]);
  file
    .addTab('Regiments', [
      ['Members', 'HP'],
      [25, 5],
      [40, 6],
    ])
    .select('A1');
  return file;
}

test.each(examples)('$page: $formula', ({ formula, gives }) => {
  const cells = [manualFile().evaluate(formula)].flat(2).filter((cell) => cell !== '');
  expect(cells).not.toEqual([]);
  // A range holds its messages instead of throwing them, and each starts with an argument's name.
  const names = FORMULAS.flatMap(({ parameters }) => parameters.map(({ name }) => `${name} `));
  expect(cells.filter((cell) => names.some((name) => String(cell).startsWith(name)))).toEqual([]);
  if (gives === undefined) return;
  const decimals = gives.split('.')[1]?.length ?? 6;
  expect(cells[0]).toBeCloseTo(Number(gives.replaceAll(',', '')), decimals);
});

test('the functions page has an example of every function', () => {
  const shown = examples.filter(({ page }) => page === 'docs/functions.md');
  const text = shown.map(({ formula }) => formula).join();
  expect(FORMULAS.filter(({ name }) => !text.includes(`${name}(`))).toEqual([]);
});

test.each([
  ['docs/functions.md', 'build/reference.mjs'],
  ['docs/powers.md', 'build/tables.mjs'],
])('%s matches the declarations; `npm run docs` rewrites it', (path, script) => {
  const page = execFileSync(process.execPath, [script, '--print'], { encoding: 'utf8' });
  expect(readFileSync(path, 'utf8')).toBe(page);
});
