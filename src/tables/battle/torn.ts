import { refuse } from '../../core/problem';
import { addressOf } from '../cell';
import { ALIVE } from './common';
import type { Heading } from './layout';
import { cellAt, columnOf, type Outline } from './outline';

/**
 * A sort of the visible columns alone gives each name another unit's figures. It shows in Alive,
 * which moved with the name: rows have traded head counts, as no single edit can make them do.
 */
export function refuseTornRows(outline: Outline, rows: Iterable<number>, headCount: Heading): void {
  const { grid, headers } = outline;
  const [alive, folded] = [ALIVE, headCount].map(({ header }) => columnOf(headers, header));
  if (alive === undefined) return;
  let odd = [...rows]
    .map((row) => ({
      row,
      shown: Number(
        /of ([\d,]+)$/.exec(`${cellAt(grid, row, alive)}`)?.[1]?.replace(/,/g, '') ?? 1,
      ),
      held: Number(cellAt(grid, row, folded)) || 1,
    }))
    .filter(({ shown, held }) => shown !== held);
  for (let count = 0; count !== odd.length; ) {
    count = odd.length;
    const counts = new Set(odd.map(({ held }) => held));
    odd = odd.filter(({ shown }) => counts.has(shown));
  }
  const torn = odd.find(({ shown }) => shown > 1);
  if (!torn) return;
  const cell = addressOf(torn.row, alive);
  refuse(
    'Rows were sorted without their folded columns, so units have swapped figures. Press Ctrl+Z, ' +
      `then sort whole rows. If the figures are as you meant, clear cell ${cell} instead.`,
    { cell },
  );
}
