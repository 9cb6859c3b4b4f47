import type { Area } from '../host/area';
import {
  type Axis,
  type Book,
  COLUMN_WIDTH,
  type Look,
  ROW_HEIGHT,
  type Sheet,
  type Validation,
} from '../host/book';
import { formulaOf, lookAt, storedAt } from '../host/cells';
import { forUniver } from './dialect';
import { styleOf } from './styles';
import {
  CellValueType,
  DataValidationErrorStyle,
  DataValidationOperator,
  DataValidationRenderMode,
  DataValidationType,
  type ICellData,
  type IRange,
  type IStyleData,
  type IWorkbookData,
  type IWorksheetData,
} from './univer';

export const rangeOf = ({ row, column, rows, columns }: Area): IRange => ({
  startRow: row,
  startColumn: column,
  endRow: row + rows - 1,
  endColumn: column + columns - 1,
});

/** What Univer has no place for rides in `custom`, and so moves with its cell. */
export type Extras = Pick<Look, 'note' | 'validation'>;

/** Univer merges a change into the cell that is there, so what is gone has to be named. */
export const CLEARED: ICellData = { v: null, p: null, f: null, si: null, custom: null };

export function cellOf(
  book: Book,
  sheet: Sheet,
  row: number,
  column: number,
  style: (look: Look) => IStyleData | string = styleOf,
): ICellData {
  const stored = storedAt(sheet, row, column);
  const look = lookAt(sheet, row, column);
  const { note, validation } = look;
  const formula = formulaOf(stored);
  const cell: ICellData = { s: style(look) };
  if (formula) cell.f = forUniver(formula, book, sheet);
  if (note || validation) cell.custom = { note, validation };
  if (typeof stored === 'object' || stored === '') return cell;
  if (typeof stored === 'boolean') return { ...cell, v: Number(stored), t: CellValueType.BOOLEAN };
  const t = typeof stored === 'number' ? CellValueType.NUMBER : CellValueType.STRING;
  return { ...cell, v: stored, t };
}

export const rowWidth = (sheet: Sheet, row: number): number =>
  Math.max(sheet.cells[row]?.length ?? 0, sheet.looks[row]?.length ?? 0);

export const rowsInUse = (sheet: Sheet): number => Math.max(sheet.cells.length, sheet.looks.length);

/** Univer has no groups, so a collapsed one shows as hidden lines, which a click opens. */
const linesOf = (sheet: Sheet, axis: Axis) =>
  Object.fromEntries(
    Object.entries(sheet.lines[axis]).map(([index, { size, forced, hidden, collapsed, depth }]) => [
      index,
      {
        ...(axis === 'rows' ? { h: size, ia: forced ? 0 : 1 } : { w: size }),
        hd: hidden || collapsed ? 1 : 0,
        custom: { depth },
      } as const,
    ]),
  );

/** All of a sheet but its cells. */
export function frameOf(sheet: Sheet): Partial<IWorksheetData> {
  const { rows, columns } = sheet.frozen;
  return {
    name: sheet.name,
    columnCount: sheet.size.columns,
    defaultColumnWidth: COLUMN_WIDTH,
    defaultRowHeight: ROW_HEIGHT,
    defaultStyle: { ff: 'Arial', fs: 10, pd: { t: 2, b: 2, l: 3, r: 3 } },
    hidden: sheet.hidden ? 1 : 0,
    showGridlines: sheet.gridlines ? 1 : 0,
    tabColor: sheet.tabColour ?? '',
    freeze: { ySplit: rows, xSplit: columns, startRow: rows || -1, startColumn: columns || -1 },
    custom: { formats: sheet.conditionalFormats },
    mergeData: sheet.merges.map(rangeOf),
    rowData: linesOf(sheet, 'rows'),
    columnData: linesOf(sheet, 'columns'),
  };
}

function conditionOf({ kind, options, min, max }: Validation) {
  if (kind === 'list') return { type: DataValidationType.LIST, formula1: JSON.stringify(options) };
  if (kind === 'checkbox') {
    return { type: DataValidationType.CHECKBOX, formula1: 'TRUE', formula2: 'FALSE' };
  }
  if (kind === 'any') return { type: DataValidationType.ANY };
  return {
    type: DataValidationType.DECIMAL,
    operator: DataValidationOperator.BETWEEN,
    formula1: String(min ?? -Number.MAX_SAFE_INTEGER),
    formula2: String(max ?? Number.MAX_SAFE_INTEGER),
  };
}

/** One rule for each run of cells down a column that share a validation. */
export function validationRulesOf(sheet: Sheet) {
  const runs: { validation: Validation; range: IRange }[] = [];
  const open: ((typeof runs)[number] | undefined)[] = [];
  sheet.looks.forEach((looks, row) => {
    looks.forEach(({ validation }, column) => {
      if (!validation) return;
      const run = open[column];
      if (run?.validation === validation && run.range.endRow === row - 1) {
        run.range.endRow = row;
        return;
      }
      const started = { validation, range: rangeOf({ row, column, rows: 1, columns: 1 }) };
      open[column] = started;
      runs.push(started);
    });
  });
  const { WARNING, STOP } = DataValidationErrorStyle;
  return runs.map(({ validation, range }, index) => ({
    ...conditionOf(validation),
    uid: `${sheet.id}-${index}`,
    ranges: [range],
    allowBlank: true,
    renderMode: DataValidationRenderMode.ARROW,
    errorStyle: validation.allowInvalid ? WARNING : STOP,
    showErrorMessage: true,
    error: validation.help,
  }));
}

export function workbookOf(book: Book, id: string): Partial<IWorkbookData> {
  const styles: Record<string, IStyleData> = {};
  const styleIds = new Map<Look, string>();
  const styleId = (look: Look): string => {
    const known = styleIds.get(look);
    if (known) return known;
    const name = `s${styleIds.size}`;
    styleIds.set(look, name);
    styles[name] = styleOf(look);
    return name;
  };
  const cellsOf = (sheet: Sheet) => {
    const cells: IWorksheetData['cellData'] = {};
    for (let row = 0; row < rowsInUse(sheet); row++) {
      const line: Record<number, ICellData> = {};
      for (let column = 0; column < rowWidth(sheet, row); column++) {
        line[column] = cellOf(book, sheet, row, column, styleId);
      }
      cells[row] = line;
    }
    return cells;
  };
  const bySheet = <T>(make: (sheet: Sheet) => T) =>
    Object.fromEntries(book.sheets.map((sheet) => [sheet.id, make(sheet)]));
  return {
    id,
    name: book.name,
    sheetOrder: book.sheets.map((sheet) => String(sheet.id)),
    sheets: bySheet((sheet) => ({
      ...frameOf(sheet),
      id: String(sheet.id),
      rowCount: sheet.size.rows,
      cellData: cellsOf(sheet),
    })),
    styles,
    resources: [
      { name: 'SHEET_DATA_VALIDATION_PLUGIN', data: JSON.stringify(bySheet(validationRulesOf)) },
    ],
  };
}
