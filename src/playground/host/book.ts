import type { Area } from './area';

export type Plain = string | number | boolean;

/** A formula and its result, or with no formula a cell that one has spilled into. */
export interface Computed {
  readonly formula?: string;
  readonly result?: Plain;
}

/** Blank is ''. As in Sheets, a date is a number under a date format. */
export type Stored = Plain | Computed;

export interface Border {
  readonly colour: string;
  readonly style: string;
}

export interface Validation {
  readonly kind: 'any' | 'list' | 'checkbox' | 'number';
  readonly options?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly allowInvalid: boolean;
  readonly help?: string;
}

/** Everything about a cell but its content. */
export interface Look {
  readonly background?: string;
  readonly fontColor?: string;
  readonly fontWeight?: string;
  readonly fontStyle?: string;
  readonly fontLine?: string;
  readonly fontSize?: number;
  readonly fontFamily?: string;
  readonly horizontal?: string;
  readonly vertical?: string;
  readonly wrap?: string;
  readonly numberFormat?: string;
  readonly top?: Border;
  readonly left?: Border;
  readonly bottom?: Border;
  readonly right?: Border;
  readonly note?: string;
  readonly validation?: Validation;
}

/** A row or a column. */
export interface Line {
  readonly size?: number;
  /** A row that keeps its height whatever it holds. */
  readonly forced?: boolean;
  readonly hidden?: boolean;
  readonly depth?: number;
  readonly collapsed?: boolean;
}

export interface ConditionalFormat {
  readonly areas: readonly Area[];
  /** A formula for the top left cell of the first area. */
  readonly formula: string;
  readonly look: Look;
}

export interface Protection {
  readonly id: number;
  /** Null for the whole sheet. */
  readonly area: Area | null;
  readonly warningOnly: boolean;
  readonly description: string;
}

export type Axis = 'rows' | 'columns';

/** Rows of `cells` and `looks` are replaced, never changed, so copies and comparisons are cheap. */
export interface Sheet {
  readonly id: number;
  name: string;
  size: Readonly<Record<Axis, number>>;
  frozen: Readonly<Record<Axis, number>>;
  cells: (readonly Stored[])[];
  looks: (readonly Look[])[];
  lines: Readonly<Record<Axis, Readonly<Record<number, Line>>>>;
  merges: readonly Area[];
  conditionalFormats: readonly ConditionalFormat[];
  protections: readonly Protection[];
  selection: readonly Area[];
  hidden: boolean;
  gridlines: boolean;
  tabColour: string | null;
  /** A chart on a tab of its own, which has no cells. */
  isChart?: boolean;
  /** Holds a formula that has no result yet. */
  uncalculated: boolean;
}

export interface Book {
  name: string;
  locale: string;
  timeZone: string;
  sheets: Sheet[];
  activeSheet: number;
  lastId: number;
  properties: Readonly<Record<string, string>>;
  /** Reports differ on whether a plain-text cell drops a leading apostrophe. */
  keepsApostrophes?: boolean;
}

export const MAX_CELL_LENGTH = 50_000;
export const MAX_FILE_CELLS = 10_000_000;
export const MAX_COLUMNS = 18_278;
export const COLUMN_WIDTH = 100;
export const ROW_HEIGHT = 21;

export const newSheet = (id: number, name: string): Sheet => ({
  id,
  name,
  size: { rows: 1000, columns: 26 },
  frozen: { rows: 0, columns: 0 },
  cells: [],
  looks: [],
  lines: { rows: {}, columns: {} },
  merges: [],
  conditionalFormats: [],
  protections: [],
  selection: [{ row: 0, column: 0, rows: 1, columns: 1 }],
  hidden: false,
  gridlines: true,
  tabColour: null,
  uncalculated: false,
});

/** As on Google, the first sheet's id is 0, which catches code that tests an id for truth. */
export const newBook = (locale: string, timeZone: string): Book => ({
  name: 'Untitled spreadsheet',
  locale,
  timeZone,
  sheets: [newSheet(0, 'Sheet1')],
  activeSheet: 0,
  lastId: 0,
  properties: {},
});

/** Ids are large and in no order, like Google's, but the same from run to run. */
export function nextId(book: Book): number {
  book.lastId = ((book.lastId || 20_250_101) * 48_271) % 2_147_483_647;
  return book.lastId;
}

export const copySheet = (sheet: Sheet): Sheet => ({
  ...sheet,
  cells: sheet.cells.slice(),
  looks: sheet.looks.slice(),
});

export const copyBook = (book: Book): Book => ({ ...book, sheets: book.sheets.map(copySheet) });

export const sheetNamed = (book: Book, name: string): Sheet | undefined =>
  book.sheets.find((sheet) => sheet.name.toLowerCase() === name.toLowerCase());

export const sheetWithId = (book: Book, id: number): Sheet | undefined =>
  book.sheets.find((sheet) => sheet.id === id);

/** An error that Google would raise, as opposed to a fault in the host. */
export class ServiceError extends Error {}

export function fail(message: string): never {
  throw new ServiceError(message);
}

export const activeSheet = (book: Book): Sheet =>
  sheetWithId(book, book.activeSheet) ?? book.sheets[0] ?? fail('The file has no sheets.');

export function checkPresent(book: Book, sheet: Sheet): void {
  if (!book.sheets.includes(sheet)) fail(`Sheet ${sheet.id} not found`);
}
