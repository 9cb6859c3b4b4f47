import { addressOf } from '../../cells/cell';
import type { Area } from '../../cells/workbook';

export type { Area };

export const cellAt = (row: number, column: number): Area => ({ row, column, rows: 1, columns: 1 });

export const overlap = (a: Area, b: Area): boolean =>
  a.row < b.row + b.rows &&
  b.row < a.row + a.rows &&
  a.column < b.column + b.columns &&
  b.column < a.column + a.columns;

export const contains = (outer: Area, inner: Area): boolean =>
  outer.row <= inner.row &&
  outer.column <= inner.column &&
  inner.row + inner.rows <= outer.row + outer.rows &&
  inner.column + inner.columns <= outer.column + outer.columns;

export const isOneCell = (area: Area): boolean => area.rows === 1 && area.columns === 1;

export function mapArea<T>(area: Area, each: (row: number, column: number) => T): T[][] {
  const grid: T[][] = [];
  for (let row = area.row; row < area.row + area.rows; row++) {
    const line: T[] = [];
    for (let column = area.column; column < area.column + area.columns; column++) {
      line.push(each(row, column));
    }
    grid.push(line);
  }
  return grid;
}

export function makeA1(area: Area): string {
  const first = addressOf(area.row, area.column);
  if (isOneCell(area)) return first;
  return `${first}:${addressOf(area.row + area.rows - 1, area.column + area.columns - 1)}`;
}

export const columnIndex = (letters: string): number =>
  [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** Reads `B3`, `B3:D9` and the open forms `B:D`, `B3:D` and `3:9`, which run to the grid's end. */
export function parseA1(text: string, size: Pick<Area, 'rows' | 'columns'>): Area | null {
  const match = /^([a-z]{0,3})(\d*)(?::([a-z]{0,3})(\d*))?$/i.exec(text.replaceAll('$', ''));
  if (!match) return null;
  const [, left, top, right = left, bottom = top] = match;
  if (text.includes(':') ? !(left || top) || !(right || bottom) : !left || !top) return null;
  const rows = [top ? Number(top) - 1 : 0, bottom ? Number(bottom) - 1 : size.rows - 1];
  const columns = [left ? columnIndex(left) : 0, right ? columnIndex(right) : size.columns - 1];
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  if (row < 0) return null;
  return {
    row,
    column,
    rows: Math.max(...rows) - row + 1,
    columns: Math.max(...columns) - column + 1,
  };
}

/** Splits `'Orc''s camp'!A1` into the sheet's name, if there is one, and the rest. */
export function splitReference(text: string): [name: string | undefined, cells: string] {
  const [, quoted, bare, cells = text] = /^(?:'(.*)'|([^'!]+))!([^!]*)$/.exec(text) ?? [];
  return [quoted?.replaceAll("''", "'") ?? bare, cells];
}
