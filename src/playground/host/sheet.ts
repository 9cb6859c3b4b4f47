import { type Area, cellAt, parseA1 } from './area';
import {
  type Axis,
  type Book,
  COLUMN_WIDTH,
  checkPresent,
  fail,
  type Line,
  type Sheet,
} from './book';
import {
  checkUnprotected,
  clearContent,
  clearFormat,
  dataArea,
  displayAt,
  enter,
  lastColumn,
  lastRow,
  paint,
  wholeArea,
} from './cells';
import { type Execution, enumeration } from './execution';
import type * as G from './google';
import { checkArea, rangeList, rangeService, servedValues } from './range';
import { conditionalFormatOf, conditionalFormatRule, protect, protection } from './rules';

import {
  changeLines,
  checkLines,
  checkName,
  deleteLines,
  freeze,
  insertLines,
  leaveSheet,
} from './structure';
import { parseTyped } from './typing';

export const SheetType = enumeration<G.SpreadsheetApp['SheetType']>('GRID', 'OBJECT');

const sheets = new WeakMap<G.Sheet, Sheet>();

export const sheetOf = (sheet: G.Sheet): Sheet =>
  sheets.get(sheet) ?? fail('Invalid argument: sheet');

export const selectionOf = (sheet: Sheet): Area => sheet.selection[0] ?? cellAt(0, 0);

/** A fair guess at Arial's width, since the host has no fonts to measure. */
function fittingWidth(book: Book, sheet: Sheet, column: number): number {
  const longest = sheet.cells.reduce(
    (most, _, row) => Math.max(most, displayAt(book, sheet, row, column).length),
    0,
  );
  return longest === 0 ? COLUMN_WIDTH : longest * 7 + 10;
}

export function sheetService(run: Execution, sheet: Sheet): G.Sheet {
  const { book } = run.world;
  const read = (): Sheet => {
    checkPresent(run.read(), sheet);
    return sheet;
  };
  const content = (): Sheet => {
    if (read().uncalculated) run.world.calculate();
    return sheet;
  };
  const edit = (change: () => void): G.Sheet => {
    run.write(() => {
      checkPresent(book, sheet);
      if (sheet.protections.some(({ area }) => !area)) checkUnprotected(sheet, wholeArea(sheet));
      change();
    });
    return self;
  };
  const editNow = (change: () => void): G.Sheet => {
    edit(change);
    run.flush();
    return self;
  };
  const wipe = (...steps: ((sheet: Sheet, area: Area) => void)[]) =>
    edit(() => {
      checkUnprotected(sheet, wholeArea(sheet));
      for (const step of steps) step(sheet, wholeArea(sheet));
    });
  const set = (changes: Partial<Sheet>) => edit(() => Object.assign(sheet, changes));
  const lines = (axis: Axis, first: number, count: number, line: Line) =>
    edit(() => changeLines(sheet, axis, first - 1, count, () => line));
  const insert =
    (axis: Axis, side: 'before' | 'after') =>
    (position: number, count = 1) =>
      editNow(() => {
        checkLines(sheet, axis, position - 1, 1);
        insertLines(book, sheet, axis, side === 'after' ? position : position - 1, count);
      });
  const remove =
    (axis: Axis) =>
    (position: number, count = 1) =>
      editNow(() => deleteLines(sheet, axis, position - 1, count));
  const hide =
    (axis: Axis, hidden: boolean) =>
    (position: number, count = 1) =>
      void lines(axis, position, count, { hidden });
  const fold = (axis: Axis, collapsed: boolean) => () =>
    edit(() => {
      for (const [index, { depth }] of Object.entries(sheet.lines[axis])) {
        if (depth) changeLines(sheet, axis, Number(index), 1, () => ({ collapsed }));
      }
    });
  const autoResize = (first: number, count = 1) =>
    edit(() => {
      for (let column = first - 1; column < first - 1 + count; column++) {
        const size = fittingWidth(book, sheet, column);
        changeLines(sheet, 'columns', column, 1, () => ({ size }));
      }
    });
  const named = (a1: string) => parseA1(a1, sheet.size) ?? fail('Range not found');
  const range = (area: Area) =>
    sheet.isChart
      ? fail('The action is not supported for OBJECT sheet.')
      : rangeService(run, sheet, area);

  const self: G.Sheet = run.service<G.Sheet>('Sheet', {
    getSheetId: () => sheet.id,
    getType: () => (sheet.isChart ? SheetType.OBJECT : SheetType.GRID),
    getName: () => read().name,
    getSheetName: () => read().name,
    getIndex: () => book.sheets.indexOf(read()) + 1,
    getParent: () => run.world.parents.spreadsheet(run),
    getMaxRows: () => read().size.rows,
    getMaxColumns: () => read().size.columns,
    getLastRow: () => lastRow(content()),
    getLastColumn: () => lastColumn(content()),
    getFrozenRows: () => read().frozen.rows,
    getFrozenColumns: () => read().frozen.columns,
    getColumnWidth: (column) => read().lines.columns[column - 1]?.size ?? COLUMN_WIDTH,
    getColumnGroupDepth: (column) => read().lines.columns[column - 1]?.depth ?? 0,
    isSheetHidden: () => read().hidden,
    getSheetValues(row, column, rows, columns) {
      if (sheet.isChart) fail('The action is not supported for OBJECT sheet.');
      return servedValues(run, content(), {
        row: row - 1,
        column: column - 1,
        rows: rows === -1 ? lastRow(sheet) - row + 1 : rows,
        columns: columns === -1 ? lastColumn(sheet) - column + 1 : columns,
      });
    },
    getDataRange: () => range(dataArea(content())),
    getRange: (row: number | string, column: number = Number.NaN, rows = 1, columns = 1) =>
      range(
        typeof row === 'string'
          ? named(row)
          : { row: row - 1, column: column - 1, rows: Number(rows), columns: Number(columns) },
      ),
    getActiveRange: () => range(selectionOf(read())),
    getActiveRangeList: () => rangeList(run, sheet, read().selection),
    getRangeList: (list) => rangeList(run, sheet, Array.from(list, named)),
    setActiveRange: (selected) => selected.activate(),
    activate() {
      run.writeNow(() => {
        checkPresent(book, sheet);
        sheet.hidden = false;
        book.activeSheet = sheet.id;
      });
      return self;
    },

    // Google finds the row and fills it in one step, and is said to ignore a plain-text format.
    appendRow: (cells) =>
      editNow(() => {
        const area = { row: lastRow(sheet), column: 0, rows: 1, columns: cells.length };
        checkArea(sheet, area);
        checkUnprotected(sheet, area);
        enter(book, sheet, area, [cells], (text, locale) => parseTyped(text, locale));
      }),
    setName: (name) =>
      editNow(() => {
        checkName(book, name, sheet);
        sheet.name = name;
      }),
    hideSheet: () =>
      edit(() => {
        leaveSheet(book, sheet);
        sheet.hidden = true;
      }),
    showSheet: () => set({ hidden: false }),
    setTabColor: (tabColour) => set({ tabColour }),
    setHiddenGridlines: (hidden) => set({ gridlines: !hidden }),
    setFrozenRows: (count) => void edit(() => freeze(sheet, 'rows', count)),
    setFrozenColumns: (count) => void edit(() => freeze(sheet, 'columns', count)),
    clearContents: () => wipe(clearContent),
    clearFormats: () => wipe(clearFormat),
    clearNotes: () => wipe((_, area) => paint(sheet, area, { note: undefined })),
    clear: (options?: object) =>
      options ? run.lacks('Sheet.clear with options') : wipe(clearContent, clearFormat),

    insertRowAfter: insert('rows', 'after'),
    insertRowsAfter: insert('rows', 'after'),
    insertRowBefore: insert('rows', 'before'),
    insertRowsBefore: insert('rows', 'before'),
    insertColumnAfter: insert('columns', 'after'),
    insertColumnsAfter: insert('columns', 'after'),
    insertColumnBefore: insert('columns', 'before'),
    insertColumnsBefore: insert('columns', 'before'),
    deleteRow: remove('rows'),
    deleteRows: (position, count) => void remove('rows')(position, count),
    deleteColumn: remove('columns'),
    deleteColumns: (position, count) => void remove('columns')(position, count),
    setColumnWidth: (column, size) => lines('columns', column, 1, { size }),
    setColumnWidths: (column, count, size) => lines('columns', column, count, { size }),
    setRowHeight: (row, size) => lines('rows', row, 1, { size, forced: false }),
    setRowHeights: (row, count, size) => lines('rows', row, count, { size, forced: false }),
    setRowHeightsForced: (row, count, size) => lines('rows', row, count, { size, forced: true }),
    autoResizeColumn: autoResize,
    autoResizeColumns: autoResize,
    hideRows: hide('rows', true),
    showRows: hide('rows', false),
    hideColumns: hide('columns', true),
    showColumns: hide('columns', false),
    collapseAllColumnGroups: fold('columns', true),
    expandAllColumnGroups: fold('columns', false),
    collapseAllRowGroups: fold('rows', true),
    expandAllRowGroups: fold('rows', false),

    getConditionalFormatRules: () =>
      read().conditionalFormats.map((format) => conditionalFormatRule(run, format)),
    setConditionalFormatRules: (rules) =>
      void set({ conditionalFormats: Array.from(rules, conditionalFormatOf) }),
    clearConditionalFormatRules: () => void set({ conditionalFormats: [] }),
    protect: () => protect(run, sheet, null),
    getProtections: (type) =>
      read()
        .protections.filter(({ area }) => String(type) === (area ? 'RANGE' : 'SHEET'))
        .map(({ id }) => protection(run, sheet, id)),
  });
  sheets.set(self, sheet);
  return self;
}
