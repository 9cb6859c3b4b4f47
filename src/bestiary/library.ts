// The built-in bestiaries. The build packs the tables in library/, and each is unpacked on first use.

import { toByteArray } from 'base64-js';
import inflate from 'tiny-inflate';
import type { CellGrid } from '../cells/cell';
import type { EditionName } from '../core/creature';

declare const REGIMENTS_LIBRARIES: Readonly<
  Record<EditionName, readonly [bytes: number, deflated: string]>
>;

/** A call takes only so many arguments. */
const CHUNK = 8192;

export const libraryEditions = (): EditionName[] => Object.keys(REGIMENTS_LIBRARIES);

/** A header row, then a row a creature. Empty for an edition that has no library. */
export function libraryGrid(edition: EditionName): CellGrid {
  const [length, deflated] = REGIMENTS_LIBRARIES[edition] ?? [];
  if (!length || !deflated) return [];
  const bytes = inflate(toByteArray(deflated), new Uint8Array(length));
  let text = '';
  for (let at = 0; at < length; at += CHUNK)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK));
  return text.split('\n').map((row) => row.split('\t'));
}
