import { addressOf, type Calendar } from '../cells/cell';
import { refuse } from '../core/problem';
import { cellsOf } from './block';
import { editionOfText } from './edition';
import { type Entry, readBestiary } from './read';

/** A stat block as one row of a table, under the block's own labels. */
export interface PastedBlock {
  readonly cells: ReadonlyMap<string, string>;
  readonly entry: Entry;
  /** The labels of the cells that have words which the creature has not. */
  readonly unread: readonly string[];
}

/** Reads one whole stat block, as an SRD of either edition or of Pathfinder lays it out. */
export function readPasted(text: string, calendar: Calendar): PastedBlock {
  const cells = cellsOf(text);
  const has = (label: RegExp) => [...cells.keys()].some((header) => label.test(header));
  if (!has(/^(HP|HD|Hit )/) || !has(/^(AC|Armo)/)) {
    refuse(
      'No Armor Class and hit points were found. Paste a whole stat block, from its name down.',
    );
  }
  if (!cells.has('Name')) refuse("Put the creature's name on the first line.");
  if ((text.match(/^[^\w\n]{0,9}(armou?r class|AC)\b/gim) ?? []).length > 1) {
    refuse('This looks like several stat blocks that cannot be told apart. Paste one at a time.');
  }
  const edition = editionOfText(text) ?? '';
  const [entry] = readBestiary(
    [
      ['Edition', ...cells.keys()],
      [edition, ...cells.values()],
    ],
    calendar,
  );
  if (!entry) refuse('Paste a whole stat block, from its name down.');
  const isNoted = (_: string, i: number) =>
    entry.notes.some(
      ({ kind, cell }) =>
        cell === addressOf(1, i + 1) && (kind === 'unreadable' || kind === 'unused'),
    );
  return { cells, entry, unread: [...cells.keys()].filter(isNoted) };
}
