// Rewrites the reference in docs/functions.md from the declarations. With --print, only shows it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundle.mjs';
import { loadDeclarations } from './script.mjs';

const PAGE = join(ROOT, 'docs/functions.md');
const MARK = '<!-- The rest is written by `npm run docs`, from their declarations. -->';

const sectionOf = ({ name, help, parameters }) =>
  [
    `### ${name}\n\n${help}\n`,
    '| Argument | Meaning |\n|---|---|',
    ...parameters.map((each) => `| \`${each.name}\` | ${each.help} |`),
  ].join('\n');

const { formulas } = await loadDeclarations();
const [introduction] = readFileSync(PAGE, 'utf8').split(MARK);
const page = `${introduction}${[MARK, ...formulas.map(sectionOf)].join('\n\n')}\n`;
if (process.argv.includes('--print')) process.stdout.write(page);
else writeFileSync(PAGE, page);
