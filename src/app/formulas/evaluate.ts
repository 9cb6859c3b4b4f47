import { type Calendar, type Cell, type CellGrid, isBlank, type PlainCell } from '../../cells/cell';
import { attempt, isProblem, orRefuse, type Problem, refuse } from '../../core/problem';
import { counted, grouped } from '../../core/words';
import type { CellParameter, Formula, Parameter, Rows } from './formula';

const MAX_RESULT_CELLS = 2_000_000;
const MAX_STACKED_TABLES = 200;
/** A long column repeats a few texts, so this many are parsed only once. */
const KNOWN_TEXTS = 1000;

/** A required cell that is blank. */
const LACKING = Symbol('lacking');

/** An argument of one call. A single row or column repeats to fit the others. */
interface Argument {
  readonly rows: number;
  readonly columns: number;
  /** The value, a Problem or LACKING. */
  at(row: number, column: number): unknown;
}

/** Answers a custom function's call. What it throws is the message that the cell shows. */
export function evaluate(
  formula: Formula,
  given: readonly unknown[],
  calendar: Calendar,
): PlainCell | Rows {
  checkCount(formula, given);
  const grids = formula.parameters.map((parameter, i) => ({ parameter, grid: gridOf(given[i]) }));
  if (grids.some(({ parameter, grid }) => isRequired(parameter) && isEmpty(grid))) return '';
  const args = grids.map(({ parameter, grid }) => argumentOf(parameter, grid, calendar));
  const rows = Math.max(1, ...args.map((argument) => argument.rows));
  const columns = Math.max(1, ...args.map((argument) => argument.columns));
  if (rows * columns === 1) {
    const values = args.map((argument) => argument.at(0, 0));
    return formula.spills ? rectangleOf(formula.body(...values)) : finite(formula.body(...values));
  }
  checkCells(rows * columns);
  // An open range such as E:E runs on below its table, where a default would be a false answer.
  const ranges = grids.filter((_, i) => (args[i]?.rows ?? 1) > 1);
  const filled = Math.max(rows === 1 ? 1 : 0, ...ranges.map(({ grid }) => heightOf(grid)));
  // One throw would lose the whole spill, so a bad row holds its own message.
  function each<T>(answer: (values: unknown[]) => T): (T | string)[][] {
    const resultOf = (values: unknown[]): T | string => {
      if (values.includes(LACKING)) return '';
      const result = values.find(isProblem) ?? attempt(() => answer(values));
      return isProblem(result) ? result.problem : result;
    };
    const across = Array.from({ length: columns }, (_, column) => column);
    return Array.from({ length: rows }, (_, row) =>
      across.map((column) =>
        row < filled ? resultOf(args.map((argument) => argument.at(row, column))) : '',
      ),
    );
  }
  if (!formula.spills) return each((values) => finite(formula.body(...values)));
  const calls = each((values) => values)
    .flat()
    .filter((call) => call !== '');
  return stacked(calls, (values) => formula.body(...values));
}

function checkCells(count: number): void {
  if (count > MAX_RESULT_CELLS) {
    refuse(`These ranges give over ${grouped(MAX_RESULT_CELLS)} results. Use smaller ranges.`);
  }
}

const isRequired = (parameter: Parameter): boolean => !('fallback' in parameter);

/** Such as REGIMENT_CR(members, [base_cr]). */
export const signatureOf = ({ name, parameters }: Formula): string =>
  `${name}(${parameters.map((p) => (isRequired(p) ? p.name : `[${p.name}]`)).join(', ')})`;

function checkCount(formula: Formula, given: readonly unknown[]): void {
  const { name, parameters } = formula;
  const missing = parameters.find((p, i) => isRequired(p) && i >= given.length);
  if (missing) refuse(`${missing.name} is missing. Write ${signatureOf(formula)}.`);
  if (given.length > parameters.length) {
    const most = counted(parameters.length, 'argument');
    refuse(`${name} takes at most ${most}. Write ${signatureOf(formula)}.`);
  }
}

/** Sheets passes one cell bare and a range as rows. Both hold only cells, hence the cast. */
function gridOf(argument: unknown): CellGrid {
  const rows: unknown[] = Array.isArray(argument) ? argument : [argument];
  return rows.map((row) => (Array.isArray(row) ? row : [row]) as Cell[]);
}

/** How many rows there are down to the last with anything in it. */
function heightOf(grid: CellGrid): number {
  let height = grid.length;
  while (height > 0 && grid[height - 1]?.every(isBlank)) height--;
  return height;
}

const isOneCell = (grid: CellGrid): boolean => grid.length <= 1 && (grid[0]?.length ?? 0) <= 1;
const isEmpty = (grid: CellGrid): boolean => isOneCell(grid) && isBlank(grid[0]?.[0]);

function argumentOf(parameter: Parameter, grid: CellGrid, calendar: Calendar): Argument {
  if ('readTable' in parameter) return constant(parameter.readTable(grid, calendar));
  const read = readerOf(parameter, calendar);
  if (isOneCell(grid)) return constant(orRefuse(read(grid[0]?.[0] ?? '')));
  if (parameter.single) refuse(`${parameter.name} must be one value, not a range.`);
  const rows = grid.length;
  const columns = grid[0]?.length ?? 0;
  const pastTheEnd: Problem = {
    problem: `${parameter.name} has no cell for this result. Give ranges of the same size.`,
  };
  return {
    rows,
    columns,
    at(row, column) {
      const cell = grid[rows === 1 ? 0 : row]?.[columns === 1 ? 0 : column];
      return cell === undefined ? pastTheEnd : read(cell);
    },
  };
}

const constant = (value: unknown): Argument => ({ rows: 1, columns: 1, at: () => value });

function readerOf(parameter: CellParameter<unknown>, calendar: Calendar): (cell: Cell) => unknown {
  const known = new Map<Cell, unknown>();
  return (cell) => {
    if (isBlank(cell)) return parameter.fallback ? parameter.fallback.value : LACKING;
    if (typeof cell !== 'string') return parameter.read(cell, calendar);
    const value = known.get(cell) ?? parameter.read(cell, calendar);
    if (known.size < KNOWN_TEXTS) known.set(cell, value);
    return value;
  };
}

function finite(cell: PlainCell): PlainCell {
  if (typeof cell !== 'number' || Number.isFinite(cell)) return cell;
  return refuse('These arguments give no number. Check that each is of a sensible size.');
}

function rectangleOf(rows: Rows): Rows | '' {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0) return '';
  return rows.map((row) => Array.from({ length: width }, (_, i) => finite(row[i] ?? '')));
}

/** A table for each call, a blank row apart. A call that is a string is already a message. */
function stacked(calls: (unknown[] | string)[], body: (values: unknown[]) => Rows): Rows | '' {
  if (calls.length > MAX_STACKED_TABLES) {
    refuse(`One formula gives at most ${MAX_STACKED_TABLES} tables. Use a smaller range.`);
  }
  let cells = 0;
  const tables = calls.map((call): Rows => {
    const table = typeof call === 'string' ? [[call]] : attempt(() => body(call));
    if (isProblem(table)) return [[table.problem]];
    cells += table.length * (table[0]?.length ?? 0);
    checkCells(cells);
    return table;
  });
  const filled = tables.filter((table) => table.length > 0);
  return rectangleOf(filled.flatMap((table, i) => (i === 0 ? table : [[], ...table])));
}
