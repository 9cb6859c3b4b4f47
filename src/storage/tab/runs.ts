import { type PlainCell, transposed } from '../../cells/cell';
import type { Write } from './outline';

/** Neighbouring cells that one service call can write. */
export interface Run {
  readonly row: number;
  readonly column: number;
  readonly cells: PlainCell[][];
}

/** Joins cells along each row, then rows that span the same columns. */
function acrossThenDown(writes: readonly Write[]): Run[] {
  const strips: { row: number; column: number; cells: PlainCell[] }[] = [];
  for (const { row, column, value } of [...writes].sort(
    (a, b) => a.row - b.row || a.column - b.column,
  )) {
    const last = strips[strips.length - 1];
    if (last?.row === row && last.column + last.cells.length === column) last.cells.push(value);
    else strips.push({ row, column, cells: [value] });
  }
  const runs: Run[] = [];
  const open = new Map<string, Run>();
  for (const { row, column, cells } of strips) {
    const span = `${column}+${cells.length}`;
    const above = open.get(span);
    if (above && above.row + above.cells.length === row) above.cells.push(cells);
    else {
      const run = { row, column, cells: [cells] };
      open.set(span, run);
      runs.push(run);
    }
  }
  return runs;
}

const turned = ({ row, column, cells }: Run): Run => ({
  row: column,
  column: row,
  cells: transposed(cells),
});

/** Covers exactly these cells with few rectangles. Any other may hold a formula or a new edit. */
export function runsOf(writes: readonly Write[]): Run[] {
  const across = acrossThenDown(writes);
  const down = acrossThenDown(
    writes.map(({ row, column, value }) => ({ row: column, column: row, value })),
  );
  return down.length < across.length ? down.map(turned) : across;
}
