import { contains, isOneCell, mapArea, parseA1, splitReference } from './area';
import { type Book, type Plain, type Sheet, sheetNamed } from './book';
import { formulaOf, store, storedAt, type Value, valuesIn, wholeArea } from './cells';
import { isDate, serialOf } from './dates';
import { hasDecimalComma } from './typing';

export type Result = Value | Value[][];

/** Calls a custom function, or throws a CellError if there is none of that name. */
export type Caller = (name: string, args: Result[]) => Result;

export class CellError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const TOKEN = /"(?:[^"]|"")*"|(?:'(?:[^']|'')*'!)?[\w$.:!]+|<>|[<>]=|\S/g;

const same = (a: Result, b: Result) =>
  typeof a === typeof b && String(a).toLowerCase() === String(b).toLowerCase();

/** From the loosest to the tightest. */
const OPERATORS: Record<string, (a: Result, b: Result) => Value>[] = [
  {
    '=': same,
    '<>': (a, b) => !same(a, b),
    '<': (a, b) => a < b,
    '<=': (a, b) => a <= b,
    '>': (a, b) => a > b,
    '>=': (a, b) => a >= b,
  },
  { '&': (a, b) => `${a}${b}` },
  { '+': (a, b) => Number(a) + Number(b), '-': (a, b) => Number(a) - Number(b) },
  { '*': (a, b) => Number(a) * Number(b), '/': (a, b) => Number(a) / Number(b) },
];

/** Reads a formula and works it out in one pass. */
export function workOut(
  formula: string,
  separators: string[],
  reference: (token: string) => Result,
  call: Caller,
): Result {
  const tokens = formula.slice(1).match(TOKEN) ?? [];
  let next = 0;
  const take = (...wanted: string[]) => wanted.includes(tokens[next] ?? '') && ++next > 0;
  const unreadable = (): never => {
    throw new CellError('#ERROR!', 'Formula parse error.');
  };

  function list(marks: string[]): Result[] {
    const items: Result[] = [];
    do items.push([...marks, ')'].includes(tokens[next] ?? '') ? '' : expression());
    while (take(...marks));
    return items;
  }

  function operand(): Result {
    if (take('+')) return operand();
    if (take('-')) return -Number(operand());
    if (take('(')) {
      const inner = expression();
      return take(')') ? inner : unreadable();
    }
    if (take('{')) {
      const rows: Value[][] = [];
      do rows.push(list([',']).flat(2));
      while (take(';'));
      return take('}') ? rows : unreadable();
    }
    const token = tokens[next++] ?? '';
    if (token.length > 1 && token.startsWith('"')) return token.slice(1, -1).replaceAll('""', '"');
    if (!/^[\w$.']/.test(token)) unreadable();
    if (!Number.isNaN(Number(token))) return Number(token) / (take('%') ? 100 : 1);
    if (/^(true|false)$/i.test(token)) return token.length === 4;
    if (!take('(')) return reference(token);
    const args = tokens[next] === ')' ? [] : list(separators);
    return take(')') ? call(token, args) : unreadable();
  }

  function expression(level = 0): Result {
    const operators = OPERATORS[level];
    if (!operators) return operand();
    let value = expression(level + 1);
    while (take(...Object.keys(operators))) {
      value = operators[tokens[next - 1] ?? '']?.(value, expression(level + 1)) ?? '';
    }
    return value;
  }

  const result = expression();
  return next === tokens.length ? result : unreadable();
}

/**
 * Works out literals, references, operators and custom functions, for a script that reads back
 * a formula that it has just written. Built-in functions are left to the playground's grid.
 */
export function evaluate(book: Book, sheet: Sheet, formula: string, call: Caller): Result {
  function reference(token: string): Result {
    const [name, cells] = splitReference(token);
    const source = name === undefined ? sheet : sheetNamed(book, name);
    if (!source) throw new CellError('#REF!', `Unresolved sheet name '${name}'.`);
    const area = parseA1(cells, source.size);
    if (!area) throw new CellError('#NAME?', `Unknown range name: '${token}'.`);
    const values = valuesIn(book, source, area);
    return isOneCell(area) ? (values[0]?.[0] ?? '') : values;
  }

  return workOut(formula, hasDecimalComma(book.locale) ? [';'] : [',', ';'], reference, call);
}

/** What the cells show of whatever a custom function returns. A flat array runs down a column. */
export function resultOf(returned: unknown): Result {
  const cell = (value: unknown): Value => {
    if (typeof value === 'number') return Number.isFinite(value) ? value : '#NUM!';
    if (typeof value === 'string' || typeof value === 'boolean') return value;
    return isDate(value) ? new Date(value.getTime()) : '';
  };
  if (!Array.isArray(returned)) return cell(returned);
  if (returned.length === 0) throw new CellError('#REF!', 'Reference does not exist.');
  return Array.from(returned, (row) => (Array.isArray(row) ? Array.from(row, cell) : [cell(row)]));
}

export const plainResult = (book: Book, value: Value): Plain =>
  isDate(value) ? serialOf(value.getTime(), book.timeZone) : typeof value === 'object' ? '' : value;

function spill(book: Book, sheet: Sheet, row: number, column: number, result: Result): void {
  const formula = formulaOf(storedAt(sheet, row, column));
  const grid = Array.isArray(result) ? result : [[result]];
  const columns = grid.reduce((most, line) => Math.max(most, line.length), 1);
  const area = { row, column, rows: grid.length, columns };
  const inTheWay = mapArea(area, (r, c) => storedAt(sheet, r, c))
    .flat()
    .filter((cell) => (typeof cell === 'object' ? cell.formula : cell !== ''));
  if (inTheWay.length > 1 || !contains(wholeArea(sheet), area)) {
    throw new CellError('#REF!', 'Array result was not expanded.');
  }
  mapArea(area, (r, c) => {
    const value = plainResult(book, grid[r - row]?.[c - column] ?? '');
    store(sheet, r, c, r === row && c === column ? { formula, result: value } : { result: value });
  });
}

/** Gives a result to each formula that has none. Results are not refreshed later. */
export function calculate(book: Book, call: Caller): void {
  for (const sheet of book.sheets.filter((each) => each.uncalculated)) {
    sheet.uncalculated = false;
    sheet.cells.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        if (typeof cell !== 'object' || !cell.formula || cell.result !== undefined) return;
        try {
          spill(book, sheet, row, column, resultOf(evaluate(book, sheet, cell.formula, call)));
        } catch (error) {
          if (!(error instanceof CellError)) throw error;
          store(sheet, row, column, { ...cell, result: error.code });
        }
      });
    });
  }
}
