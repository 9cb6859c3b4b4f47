// Writes build/playground: a static site that runs what is in build/out.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, ROOT } from './bundle.mjs';
import { licencesOf } from './licences.mjs';

const SOURCE = join(ROOT, 'src/playground');
const SITE = join(ROOT, 'build/playground');
const OUT = join(ROOT, 'build/out');

const read = (...path) => readFileSync(join(...path), 'utf8');

async function buildEntry(name, entry, options) {
  const { js, css, inputs } = await bundle({
    entryPoints: [join(SOURCE, entry)],
    format: 'esm',
    target: 'es2022',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    ...options,
  });
  writeFileSync(join(SITE, `${name}.js`), js);
  writeFileSync(join(SITE, `${name}.css`), css);
  writeFileSync(join(SITE, `${name}.licences.txt`), licencesOf(inputs));
}

/** Univer takes seconds to bundle and rarely changes, so it is a file of its own, made once. */
async function buildUniver() {
  const version = JSON.parse(read(ROOT, 'package.json')).devDependencies['@univerjs/presets'];
  const stamp = createHash('sha1')
    .update(version + read(SOURCE, 'grid/univer.ts'))
    .digest('hex');
  const stampFile = join(SITE, 'univer.stamp');
  if (existsSync(stampFile) && read(stampFile) === stamp) return;
  await buildEntry('univer', 'grid/univer.ts', { legalComments: 'eof' });
  writeFileSync(stampFile, stamp);
}

const univerApart = {
  name: 'univer-apart',
  setup(build) {
    build.onResolve({ filter: /\/univer$/ }, () => ({ path: './univer.js', external: true }));
  },
};

const builtProject = () => ({ code: read(OUT, 'Code.js'), manifest: read(OUT, 'appsscript.json') });

export async function buildPlayground() {
  mkdirSync(SITE, { recursive: true });
  await Promise.all([
    buildUniver(),
    buildEntry('playground', 'main.tsx', { plugins: [univerApart] }),
    buildEntry('install', 'install/main.tsx'),
  ]);
  copyFileSync(join(SOURCE, 'index.html'), join(SITE, 'index.html'));
  copyFileSync(join(SOURCE, 'install/index.html'), join(SITE, 'install.html'));
  copyFileSync(join(SOURCE, 'icon.svg'), join(SITE, 'icon.svg'));
  writeFileSync(join(SITE, 'project.json'), JSON.stringify(builtProject()));
}
