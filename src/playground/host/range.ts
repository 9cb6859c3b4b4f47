import { type Area, cellAt, contains, makeA1, mapArea, overlap } from './area';
import { type Axis, checkPresent, fail, type Line, type Sheet } from './book';
import {
  checkUnprotected,
  clearContent,
  clearFormat,
  displayAt,
  enter,
  formulaOf,
  lookAt,
  paint,
  storedAt,
  type Value,
  valuesIn,
  wholeArea,
} from './cells';
import type { Execution } from './execution';
import type * as G from './google';
import { cellFormats, fitted, uniformFormats } from './range-formats';
import { protect } from './rules';

import { changeLines, merge, unmerge } from './structure';

const areas = new WeakMap<G.Range, Area>();

export const areaOf = (range: G.Range): Area => areas.get(range) ?? fail('Invalid argument: range');

export function checkArea(sheet: Sheet, area: Area): void {
  if (![area.row, area.column, area.rows, area.columns].every(Number.isInteger)) {
    fail("The parameters don't match the method signature for SpreadsheetApp.Sheet.getRange.");
  }
  if (area.row < 0) fail('The starting row of the range is too small.');
  if (area.column < 0) fail('The starting column of the range is too small.');
  if (area.rows < 1) fail('The number of rows in the range must be at least 1.');
  if (area.columns < 1) fail('The number of columns in the range must be at least 1.');
  if (!contains(wholeArea(sheet), area)) {
    fail('The coordinates of the range are outside the dimensions of the sheet.');
  }
}

function editAreas(
  run: Execution,
  sheet: Sheet,
  list: readonly Area[],
  change: (area: Area) => void,
) {
  run.write(() => {
    checkPresent(run.world.book, sheet);
    for (const area of list) {
      checkArea(sheet, area);
      checkUnprotected(sheet, area);
      change(area);
    }
  });
}

function reading<T>(run: Execution, sheet: Sheet, area: Area, get: () => T): T {
  checkPresent(run.read(), sheet);
  run.calls.reads++;
  checkArea(sheet, area);
  if (sheet.uncalculated) run.world.calculate();
  return get();
}

/** An area's values, where any cell that was given before is given again. */
export function servedValues(run: Execution, sheet: Sheet, area: Area): Value[][] {
  const values = reading(run, sheet, area, () => valuesIn(run.world.book, sheet, area));
  const earlier = run.served.get(sheet) ?? [];
  for (const old of earlier.filter((each) => overlap(each.area, area))) {
    values.forEach((line, down) => {
      const kept = old.values[area.row + down - old.area.row];
      line.forEach((value, across) => {
        line[across] = kept?.[area.column + across - old.area.column] ?? value;
      });
    });
  }
  run.served.set(sheet, [...earlier, { area, values }]);
  return values;
}

export function rangeService(run: Execution, sheet: Sheet, area: Area): G.Range {
  checkArea(sheet, area);
  const { book } = run.world;
  const { row, column } = area;
  const corner = cellAt(row, column);

  const read = <T>(get: () => T): T => reading(run, sheet, area, get);
  const readEach = <T>(get: (row: number, column: number) => T) => read(() => mapArea(area, get));
  const edit = (change: (area: Area) => void): G.Range => {
    editAreas(run, sheet, [area], change);
    return self;
  };
  const setValues = (values: unknown[][]) => {
    const copy = fitted(area, values);
    return edit(() => enter(book, sheet, area, copy));
  };
  const setValue = (value: unknown) => setValues(mapArea(area, () => value));
  const asFormula = (text: string) => (text === '' || text.startsWith('=') ? text : `=${text}`);
  const lines = (axis: Axis, change: (line: Line) => Line) =>
    changeLines(sheet, axis, axis === 'rows' ? row : column, area[axis], change);
  const deepen = (axis: Axis) => (by: number) =>
    edit(() => lines(axis, ({ depth = 0 }) => ({ depth: Math.max(0, Math.min(8, depth + by)) })));
  const fold = (collapsed: boolean) => () =>
    edit(() => {
      for (const axis of ['rows', 'columns'] as const) {
        lines(axis, ({ depth }) => (depth ? { collapsed } : {}));
      }
    });

  const members: Partial<G.Range> = {
    getRow: () => row + 1,
    getColumn: () => column + 1,
    getNumRows: () => area.rows,
    getNumColumns: () => area.columns,
    getHeight: () => area.rows,
    getWidth: () => area.columns,
    getLastRow: () => row + area.rows,
    getLastColumn: () => column + area.columns,
    getA1Notation: () => makeA1(area),
    getSheet: () => run.world.parents.sheet(run, sheet),
    getCell(down, across) {
      const cell = cellAt(row + down - 1, column + across - 1);
      if (!contains(area, cell)) fail('Cell reference out of range');
      return rangeService(run, sheet, cell);
    },
    offset: (down, across, rows: number = area.rows, columns: number = area.columns) =>
      rangeService(run, sheet, { row: row + down, column: column + across, rows, columns }),

    getValues: () => servedValues(run, sheet, area),
    getValue: () => read(() => valuesIn(book, sheet, corner)[0]?.[0]),
    getDisplayValues: () => readEach((r, c) => displayAt(book, sheet, r, c)),
    getDisplayValue: () => read(() => displayAt(book, sheet, row, column)),
    getFormulas: () => readEach((r, c) => formulaOf(storedAt(sheet, r, c))),
    getFormula: () => read(() => formulaOf(storedAt(sheet, row, column))),
    getNotes: () => readEach((r, c) => lookAt(sheet, r, c).note ?? ''),
    getNote: () => read(() => lookAt(sheet, row, column).note ?? ''),
    getBackgrounds: () => readEach((r, c) => lookAt(sheet, r, c).background ?? '#ffffff'),
    getBackground: () => read(() => lookAt(sheet, row, column).background ?? '#ffffff'),
    getNumberFormat: () =>
      read(() => lookAt(sheet, row, column).numberFormat ?? '0.###############'),
    isBlank: () => readEach((r, c) => storedAt(sheet, r, c) === '').every((r) => r.every(Boolean)),
    isPartOfMerge: () => read(() => sheet.merges.some((each) => overlap(each, area))),

    setValues,
    setValue,
    setFormula: (formula) => setValue(asFormula(formula)),
    setFormulas: (formulas) => setValues(formulas.map((each) => each.map(asFormula))),
    clear(options?: object) {
      if (options) run.lacks('Range.clear with options');
      return edit(() => {
        clearContent(sheet, area);
        clearFormat(sheet, area);
      });
    },
    insertCheckboxes(...values: unknown[]) {
      if (values.length > 0) run.lacks('checkboxes with values');
      edit(() => paint(sheet, area, { validation: { kind: 'checkbox', allowInvalid: false } }));
      return setValue(false);
    },
    merge: () => edit(() => merge(sheet, area)),
    mergeAcross: () =>
      edit(() => {
        for (let r = row; r < row + area.rows; r++) merge(sheet, { ...area, row: r, rows: 1 });
      }),
    breakApart: () => edit(() => unmerge(sheet, area)),
    shiftColumnGroupDepth: deepen('columns'),
    shiftRowGroupDepth: deepen('rows'),
    collapseGroups: fold(true),
    expandGroups: fold(false),
    protect: () => protect(run, sheet, area),
    activate() {
      run.writeNow(() => {
        sheet.hidden = false;
        sheet.selection = [area];
        book.activeSheet = sheet.id;
      });
      return self;
    },
  };
  const self: G.Range = run.service<G.Range>(
    'Range',
    members,
    () => uniformFormats(sheet, edit),
    () => cellFormats(sheet, area, edit),
  );
  areas.set(self, area);
  return self;
}

export function rangeList(run: Execution, sheet: Sheet, list: readonly Area[]): G.RangeList {
  if (list.length === 0) fail('Ranges must have at least one range.');
  for (const area of list) checkArea(sheet, area);
  const edit = (change: (area: Area) => void): G.RangeList => {
    editAreas(run, sheet, list, change);
    return self;
  };
  const self: G.RangeList = run.service<G.RangeList>(
    'RangeList',
    { getRanges: () => list.map((area) => rangeService(run, sheet, area)) },
    () => uniformFormats(sheet, edit),
  );
  return self;
}
