import { type Area, contains, overlap } from './area';
import {
  type Axis,
  type Book,
  copySheet,
  fail,
  type Line,
  type Look,
  MAX_COLUMNS,
  MAX_FILE_CELLS,
  newSheet,
  nextId,
  type Plain,
  type Sheet,
  sheetNamed,
} from './book';
import { clearContent, lookAt, plainOf, store, storedAt } from './cells';
import { shiftedArea, shiftedFormats, shiftedIndex } from './conditions';
import { onceEach } from './once-each';

function checkRoom(book: Book, added: number): void {
  const cells = book.sheets.reduce((sum, { size }) => sum + size.rows * size.columns, added);
  if (cells > MAX_FILE_CELLS) {
    fail(
      'This action would increase the number of cells in the workbook above the limit of 10000000 cells.',
    );
  }
}

export function checkName(book: Book, name: string, sheet?: Sheet): void {
  if (name.trim() === '') fail('The sheet name cannot be empty.');
  if (name.length > 100) fail('The sheet name cannot be greater than 100 characters.');
  if ((sheetNamed(book, name) ?? sheet) !== sheet) {
    fail(`A sheet with the name "${name}" already exists. Please enter another name.`);
  }
}

export function freeName(book: Book, wanted: string): string {
  let name = wanted;
  for (let count = 2; sheetNamed(book, name); count++) name = `${wanted} ${count}`;
  return name;
}

/** Adds a blank sheet, or a copy of `template`, and shows it. */
export function addSheet(book: Book, name: string, index: number, template?: Sheet): Sheet {
  checkName(book, name);
  const id = nextId(book);
  const sheet = template ? { ...copySheet(template), id, name } : newSheet(id, name);
  checkRoom(book, sheet.size.rows * sheet.size.columns);
  book.sheets.splice(index, 0, sheet);
  book.activeSheet = id;
  return sheet;
}

/** Moves the view off a sheet that is about to be hidden or deleted. */
export function leaveSheet(book: Book, sheet: Sheet): void {
  const other = book.sheets.find((each) => each !== sheet && !each.hidden);
  if (!other) fail("You can't remove all the visible sheets in a document.");
  if (book.activeSheet === sheet.id) book.activeSheet = other.id;
}

export function removeSheet(book: Book, sheet: Sheet): void {
  leaveSheet(book, sheet);
  book.sheets = book.sheets.filter((each) => each !== sheet);
}

export function checkLines(sheet: Sheet, axis: Axis, start: number, count: number): void {
  const whole = Number.isInteger(start) && Number.isInteger(count);
  if (!whole || start < 0 || count < 1 || start + count > sheet.size[axis]) {
    fail(`Those ${axis} are out of bounds.`);
  }
}

export function changeLines(
  sheet: Sheet,
  axis: Axis,
  start: number,
  count: number,
  change: (line: Line) => Line,
): void {
  checkLines(sheet, axis, start, count);
  const lines = { ...sheet.lines[axis] };
  for (let index = start; index < start + count; index++) {
    lines[index] = { ...lines[index], ...change(lines[index] ?? {}) };
  }
  sheet.lines = { ...sheet.lines, [axis]: lines };
}

/** Inserts `by` rows or columns before `at`, or deletes from `at` on if it is negative. */
function shift(sheet: Sheet, axis: Axis, at: number, by: number): void {
  const spliced = <T>(items: readonly T[], filler: T): T[] =>
    items.length < at
      ? items.slice()
      : items
          .slice(0, at)
          .concat(Array(Math.max(by, 0)).fill(filler), items.slice(at - Math.min(by, 0)));
  // New lines take the formats of the line before them, as in Sheets, but not its notes.
  if (axis === 'rows') {
    const above = (sheet.looks[at - 1] ?? []).map((look) => ({ ...look, note: undefined }));
    if (at < sheet.cells.length) sheet.cells = spliced(sheet.cells, []);
    sheet.looks = spliced(sheet.looks, above);
  } else {
    sheet.cells = sheet.cells.map((row) => spliced(row, ''));
    sheet.looks = sheet.looks.map(
      onceEach((row: readonly Look[]) => spliced(row, { ...row[at - 1], note: undefined })),
    );
  }

  const moved = (index: number) => shiftedIndex(index, { axis, at, by });
  const move = (area: Area) => shiftedArea(area, { axis, at, by });
  const lines = Object.entries(sheet.lines[axis])
    .filter(([index]) => Number(index) < at || Number(index) >= at - by)
    .map(([index, line]) => [moved(Number(index)), line]);
  sheet.lines = { ...sheet.lines, [axis]: Object.fromEntries(lines) };
  sheet.merges = sheet.merges.flatMap(move);
  sheet.conditionalFormats = shiftedFormats(sheet.conditionalFormats, { axis, at, by });
  sheet.protections = sheet.protections.flatMap((each) =>
    each.area ? move(each.area).map((area) => ({ ...each, area })) : [each],
  );
  const frozen = sheet.frozen[axis];
  if (at < frozen) sheet.frozen = { ...sheet.frozen, [axis]: moved(frozen) };
  sheet.size = { ...sheet.size, [axis]: sheet.size[axis] + by };
}

export function insertLines(book: Book, sheet: Sheet, axis: Axis, at: number, count: number): void {
  if (!(at >= 0 && at <= sheet.size[axis] && count >= 1)) fail(`Those ${axis} are out of bounds.`);
  if (axis === 'columns' && sheet.size.columns + count > MAX_COLUMNS) {
    fail('This action would increase the number of columns above the limit of 18278.');
  }
  checkRoom(book, count * sheet.size[axis === 'rows' ? 'columns' : 'rows']);
  shift(sheet, axis, at, count);
}

export function deleteLines(sheet: Sheet, axis: Axis, at: number, count: number): void {
  checkLines(sheet, axis, at, count);
  if (at <= sheet.frozen[axis] && at + count === sheet.size[axis]) {
    fail(`Sorry, it is not possible to delete all non-frozen ${axis}.`);
  }
  shift(sheet, axis, at, -count);
}

export function growToFit(book: Book, sheet: Sheet, size: Sheet['size']): void {
  for (const axis of ['rows', 'columns'] as const) {
    const missing = size[axis] - sheet.size[axis];
    if (missing > 0) insertLines(book, sheet, axis, sheet.size[axis], missing);
  }
}

const straddles = (area: Area, frozen: Sheet['frozen']): boolean =>
  (area.row < frozen.rows && area.row + area.rows > frozen.rows) ||
  (area.column < frozen.columns && area.column + area.columns > frozen.columns);

export function freeze(sheet: Sheet, axis: Axis, count: number): void {
  if (count >= sheet.size[axis]) fail(`You can't freeze all visible ${axis} on the sheet.`);
  const frozen = { ...sheet.frozen, [axis]: count };
  if (sheet.merges.some((area) => straddles(area, frozen))) {
    fail(`Sorry, you can't freeze ${axis} which contain only part of a merged cell.`);
  }
  sheet.frozen = frozen;
}

export function unmerge(sheet: Sheet, area: Area): void {
  if (sheet.merges.some((each) => overlap(each, area) && !contains(area, each))) {
    fail('You must select all cells in a merged range to merge or unmerge them.');
  }
  sheet.merges = sheet.merges.filter((each) => !contains(area, each));
}

export function merge(sheet: Sheet, area: Area): void {
  if (straddles(area, sheet.frozen)) fail("You can't merge frozen and non-frozen cells.");
  unmerge(sheet, area);
  const kept = storedAt(sheet, area.row, area.column);
  clearContent(sheet, area);
  store(sheet, area.row, area.column, kept);
  if (area.rows * area.columns > 1) sheet.merges = [...sheet.merges, area];
}

const RANK = ['number', 'string', 'boolean'];

function compare(a: Plain, b: Plain): number {
  if (typeof a !== typeof b) return RANK.indexOf(typeof a) - RANK.indexOf(typeof b);
  return typeof a === 'string' ? a.localeCompare(String(b)) : Number(a) - Number(b);
}

/** An area's rows in sorted order. Blanks go last either way. */
export function sortedRows(sheet: Sheet, area: Area, column: number, descending: boolean) {
  const key = (row: number) => plainOf(storedAt(sheet, row, column));
  return Array.from({ length: area.rows }, (_, down) => area.row + down).sort(
    (a, b) =>
      Number(key(a) === '') - Number(key(b) === '') ||
      compare(key(a), key(b)) * (descending ? -1 : 1),
  );
}

/** Sorts an area's rows with their formats. */
export function sortArea(sheet: Sheet, area: Area, column: number, descending: boolean): void {
  const before = copySheet(sheet);
  const order = sortedRows(before, area, column, descending);
  while (sheet.cells.length < area.row) sheet.cells.push([]);
  while (sheet.looks.length < area.row) sheet.looks.push([]);
  order.forEach((from, down) => {
    const row = area.row + down;
    const mixed = <T>(at: (sheet: Sheet, row: number, column: number) => T) =>
      Array.from({ length: sheet.size.columns }, (_, each) =>
        at(before, each >= area.column && each < area.column + area.columns ? from : row, each),
      );
    sheet.cells[row] = from === row ? (before.cells[row] ?? []) : mixed(storedAt);
    sheet.looks[row] = from === row ? (before.looks[row] ?? []) : mixed(lookAt);
  });
}
