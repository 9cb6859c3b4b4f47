import { refuse } from '../../core/problem';
import { addressOf } from '../cell';
import { TAG } from './common';
import { cellAt, columnOf, type Outline } from './outline';

/**
 * A sort of the visible columns alone gives each name another unit's figures. The tag moved with
 * the name and the ID did not, so rows have traded them, as no paste or single edit can make them.
 */
export function refuseTornRows(
  { grid, headers }: Outline,
  rows: ReadonlyMap<string, number>,
): void {
  const column = columnOf(headers, TAG.header);
  if (column === undefined) return;
  const tagOf = (row: number) => String(cellAt(grid, row, column));
  for (const [id, row] of rows) {
    // Follows each tag to the row with that ID. Only a trade leads back to the start.
    let at = tagOf(row) === id ? undefined : rows.get(tagOf(row));
    for (let hops = 0; at !== undefined && at !== row && hops < rows.size; hops++) {
      at = rows.get(tagOf(at));
    }
    if (at !== row) continue;
    const cell = addressOf(row, column);
    refuse(
      'Rows were sorted without their folded columns, so units have swapped figures. Press Ctrl+Z, ' +
        `then sort whole rows. If the figures are as you meant, clear cell ${cell} instead.`,
      { cell },
    );
  }
}
