import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { rosterCommands, sharedCommands } from '../src/core/command';
import { EDITIONS } from '../src/editions';

const PURE = ['core', 'map', 'tactics', 'rules', 'engine'];
const SERVER = [...PURE, 'cells', 'bestiary', 'server', 'storage'];
/** The table in docs/architecture.md: what each layer may import, besides itself. */
const MAY_IMPORT = {
  core: [],
  map: ['core'],
  tactics: ['core', 'map'],
  rules: ['core', 'map', 'tactics'],
  engine: ['core', 'map', 'tactics', 'rules'],
  cells: ['core'],
  bestiary: ['core', 'cells'],
  server: [...SERVER, 'app'],
  storage: SERVER,
  app: SERVER,
  gas: [...SERVER, 'app'],
  page: PURE,
  ui: [...PURE, 'cells', 'page', 'type bestiary', 'type app'],
  playground: ['cells', 'type app'],
};

const files = readdirSync('src', { recursive: true })
  .map((file) => file.split(sep).join('/'))
  .filter((file) => /\.tsx?$/.test(file));
const textOf = (file) => readFileSync(`src/${file}`, 'utf8');
const codeOf = (file) => textOf(file).replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
const editionOf = (file) => /^editions\/(\w+)\//.exec(file)?.[1];
const isList = (file) => /^editions\/(index|server|page|ui)\.ts$/.test(file);
const shared = files.filter((file) => !editionOf(file) && !file.startsWith('playground/'));

/** An edition has four parts, each a layer with its list and its interface. */
function layerOf(file) {
  if (!file.startsWith('editions/')) return file.split('/')[0];
  if (file === 'editions/captions.ts') return 'page';
  return /\b(server|page|ui)[./]/.exec(file)?.[1] ?? 'rules';
}

const imports = files.flatMap((from) =>
  [...textOf(from).matchAll(/^(?:import|export) (type )?[^;]*?from '(\.[^']*)'/gm)].map(
    ([, type = '', path]) => {
      const stem = posix.join(posix.dirname(from), path);
      const endings = ['.ts', '.tsx', '/index.ts', '/index.tsx'];
      return { from, type, to: stem + endings.find((it) => existsSync(`src/${stem}${it}`)) };
    },
  ),
);

const matches = (among, pattern) =>
  among.flatMap((file) => (codeOf(file).match(pattern) ?? []).map((it) => `${file}: ${it}`));

test('imports follow the layers', () => {
  const wrong = imports.filter(({ from, type, to }) => {
    const allowed = [layerOf(from), ...MAY_IMPORT[layerOf(from)]];
    return !allowed.includes(layerOf(to)) && !allowed.includes(type + layerOf(to));
  });
  expect(imports.length).toBeGreaterThan(files.length);
  expect(wrong).toEqual([]);
});

test('no module needs itself to load', () => {
  const loaded = new Set();
  const cycles = [];
  const load = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (path.includes(file) || loaded.has(file)) return;
    for (const { from, type, to } of imports) if (from === file && !type) load(to, [...path, file]);
    loaded.add(file);
  };
  for (const file of files) load(file, []);
  expect(cycles).toEqual([]);
});

describe('outside its own folder, an edition', () => {
  test('is imported only by the lists', () => {
    const reaching = imports.filter(
      ({ from, to }) => editionOf(to) && editionOf(to) !== editionOf(from),
    );
    expect(reaching.length).toBe(4 * EDITIONS.length);
    expect(reaching.filter(({ from }) => !isList(from))).toEqual([]);
  });

  test("is named only by the bestiary reader's guess", () => {
    const names = EDITIONS.map(({ name }) => name.replace('.', '\\.')).join('|');
    const named = shared.filter((file) => new RegExp(`['"\`](${names})['"\`]`).test(codeOf(file)));
    expect(named).toEqual(['bestiary/edition.ts']);
    expect(shared.filter((file) => /35|5e/.test(file))).toEqual([]);
  });

  test('is not guessed from the shape of a unit or a battle', () => {
    expect(matches(shared, /'\w+' in (unit|battle|was|other|target)\b/g)).toEqual([]);
  });

  test('has no command that is asked for by its kind', () => {
    const kindsOf = (schemas) => schemas.map(({ entries }) => entries.kind.literal);
    const common = kindsOf([...sharedCommands, ...rosterCommands]);
    const own = EDITIONS.flatMap(({ commands }) => kindsOf(commands)).filter(
      (kind) => !common.includes(kind),
    );
    const players = shared.filter(
      (file) => layerOf(file) !== 'bestiary' && layerOf(file) !== 'core',
    );
    expect(matches(players, new RegExp(`kind(:| [!=]==) '(${own.join('|')})'`, 'g'))).toEqual([]);
  });
});

test('the engine keeps no state between calls', () => {
  const pure = files.filter((file) => PURE.includes(layerOf(file)));
  expect(matches(pure, /^(export )?(let |const \w+ = new (Weak)?(Map|Set)\b).*/gm)).toEqual([]);
});

test("only gas and the playground name Google's services", () => {
  const services = /\b(SpreadsheetApp|HtmlService|LockService|PropertiesService|Utilities)\./;
  const layers = files.filter((file) => services.test(textOf(file))).map(layerOf);
  expect([...new Set(layers)].filter((layer) => layer !== 'playground')).toEqual(['gas']);
});
