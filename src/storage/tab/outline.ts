import { addressOf, type Calendar, type CellGrid, type PlainCell } from '../../cells/cell';
import { areaOf } from '../../cells/formats';
import type { Heading } from '../codecs/layout';
import { BATTLE_FIELDS, DAMAGE, LINKS, UNIT_FIELDS } from './columns';
import type { Source } from './fields';

export type PlainGrid = readonly (readonly PlainCell[])[];

/** A row of headers: where it is, and the columns in which each one stands. */
export interface Headers {
  readonly row: number;
  readonly columns: ReadonlyMap<string, readonly number[]>;
}

/** A battle tab's cells and where its parts lie, however people have moved them. */
export interface Outline {
  readonly grid: PlainGrid;
  /** Each setting's value is under its label. */
  readonly labels: Headers;
  readonly headers: Headers;
}

/** The settings must start within this area, which leaves room for a DM's own titles. */
export const TOP = areaOf(0, 0, 20, 200);

/** Sheets may give a number back as text, in a cell formatted as text. */
export const same = (a: PlainCell, b: PlainCell): boolean => a === b || String(a) === String(b);

const keyOf = (header: PlainCell): string => String(header).trim().toLowerCase();

export function headersOf(cells: readonly PlainCell[], row: number): Headers {
  const columns = new Map<string, number[]>();
  cells.forEach((cell, column) => {
    if (cell === '') return;
    const key = keyOf(cell);
    columns.set(key, [...(columns.get(key) ?? []), column]);
    columns.set(String(cell).trim(), columns.get(key) ?? []);
  });
  return { row, columns };
}

export const columnsOf = ({ columns }: Headers, header: string): readonly number[] =>
  columns.get(header) ?? columns.get(keyOf(header)) ?? [];

export const columnOf = (headers: Headers, header: string): number | undefined =>
  columnsOf(headers, header)[0];

export function withoutHeaders(headers: Headers, gone: readonly Heading[]): Headers {
  if (gone.length === 0) return headers;
  const keys = new Set(gone.map(({ header }) => keyOf(header)));
  return {
    ...headers,
    columns: new Map([...headers.columns].filter(([key]) => !keys.has(keyOf(key)))),
  };
}

/** The first row that holds three of these headers, so that one renamed does not hide it. */
function findHeaders(grid: PlainGrid, from: number, signs: readonly Heading[]): Headers | null {
  const keys = new Set(signs.map(({ header }) => keyOf(header)));
  const found = grid
    .slice(from, from + TOP.rows)
    .findIndex((cells) => cells.filter((cell) => keys.has(keyOf(cell))).length >= 3);
  return found < 0 ? null : headersOf(grid[from + found] ?? [], from + found);
}

const DAY_MS = 86_400_000;
/** Sheets counts days from the end of 1899, and JavaScript from 1970. */
const DAYS_TO_1970 = 25_569;
const DAYS_TO_2020 = 43_831;

/** A date here was typed as a fraction, such as a CR, or is a number in a cell that once held one. */
function undated(date: Date, calendar: Calendar): PlainCell {
  const { month, day } = calendar(date);
  const nearest = Math.round(date.getTime() / DAY_MS);
  const days = [nearest, nearest - 1, nearest + 1].find(
    (n) => new Date(n * DAY_MS).getUTCDate() === day,
  );
  const serial = (days ?? nearest) + DAYS_TO_1970;
  if (serial < DAYS_TO_2020) return serial;
  return day === 1 ? `1/${month}` : `${month}/${day}`;
}

export const plainGrid = (grid: CellGrid, calendar: Calendar): PlainGrid =>
  grid.map((cells) =>
    cells.map((cell) => (typeof cell === 'object' ? undated(cell, calendar) : cell)),
  );

/** Null for a tab that is not a battle. */
export function outlineOf(grid: PlainGrid): Outline | null {
  const { seed, lastId } = BATTLE_FIELDS;
  const labels = findHeaders(grid, 0, [LINKS.format, LINKS.own, LINKS.log, seed, lastId]);
  if (!labels) return null;
  const below = labels.row + 2;
  const headers = findHeaders(grid, below, [...Object.values(UNIT_FIELDS), DAMAGE]);
  return { grid, labels, headers: headers ?? headersOf([], below) };
}

export const cellAt = (grid: PlainGrid, row: number, column: number | undefined): PlainCell =>
  (column === undefined ? undefined : grid[row]?.[column]) ?? '';

/** The cells of one row, under some headers. */
export const rowSource = (grid: PlainGrid, headers: Headers, row: number): Source => ({
  cell: ({ header }) => cellAt(grid, row, columnOf(headers, header)),
  address({ header }) {
    const column = columnOf(headers, header);
    return column === undefined ? undefined : addressOf(row, column);
  },
});

export const settingsSource = ({ grid, labels }: Outline): Source =>
  rowSource(grid, labels, labels.row + 1);

/** One cell to change. */
export interface Write {
  readonly row: number;
  readonly column: number;
  readonly value: PlainCell;
}

/** Rows that do not change are shared with the old grid. */
export function gridWith(grid: PlainGrid, writes: readonly Write[]): PlainGrid {
  const changed = new Map<number, PlainCell[]>();
  let height = grid.length;
  for (const { row, column, value } of writes) {
    const cells = changed.get(row) ?? [...(grid[row] ?? [])];
    while (cells.length < column) cells.push('');
    cells[column] = value;
    changed.set(row, cells);
    height = Math.max(height, row + 1);
  }
  return Array.from({ length: height }, (_, row) => changed.get(row) ?? grid[row] ?? []);
}
