import { addressOf } from '../../cells/cell';
import { refuse } from '../../core/problem';
import { END_TAG, TAG } from './columns';
import { cellAt, columnOf, type Outline } from './outline';

/**
 * A sort of the visible columns alone gives each name another unit's figures. The tag moved with
 * the name and the ID did not, so rows have traded them, as no paste or single edit can make them.
 */
export function refusePartialSort(outline: Outline, rows: ReadonlyMap<string, number>): void {
  for (const { header } of [TAG, END_TAG]) {
    const column = columnOf(outline.headers, header);
    if (column !== undefined) refuseTradedTags(outline, rows, column);
  }
}

function refuseTradedTags(
  { grid }: Outline,
  rows: ReadonlyMap<string, number>,
  column: number,
): void {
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
