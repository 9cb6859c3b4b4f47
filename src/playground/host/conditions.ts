import { columnLetters } from '../../cells/cell';
import { type Area, cellAt, columnIndex, contains } from './area';
import type { Axis, ConditionalFormat, Look, Plain } from './book';
import { CellError, type Result, workOut } from './formula';

const part = (text: Result | undefined, start: number, end?: number) =>
  String(text).slice(start, end);

/** The built-in functions that a conditional format may use here. */
const FUNCTIONS: Record<string, (...args: Result[]) => Result> = {
  AND: (...args) => args.every(Boolean),
  OR: (...args) => args.some(Boolean),
  NOT: (value) => !value,
  ISNUMBER: (value) => typeof value === 'number',
  LEN: (text) => String(text).length,
  LEFT: (text, count = 1) => part(text, 0, Number(count)),
  RIGHT: (text, count = 1) => part(text, -Number(count)),
  // Anything but a number stands for the error that Sheets gives.
  SEARCH: (wanted, text) =>
    String(text).toLowerCase().indexOf(String(wanted).toLowerCase()) + 1 || '',
};

const REFERENCE = /"[^"]*"|(\$?)\b([A-Z]{1,3})(\$?)(\d+)\b/gi;

function holds(
  { areas: [first = cellAt(0, 0)], formula }: ConditionalFormat,
  cell: Area,
  read: (row: number, column: number) => Plain,
): boolean {
  const reference = (token: string) => {
    const [, fixedColumn, letters, fixedRow, row] = [...token.matchAll(REFERENCE)][0] ?? [];
    if (!letters || token.includes(':')) throw new CellError('#REF!', `${token} is not one cell.`);
    return read(
      Number(row) - 1 + (fixedRow ? 0 : cell.row - first.row),
      columnIndex(letters) + (fixedColumn ? 0 : cell.column - first.column),
    );
  };
  const call = (name: string, args: Result[]) => {
    const known = FUNCTIONS[name.toUpperCase()];
    if (!known)
      throw new Error(`The local host does not implement ${name} in a conditional format.`);
    return known(...args);
  };
  try {
    return Boolean(workOut(formula, [',', ';'], reference, call));
  } catch (error) {
    if (error instanceof CellError) return false;
    throw error;
  }
}

/** As in Sheets, the first rule that holds is the only one applied. */
export const conditionalLook = (
  formats: readonly ConditionalFormat[],
  cell: Area,
  read: (row: number, column: number) => Plain,
): Look | undefined =>
  formats.find((rule) => rule.areas.some((area) => contains(area, cell)) && holds(rule, cell, read))
    ?.look;

/** `by` rows or columns inserted before `at`, or deleted from `at` on if it is negative. */
export interface Shift {
  readonly axis: Axis;
  readonly at: number;
  readonly by: number;
}

export const shiftedIndex = (index: number, { at, by }: Shift): number =>
  index < at ? index : Math.max(at, index + by);

/** The area afterwards, or none if it was deleted. */
export function shiftedArea(area: Area, shift: Shift): Area[] {
  const { axis, at } = shift;
  const start = axis === 'rows' ? 'row' : 'column';
  const [first, end] = [shiftedIndex(area[start], shift), area[start] + area[axis]];
  const length = (end === at ? end : shiftedIndex(end, shift)) - first;
  return length > 0 ? [{ ...area, [start]: first, [axis]: length }] : [];
}

const shiftedFormula = (formula: string, shift: Shift): string =>
  formula.replace(REFERENCE, (whole, fixedColumn, letters, fixedRow, row) => {
    if (!letters) return whole;
    return shift.axis === 'rows'
      ? fixedColumn + letters + fixedRow + (shiftedIndex(row - 1, shift) + 1)
      : fixedColumn + columnLetters(shiftedIndex(columnIndex(letters), shift)) + fixedRow + row;
  });

export const shiftedFormats = (formats: readonly ConditionalFormat[], shift: Shift) =>
  formats
    .map(({ areas, formula, look }) => ({
      areas: areas.flatMap((area) => shiftedArea(area, shift)),
      formula: shiftedFormula(formula, shift),
      look,
    }))
    .filter(({ areas }) => areas.length > 0);
