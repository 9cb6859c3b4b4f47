import type { Area } from '../host/area';
import type { Line, Look, Plain, Sheet, Stored } from '../host/book';
import { store, storedAt } from '../host/cells';
import { lookOf } from './styles';
import type { Extras } from './to-univer';
import {
  CellValueType,
  FormulaDataModel,
  type FWorksheet,
  type ICellData,
  type IColumnData,
  type IRange,
  type IRowData,
  type Nullable,
  type Worksheet,
} from './univer';

export const areaOf = ({ startRow, startColumn, endRow, endColumn }: IRange): Area => ({
  row: startRow,
  column: startColumn,
  rows: endRow - startRow + 1,
  columns: endColumn - startColumn + 1,
});

export const formatsOf = (worksheet: Worksheet): Sheet['conditionalFormats'] =>
  worksheet.getCustomMetadata()?.formats ?? [];

export function plainOf({ v, t, p }: ICellData): Plain {
  // Text that was typed on several lines, or pasted, is kept as a document.
  if (p?.body) return p.body.dataStream.replace(/\r\n$/, '').replaceAll('\r', '\n');
  if (v === null || v === undefined) return '';
  if (t === CellValueType.BOOLEAN) return Boolean(v);
  return t === CellValueType.STRING || t === CellValueType.FORCE_STRING ? String(v) : v;
}

function lineOf({ w, h, ia, hd, custom }: Partial<IRowData & IColumnData>): Line {
  const depth: number | undefined = custom?.depth || undefined;
  return { size: w ?? h, forced: ia === 0, depth, [depth ? 'collapsed' : 'hidden']: hd === 1 };
}

const linesOf = (lines: Record<number, Partial<IRowData & IColumnData>>) =>
  Object.fromEntries(
    Object.entries(lines)
      .filter(([, line]) => line && (line.w || line.h || line.hd || line.custom))
      .map(([index, line]) => [index, lineOf(line)]),
  );

/** Gives cells that look alike one Look, as the host's own sheets have. */
function lookReader(grid: FWorksheet) {
  const styles = grid.getWorkbook().getStyles();
  const looks = new Map<string, Look>();
  const validations = new Map<string, Extras['validation']>();
  return (cell: Nullable<ICellData>): Look => {
    const { s, custom } = cell || {};
    const key = typeof s === 'string' && !custom ? s : JSON.stringify([s, custom]);
    let look = looks.get(key);
    if (!look) {
      const { note, validation }: Extras = custom || {};
      const rule = JSON.stringify(validation);
      if (!validations.has(rule)) validations.set(rule, validation);
      const style = styles.getStyleByCell(cell) || {};
      look = { ...lookOf(style), note, validation: validations.get(rule) };
      looks.set(key, look);
    }
    return look;
  };
}

function contentOf(grid: FWorksheet): Pick<Sheet, 'cells' | 'looks'> {
  const matrix = grid.getSheet().getCellMatrix();
  const readLook = lookReader(grid);
  const cells: Stored[][] = [];
  const looks: Look[][] = [];
  for (let row = 0; row < Math.min(matrix.getLength(), grid.getMaxRows()); row++) {
    const line = matrix.getMatrix()[row] ?? {};
    const width = Number(Object.keys(line).at(-1) ?? -1) + 1;
    const data = Array.from({ length: width }, (_, column): ICellData => line[column] || {});
    const stored = data.map((cell, column): Stored => {
      if (!cell.f && !cell.si) return plainOf(cell);
      return { formula: cell.f || grid.getRange(row, column).getFormula(), result: plainOf(cell) };
    });
    cells.push(stored.slice(0, stored.findLastIndex((cell) => cell !== '') + 1));
    looks.push(data.map(readLook));
  }
  return { cells, looks };
}

/** The sheet as the grid now shows it. `known` gives what a grid does not hold. */
export function sheetFrom(grid: FWorksheet, known: Sheet): Sheet {
  const config = grid.getSheet().getConfig();
  const sheet: Sheet = {
    ...known,
    ...contentOf(grid),
    name: grid.getSheetName(),
    size: { rows: grid.getMaxRows(), columns: grid.getMaxColumns() },
    frozen: { rows: config.freeze.ySplit, columns: config.freeze.xSplit },
    lines: { rows: linesOf(config.rowData), columns: linesOf(config.columnData) },
    merges: grid.getSheet().getMergeData().map(areaOf),
    hidden: grid.isSheetHidden(),
    gridlines: !grid.hasHiddenGridLines(),
    tabColour: grid.getTabColor() || null,
    uncalculated: false,
    conditionalFormats: formatsOf(grid.getSheet()),
  };
  const spills = grid.getInject().get(FormulaDataModel).getArrayFormulaCellData();
  const spilled = spills[grid.getWorkbook().getUnitId()]?.[grid.getSheetId()] ?? {};
  for (const [row, line] of Object.entries(spilled)) {
    for (const [column, cell] of Object.entries<Nullable<ICellData>>(line ?? {})) {
      const result = plainOf(cell || {});
      const under = storedAt(sheet, Number(row), Number(column));
      if (result === '' || (under !== '' && typeof under !== 'object')) continue;
      store(sheet, Number(row), Number(column), { ...(under || {}), result });
    }
  }
  return sheet;
}
