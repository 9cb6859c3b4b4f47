// People edit a bestiary without waiting for the lock, so whatever is written there is read back.

import type { FittedRow } from '../../bestiary/new-row';
import type { CellGrid, PlainCell } from '../../cells/cell';
import type { Tab, Workbook } from '../../cells/workbook';
import { refuse } from '../../core/problem';
import { KEPT_MOVING, send, TRIES } from '../../storage/locked';
import { readGrid } from '../../storage/saved';
import { cellAt, type PlainGrid, plainGrid, same, type Write } from '../../storage/tab/outline';

export interface Placing extends FittedRow {
  /** To an old row, which the creature then takes in place of a new one. */
  readonly changes?: readonly Write[];
}

const writesOf = (cells: readonly PlainCell[], row: number, from = 0): Write[] =>
  cells.map((value, at) => ({ row, column: from + at, value }));

const holds = (grid: PlainGrid, row: number, cells: readonly PlainCell[]): boolean =>
  cells.every((cell, column) => same(cell, cellAt(grid, row, column)));

/** Gives the row that it took. One that landed under columns that had just moved is taken back. */
function append(
  table: { readonly workbook: Workbook; readonly tab: Tab },
  before: PlainGrid,
  { cells, headerRow }: Placing,
): number | null {
  table.tab.append(cells);
  const grid = readGrid(table.workbook, table.tab);
  const row = grid.map((_, at) => holds(grid, at, cells)).lastIndexOf(true);
  // Columns that moved afterwards took its cells with them.
  if (row < 0) return grid.length - 1;
  if (grid.some((_, at) => holds(grid, at, before[headerRow] ?? []))) return row;
  send(table, grid, [writesOf(cells, row).map((write) => ({ ...write, value: '' }))]);
  return null;
}

/** Puts a creature where `place` says, and asks again if rows or columns moved. Needs the lock. */
export function putRow(
  workbook: Workbook,
  tab: Tab,
  place: (grid: CellGrid) => Placing,
  start = tab.read(),
): FittedRow {
  const table = { workbook, tab };
  for (let tries = 0; tries < TRIES; tries++) {
    const found = tries === 0 ? start : tab.read();
    const placing = place(found);
    const { entry, cells, added, headerRow, changes } = placing;
    // A retry finds its row there already.
    if (entry.row < found.length) return placing;
    const before = plainGrid(found, workbook.calendar);
    const writes = [...writesOf(added, headerRow, cells.length - added.length), ...(changes ?? [])];
    const { grid, moved } =
      writes.length > 0 ? send(table, before, [writes]) : { grid: before, moved: false };
    if (moved) continue;
    if (changes) return placing;
    const row = append(table, grid, placing);
    if (row !== null) return { ...placing, entry: { ...entry, row } };
  }
  return refuse(KEPT_MOVING);
}
