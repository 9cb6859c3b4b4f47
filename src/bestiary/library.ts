// The built-in bestiaries. The build packs the tables in library/, and each is unpacked on first use.

import { toByteArray } from 'base64-js';
import inflate from 'tiny-inflate';
import { type Calendar, type CellGrid, transposed } from '../cells/cell';
import type { EditionName } from '../core/creature';
import { type Bestiary, openBestiary } from './table';

declare const REGIMENTS_LIBRARIES: string;

type Packed = readonly [bytes: number, deflated: string];

const PACKED: Readonly<Record<EditionName, Packed>> = JSON.parse(REGIMENTS_LIBRARIES);

export const LIBRARY_EDITIONS: readonly EditionName[] = Object.keys(PACKED);

/** A call takes only so many arguments. */
const CHUNK = 8192;

function unpacked(length: number, deflated: string): CellGrid {
  const bytes = inflate(toByteArray(deflated), new Uint8Array(length));
  let text = '';
  for (let at = 0; at < length; at += CHUNK)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK));
  return transposed(text.split('\n').map((column) => column.split('\t')));
}

/** Null for an edition that has none. */
export function openLibrary(edition: EditionName, calendar: Calendar): Bestiary | null {
  const packed = PACKED[edition];
  return packed ? openBestiary(unpacked(...packed), calendar, [], edition) : null;
}
