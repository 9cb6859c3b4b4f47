import { addressOf, isBlank } from '../../cells/cell';
import { refuse } from '../../core/problem';
import { END_TAG, LINKS, TAG } from './columns';
import { cellAt, columnOf, type Outline, settingsSource } from './outline';

/**
 * A sort of the visible columns alone gives each name another unit's figures. The tag moved with
 * the name and the ID did not, so rows have traded them, as no paste or single edit can make them.
 */
export function refusePartialSort(outline: Outline, rows: ReadonlyMap<string, number>): void {
  // Clearing the one cell that a refusal names lets the sort stand.
  const names = settingsSource(outline).address(LINKS.names);
  if (names && isBlank(settingsSource(outline).cell(LINKS.names))) return;
  for (const { header } of [TAG, END_TAG]) {
    const column = columnOf(outline.headers, header);
    const row = column === undefined ? undefined : tradedRow(outline, rows, column);
    if (row !== undefined) refuseSorted(names ?? addressOf(row, column ?? 0));
  }
}

function tradedRow(
  { grid }: Outline,
  rows: ReadonlyMap<string, number>,
  column: number,
): number | undefined {
  const tagOf = (row: number) => String(cellAt(grid, row, column));
  for (const [id, row] of rows) {
    // Follows each tag to the row with that ID. Only a trade leads back to the start.
    let at = tagOf(row) === id ? undefined : rows.get(tagOf(row));
    for (let hops = 0; at !== undefined && at !== row && hops < rows.size; hops++) {
      at = rows.get(tagOf(at));
    }
    if (at === row) return row;
  }
  return undefined;
}

export const refuseSorted = (cell: string | undefined): never =>
  refuse(
    'Rows were sorted without their folded columns, so units have swapped figures. Press Ctrl+Z, ' +
      `then sort whole rows. If the figures are as you meant, clear cell ${cell} instead.`,
    { cell },
  );
