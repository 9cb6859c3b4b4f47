import { type CellGrid, textOfGrid } from '../../cells/cell';
import type { Tab } from '../../cells/workbook';
import type { Battle } from '../../core/battle';
import { paintingOf } from './map-tab';

const fieldOf = (grid: CellGrid): string => textOfGrid(grid.slice(1));

/** Repaints the players' map if it has changed, in the same service calls whatever is on it. */
export function paintMapTab(battle: Battle, tab: Tab): void {
  const last = tab.read();
  // Painting over the last one, with no clearing first, keeps a phone from showing a blank.
  const { cells, formats } = paintingOf(battle, {
    rows: last.length,
    columns: last[0]?.length ?? 0,
  });
  if (textOfGrid(cells) === textOfGrid(last)) return;
  // The text says where every colour goes. It is written last, so that it vouches for them.
  const repaint = fieldOf(cells) !== fieldOf(last) || !battle.map;
  if (repaint) tab.format(formats);
  tab.write(0, 0, repaint ? cells : cells.slice(0, 1));
}
