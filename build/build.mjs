// Writes build/out, the script and manifest that go to Google, and then the playground that runs them.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundle.mjs';
import { faultsOfCode, faultsOfManifest, faultsOfPage } from './checks.mjs';
import { licencesOf } from './licences.mjs';

import { buildPlayground } from './playground.mjs';
import { buildScript } from './script.mjs';

const OUT = join(ROOT, 'build/out');

async function buildAll() {
  const script = await buildScript();
  const files = [
    ['Code.js', script.code, faultsOfCode],
    ['appsscript.json', readFileSync(join(ROOT, 'appsscript.json'), 'utf8'), faultsOfManifest],
  ];
  mkdirSync(OUT, { recursive: true });
  // clasp would upload any stray script as server code.
  for (const name of readdirSync(OUT)) rmSync(join(OUT, name), { recursive: true });
  // Written even if they are faulty, so that a fault can be looked into.
  for (const [name, text] of files) writeFileSync(join(OUT, name), text);
  writeFileSync(join(ROOT, 'build/licences.txt'), licencesOf(script.inputs));
  await buildPlayground();
  const faults = files.flatMap(([name, text, check]) => check(text).map((f) => `${name}: ${f}`));
  faults.push(...faultsOfPage(script.html, script.css).map((fault) => `The page: ${fault}`));
  if (faults.length > 0) throw new Error(faults.join('\n'));
  const sizes = files.map(
    ([name, text]) => `${name} ${Math.ceil(Buffer.byteLength(text) / 1000)} kB`,
  );
  console.log(`Built build/out: ${sizes.join(', ')}`);
}

try {
  await buildAll();
} catch (error) {
  console.error(`The build failed.\n${error.message}`);
  process.exitCode = 1;
}
