// Sheets cannot compare and set, so a sort or an insert just before a write sends it to the wrong
// cell. Headers and IDs may be among the cells hit, so lines are known again by all that they hold.

import { type PlainCell, transposed } from '../../cells/cell';
import { cellAt, gridWith, type PlainGrid, same, type Write } from './outline';

/** Which line, as we knew it, each line now is. A new or emptied line is none. */
interface Alignment {
  readonly origins: ReadonlyMap<number, number>;
  /** How many cells bear it out. */
  readonly support: number;
}

const keyOf = (at: number, cell: PlainCell): string => `${at} ${cell}`;

/** The row of each value that no other row has in that column, such as an ID or a header. */
function fingerprintsOf(grid: PlainGrid): Map<string, number | null> {
  const rows = new Map<string, number | null>();
  grid.forEach((cells, row) => {
    cells.forEach((cell, at) => {
      if (cell !== '') rows.set(keyOf(at, cell), rows.has(keyOf(at, cell)) ? null : row);
    });
  });
  return rows;
}

/** `found` is blank wherever we may have written, since those cells say nothing of their row. */
function alignRows(known: PlainGrid, found: PlainGrid): Alignment {
  const fingerprints = fingerprintsOf(known);
  const agreeing = (row: number, origin: number) =>
    (found[row] ?? []).filter((cell, at) => cell !== '' && same(cell, cellAt(known, origin, at)));
  const pairs = found.flatMap((cells, row) => {
    const origins = new Set(cells.flatMap((cell, at) => fingerprints.get(keyOf(at, cell)) ?? []));
    const filled = cells.filter((cell) => cell !== '').length;
    return [...origins].map((origin) => {
      const support = agreeing(row, origin).length;
      // A row that is whole in its own place is the original, whatever copies there are of it.
      const stays = origin === row ? (support === filled ? Infinity : 0.5) : 0;
      return { row, origin, support, rank: support + stays };
    });
  });
  const origins = new Map<number, number>();
  const claimed = new Set<number>();
  let total = 0;
  for (const { row, origin, support } of pairs.sort((a, b) => b.rank - a.rank || 0)) {
    if (origins.has(row) || claimed.has(origin)) continue;
    origins.set(row, origin);
    claimed.add(origin);
    total += support;
  }
  return { origins, support: total };
}

const blanked = (grid: PlainGrid, cells: readonly Write[]): PlainGrid =>
  gridWith(
    grid,
    cells.map((write) => ({ ...write, value: '' })),
  );

/** The rows and the columns in which two grids differ. */
function differences(a: PlainGrid, b: PlainGrid) {
  const [rows, columns] = [new Set<number>(), new Set<number>()];
  for (let row = 0; row < Math.max(a.length, b.length); row++) {
    for (let at = 0; at < Math.max(a[row]?.length ?? 0, b[row]?.length ?? 0); at++) {
      if (same(cellAt(a, row, at), cellAt(b, row, at))) continue;
      rows.add(row);
      columns.add(at);
    }
  }
  return { rows: [...rows], columns: [...columns] };
}

function takenBack(before: PlainGrid, writes: readonly Write[], found: PlainGrid): Write[] | null {
  const known = gridWith(before, writes);
  const hits = writes.filter(({ row, column, value }) => same(cellAt(found, row, column), value));
  const evidence = blanked(found, hits);
  const [rows, columns] = [
    alignRows(known, evidence),
    alignRows(transposed(known), transposed(evidence)),
  ];
  const axis = rows.support >= columns.support ? 'row' : 'column';
  const { origins } = axis === 'row' ? rows : columns;

  // The last line leaves no other out of place when it is deleted.
  const untouched = blanked(before, writes);
  const lines = axis === 'row' ? untouched : transposed(untouched);
  const isGone = (line: number) => !origins.has(line) && lines[line]?.some((cell) => cell !== '');
  const moved = [...origins].some(([line, origin]) => line !== origin);
  if (!moved && !writes.some((write) => isGone(write[axis]))) return null;

  const valueIn = (grid: PlainGrid, { row, column }: Write) =>
    axis === 'row'
      ? cellAt(grid, origins.get(row) ?? -1, column)
      : cellAt(grid, row, origins.get(column) ?? -1);
  // Lines that moved only afterwards took our writes with them.
  if (hits.every((hit) => same(valueIn(known, hit), hit.value))) return [];
  return hits
    .map((hit) => ({ ...hit, value: valueIn(before, hit) }))
    .filter(({ row, column, value }) => !same(cellAt(found, row, column), value));
}

/**
 * What takes back our `writes` if any went astray, given the tab as it was read `before` them and
 * as it is `found` after. Null if no line has moved, so that all hit their mark.
 */
export function straysOf(
  before: PlainGrid,
  writes: readonly Write[],
  found: PlainGrid,
): Write[] | null {
  const { rows, columns } = differences(gridWith(before, writes), found);
  const strays = rows.length > 0 ? takenBack(before, writes, found) : null;
  if (strays || rows.length < 2) return strays;

  // A sort of some columns is outvoted by the rest, so those are looked at alone. It is taken to
  // reach as far as the next column that shows its rows unmoved, which our own writes do not.
  const [first, width] = [Math.min(...columns), found[0]?.length ?? 0];
  const evidence = blanked(found, writes);
  let last = Math.max(...columns);
  while (last < width && rows.every((row) => cellAt(evidence, row, last + 1) === '')) last++;
  const isWithin = (at: number) => at >= first && at <= last;
  const within = (grid: PlainGrid) =>
    grid.map((cells) => cells.map((cell, at) => (isWithin(at) ? cell : '')));
  const inside = writes.filter(({ column }) => isWithin(column));
  return columns.length > 1 ? takenBack(within(before), inside, within(found)) : null;
}
