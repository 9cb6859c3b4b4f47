import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const RULES = ['core', 'rules35', 'rules5e'];
/** The table in docs/architecture.md: what each layer may import, besides itself. */
const MAY_IMPORT = {
  core: [],
  rules35: ['core'],
  rules5e: ['core'],
  engine: RULES,
  tables: [...RULES, 'engine'],
  app: [...RULES, 'engine', 'tables'],
  gas: [...RULES, 'engine', 'tables', 'app'],
  ui: [...RULES, 'engine', 'type tables', 'type app'],
  playground: ['tables', 'type app'],
};

const files = readdirSync('src', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const layerOf = (file) => file.split(sep)[0];
const textOf = (file) => readFileSync(join('src', file), 'utf8');

test('imports follow the layers', () => {
  const imports = files.flatMap((file) =>
    [...textOf(file).matchAll(/^(?:import|export) (type )?[^;]*?from '(\.[^']*)'/gm)].map(
      ([, type = '', path]) => ({ file, type, to: layerOf(join(dirname(file), path)) }),
    ),
  );
  const wrong = imports.filter(({ file, type, to }) => {
    const allowed = [layerOf(file), ...MAY_IMPORT[layerOf(file)]];
    return !allowed.includes(to) && !allowed.includes(type + to);
  });
  expect(imports.length).toBeGreaterThan(files.length);
  expect(wrong).toEqual([]);
});

test("only gas and the playground name Google's services", () => {
  const services = /\b(SpreadsheetApp|HtmlService|LockService|PropertiesService|Utilities)\./;
  const layers = files.filter((file) => services.test(textOf(file))).map(layerOf);
  expect([...new Set(layers)].filter((layer) => layer !== 'playground')).toEqual(['gas']);
});
