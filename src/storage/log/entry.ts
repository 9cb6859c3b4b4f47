import { MAX_CELL_LENGTH, type PlainCell } from '../../cells/cell';
import { attempt, isProblem } from '../../core/problem';
import type { Story } from '../../core/story';
import { grouped } from '../../core/words';
import { type Codec, choice, list, optional, orElse, text, whole } from '../codecs/codec';
import { field, type ValuesOf } from '../codecs/layout';
import { readFields, writeFields } from '../tab/fields';
import { columnOf, type Headers, type PlainGrid, rowSource } from '../tab/outline';
import type { Change, Patch } from '../tab/patch';

/** Cuts a text to fit its cell, never between the halves of an emoji. */
function fitted(whole: PlainCell): string {
  const all = String(whole);
  if (all.length <= MAX_CELL_LENGTH) return all;
  const kept = all.slice(0, MAX_CELL_LENGTH - 50).replace(/[\ud800-\udbff]$/, '');
  return `${kept}… and ${grouped(all.length - kept.length)} more characters.`;
}

const prose: Codec<string> = { ...text, make: fitted };
const lines = list(text, '|');
const pointer = optional(whole(1));

export const ENTRY_FIELDS = {
  round: field('Round', orElse(whole(0), 0), 'The round in which it happened.'),
  actor: field('Actor', prose, 'Who acted.'),
  line: field('What Happened', prose, 'A line that is struck out was undone, or never saved.'),
  dice: field(
    'Dice',
    { ...lines, make: (dice: readonly string[]) => fitted(lines.make(dice)) },
    'The rolls behind it.',
  ),
  status: field(
    'Status',
    choice(['pending', 'done', 'undone', 'void']),
    'An action has happened once this says done. A pending one is rolled back, and becomes void.',
  ),
  id: field('Entry', whole(1), 'The row that it was written on. Undo stops at one that has moved.'),
  kind: field('Kind', choice(['action', 'damage', 'undo', 'reroll']), 'What made the entry.'),
  requestId: field('Request', text, 'Lets a request that is sent twice apply once.'),
  takesBack: field('Takes Back', pointer, 'The entry that this one undid or rerolled.'),
  restores: field('Restores', pointer, 'The rerolled entry that stands again.'),
  undoBefore: field('Undo Before', pointer, 'The entry that an undo would reach without this one.'),
  undoAfter: field('Undo After', pointer, 'The entry that an undo reaches after this one.'),
  results: field('For Players', lines, "What the players' tab and screen may show of it.", {
    since: 2,
  }),
  parts: field('Patch Cells', whole(1), 'How many cells the patch takes.'),
};

export type Entry = ValuesOf<typeof ENTRY_FIELDS>;

export const storyIn = ({ line, dice, results }: Pick<Entry, keyof Story>): Story => ({
  line,
  dice,
  results,
});

/** The last header also names the battle, whose copy must not write in this log. */
export const patchHeader = (battleId: number): string => `Patch of tab ${battleId}`;

export const logHeaders = (battleId: number): string[] => [
  ...Object.values(ENTRY_FIELDS).map(({ header }) => header),
  patchHeader(battleId),
];

/** Null for a row that someone wrote or spoiled. */
export function parseEntry(grid: PlainGrid, headers: Headers, row: number): Entry | null {
  const entry = attempt(() => readFields<Entry>(rowSource(grid, headers, row), ENTRY_FIELDS));
  return isProblem(entry) ? null : entry;
}

/** A whole new row, whose patch starts at the column `patchAt`. */
export function makeEntry(
  entry: Entry,
  patch: readonly string[],
  headers: Headers,
  patchAt: number,
): PlainCell[] {
  const row: PlainCell[] = [...Array<string>(patchAt).fill(''), ...patch];
  for (const [header, cell] of writeFields<Entry>(ENTRY_FIELDS, entry)) {
    const column = columnOf(headers, header);
    if (column !== undefined) row[column] = cell;
  }
  return row;
}

/** JSON in plain ASCII, which can be cut into cells anywhere. */
export function makePatch(patch: Patch): string[] {
  const json = JSON.stringify(patch).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return Array.from({ length: Math.ceil(json.length / MAX_CELL_LENGTH) }, (_, i) =>
    json.slice(i * MAX_CELL_LENGTH, (i + 1) * MAX_CELL_LENGTH),
  );
}

const isPlain = (cell: unknown) => ['string', 'number', 'boolean'].includes(typeof cell);

const isChange = (change: unknown): change is Change =>
  Array.isArray(change) &&
  typeof change[0] === 'string' &&
  typeof change[1] === 'string' &&
  isPlain(change[2]) &&
  isPlain(change[3]) &&
  (change[4] === undefined || Number.isInteger(change[4]));

/** Null if its cells have been spoiled. */
export function parsePatch(cells: readonly PlainCell[]): Patch | null {
  try {
    const patch: unknown = JSON.parse(cells.join(''));
    return Array.isArray(patch) && patch.every(isChange) ? patch : null;
  } catch {
    return null;
  }
}
