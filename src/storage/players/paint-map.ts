import { type CellGrid, textOfGrid } from '../../cells/cell';
import type { Tab } from '../../cells/workbook';
import type { Painting } from './map-tab';

const fieldOf = (grid: CellGrid): string => textOfGrid(grid.slice(1));

/**
 * Repaints the players' map, in the same service calls whatever is on it. False if it was right.
 * The text says where every colour goes, and vouches for them unless the last try is `doubted`.
 */
export function paintMapTab(tab: Tab, { cells, formats }: Painting, doubted: boolean): boolean {
  const last = doubted ? null : tab.read();
  if (last && textOfGrid(cells) === textOfGrid(last)) return false;
  if (last && fieldOf(cells) === fieldOf(last) && last[0]?.slice(1).join('') === '') {
    tab.write(0, 0, cells.slice(0, 1));
    return true;
  }
  // Wiped first and lettered last, so that wherever this stops, the tab shows less and not more.
  tab.clear({ formats: true });
  tab.restyle(formats);
  tab.write(0, 0, cells);
  return true;
}
