import { areaOf } from '../../cells/formats';
import type { Area, Tab, Workbook } from '../../cells/workbook';
import { columnOf, type Headers, headersOf, type PlainGrid, plainGrid } from '../tab/outline';
import type { Patch } from '../tab/patch';
import {
  ENTRY_FIELDS,
  type Entry,
  logHeaders,
  makeEntry,
  makePatch,
  parseEntry,
  parsePatch,
  patchHeader,
} from './entry';

/** How far back a repeated request is recognised, and how much the sidebar shows. */
const TAIL = 20;
const HEADER_AREA = areaOf(0, 0, 1, 100);

/** A battle's log tab and its newest rows. An entry's ID is its row number. */
export interface Log {
  readonly tab: Tab;
  readonly headers: Headers;
  readonly patchAt: number;
  readonly height: number;
  /** Oldest first. An entry off its own row has been moved, and is not trusted. */
  readonly tail: readonly { readonly entry: Entry; readonly trusted: boolean }[];
  read(area: Area): PlainGrid;
}

/** Null unless the tab is this battle's log, with all its columns. */
export function openLog(workbook: Workbook, tab: Tab, battleId: number): Log | null {
  const read = (area: Area) => plainGrid(tab.read(area), workbook.calendar);
  const headers = headersOf(read(HEADER_AREA)[0] ?? [], 0);
  const patchAt = columnOf(headers, patchHeader(battleId)) ?? -1;
  const isWhole = logHeaders(battleId).every(
    (header) => (columnOf(headers, header) ?? Infinity) <= patchAt,
  );
  if (!isWhole) return null;
  const log = { tab, headers, patchAt, height: tab.height(), tail: [], read };
  return { ...log, tail: readEntries(log, Math.max(2, log.height - TAIL + 1), log.height) };
}

/** Rows `first` to `last`, counted from 1, without their patches. */
export function readEntries(log: Log, first: number, last: number): Log['tail'] {
  if (last < first) return [];
  const grid = log.read(areaOf(first - 1, 0, last - first + 1, log.patchAt));
  return grid.flatMap((_, row) => {
    const entry = parseEntry(grid, log.headers, row);
    return entry ? [{ entry, trusted: entry.id === first + row }] : [];
  });
}

export function newestOf(log: Log | null): Entry | null {
  const newest = log?.tail[log.tail.length - 1];
  return newest?.trusted ? newest.entry : null;
}

export function nextUndoOf(log: Log | null): number | null {
  const newest = newestOf(log);
  return newest && (newest.status === 'done' ? newest.undoAfter : newest.undoBefore);
}

/** The entry with this ID, if it is still on its own row. */
export function entryAt(log: Log, id: number): Entry | null {
  if (id > log.height) return null;
  const rows = id > log.height - TAIL ? log.tail : readEntries(log, id, id);
  return rows.find(({ entry, trusted }) => trusted && entry.id === id)?.entry ?? null;
}

export const patchAt = (log: Log, { id, parts }: Entry): Patch | null =>
  parsePatch(log.read(areaOf(id - 1, log.patchAt, 1, Math.min(parts, 1000)))[0] ?? []);

/** What an action says of itself. The log adds the rest. */
export type NewEntry = Omit<Entry, 'id' | 'status' | 'parts' | 'undoBefore' | 'undoAfter'> & {
  /** Where undo goes next, if not to this entry. */
  readonly undoAfter?: number | null;
};

/** Adds a pending entry, which becomes the newest. */
export function append(log: Log, newEntry: NewEntry, patch: Patch): { log: Log; entry: Entry } {
  const id = log.height + 1;
  const cells = makePatch(patch);
  const { undoAfter = id } = newEntry;
  const full: Entry = {
    ...newEntry,
    id,
    status: 'pending',
    parts: cells.length,
    undoBefore: nextUndoOf(log),
    undoAfter,
  };
  const row = makeEntry(full, cells, log.headers, log.patchAt);
  log.tab.write(id - 1, 0, [row]);
  // As it will be read, with any long story cut short.
  const entry = parseEntry([row], log.headers, 0) ?? full;
  const tail = [...log.tail, { entry, trusted: true }].slice(-TAIL);
  return { log: { ...log, height: id, tail }, entry };
}

export type Marks = readonly (readonly [id: number | null, status: Entry['status']])[];

/** What a pending entry changed in other entries, put back, and then its own status. */
export const voiding = (entry: Entry): Marks => [
  [entry.takesBack, 'done'],
  [entry.restores, 'undone'],
  [entry.id, 'void'],
];

/** The log as it will be with these statuses. */
function marked(log: Log, marks: Marks): Log {
  const statuses = new Map(marks);
  const tail = log.tail.map(({ entry, trusted }) => {
    const status = (trusted && statuses.get(entry.id)) || entry.status;
    return { entry: { ...entry, status }, trusted };
  });
  return { ...log, tail };
}

export function mark(log: Log, marks: Marks): Log {
  const column = columnOf(log.headers, ENTRY_FIELDS.status.header) ?? 0;
  for (const [id, status] of marks) if (id !== null) log.tab.write(id - 1, column, [[status]]);
  return marked(log, marks);
}

/** The tail as recovery would leave it, for readers that may not write. */
export function committed(log: Log): Log['tail'] {
  const newest = newestOf(log);
  return newest?.status === 'pending' ? marked(log, voiding(newest)).tail : log.tail;
}
