// Packs the tables in library/, each named for its edition, for the script to carry.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deflateRaw } from 'pako';
import { ROOT } from './bundle.mjs';

const FOLDER = join(ROOT, 'library');

function packed(file) {
  // A checkout on Windows may have changed the ends of the lines.
  const rows = readFileSync(join(FOLDER, file), 'utf8').trimEnd().split(/\r?\n/);

  const line = rows.findIndex((row) => /[^\t -~]/.test(row));
  if (line >= 0) throw new Error(`library/${file}:${line + 1}: only ASCII can be unpacked.`);
  // A column to a line, since like beside like packs a quarter smaller.
  const cells = rows.map((row) => row.split('\t'));
  const columns = cells[0].map((_, column) => cells.map((row) => row[column] ?? '').join('\t'));
  const bytes = Buffer.from(columns.join('\n'));
  return [bytes.length, Buffer.from(deflateRaw(bytes, { level: 9 })).toString('base64')];
}

export function packedLibraries() {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.tsv'));
  const entries = files.sort().map((file) => [basename(file, '.tsv'), packed(file)]);
  return JSON.stringify(Object.fromEntries(entries));
}
