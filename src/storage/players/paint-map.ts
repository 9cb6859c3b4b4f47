import { type CellGrid, textOfGrid } from '../../cells/cell';
import type { Tab } from '../../cells/workbook';
import type { Painting } from './map-tab';

const fieldOf = (grid: CellGrid, { row, column }: Painting['title']): string =>
  textOfGrid(
    grid.map((cells, y) => cells.map((cell, x) => (y === row && x === column ? '' : cell))),
  );

/**
 * Repaints the players' map, in the same service calls whatever is on it. False if it was right.
 * The text says where every colour goes, and vouches for them unless the last try is `doubted`.
 */
export function paintMapTab(
  tab: Tab,
  { cells, formats, title }: Painting,
  doubted: boolean,
): boolean {
  const last = doubted ? null : tab.read();
  if (last && textOfGrid(cells) === textOfGrid(last)) return false;
  if (last && fieldOf(cells, title) === fieldOf(last, title)) {
    tab.write(title.row, title.column, [[cells[title.row]?.[title.column] ?? '']]);
    return true;
  }
  // Wiped first and lettered last, so that wherever this stops, the tab shows less and not more.
  tab.clear({ formats: true });
  tab.restyle(formats);
  tab.write(0, 0, cells);
  return true;
}
