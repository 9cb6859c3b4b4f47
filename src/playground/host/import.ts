import type { Book, Sheet } from './book';
import { enter, type Reader } from './cells';
import { addSheet, growToFit, removeSheet } from './structure';
import { parseLiteral } from './typing';

export const asText: Reader = (text) => ({ stored: text });

/** Like Sheets' import, this makes numbers and dates of text. It never makes a formula. */
export const asImported: Reader = (text, locale) => parseLiteral(text, locale) ?? { stored: text };

export const sizeOf = (rows: readonly (readonly unknown[])[]) => ({
  rows: rows.length,
  columns: rows.reduce((most, row) => Math.max(most, row.length), 0),
});

/** Adds a last sheet that holds these rows, or none if they do not fit. */
export function importRows(
  book: Book,
  name: string,
  rows: readonly (readonly unknown[])[],
  read: Reader,
): Sheet {
  const sheet = addSheet(book, name, book.sheets.length);
  try {
    growToFit(book, sheet, sizeOf(rows));
    enter(book, sheet, { row: 0, column: 0 }, rows, read);
  } catch (error) {
    removeSheet(book, sheet);
    throw error;
  }
  return sheet;
}
