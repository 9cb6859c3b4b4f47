// Reports the share of a bestiary's creatures whose every combat ability is played, and what is left.
// Usage: node build/coverage.mjs [table.csv | table.tsv | table.json ...]. The default is the built-in library.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import Papa from 'papaparse';
import { ROOT } from './bundle.mjs';

const { outputFiles } = await build({
  entryPoints: [join(ROOT, 'test/support/coverage.ts')],
  bundle: true,
  format: 'esm',
  write: false,
});
const code = Buffer.from(outputFiles[0].contents).toString('base64');
const { coverageOf } = await import(`data:text/javascript;base64,${code}`);

function gridOf(path) {
  const text = readFileSync(path, 'utf8').trim();
  if (path.endsWith('.tsv')) return text.split('\n').map((row) => row.split('\t'));
  if (!path.endsWith('.json')) return Papa.parse(text).data;
  const records = JSON.parse(text);
  const headers = [...new Set(records.flatMap(Object.keys))];
  const cellOf = (value) => (value && typeof value === 'object' ? JSON.stringify(value) : value);
  return [headers, ...records.map((record) => headers.map((key) => cellOf(record[key]) ?? ''))];
}

const tallied = (names) => {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]);
  return commonest.map(([name, count]) => `${name} ${count}`).join(', ');
};

const library = join(ROOT, 'library');
const given = process.argv.slice(2);
const tables =
  given.length > 0
    ? given
    : readdirSync(library)
        .filter((file) => file.endsWith('.tsv'))
        .map((file) => join(library, file));

for (const path of tables) {
  // The library's files are named for their editions.
  const creatures = coverageOf(gridOf(path), /^([\d.]+e)\.tsv$/.exec(basename(path))?.[1]);
  const share = (...kinds) => {
    const { length } = creatures.filter((it) => kinds.every((kind) => it[kind].length === 0));
    return `${length} of ${creatures.length}, ${((100 * length) / creatures.length).toFixed(1)}%`;
  };
  const list = (kind) => tallied(creatures.flatMap((it) => it[kind]));
  console.log(`# ${basename(path)}

Every combat ability is played: ${share('abilities', 'spells')}
The same, leaving spell lists aside: ${share('abilities')}

Left to the DM, by creatures: ${list('abilities')}

Spells left to the DM: ${list('spells')}

Taken to have no part in a battle: ${list('peaceful')}
`);
}
