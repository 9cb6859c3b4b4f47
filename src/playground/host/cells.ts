import { addressOf } from '../../cells/cell';
import { type Area, cellAt, mapArea, overlap } from './area';
import {
  type Book,
  fail,
  type Look,
  MAX_CELL_LENGTH,
  type Plain,
  type Sheet,
  type Stored,
  type Validation,
} from './book';
import { instantOf, isDate, isDateFormat, printDate, serialOf } from './dates';
import { onceEach } from './once-each';
import { type Entry, hasDecimalComma, isDayFirst, parseTyped } from './typing';

/** What a script gets for a picture in a cell. We keep one as the formula that would show it. */
export class CellImage {
  constructor(readonly url = '') {}
  toString = () => 'CellImage';
}

export type Value = Plain | Date | CellImage;

const NO_LOOK: Look = {};
const EMPTY_ROW: readonly never[] = [];

export const storedAt = (sheet: Sheet, row: number, column: number): Stored =>
  sheet.cells[row]?.[column] ?? '';

export const lookAt = (sheet: Sheet, row: number, column: number): Look =>
  sheet.looks[row]?.[column] ?? NO_LOOK;

export const plainOf = (stored: Stored): Plain =>
  typeof stored === 'object' ? (stored.result ?? '') : stored;

export const formulaOf = (stored: Stored): string =>
  typeof stored === 'object' ? (stored.formula ?? '') : '';

function valueAt(book: Book, sheet: Sheet, row: number, column: number): Value {
  const stored = storedAt(sheet, row, column);
  if (typeof stored === 'object' && /^=IMAGE\(/i.test(formulaOf(stored))) return new CellImage();
  const plain = plainOf(stored);
  if (typeof plain !== 'number') return plain;
  const { numberFormat } = lookAt(sheet, row, column);
  if (numberFormat === '@') return String(plain);
  return isDateFormat(numberFormat) ? new Date(instantOf(plain, book.timeZone)) : plain;
}

export const valuesIn = (book: Book, sheet: Sheet, area: Area): Value[][] =>
  mapArea(area, (row, column) => valueAt(book, sheet, row, column));

export function displayAt(book: Book, sheet: Sheet, row: number, column: number): string {
  const plain = plainOf(storedAt(sheet, row, column));
  if (typeof plain === 'string') return plain;
  if (typeof plain === 'boolean') return String(plain).toUpperCase();
  const format = lookAt(sheet, row, column).numberFormat ?? '';
  if (isDateFormat(format)) {
    return printDate(plain, format.includes('h') ? 'H:mm' : format.replace(/m+/g, 'M'));
  }
  const percent = format.endsWith('%') ? '%' : '';
  const number = percent ? plain * 100 : plain;
  const places = format.includes('0') ? (/\.(0+)/.exec(format)?.[1]?.length ?? 0) : null;
  const text = places === null ? String(Number(number.toPrecision(10))) : number.toFixed(places);
  return (hasDecimalComma(book.locale) ? text.replace('.', ',') : text) + percent;
}

export const lastRow = (sheet: Sheet): number =>
  sheet.cells.findLastIndex((row) => row.some((cell) => cell !== '')) + 1;

export function lastColumn(sheet: Sheet): number {
  let last = 0;
  for (const row of sheet.cells) {
    if (row.length > last) last = Math.max(last, row.findLastIndex((cell) => cell !== '') + 1);
  }
  return last;
}

export const dataArea = (sheet: Sheet): Area => ({
  row: 0,
  column: 0,
  rows: lastRow(sheet) || 1,
  columns: lastColumn(sheet) || 1,
});

export const wholeArea = (sheet: Sheet): Area => ({ row: 0, column: 0, ...sheet.size });

function widened<T>(row: readonly T[], width: number, blank: T): T[] {
  const copy = row.slice();
  while (copy.length < width) copy.push(blank);
  return copy;
}

/** Puts a fresh copy of a row in its place, long enough to be changed up to `width`. */
function openRow<T>(rows: (readonly T[])[], row: number, width: number, blank: T): T[] {
  while (rows.length < row) rows.push(EMPTY_ROW);
  const copy = widened(rows[row] ?? EMPTY_ROW, width, blank);
  rows[row] = copy;
  return copy;
}

/** Changes the look of an area. Cells and rows that looked alike still share one object after. */
export function paint(sheet: Sheet, area: Area, change: Look | ((look: Look) => Look)): void {
  const changed = onceEach<Look, Look>(
    typeof change === 'function' ? change : (old) => ({ ...old, ...change }),
  );
  const end = area.column + area.columns;
  const painted = onceEach((before: readonly Look[] = EMPTY_ROW) => {
    const after = widened(before, end, NO_LOOK);
    for (let column = area.column; column < end; column++) {
      after[column] = changed(after[column] ?? NO_LOOK);
    }
    return after;
  });
  while (sheet.looks.length < area.row) sheet.looks.push(EMPTY_ROW);
  for (let row = area.row; row < area.row + area.rows; row++) {
    sheet.looks[row] = painted(sheet.looks[row]);
  }
}

/** As `paint`, with a change for each cell. */
export function paintEach(sheet: Sheet, area: Area, changes: readonly (readonly Look[])[]): void {
  const changed = onceEach((change: Look) => onceEach((old: Look) => ({ ...old, ...change })));
  let last: { before?: readonly Look[]; line: readonly Look[]; after: Look[] } | undefined;
  changes.forEach((line, down) => {
    const row = area.row + down;
    const before = sheet.looks[row];
    if (last && last.before === before && last.line.every((change, at) => change === line[at])) {
      sheet.looks[row] = last.after;
      return;
    }
    const after = openRow(sheet.looks, row, area.column + area.columns, NO_LOOK);
    line.forEach((change, across) => {
      after[area.column + across] = changed(change)(after[area.column + across] ?? NO_LOOK);
    });
    last = { before, line, after };
  });
}

function accepts(rule: Validation, value: Plain): boolean {
  if (rule.kind === 'list') return rule.options?.includes(String(value)) ?? false;
  if (rule.kind === 'checkbox') return typeof value === 'boolean';
  if (rule.kind === 'any') return true;
  return typeof value === 'number' && value >= (rule.min ?? value) && value <= (rule.max ?? value);
}

/** Turns a text into a cell's content, given the cell's number format. */
export type Reader = (text: string, locale: string, format?: string) => Entry;

function entryOf(book: Book, value: unknown, look: Look, read: Reader): Entry {
  if (value instanceof CellImage) return { stored: { formula: `=IMAGE("${value.url}")` } };
  const isKept = book.keepsApostrophes && look.numberFormat === '@';
  if (isKept && typeof value === 'string' && value.startsWith("'")) return { stored: value };
  if (typeof value === 'string') return read(value, book.locale, look.numberFormat);
  if (typeof value === 'boolean') return { stored: value };
  if (typeof value === 'number') return { stored: Number.isFinite(value) ? value || 0 : '#NUM!' };
  if (value === null || value === undefined) return { stored: '' };
  if (!isDate(value)) return { stored: String(value) };
  const format = isDayFirst(book.locale) ? 'd/m/yyyy' : 'm/d/yyyy';
  return { stored: serialOf(value.getTime(), book.timeZone), format };
}

/** Enters values cell by cell, so a refused one leaves those before it written. */
export function enter(
  book: Book,
  sheet: Sheet,
  at: Pick<Area, 'row' | 'column'>,
  values: readonly (readonly unknown[])[],
  read: Reader = parseTyped,
): void {
  values.forEach((line, down) => {
    const row = at.row + down;
    const cells = openRow(sheet.cells, row, at.column + line.length, '');
    for (let column = at.column; column < at.column + line.length; column++) {
      const value = line[column - at.column];
      if (typeof value === 'string' && value.length > MAX_CELL_LENGTH) {
        fail('Your input contains more than the maximum of 50000 characters in a single cell.');
      }
      const look = lookAt(sheet, row, column);
      const { stored, format } = entryOf(book, value, look, read);
      const rule = look.validation;
      if (typeof stored === 'object') sheet.uncalculated = true;
      else if (rule && !rule.allowInvalid && stored !== '' && !accepts(rule, stored)) {
        const cell = addressOf(row, column);
        fail(`The data you entered in cell ${cell} violates the data validation rules set on it.`);
      }
      cells[column] = stored;
      if (format) paint(sheet, cellAt(row, column), { numberFormat: format });
    }
  });
}

export function store(sheet: Sheet, row: number, column: number, stored: Stored): void {
  openRow(sheet.cells, row, column + 1, '')[column] = stored;
}

export function clearContent(sheet: Sheet, area: Area): void {
  for (let row = area.row; row < Math.min(area.row + area.rows, sheet.cells.length); row++) {
    openRow(sheet.cells, row, 0, '').fill('', area.column, area.column + area.columns);
  }
}

/** As on Google, a number format survives. */
export const clearFormat = (sheet: Sheet, area: Area): void =>
  paint(sheet, area, ({ note, validation, numberFormat }) => ({ note, validation, numberFormat }));

/** Whoever runs the script is taken to be an editor whom no protection lets in. */
export function checkUnprotected(sheet: Sheet, area: Area): void {
  for (const protection of sheet.protections) {
    if (!protection.warningOnly && (!protection.area || overlap(protection.area, area))) {
      fail(
        'You are trying to edit a protected cell or object. Please contact the spreadsheet owner to remove protection if you need to edit.',
      );
    }
  }
}
