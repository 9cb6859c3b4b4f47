import { addressOf, type Cell, MAX_CELL_LENGTH, type PlainCell } from '../cells/cell';
import { areaOf } from '../cells/formats';
import type { Area, Rectangle, Tab } from '../cells/workbook';
import { refuse } from '../core/problem';
import { grouped } from '../core/words';
import { explained, flush } from './faults';
import { applyFormats } from './formats';
import { asText, cellOf } from './values';

type Sheet = GoogleAppsScript.Spreadsheet.Sheet;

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
  let size = newName === undefined ? undefined : { ...NEW_GRID };
  let content = { rows: 0, columns: 0 };
  const grid = () => (size ??= { rows: sheet.getMaxRows(), columns: sheet.getMaxColumns() });
  const range = ({ row, column, rows, columns }: Area) =>
    sheet.getRange(row + 1, column + 1, rows, columns);

  function grow({ row, column, rows, columns }: Area): void {
    if (row + rows <= content.rows && column + columns <= content.columns) return;
    const have = grid();
    if (row + rows > have.rows) {
      sheet.insertRowsAfter(have.rows, row + rows + SPARE_ROWS - have.rows);
      have.rows = row + rows + SPARE_ROWS;
    }
    if (column + columns > have.columns) {
      sheet.insertColumnsAfter(have.columns, column + columns - have.columns);
      have.columns = column + columns;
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

  return {
    id,
    name: () => newName ?? sheet.getName(),
    height: () => sheet.getLastRow(),
    width: () => sheet.getLastColumn(),
    read(area) {
      if (!area) {
        const cells = readWhole(sheet);
        // Someone may have added or deleted lines, but the grid is at least as large as its content.
        size = undefined;
        content = { rows: cells.length, columns: cells[0]?.length ?? 0 };
        return cells;
      }
      const rows = Math.min(area.rows, grid().rows - area.row);
      const columns = Math.min(area.columns, grid().columns - area.column);
      const cells: Cell[][] =
        rows > 0 && columns > 0 ? valuesOf(range({ ...area, rows, columns })) : [];
      if (rows === area.rows && columns === area.columns) return cells;
      return filled(area.rows, area.columns, (r, c) => cells[r]?.[c] ?? '');
    },
    hasFormula: (row, column) => range(areaOf(row, column)).getFormula() !== '',
    write: (row, column, cells) => put(row, column, cells, escaped),
    writeFormulas: (row, column, formulas) => put(row, column, formulas, (formula) => formula),
    insertColumns({ first, count }) {
      explained(() => sheet.insertColumnsBefore(first + 1, count));
      size = undefined;
    },
    clear(also) {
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
        size = undefined;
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
