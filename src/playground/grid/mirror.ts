import { type Area, cellAt, contains } from '../host/area';
import {
  activeSheet,
  type Book,
  copyBook,
  newSheet,
  nextId,
  ROW_HEIGHT,
  type Sheet,
  sheetWithId,
} from '../host/book';
import { formulaOf, lookAt, storedAt } from '../host/cells';
import { areaOf, sheetFrom } from './from-univer';
import {
  CLEARED,
  cellOf,
  frameOf,
  rangeOf,
  rowsInUse,
  rowWidth,
  validationRulesOf,
  workbookOf,
} from './to-univer';
import type { FUniver, FWorkbook, FWorksheet, ICellData } from './univer';

const alike = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** What can be changed in the grid only by making the workbook anew. */
const shapeOf = (sheet: Sheet) => [
  sheet.id,
  frameOf(sheet),
  validationRulesOf(sheet).map((rule) => ({ ...rule, ranges: rule.ranges[0]?.startColumn })),
];

/** A formula's result, and what it spills, are the grid's to work out. */
function contentAt(sheet: Sheet, row: number, column: number) {
  const stored = storedAt(sheet, row, column);
  return typeof stored === 'object' ? formulaOf(stored) && [stored.formula] : stored;
}

function changedCells(book: Book, before: Sheet, after: Sheet) {
  const cells: Record<number, Record<number, ICellData>> = {};
  const rows = Math.min(after.size.rows, Math.max(rowsInUse(before), rowsInUse(after)));
  for (let row = 0; row < rows; row++) {
    if (before.cells[row] === after.cells[row] && before.looks[row] === after.looks[row]) continue;
    for (let column = 0; column < Math.max(rowWidth(before, row), rowWidth(after, row)); column++) {
      if (
        !alike(contentAt(before, row, column), contentAt(after, row, column)) ||
        !alike(lookAt(before, row, column), lookAt(after, row, column))
      ) {
        const line = cells[row] ?? {};
        line[column] = { ...CLEARED, ...cellOf(book, after, row, column) };
        cells[row] = line;
      }
    }
  }
  return cells;
}

/** Rows this far down are fitted to their text. Measuring more would stall a large import. */
const FITTED_ROWS = 3000;

/** Keeps the host's workbook and Univer's the same: `pull` before a script runs, `push` after. */
export class Mirror {
  workbook: FWorkbook;
  /** True while the grid is being changed by us rather than by the user. */
  pushing = false;
  private shown: Book;
  private builds = 0;
  /** Univer makes up ids of its own for the sheets that a user adds. */
  private ids = new Map<string, number>();
  private readonly touched = new Set<string>();
  private readonly fitted = new Set<string>();

  constructor(
    private readonly api: FUniver,
    private book: Book,
  ) {
    this.shown = copyBook(book);
    this.workbook = this.build();
  }

  private build(): FWorkbook {
    this.ids = new Map(this.book.sheets.map(({ id }) => [String(id), id]));
    this.fitted.clear();
    this.touched.clear();
    this.workbook = this.api.createWorkbook(workbookOf(this.book, `book${++this.builds}`));
    this.select();
    return this.workbook;
  }

  gridOf(sheet: Sheet): FWorksheet | undefined {
    return this.workbook.getSheets().find((grid) => this.ids.get(grid.getSheetId()) === sheet.id);
  }

  sheetOf(gridId: string): Sheet | undefined {
    return sheetWithId(this.book, this.ids.get(gridId) ?? -1);
  }

  /** Notes that the user changed a sheet, or any sheet if none is named. */
  touch(gridId?: string): void {
    for (const id of gridId ? [gridId] : this.ids.keys()) this.touched.add(id);
  }

  pull(): void {
    const { book, workbook, ids } = this;
    book.sheets = workbook.getSheets().map((grid) => {
      const gridId = grid.getSheetId();
      const id = ids.get(gridId) ?? nextId(book);
      ids.set(gridId, id);
      const known = sheetWithId(book, id);
      if (known && !this.touched.has(gridId)) return known;
      return sheetFrom(grid, known ?? newSheet(id, ''));
    });
    this.touched.clear();
    const active = workbook.getActiveSheet();
    book.activeSheet = ids.get(active.getSheetId()) ?? book.activeSheet;
    const ranges = active.getSelection()?.getActiveRangeList() ?? [];
    if (ranges.length > 0) activeSheet(book).selection = ranges.map((r) => areaOf(r.getRange()));
    this.shown = copyBook(book);
  }

  /** Shows another workbook, or what has changed since the last pull. False if nothing has. */
  push(book = this.book): boolean {
    const before = this.shown;
    const isSameFile = book === this.book;
    this.book = book;
    this.shown = copyBook(book);
    this.pushing = true;
    try {
      const isSameView = isSameFile && alike(viewOf(before), viewOf(book));
      if (!isSameFile || !alike(before.sheets.map(shapeOf), book.sheets.map(shapeOf))) {
        this.rebuild(isSameView);
        return true;
      }
      const changes = book.sheets.map((sheet, at) =>
        this.update(before.sheets[at] ?? sheet, sheet),
      );
      if (!isSameView) this.select();
      return changes.includes(true);
    } finally {
      this.pushing = false;
    }
  }

  private rebuild(keepScroll: boolean): void {
    const scroll = keepScroll && this.workbook.getActiveSheet().getScrollState();
    this.api.disposeUnit(this.workbook.getId());
    const grid = this.build().getActiveSheet();
    if (scroll && (scroll.sheetViewStartRow || scroll.sheetViewStartColumn)) {
      const { sheetViewStartRow: row, sheetViewStartColumn: column } = scroll;
      grid.scrollToCell(row + grid.getFrozenRows(), column + grid.getFrozenColumns());
    }
  }

  /** Mutations stay out of the user's undo history. */
  private mutate(grid: FWorksheet, name: string, params: object): void {
    const place = { unitId: this.workbook.getId(), subUnitId: grid.getSheetId() };
    this.api.syncExecuteCommand(`sheet.mutation.${name}`, { ...place, ...params });
  }

  /** Reorders rows as the user's own step, so that Ctrl+Z takes it back before any earlier typing. */
  reorder(sheet: Sheet, area: Area, rows: readonly number[]): void {
    const grid = this.gridOf(sheet);
    if (!grid) return;
    this.api.syncExecuteCommand('sheet.command.reorder-range', {
      unitId: this.workbook.getId(),
      subUnitId: grid.getSheetId(),
      range: rangeOf(area),
      order: Object.fromEntries(rows.map((from, down) => [area.row + down, from])),
    });
    this.fit(grid, sheet, rows.slice(0, FITTED_ROWS));
  }

  private update(before: Sheet, after: Sheet): boolean {
    const grid = this.gridOf(after);
    if (!grid) return false;
    if (before.size.rows !== after.size.rows) {
      this.mutate(grid, 'set-worksheet-row-count', { rowCount: after.size.rows });
    }
    const cellValue = changedCells(this.book, before, after);
    const rows = Object.keys(cellValue).map(Number);
    if (rows.length === 0) return false;
    this.mutate(grid, 'set-range-values', { cellValue, isOverrideStyle: true });
    if (after.id === this.book.activeSheet) this.fit(grid, after, rows);
    else this.fitted.delete(grid.getSheetId());
    return true;
  }

  private select(): void {
    const sheet = activeSheet(this.book);
    const grid = this.gridOf(sheet);
    const [area] = sheet.selection;
    if (!grid || !area) return;
    this.workbook.setActiveSheet(grid);
    if (area.row + area.rows > sheet.size.rows || area.column + area.columns > sheet.size.columns)
      return;
    grid.getRange(rangeOf(area)).activate();
    const seen = grid.getVisibleRange();
    const isSeen = seen && contains(areaOf(seen), cellAt(area.row, area.column));
    const isFrozen = area.row < sheet.frozen.rows;
    if (seen && !isSeen && !isFrozen) grid.scrollToCell(area.row, area.column);
  }

  /** Univer fits a row to its text only when a person edits it, and only on the sheet in view. */
  fitActiveSheet(): void {
    const grid = this.workbook.getActiveSheet();
    const sheet = this.sheetOf(grid.getSheetId());
    if (!sheet || this.fitted.has(grid.getSheetId()) || !grid.getSkeleton()) return;
    this.fitted.add(grid.getSheetId());
    this.fit(grid, sheet, [...sheet.cells.keys()].slice(0, FITTED_ROWS));
  }

  private fit(grid: FWorksheet, sheet: Sheet, rows: readonly number[]): void {
    const skeleton = grid.getSkeleton();
    const isTall = (row: number) =>
      sheet.cells[row]?.some((cell, column) => {
        const { wrap, fontSize = 0 } = lookAt(sheet, row, column);
        return cell !== '' && (wrap === 'WRAP' || fontSize > 10);
      });
    const areas = rows
      .filter(isTall)
      .map((row): Area => ({ row, column: 0, rows: 1, columns: sheet.size.columns }));
    if (!skeleton || areas.length === 0) return;
    const rowsAutoHeightInfo = skeleton
      .calculateAutoHeightInRange(areas.map(rangeOf))
      .map(({ row, autoHeight = 0 }) => ({
        row,
        autoHeight: Math.max(autoHeight, sheet.lines.rows[row]?.size ?? ROW_HEIGHT),
      }));
    this.mutate(grid, 'set-worksheet-row-auto-height', { rowsAutoHeightInfo });
  }
}

const viewOf = (book: Book) => [book.activeSheet, activeSheet(book).selection];
