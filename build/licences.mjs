import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT } from './bundle.mjs';

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licence and notices of each library among a bundle's inputs, since minifying drops them. */
export function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => PACKAGE.exec(path)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const read = (file) => readFileSync(resolve(ROOT, folder, file), 'utf8').trim();
    const { name, version, license } = JSON.parse(read('package.json'));
    const files = readdirSync(resolve(ROOT, folder)).filter((file) =>
      /^(licen[cs]e|notice)([-.].*)?$/i.test(file),
    );
    return [`${name} ${version} (${license ?? 'see below'})`, ...files.map(read)].join('\n\n');
  });
  return `${notices.sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
