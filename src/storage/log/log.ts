import { isBlank } from '../../cells/cell';
import { areaOf } from '../../cells/formats';
import type { Area, Tab, Workbook } from '../../cells/workbook';
import { columnOf, type Headers, headersOf, type PlainGrid, plainGrid } from '../tab/outline';
import type { Patch } from '../tab/patch';
import { runsOf } from '../tab/runs';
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

/** How many rows every request reads, and so how much the sidebar shows. */
const TAIL = 20;
export const RESULTS = ENTRY_FIELDS.results.header;
const HEADER_AREA = areaOf(0, 0, 1, 100);

/** An entry and its row, counted from 1. One off its own row has been moved, and is not trusted. */
export interface Row {
  readonly entry: Entry;
  readonly row: number;
  readonly trusted: boolean;
}

/** A battle's log tab and its newest entries. An entry's ID is its row number. */
export interface Log {
  readonly tab: Tab;
  readonly battleId: number;
  readonly headers: Headers;
  readonly patchAt: number;
  /** The row of the last entry. Whatever is below it is the DM's. */
  readonly height: number;
  /** The last row that holds anything. */
  readonly bottom: number;
  /** Oldest first. */
  readonly tail: readonly Row[];
  read(area: Area): PlainGrid;
}

const columnFor = ({ headers }: Log, key: keyof Entry): number =>
  columnOf(headers, ENTRY_FIELDS[key].header) ?? 0;

/** One column from the top, in one read however long the log is. */
const readColumn = (log: Log, key: keyof Entry) =>
  log.read(areaOf(0, columnFor(log, key), log.height)).map(([cell = '']) => cell);

const withTail = (log: Log, height: number): Log => ({
  ...log,
  height,
  tail: readEntries(log, Math.max(2, height - TAIL + 1), height),
});

export const readHeaders = ({ calendar }: Workbook, tab: Tab): PlainGrid[number] =>
  plainGrid(tab.top(HEADER_AREA), calendar)[0] ?? [];

/** Null unless the tab is this battle's log, with all the columns that undo needs. */
export function openLog(
  workbook: Workbook,
  tab: Tab,
  battleId: number,
  isFirstLook = true,
): Log | null {
  const read = (area: Area) => plainGrid(tab.read(area), workbook.calendar);
  const top = readHeaders(workbook, tab);
  const headers = headersOf(top, 0);
  const patchAt = columnOf(headers, patchHeader(battleId)) ?? -1;
  const isWhole = logHeaders(battleId).every(
    (header) => (columnOf(headers, header) ?? Infinity) <= patchAt || header === RESULTS,
  );
  if (!isWhole) return null;
  const bottom = tab.height();
  const log = withTail(
    { tab, battleId, headers, patchAt, height: 0, bottom, tail: [], read },
    bottom,
  );
  if (bottom < 2 || newestOf(log)?.id === bottom) return log;
  // Lines that were inserted or deleted between those reads could hide a pending entry.
  const hasMoved = () =>
    tab.height() !== bottom || Math.min(tab.width(), HEADER_AREA.columns) !== top.length;
  if (isFirstLook && hasMoved()) return reopened(workbook, log);
  if (log.tail[log.tail.length - 1]?.row === bottom) return log;
  const isEntry = readColumn(log, 'status').map(
    (cell) => ENTRY_FIELDS.status.codec.parse(cell) !== undefined,
  );
  return withTail(log, Math.max(1, isEntry.lastIndexOf(true) + 1));
}

/** The log as it is now, after its rows or columns may have moved. */
export function reopened(workbook: Workbook, { tab, battleId }: Log): Log | null {
  workbook.forgetReads();
  return openLog(workbook, tab, battleId, false);
}

/** Rows `first` to `last`, counted from 1, without their patches. */
export function readEntries(log: Log, first: number, last: number): Row[] {
  if (last < first) return [];
  const grid = log.read(areaOf(first - 1, 0, last - first + 1, log.patchAt));
  return grid.flatMap((_, at) => {
    const [entry, row] = [parseEntry(grid, log.headers, at), first + at];
    return entry ? [{ entry, row, trusted: entry.id === row }] : [];
  });
}

function rowAt(log: Log, row: number): Row | undefined {
  if (row > log.height) return undefined;
  return log.tail.find((it) => it.row === row) ?? readEntries(log, row, row)[0];
}

/** Searches the whole log for the last entries that hold one of these values. Newest first. */
export function findRows(log: Log, key: keyof Entry, values: readonly string[], most: number) {
  return readColumn(log, key)
    .flatMap((cell, at) => (values.includes(String(cell)) ? [at + 1] : []))
    .slice(-most)
    .reverse()
    .flatMap((row) => rowAt(log, row) ?? []);
}

export const stands = ({ status }: Entry): boolean => status === 'done' || status === 'undone';

/** The entry that a request made. Rows before the tail cost a read, so only `deep` looks there. */
export function entryOf(log: Log | null, requestId: string, deep: boolean): Entry | undefined {
  const made = (rows: readonly Row[]) =>
    rows.find(({ entry }) => entry.requestId === requestId && stands(entry))?.entry;
  if (!log) return undefined;
  const older = () => (deep && log.height > TAIL ? findRows(log, 'requestId', [requestId], 1) : []);
  return made(log.tail) ?? made(older());
}

function newestOf(log: Log | null): Entry | null {
  const newest = log?.tail[log.tail.length - 1];
  return newest?.trusted ? newest.entry : null;
}

/** The entry that was left pending. It is the last, unless the log has been sorted since. */
export function pendingOf(log: Log): Row | null {
  const last = log.tail[log.tail.length - 1];
  if (last?.entry.status === 'pending') return last;
  return last && !last.trusted ? (findRows(log, 'status', ['pending'], 1)[0] ?? null) : null;
}

export function nextUndoOf(log: Log | null): number | null {
  const newest = newestOf(log);
  return newest && (newest.status === 'done' ? newest.undoAfter : newest.undoBefore);
}

/** The entry with this ID, if it is still on its own row. */
export function entryAt(log: Log, id: number): Entry | null {
  const found = rowAt(log, id);
  return found?.trusted ? found.entry : null;
}

const identityOf = ({ id, kind, requestId, undoBefore }: Entry): string =>
  [id, kind, requestId, undoBefore].join();

/** Null if it is spoiled, or if the entry has left its row since it was read. */
export function patchAt(log: Log, entry: Entry, row = entry.id): Patch | null {
  const grid = log.read(areaOf(row - 1, 0, 1, log.patchAt + Math.min(entry.parts, 1000)));
  const found = parseEntry(grid, log.headers, 0);
  if (!found || identityOf(found) !== identityOf(entry)) return null;
  return parsePatch(grid[0]?.slice(log.patchAt) ?? []);
}

/** Reads an entry's row again. */
export const isInPlace = (log: Log, id: number): boolean =>
  readEntries(log, id, id).some(({ trusted }) => trusted);

/** What an action says of itself. The log adds the rest. */
export type NewEntry = Omit<Entry, 'id' | 'status' | 'parts' | 'undoBefore' | 'undoAfter'> & {
  /** Where undo goes next, if not to this entry. */
  readonly undoAfter?: number | null;
};

/** The first row under the entries where no note of the DM's is in the way. A blank box is none. */
function freeRow(log: Log, ours: readonly number[]): number {
  const { height, bottom } = log;
  const below =
    bottom > height ? log.read(areaOf(height, 0, bottom - height, log.patchAt + 1)) : [];
  const free = below.findIndex((cells) => ours.every((at) => !cells[at] || isBlank(cells[at])));
  return height + 1 + (free < 0 ? below.length : free);
}

/** Adds an entry, which becomes the newest. The DM's own columns are left alone. */
export function append(
  log: Log,
  newEntry: NewEntry,
  patch: Patch,
  status: Entry['status'] = 'pending',
): { log: Log; entry: Entry } {
  const ours = logHeaders(log.battleId).flatMap((header) => columnOf(log.headers, header) ?? []);
  const id = freeRow(log, ours);
  const cells = makePatch(patch);
  const { undoAfter = id } = newEntry;
  const undoBefore = nextUndoOf(log);
  const full: Entry = { ...newEntry, id, status, parts: cells.length, undoBefore, undoAfter };
  const made = makeEntry(full, cells, log.headers, log.patchAt);
  const writes = made.flatMap((value, column) =>
    ours.includes(column) || column > log.patchAt ? [{ row: id - 1, column, value }] : [],
  );
  // Sent to a row by its number, it would hit the last entry if a row had just been inserted.
  if (id > log.bottom) log.tab.append(made);
  else for (const run of runsOf(writes)) log.tab.write(run.row, run.column, run.cells);
  // As it will be read, with any long story cut short.
  const entry = parseEntry([made], log.headers, 0) ?? full;
  const tail = [...log.tail, { entry, row: id, trusted: true }].slice(-TAIL);
  return { log: { ...log, height: id, bottom: Math.max(id, log.bottom), tail }, entry };
}

export type Marks = readonly (readonly [id: number | null, status: Entry['status']])[];

/** What a pending entry changed in other entries, put back. */
export const voiding = (entry: Entry): Marks => [
  [entry.takesBack, 'done'],
  [entry.restores, 'undone'],
];

/** The log as it will be with these statuses in these rows. */
function marked(log: Log, marks: Marks): Log {
  const statuses = new Map(marks);
  const tail = log.tail.map((it) => ({
    ...it,
    entry: { ...it.entry, status: statuses.get(it.row) ?? it.entry.status },
  }));
  return { ...log, tail };
}

export function mark(log: Log, marks: Marks): Log {
  for (const [row, status] of marks) {
    if (row !== null) log.tab.write(row - 1, columnFor(log, 'status'), [[status]]);
  }
  return marked(log, marks);
}

/**
 * Reads back the newest entry once it is closed. If the log's rows or columns moved as it was
 * written, each entry gets the status that was meant for it, and a garbled one is written anew.
 */
export function confirmed(workbook: Workbook, log: Log, entry: Entry, patch: Patch): Log {
  const meant = new Map(log.tail.map((it) => [identityOf(it.entry), it.entry.status]));
  const status = meant.get(identityOf(entry));
  const isIt = (found: Row) => identityOf(found.entry) === identityOf(entry);
  const isRight = (found: Row) => isIt(found) && found.entry.status === status;
  const isAligned = readHeaders(workbook, log.tab)[log.patchAt] === patchHeader(log.battleId);
  if (isAligned && readEntries(log, entry.id, entry.id).some(isRight)) return log;
  const moved = reopened(workbook, log);
  if (!moved) return log;
  const rows = readEntries(moved, 2, moved.height);
  const marks = rows.flatMap(({ entry: found, row }): Marks => {
    const due = meant.get(identityOf(found)) ?? found.status;
    return due === found.status ? [] : [[row, due]];
  });
  const mended = mark(moved, marks);
  const undoAfter = entry.kind === 'undo' ? null : undefined;
  const whole = rows.some(isIt)
    ? mended
    : append(mended, { ...entry, undoAfter }, patch, status).log;
  workbook.flush();
  return whole;
}

/** The tail as recovery would leave it, for readers that may not write. */
export function committed(log: Log): Log['tail'] {
  const newest = newestOf(log);
  if (newest?.status !== 'pending') return log.tail;
  return marked(log, [...voiding(newest), [newest.id, 'void']]).tail;
}

/** What the entries that stand have told the players, oldest first. */
export const resultsIn = (log: Log | null): string[] =>
  (log ? committed(log) : []).flatMap(({ entry, trusted }) =>
    trusted && entry.status === 'done' ? entry.results : [],
  );
