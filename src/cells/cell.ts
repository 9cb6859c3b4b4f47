/** Column 0 is A, on the map as in a sheet. */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** A value as Sheets gives it. Blank is ''. */
export type Cell = string | number | boolean | Date;
export type CellGrid = readonly (readonly Cell[])[];

/** What we write or return: never a Date, which the page cannot receive. */
export type PlainCell = string | number | boolean;

/** The month and day of a date in the spreadsheet's time zone, to undo "1/2" turned into one. */
export type Calendar = (date: Date) => { readonly month: number; readonly day: number };

export const isBlank = (cell: Cell | null | undefined): boolean =>
  cell === undefined || cell === null || (typeof cell === 'string' && cell.trim() === '');

/** A1 notation for a row and column counted from 0. */
export const addressOf = (row: number, column: number): string => columnLetters(column) + (row + 1);

/** The most characters that Sheets keeps in a cell, less one for the mark that keeps it text. */
export const MAX_CELL_LENGTH = 49_999;

/** For comparing grids. One just written and one read back differ in their trailing blanks. */
export const textOfGrid = (grid: CellGrid): string =>
  grid
    .map((row) => row.join('\t').trimEnd())
    .join('\n')
    .trimEnd();

/** Its columns as rows. Short rows are padded. */
export function transposed<T extends Cell>(grid: readonly (readonly T[])[]): (T | '')[][] {
  const width = grid.reduce((most, cells) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, column) => grid.map((cells) => cells[column] ?? ''));
}
