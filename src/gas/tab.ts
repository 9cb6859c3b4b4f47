import { addressOf, type Cell, MAX_CELL_LENGTH, type PlainCell } from '../cells/cell';
import { areaOf } from '../cells/formats';
import type { Area, Rectangle, Tab } from '../cells/workbook';
import { refuse } from '../core/problem';
import { grouped } from '../core/words';
import { explained, flush } from './faults';
import { applyFormats } from './formats';

type Sheet = GoogleAppsScript.Spreadsheet.Sheet;

/** Google allows 100 characters, which leaves room for a number. */
const MAX_TAB_NAME = 90;
/** Rows are added in batches, so that a growing log seldom pays for it. */
const SPARE_ROWS = 200;

export function freeName(wanted: string, others: readonly Sheet[]): string {
  const taken = new Set(others.map((sheet) => sheet.getName().toLowerCase()));
  const stem = wanted.replace(/\s+/g, ' ').slice(0, MAX_TAB_NAME).trim() || 'Untitled';
  let name = stem;
  for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${stem} ${n}`;
  return name;
}

/** Sheets reads a written string as if it were typed, unless it starts with an apostrophe. */
function escaped(cell: PlainCell, row: number, column: number): PlainCell {
  if (typeof cell !== 'string' || cell === '') return cell;
  if (cell.length > MAX_CELL_LENGTH) {
    const most = grouped(MAX_CELL_LENGTH);
    refuse(`The text for ${addressOf(row, column)} is over ${most} characters. Shorten it.`);
  }
  return `'${cell}`;
}

const filled = <T>(rows: number, columns: number, at: (row: number, column: number) => T): T[][] =>
  Array.from({ length: rows }, (_, r) => Array.from({ length: columns }, (_, c) => at(r, c)));

export function tabOf(
  file: GoogleAppsScript.Spreadsheet.Spreadsheet,
  sheet: Sheet,
  id: number,
): Tab {
  let size: { rows: number; columns: number } | undefined;
  const grid = () => (size ??= { rows: sheet.getMaxRows(), columns: sheet.getMaxColumns() });
  const range = ({ row, column, rows, columns }: Area) =>
    sheet.getRange(row + 1, column + 1, rows, columns);

  function grow({ row, column, rows, columns }: Area): void {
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

  return {
    id,
    name: () => sheet.getName(),
    rename(name) {
      const others = file.getSheets().filter((other) => other.getSheetId() !== id);
      explained(() => sheet.setName(freeName(name, others)));
    },
    height: () => sheet.getLastRow(),
    width: () => sheet.getLastColumn(),
    read(area) {
      if (!area) return sheet.getDataRange().getValues();
      const rows = Math.min(area.rows, grid().rows - area.row);
      const columns = Math.min(area.columns, grid().columns - area.column);
      const cells: Cell[][] =
        rows > 0 && columns > 0 ? range({ ...area, rows, columns }).getValues() : [];
      if (rows === area.rows && columns === area.columns) return cells;
      return filled(area.rows, area.columns, (r, c) => cells[r]?.[c] ?? '');
    },
    write: (row, column, cells) => put(row, column, cells, escaped),
    writeFormulas: (row, column, formulas) => put(row, column, formulas, (formula) => formula),
    insertColumns({ first, count }) {
      explained(() => sheet.insertColumnsBefore(first + 1, count));
      size = undefined;
    },
    clear(also) {
      explained(() => (also?.formats ? sheet.clear().clearNotes() : sheet.clearContents()));
    },
    format(formats) {
      flush();
      try {
        explained(() => applyFormats(sheet, formats, { range, grow }));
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
