// Copies the built script to build/Regiments.gs, the committed file that people paste.
// With --check it writes nothing, and fails if that file is not what the source now builds.
import { readFileSync, writeFileSync } from 'node:fs';

const PUBLISHED = new URL('Regiments.gs', import.meta.url);
const built = readFileSync(new URL('out/Code.js', import.meta.url), 'utf8');

if (!process.argv.includes('--check')) writeFileSync(PUBLISHED, built);
else if (readFileSync(PUBLISHED, 'utf8') !== built) {
  console.error('build/Regiments.gs is out of date. Run `npm run gs` and commit it.');
  process.exitCode = 1;
}
