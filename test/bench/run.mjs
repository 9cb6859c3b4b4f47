// Runs every *.bench.ts here, or those named, and prints one Markdown table.
// A benchmark's default export gives an array of rows (see measure.ts), or a promise of one.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { packedLibraries } from '../../build/library.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));
const root = join(here, '../..');
const SUFFIX = '.bench.ts';

const known = readdirSync(here)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const topics = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = topics.find((topic) => !known.includes(topic));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

/** Each topic gets a process of its own, so that none inherits another's heap or compiled code. */
function run(topic, scratch) {
  const outfile = join(scratch, `${topic}.cjs`);
  const results = join(scratch, `${topic}.json`);
  const contents = `
    import rows from './${topic}${SUFFIX}';
    import { writeFileSync } from 'node:fs';
    Promise.resolve(rows()).then((all) => writeFileSync(${JSON.stringify(results)}, JSON.stringify(all)));`;
  buildSync({
    stdin: { contents, resolveDir: here },
    outfile,
    bundle: true,
    platform: 'node',
    external: ['esbuild', 'playwright-core', '@axe-core/playwright'],
    // Test helpers find the project from their own folder, which is as deep as this one.
    define: {
      __dirname: JSON.stringify(here),
      REGIMENTS_LIBRARIES: JSON.stringify(packedLibraries()),
    },
    logLevel: 'error',
  });
  const flags = process.env.BENCH_PROFILE
    ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`]
    : [];
  const { status } = spawnSync(process.execPath, [...flags, outfile], {
    cwd: root,
    env: { ...process.env, NODE_PATH: join(root, 'node_modules') },
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return JSON.parse(readFileSync(results, 'utf8'));
  process.exitCode = 1;
  return [{ work: `The ${topic} benchmark`, measured: 'failed to run' }];
}

const line = (cells) => console.log(`| ${cells.join(' | ')} |`);
const verdict = (met) => (met === undefined ? '' : met ? 'met' : '**missed**');

const scratch = mkdtempSync(join(tmpdir(), 'regiments-bench-'));
try {
  console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  line(['Work', 'Measured', 'Side by side', 'Goal', 'Result']);
  line(['---', '---', '---', '---', '---']);
  for (const topic of topics) {
    for (const { work, measured, beside = '', goal = '', met } of run(topic, scratch)) {
      line([work, measured, beside, goal, verdict(met)]);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
