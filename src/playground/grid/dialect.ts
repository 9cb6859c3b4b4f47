import { splitReference } from '../host/area';
import { type Book, type Sheet, sheetNamed } from '../host/book';

const PART = /"[^"]*"|\{[^}]*\}|;|(?:'(?:[^']|'')*'!|\w+!)?[\w$]+:[\w$]+|'[^']*'/g;

/** Respells what Sheets takes and Univer does not: `;` between arguments, and `A2:A`. */
export const forUniver = (formula: string, book: Book, sheet: Sheet): string =>
  formula.replace(PART, (part) => {
    if (part === ';') return ',';
    const [name, cells] = splitReference(part);
    if (!/^\$?[a-z]{1,3}\$?\d+:\$?[a-z]{1,3}$/i.test(cells)) return part;
    return part + ((name === undefined ? sheet : sheetNamed(book, name))?.size.rows ?? '');
  });
