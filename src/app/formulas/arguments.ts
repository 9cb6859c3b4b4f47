// The kinds of parameter that a custom function can declare.

import type { Calendar, Cell, CellGrid } from '../../cells/cell';
import { isDate, isErrorCell, parseCr, parseNumber, parseYesNo } from '../../cells/figures';
import { type DiceExpression, requireDice } from '../../core/dice/notation';
import { attempt, type Problem, refuse } from '../../core/problem';
import { parseSize, type Size } from '../../core/size';
import { clipped, grouped } from '../../core/words';
import type { CellParameter, TableParameter } from './formula';

export interface Bounds {
  readonly least: number;
  readonly most: number;
}

function shown(cell: Cell): string {
  if (isDate(cell)) return 'a date';
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (typeof cell === 'number') return String(cell);
  return `"${clipped(cell, 40)}"`;
}

const mistake = (name: string, wanted: string, cell: Cell): string =>
  isErrorCell(cell)
    ? `${name} is the error ${cell}. Fix the cell that it comes from.`
    : `${name} must be ${wanted}, not ${shown(cell)}.`;

/** A kind of parameter. `parse` gives null for a cell that is not what is `wanted`. */
export const kind =
  <T>(
    type: CellParameter<T>['type'],
    wanted: string,
    parse: (cell: Cell, calendar: Calendar, name: string) => T | Problem | null,
  ) =>
  (name: string, help: string): CellParameter<T> => ({
    name,
    help,
    type,
    read: (cell, calendar) =>
      (isErrorCell(cell) ? null : parse(cell, calendar, name)) ?? {
        problem: mistake(name, wanted, cell),
      },
  });

/** Sheets shows 15 digits, so =1.1*100 looks like 110 although it is a hair more. */
const asShown = (value: number | null): number | null =>
  value === null || Number.isInteger(value) ? value : Number(value.toPrecision(15));

const bounded =
  (noun: string, fits: (value: number) => boolean) =>
  (name: string, help: string, { least, most }: Bounds): CellParameter<number> =>
    kind('number', `${noun}, ${grouped(least)} or more and at most ${grouped(most)}`, (cell) => {
      const value = asShown(parseNumber(cell));
      return value !== null && value >= least && value <= most && fits(value) ? value : null;
    })(name, help);

export const number = bounded('a number', Number.isFinite);

export const whole = bounded('a whole number', Number.isInteger);

export const challengeRating = kind(
  'number',
  'a challenge rating such as 3 or 1/2',
  (cell, calendar) => parseCr(cell, calendar),
);

export const yesNo = kind('boolean', 'TRUE or FALSE (or yes or no)', (cell) => parseYesNo(cell));

export const size = kind<Size>('string', 'a size such as Small, Medium or Large', (cell) =>
  typeof cell === 'string' ? parseSize(cell) : null,
);

export const dice = kind<DiceExpression>('string', 'dice such as 2d4+4', (cell, _, name) =>
  isDate(cell) ? null : attempt(() => requireDice(String(cell), name)),
);

export const text = kind('string', 'text', (cell) => (isDate(cell) ? null : String(cell).trim()));

/** A whole range. Errors among its cells are left to `read`, which knows what they cost. */
export const table = <T>(
  name: string,
  help: string,
  read: (grid: CellGrid, calendar: Calendar) => T,
  orElse = '',
): TableParameter<T> => ({
  name,
  help,
  type: 'range',
  readTable(grid, calendar) {
    const [[first = '', ...others] = []] = grid;
    if (grid.length > 1 || others.length > 0) return read(grid, calendar);
    return refuse(mistake(name, `a range of cells such as A1:Z100${orElse}`, first));
  },
});

/** Blank or omitted means `value`, and the help says so, in `words` where the value would not do. */
export const optional = <T, const D>(
  parameter: CellParameter<T>,
  value: D,
  words = typeof value === 'boolean' ? shown(value) : String(value),
): CellParameter<T | D> => ({
  ...parameter,
  help: `${parameter.help} Optional; the default is ${words}.`,
  fallback: { value },
});

/** Refuses a range, for work too slow to do once a row. */
export const single = <T>(parameter: CellParameter<T>): CellParameter<T> => ({
  ...parameter,
  single: true,
});

export const MODIFIER: Bounds = { least: -1000, most: 1000 };

export const armorClass = whole('ac', "The target's Armor Class.", MODIFIER);
