import { addressOf } from '../../src/cells/cell';
import { type Area, columnIndex, parseA1 } from '../../src/playground/host/area';
import { nextId, type Sheet } from '../../src/playground/host/book';
import {
  dataArea,
  enter,
  formulaOf,
  lookAt,
  plainOf,
  storedAt,
  valuesIn,
} from '../../src/playground/host/cells';
import type { Faults } from '../../src/playground/host/execution';
import type { Host } from '../../src/playground/host/host';
import { sizeOf } from '../../src/playground/host/import';
import {
  addSheet,
  checkName,
  deleteLines,
  freeName,
  growToFit,
  insertLines,
  removeSheet,
  sortArea,
} from '../../src/playground/host/structure';

interface EditOptions {
  /** False drops the event, as Google does when several are queued. */
  readonly onEdit?: boolean;
  readonly faults?: Faults;
}

/** A column by its letters, or by its number from 1. */
const indexOf = (column: string | number) =>
  typeof column === 'string' ? columnIndex(column) : column - 1;

/** A tab as a person sees and edits it. Rows count from 1, as on screen. */
export class TestTab {
  constructor(
    private readonly host: Host,
    readonly sheet: Sheet,
  ) {}

  get id() {
    return this.sheet.id;
  }

  get name() {
    return this.sheet.name;
  }

  private area(a1: string): Area {
    const area = parseA1(a1, this.sheet.size);
    if (!area) throw new Error(`"${a1}" is not a range.`);
    return area;
  }

  values(a1?: string) {
    if (this.sheet.uncalculated) this.host.calculate();
    return valuesIn(this.host.book, this.sheet, a1 ? this.area(a1) : dataArea(this.sheet));
  }

  get(a1: string) {
    return this.values(a1)[0][0];
  }

  formula(a1: string) {
    const { row, column } = this.area(a1);
    return formulaOf(storedAt(this.sheet, row, column));
  }

  look(a1: string) {
    const { row, column } = this.area(a1);
    return lookAt(this.sheet, row, column);
  }

  /** The address of the first cell that holds just this, reading row by row. */
  find(content: string | number | RegExp): string {
    const matches = (value) =>
      content instanceof RegExp ? content.test(String(value)) : value === content;
    for (const [row, cells] of this.values().entries()) {
      const column = cells.findIndex(matches);
      if (column >= 0) return addressOf(row, column);
    }
    throw new Error(`No cell of ${this.name} holds ${content}.`);
  }

  /** The address under a header, in the first row below it that holds `rowText`. */
  cell(rowText: string | number, header: string): string {
    const { row: top, column } = this.area(this.find(header));
    const row = this.values().findIndex((cells, index) => index > top && cells.includes(rowText));
    if (row < 0) throw new Error(`No row of ${this.name} under ${header} holds ${rowText}.`);
    return addressOf(row, column);
  }

  type(a1: string, entry: unknown, options?: EditOptions) {
    this.paste(a1, [[entry]], options);
  }

  paste(a1: string, rows: unknown[][], { onEdit = true, faults }: EditOptions = {}) {
    const area = { ...this.area(a1), ...sizeOf(rows) };
    const old = plainOf(storedAt(this.sheet, area.row, area.column));
    const needed = { rows: area.row + area.rows, columns: area.column + area.columns };
    growToFit(this.host.book, this.sheet, needed);
    enter(this.host.book, this.sheet, area, rows);
    if (onEdit) this.host.edited(this.sheet, area, old, faults);
  }

  sort(a1: string, column: string | number, descending = false) {
    sortArea(this.sheet, this.area(a1), indexOf(column), descending);
  }

  makeChart() {
    this.sheet.isChart = true;
  }

  insertRows(before: number, count = 1) {
    insertLines(this.host.book, this.sheet, 'rows', before - 1, count);
  }

  deleteRows(first: number, count = 1) {
    deleteLines(this.sheet, 'rows', first - 1, count);
  }

  insertColumns(before: string | number, count = 1) {
    insertLines(this.host.book, this.sheet, 'columns', indexOf(before), count);
  }

  deleteColumns(first: string | number, count = 1) {
    deleteLines(this.sheet, 'columns', indexOf(first), count);
  }

  rename(name: string) {
    checkName(this.host.book, name, this.sheet);
    this.sheet.name = name;
  }

  duplicate(): TestTab {
    const { book } = this.host;
    const name = freeName(book, `Copy of ${this.name}`);
    const index = book.sheets.indexOf(this.sheet) + 1;
    return new TestTab(this.host, addSheet(book, name, index, this.sheet));
  }

  remove() {
    removeSheet(this.host.book, this.sheet);
  }

  /** Shows the tab, with these ranges selected. */
  select(...ranges: string[]) {
    this.host.book.activeSheet = this.id;
    if (ranges.length > 0) this.sheet.selection = ranges.map((a1) => this.area(a1));
  }

  /** Shuts the script's user out of a range, or the whole tab. Gives the way to lift that. */
  protect(a1?: string): () => void {
    const { sheet } = this;
    const id = nextId(this.host.book);
    const area = a1 ? this.area(a1) : null;
    sheet.protections = [...sheet.protections, { id, area, warningOnly: false, description: '' }];
    return () => {
      sheet.protections = sheet.protections.filter((each) => each.id !== id);
    };
  }
}
