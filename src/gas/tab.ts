import { addressOf, type Cell, MAX_CELL_LENGTH, type PlainCell } from '../cells/cell';
import { areaOf } from '../cells/formats';
import type { Area, Rectangle, Tab } from '../cells/workbook';
import { refuse } from '../core/problem';
import { grouped } from '../core/words';
import { explained, flush } from './faults';
import { applyFormats } from './formats';
import { asText, cellOf } from './values';

type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
type Size = Record<'rows' | 'columns', number>;

/** Google allows 100 characters, which leaves room for a number. */
const MAX_TAB_NAME = 90;
/** Rows are added in batches, so that a growing log seldom pays for it. */
const SPARE_ROWS = 200;

/** What Google gives a new sheet. The self-check makes sure of it. */
export const NEW_GRID = { rows: 1000, columns: 26 };

export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  const stem = wanted.replace(/\s+/g, ' ').slice(0, MAX_TAB_NAME).trim() || 'Untitled';
  let name = stem;
  for (let n = 2; isTaken(name); n++) name = `${stem} ${n}`;
  return name;
}

function escaped(cell: PlainCell, row: number, column: number): PlainCell {
  if (typeof cell !== 'string' || cell === '') return cell;
  if (cell.length > MAX_CELL_LENGTH) {
    const most = grouped(MAX_CELL_LENGTH);
    refuse(`The text for ${addressOf(row, column)} is over ${most} characters. Shorten it.`);
  }
  return asText(cell);
}

const unlessFormula: typeof escaped = (cell, row, column) =>
  String(cell).startsWith('=') ? cell : escaped(cell, row, column);

const filled = <T>(rows: number, columns: number, at: (row: number, column: number) => T): T[][] =>
  Array.from({ length: rows }, (_, r) => Array.from({ length: columns }, (_, c) => at(r, c)));

const valuesOf = (range: GoogleAppsScript.Spreadsheet.Range): Cell[][] =>
  range.getValues().map((row) => row.map(cellOf));

/** In one call, since a range that was measured first would cut off a row inserted since. */
function readWhole(sheet: Sheet): Cell[][] {
  try {
    const cells = sheet.getSheetValues(1, 1, -1, -1).map((row) => row.map(cellOf));
    if (cells.length > 0) return cells;
  } catch (error) {
    // Google does not say what it makes of an empty tab.
    if (sheet.getLastRow() > 0) throw error;
  }
  return [['']];
}

/** A sheet that was added just now comes with its `newName`, and nothing need be asked about it. */
export function tabOf(
  file: GoogleAppsScript.Spreadsheet.Spreadsheet,
  sheet: Sheet,
  id: number,
  newName?: string,
): Tab {
  let size: Partial<Size> = newName === undefined ? {} : { ...NEW_GRID };
  /** The grid is at least as large as the content, which is often known already. */
  let content: Size = { rows: 0, columns: 0 };
  const grid = (axis: keyof Size) =>
    (size[axis] ??= axis === 'rows' ? sheet.getMaxRows() : sheet.getMaxColumns());
  /** As many of so many rows or columns as the grid has. */
  const upTo = (axis: keyof Size, wanted: number): number =>
    wanted <= content[axis] ? wanted : Math.min(wanted, grid(axis));
  const range = ({ row, column, rows, columns }: Area) =>
    sheet.getRange(row + 1, column + 1, rows, columns);

  function grow({ row, column, rows, columns }: Area): void {
    const [height, width] = [upTo('rows', row + rows), upTo('columns', column + columns)];
    if (height < row + rows) {
      sheet.insertRowsAfter(height, row + rows + SPARE_ROWS - height);
      size.rows = row + rows + SPARE_ROWS;
    }
    if (width < column + columns) {
      sheet.insertColumnsAfter(width, column + columns - width);
      size.columns = column + columns;
    }
  }

  function put(row: number, column: number, cells: Rectangle, encode: typeof escaped): void {
    const columns = cells.reduce((most, line) => Math.max(most, line.length), 0);
    if (columns === 0) return;
    const area = areaOf(row, column, cells.length, columns);
    const values = filled(area.rows, columns, (r, c) =>
      encode(cells[r]?.[c] ?? '', row + r, column + c),
    );
    explained(() => {
      grow(area);
      range(area).setValues(values);
    });
  }

  const restyle: Tab['restyle'] = (formats) =>
    explained(() => applyFormats(sheet, formats, { range, grow }));

  function readArea(area: Area): Cell[][] {
    const rows = upTo('rows', area.row + area.rows) - area.row;
    const columns = upTo('columns', area.column + area.columns) - area.column;
    return rows > 0 && columns > 0 ? valuesOf(range({ ...area, rows, columns })) : [];
  }

  return {
    id,
    name: () => newName ?? sheet.getName(),
    height: () => (content.rows = sheet.getLastRow()),
    width: () => sheet.getLastColumn(),
    read(area) {
      if (!area) {
        const cells = readWhole(sheet);
        // Someone may have added or deleted lines.
        size = {};
        content = { rows: cells.length, columns: cells[0]?.length ?? 0 };
        return cells;
      }
      const cells = readArea(area);
      if (cells.length === area.rows && cells[0]?.length === area.columns) return cells;
      return filled(area.rows, area.columns, (r, c) => cells[r]?.[c] ?? '');
    },
    top({ rows, columns }) {
      // Or the error of a held write would be taken for the read's.
      flush();
      try {
        const cells = sheet.getSheetValues(1, 1, rows, -1);
        content.columns = cells[0]?.length ?? 0;
        return cells.map((row) => row.slice(0, columns).map(cellOf));
      } catch {
        // It is empty, or has fewer rows than that.
        return sheet.getLastRow() > 0 ? readArea(areaOf(0, 0, rows, columns)) : [];
      }
    },
    hasFormula: (row, column) => range(areaOf(row, column)).getFormula() !== '',
    write: (row, column, cells) => put(row, column, cells, escaped),
    append(cells) {
      const values = cells.map((cell, column) => escaped(cell, content.rows, column));
      explained(() => {
        grow(areaOf(content.rows, 0, 1, cells.length));
        sheet.appendRow(values);
      });
      content.rows++;
    },
    writeFormulas: (row, column, cells) => put(row, column, cells, unlessFormula),
    insertColumns({ first, count }) {
      explained(() => sheet.insertColumnsBefore(first + 1, count));
      size = {};
    },
    clear(also) {
      // What follows is often a second try, after the grid has shrunk under the first.
      [size, content] = [{}, { rows: 0, columns: 0 }];
      explained(() => (also?.formats ? sheet.clear().clearNotes() : sheet.clearContents()));
    },
    restyle,
    format(formats) {
      flush();
      try {
        restyle(formats);
        flush();
        return true;
      } catch (error) {
        console.warn(`A tab could not be formatted. ${error}`);
        size = {};
        return false;
      }
    },
    show(cell) {
      sheet.activate();
      if (cell) sheet.getRange(cell).activate();
    },
    remove: () => explained(() => file.deleteSheet(sheet)),
  };
}
