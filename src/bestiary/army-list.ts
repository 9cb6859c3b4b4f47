import { addressOf, type Cell, type CellGrid, isBlank } from '../cells/cell';
import { isDate, isErrorCell, parseNumber, parseYesNo } from '../cells/figures';
import { type Arrival, parseArrival } from '../core/arrival';
import { MAX_FORMULA_MEMBERS, MAX_NAME_LENGTH, MAX_UNITS } from '../core/limits';
import { attempt, isProblem, type Problem, refuse } from '../core/problem';
import { excerpt } from '../core/quoting';
import { capitalized, grouped } from '../core/words';
import { nameIn, textIn } from './text';

/** A row of an army list, with its creatures still names. */
export interface ArmyRow {
  /** Counted from 1, within the range. */
  readonly row: number;
  readonly side: string;
  readonly creature: string;
  readonly members: number | 'pc' | null;
  readonly name: string;
  readonly mount: string;
  readonly riders: number | null;
  readonly second: string;
  readonly leader: string;
  /** Hit points lost, or under 1 the share of them. */
  readonly wounds: number;
  readonly hidden: boolean;
  readonly arrival: Arrival | null;
  readonly orders: string;
  /** The address of one of its cells, taking the range to start at A1. */
  cell(column: ListColumn): string | undefined;
}

export interface BadRow extends Problem {
  readonly row: number;
}

export interface ArmyList {
  readonly rows: readonly (ArmyRow | BadRow)[];
  /** Headers that mean nothing to the reader. */
  readonly unread: readonly string[];
}

/** In lower case, without spaces or marks. */
const SPELLINGS = {
  side: /^(sides?|army|armies|team|faction|force)$/,
  creature: /^(creatures?|monsters?|troops?|(creature|monster|troop|unit)?(type|kind)|statblock)$/,
  members: /^(members?|(head)?count|number|no|size|units|quantity|qty|#|howmany|strength|amount)$/,
  name: /^((unit|regiment)?name|unit|regiment|title|label)$/,
  mount: /^(mounts?|mountedon|steeds?|rides|riding)$/,
  riders: /^riders?(each|(per|a)mount)?$/,
  second: /^((second|2nd|rear)(kind|rank|creature|troops?|type)?|kind2|creature2)$/,
  leader: /^(leaders?|ledby|commanders?|captains?|hero(es)?)$/,
  wounds: /^(wounds?|wounded|damage(taken)?|hplost|losthp)$/,
  hidden: /^(hidden|hide|secret|ambush)$/,
  arrives: /^(arriv(es?|al)(in|on)?(round)?|round|enters|reinforce(s|ments?))$/,
  from: /^((arrives|enters)?from|edge|direction)$/,
  orders: /^orders?$/,
  notes: /^(notes?|comments?|remarks?)$/,
};
export type ListColumn = keyof typeof SPELLINGS;
type Columns = Partial<Record<ListColumn, number>>;

const USUAL = ['side', 'creature', 'members'] as const;
const TOTAL = /^(grand |sub-?)?totals?:?$/i;
const MAX_TEXT = 2000;

function columnOf(cell: Cell): ListColumn | undefined {
  if (typeof cell !== 'string' || cell === '' || cell.length > 40) return undefined;
  const word = cell.toLowerCase().replace(/\(.*|[^a-z\d#]/g, '');
  return (Object.keys(SPELLINGS) as ListColumn[]).find((column) => SPELLINGS[column].test(word));
}

/** Null unless the row is a header: two known words or more, and no head count. */
function headerIn(cells: readonly Cell[]): Columns | null {
  if (cells.some((cell) => parseNumber(cell) !== null)) return null;
  const known = cells.map(columnOf);
  const columns: Columns = {};
  for (const [at, column] of known.entries()) if (column) columns[column] ??= at;
  if (Object.keys(columns).length < 2) return null;
  // With no Creature column, Name or Unit says which creature it is.
  const { name, ...others } = columns;
  return columns.creature === undefined && name !== undefined
    ? { ...others, creature: name }
    : columns;
}

/** Whether these rows, from the top of a tab, have a list's header. */
export const isArmyList = (top: CellGrid): boolean =>
  top.some((cells) => {
    const { side, creature } = headerIn(cells) ?? {};
    return side !== undefined && creature !== undefined;
  });

/** One of the usual three may have any header, so long as it is in its usual place. */
function completed(header: Columns, cells: readonly Cell[]): Columns {
  const columns = { ...header };
  for (const [at, column] of USUAL.entries())
    if (!columnOf(cells[at] ?? '')) columns[column] ??= at;
  return columns;
}

/** Null for a row that only names a side, or sums others up. */
function readRow(row: number, cells: readonly Cell[], columns: Columns, above: { side: string }) {
  const raw = (column: ListColumn) => cells[columns[column] ?? -1] ?? '';
  const cell = (column: ListColumn) =>
    columns[column] === undefined ? undefined : addressOf(row - 1, columns[column]);
  const fail = (column: ListColumn, why: string) => refuse(why, { cell: cell(column) });
  const text = (column: ListColumn, most = MAX_NAME_LENGTH) => {
    const [value, title] = [raw(column), capitalized(column)];
    if (isErrorCell(value))
      fail(column, `${title} is the error ${value}. Fix the cell that it comes from.`);
    if (isDate(value))
      fail(column, `${title} is a date. Type an apostrophe before it to keep it as text.`);
    return value === false || !textIn(value) ? '' : nameIn(value).slice(0, most).trim();
  };
  const read = <T>(column: ListColumn, wanted: string, parse: (typed: string) => T | null) => {
    const typed = text(column);
    if (!typed) return null;
    const must = `${capitalized(column)} must be ${wanted}, not ${excerpt(typed)}.`;
    return parse(typed) ?? fail(column, must);
  };
  const count = (typed: string) => {
    const value = parseNumber(typed.replace(/^[x×] ?| ?([x×]|strong|men|units?|each)$/gi, '')) ?? 0;
    return Number.isInteger(value) && value >= 1 && value <= MAX_FORMULA_MEMBERS ? value : null;
  };
  const whole = `a whole number from 1 to ${grouped(MAX_FORMULA_MEMBERS)}`;

  if (USUAL.some((column) => TOTAL.test(nameIn(raw(column))))) return null;
  above.side = text('side') || above.side;
  const creature = text('creature');
  const members = read('members', whole, (typed) => (/^pc$/i.test(typed) ? 'pc' : count(typed)));
  const name = text('name');
  if (!creature && members === null && !name) return null;
  if (!above.side) fail('side', 'The side is blank. Name it in the Side column.');
  if (!creature && !name) fail('creature', 'The creature is blank. Name one from the bestiary.');
  const arrives = read('arrives', 'a round, such as 4', (typed) =>
    /^(0|start)$/i.test(typed) ? false : parseArrival(typed),
  );
  const from = read(
    'from',
    'north, east, south or west',
    (typed) => parseArrival(typed)?.from ?? null,
  );
  const wounds = read('wounds', 'hit points lost, such as 12 or 25%', (typed) => {
    const value = parseNumber(typed.replace(/ ?(%|hp)$/i, '')) ?? -1;
    if (typed.endsWith('%')) return value >= 0 && value < 100 ? value / 100 : null;
    return value >= 0 && (value < 1 || Number.isInteger(value)) ? value : null;
  });
  const hidden = read('hidden', 'yes or no', (typed) => /^hid/i.test(typed) || parseYesNo(typed));
  const due = arrives || (from && parseArrival(from));
  return {
    row,
    side: above.side,
    creature: creature || name,
    members,
    name: creature && name,
    mount: text('mount'),
    riders: read('riders', whole, count),
    second: text('second'),
    leader: text('leader', MAX_TEXT),
    wounds: wounds ?? 0,
    hidden: hidden ?? false,
    // Round 1 from nowhere in particular is with the rest of the army.
    arrival: due && (due.round > 1 || from || due.from) ? { ...due, from: from ?? due.from } : null,
    orders: text('orders', MAX_TEXT),
    cell,
  } satisfies ArmyRow;
}

/**
 * Rows of side, creature and members. A header may reorder them and add others, and a blank side is
 * the one above. A row that cannot be read is given as its problem.
 */
export function readArmyList(grid: CellGrid): ArmyList {
  if ((grid[0]?.length ?? 0) < 2)
    refuse('An army list needs three columns: side, creature and members.');
  let rows: (ArmyRow | BadRow)[] = [];
  let columns: Columns | undefined;
  const unread = new Set<string>();
  const above = { side: '' };
  for (const [index, cells] of grid.entries()) {
    if (cells.every((cell) => cell === false || isBlank(cell))) continue;
    const header = headerIn(cells);
    if (header) {
      // Words over the first header are a title.
      if (!columns) rows = rows.filter(({ row }) => parseNumber(grid[row - 1]?.[2] ?? '') !== null);
      columns = completed(header, cells);
      above.side = '';
      const used = Object.values(columns);
      for (const [at, cell] of cells.entries())
        if (!used.includes(at) && !isBlank(cell)) unread.add(nameIn(cell));
      continue;
    }
    const row = index + 1;
    const read = attempt(() => readRow(row, cells, columns ?? completed({}, []), above));
    if (read && rows.push(isProblem(read) ? { ...read, row } : read) > MAX_UNITS)
      refuse(`Row ${row} is one too many: a battle holds at most ${MAX_UNITS} units.`);
  }
  return { rows, unread: [...unread] };
}
