import { type Cell, type CellGrid, isBlank } from '../cells/cell';
import { parseNumber } from '../cells/figures';
import { hasActions } from './actions';
import { type Field, isAttackField, type Meaning, meaningOf } from './headers';
import { textIn } from './text';
import { SIZE_LINE } from './vitals';

export interface Column extends Meaning {
  readonly index: number;
  readonly header: string;
  /** For a line of a stat block, the column that holds the block. */
  readonly within?: number;
}

/** Headers matched by hand: the table's own, each with one of ours, or with '' to pass it over. */
export type ColumnMatch = readonly (readonly [theirs: string, ours: string])[];

export interface Layout {
  /** The last row of the header, counted from 0. */
  readonly row: number;
  readonly headers: readonly string[];
  readonly columns: readonly Column[];
  readonly byField: ReadonlyMap<Field, readonly Column[]>;
  /** The columns of each attack that is spread over several. */
  readonly slots: readonly (readonly Column[])[];
}

/** The header is looked for this far below the first cell with anything in it. */
export const HEADER_SEARCH_ROWS = 30;
/** The rank of a column that is known only by what is in it. */
export const GUESSED = 9;
const SAMPLE_ROWS = 20;
const GROUP = /^(melee|ranged|attacks?|weapons?|sav(es|ing throws))\b.{0,12}$/i;
const FIGURES: readonly Field[] = [
  'hp',
  'hitDice',
  'ac',
  'cr',
  'size',
  'actions',
  'damage',
  'block',
];
const ATTACKS: readonly Field[] = ['fullAttack', 'actions', 'attack', 'damage', 'averageDamage'];
const BLOCK =
  /^(?=.*\b(AC|armou?r class)\W{0,20}\d)(?=.*\b(hp|hd|hit points|hit dice)\W{0,20}\d)/is;
const ATTACK_LINE = /^[^.]{2,40} [+-]\d[\d/+-]*( melee| ranged)? \(\d+d\d/;

const headerIn = (cell: Cell): string =>
  typeof cell === 'string' ? textIn(cell.slice(0, 200)).replace(/\n/g, ' ') : '';

/** "Melee, Bonus, Damage, Ranged, Bonus, Damage": a bare header goes with the attack before it. */
function slotsOf(columns: readonly Column[]): Column[][] {
  const slots = new Map<string, Column[]>();
  let current = '';
  for (const column of columns.filter(({ field }) => isAttackField(field))) {
    if (column.slot) current = column.slot;
    else if (column.field === 'attack' && slots.get(current)?.[0]?.slot) current = '';
    while (slots.get(current)?.some(({ field }) => field === column.field)) current += '+';
    slots.set(current, [...(slots.get(current) ?? []), column]);
  }
  // "Melee Damage" completes an "Attack" and "Attack Bonus" that have no damage of their own.
  const has = (slot: readonly Column[], ...fields: Field[]) =>
    slot.some(({ field }) => fields.includes(field));
  const bare = slots.get('') ?? [];
  const [key, rest = []] =
    [...slots].find(([, slot]) => slot !== bare && !has(slot, ...bare.map(({ field }) => field))) ??
    [];
  const isHalf = (slot: readonly Column[]) => !has(slot, 'damage') || !has(slot, 'attack', 'toHit');
  const joined = [...bare, ...rest];
  if (key && bare.length > 0 && isHalf(bare) && isHalf(rest) && !isHalf(joined)) {
    slots.set('', joined).delete(key);
  }
  return [...slots.values()];
}

/** Columns whose headers mislead or say nothing, known by what is in them. */
function byContents(known: Column[], headers: readonly string[], sample: CellGrid): Column[] {
  const has = (field: Field) => known.some((column) => column.field === field);
  const mostly = (index: number, test: (text: string) => boolean) => {
    const texts = sample
      .map((row) => textIn(String(row[index] ?? '').slice(0, 1000)))
      .filter(Boolean);
    return texts.filter(test).length > texts.length / 2;
  };
  const isNumber = (text: string) => parseNumber(text.replace(/ ?\(.*/, '')) !== null;
  const columns = known.flatMap((column): Column[] => {
    const { field, index, header } = column;
    if (field === 'armor' && !has('ac') && mostly(index, isNumber))
      return [{ ...column, field: 'ac' }];
    // "PG" alone among English headers is a page.
    if (
      column.isForeign &&
      header.length < 4 &&
      known.filter(({ isForeign }) => isForeign).length < 2
    )
      return [];
    // "VD" is a speed in French, and a challenge rating in Spanish.
    if (
      /^vd$/i.test(header) &&
      column.isForeign &&
      !has('cr') &&
      !mostly(index, (text) => /\d ?(m|ft|c)/i.test(text))
    )
      return [{ ...column, field: 'cr' }];
    if (field === 'ref' && !has('fort')) return [];
    const isCount = /^attacks$/i.test(header) && mostly(index, (text) => /^\d+$/.test(text));
    if (isCount) return [{ ...column, field: 'attackCount' }];
    // In "Weapon, Attack, Damage" the second is the first one's bonus.
    const isPaired = known.some(
      (other) => other !== column && other.field === field && other.slot === column.slot,
    );
    const isBonus =
      field === 'attack' && isPaired && mostly(index, (text) => /^[\d +/-]+$/.test(text));
    return [isBonus ? { ...column, field: 'toHit' } : column];
  });
  const claim = (field: Field, test: (text: string) => boolean, among: readonly string[]) => {
    const isFree = (i: number) => !columns.some(({ index }) => index === i);
    const index = has(field) ? -1 : among.findIndex((_, i) => isFree(i) && mostly(i, test));
    if (index >= 0)
      columns.push({ field, rank: GUESSED, slot: '', index, header: headers[index] ?? '' });
  };
  if (has('ac') && (has('hp') || has('hitDice'))) {
    claim('name', (text) => /^\D\D/.test(text), headers.slice(0, 2));
  }
  const attackSigns = [
    ['block', (text: string) => BLOCK.test(text)],
    ['actions', (text: string) => hasActions(text) || ATTACK_LINE.test(text)],
  ] as const;
  for (const [field, test] of ATTACKS.some(has) ? [] : attackSigns) claim(field, test, headers);
  claim('size', (text) => SIZE_LINE.test(text), headers);
  return columns;
}

function layoutOf(
  headers: readonly string[],
  grid: CellGrid,
  row: number,
  match: ColumnMatch,
): Layout {
  const matched = new Map(match);
  const known = headers.flatMap((header, index): Column[] => {
    const meaning = header && meaningOf(matched.get(header) ?? header);
    const rank = matched.has(header) ? { rank: -1 } : {};
    return meaning ? [{ ...meaning, ...rank, index, header }] : [];
  });
  const sample = grid.slice(row + 1, row + 1 + SAMPLE_ROWS);
  const found = known.length > 0 ? byContents(known, headers, sample) : [];
  const columns = found.filter(({ header }) => matched.get(header) !== '');
  return arranged(row, headers, columns);
}

export function arranged(
  row: number,
  headers: readonly string[],
  columns: readonly Column[],
): Layout {
  const byField = new Map<Field, Column[]>();
  for (const column of [...columns].sort((a, b) => a.rank - b.rank || a.index - b.index)) {
    byField.set(column.field, [...(byField.get(column.field) ?? []), column]);
  }
  return { row, headers, columns, byField, slots: slotsOf(columns) };
}

export const isUsable = ({ byField }: Layout): boolean =>
  byField.has('name') && FIGURES.some((field) => byField.has(field));

/** A row of figures is no header, and this is far quicker to tell than what its cells mean. */
export const mayBeHeader = (cells: readonly Cell[]): boolean =>
  cells.filter((cell) => cell !== '' && (typeof cell !== 'string' || /^\s*[\d+]/.test(cell)))
    .length <
  cells.filter((cell) => cell !== '').length / 8;

/** "Melee" merged over "Bonus" and "Damage" makes "Melee Bonus" and "Melee Damage". */
function stacked(upper: readonly string[], lower: readonly string[]): string[] {
  let group = '';
  return lower.map((header, i) => {
    const above = upper[i] ?? '';
    if (above) group = GROUP.test(above) ? above : '';
    if (header === '') return above;
    return group && meaningOf(`${group} ${header}`) ? `${group} ${header}` : header;
  });
}

/** The layout that this row would give as a header, alone or under a row of groups. */
export function layoutAt(grid: CellGrid, row: number, match: ColumnMatch): Layout {
  const headers = (grid[row] ?? []).map(headerIn);
  const upper = (grid[row - 1] ?? []).map(headerIn);
  const isStacked = upper.some((header) => GROUP.test(header)) && mayBeHeader(grid[row] ?? []);
  return layoutOf(isStacked ? stacked(upper, headers) : headers, grid, row, match);
}

/** The likeliest header near the top. It may not be usable: then it is the one to match by hand. */
export function findLayout(grid: CellGrid, match: ColumnMatch): Layout {
  const first = Math.max(
    0,
    grid.findIndex((row) => !row.every(isBlank)),
  );
  const merit = (layout: Layout) =>
    (isUsable(layout) ? 1000 : 0) +
    layout.columns.length +
    (mayBeHeader(grid[layout.row] ?? []) ? layout.headers.filter(Boolean).length / 10 : -1);
  let best = layoutAt(grid, first, match);
  for (let row = first + 1; row < Math.min(grid.length, first + HEADER_SEARCH_ROWS); row++) {
    if (isUsable(best) && row > best.row + 1) break;
    const layout = layoutAt(grid, row, match);
    if (merit(layout) > merit(best)) best = layout;
  }
  return best;
}
