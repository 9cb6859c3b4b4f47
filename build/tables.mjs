// Rewrites the tables in docs/powers.md from the editions' declarations. With --print, only shows the page.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import vm from 'node:vm';
import { buildSync } from 'esbuild';
import { ROOT } from './bundle.mjs';

const PAGE = join(ROOT, 'docs/powers.md');
const MARK = '<!-- The rest is written by `npm run docs`, from their declarations. -->';

const contents = `export { EDITIONS } from './src/editions'; export { makeTerms } from './src/core/powers/terms';`;
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: ROOT },
  bundle: true,
  write: false,
  globalName: 'loaded',
}).outputFiles;
const { EDITIONS, makeTerms } = vm.runInNewContext(`${text};loaded`);

const table = (headers, rows) =>
  [headers, headers.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

const sectionsOf = ({ name, powers: { traits, spells } }) => [
  `## ${name} traits`,
  table(
    ['Trait', 'Usual terms', 'What it does'],
    traits.rules.map((rule) => [rule.name, rule.usual ?? '', rule.says]),
  ),
  `## ${name} spells`,
  table(
    ['Spell', 'Terms'],
    spells.names().map((spell) => [spell, makeTerms(spells.find(spell)).join(', ')]),
  ),
];

const [introduction] = readFileSync(PAGE, 'utf8').split(MARK);
const page = `${introduction}${[MARK, ...EDITIONS.filter(({ powers }) => powers).flatMap(sectionsOf)].join('\n\n')}\n`;
if (process.argv.includes('--print')) process.stdout.write(page);
else writeFileSync(PAGE, page);
