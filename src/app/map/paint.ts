import type { AnyBattle } from '../../engine/rules';
import { type Grid, textOfGrid } from '../../tables/cell';
import { paintingOf } from '../../tables/map-tab';
import type { Tab } from '../workbook';

const fieldOf = (grid: Grid): string => textOfGrid(grid.slice(1));

/** Repaints the players' map if it has changed, in the same service calls whatever is on it. */
export function paintMapTab(battle: AnyBattle, tab: Tab): void {
  const last = tab.read();
  // Painting over the last one, with no clearing first, keeps a phone from showing a blank.
  const { cells, looks } = paintingOf(battle, { rows: last.length, columns: last[0]?.length ?? 0 });
  if (textOfGrid(cells) === textOfGrid(last)) return;
  // The text says where every colour goes. It is written last, so that it vouches for them.
  const repaint = fieldOf(cells) !== fieldOf(last) || !battle.map;
  if (repaint) tab.format(looks);
  tab.write(0, 0, repaint ? cells : cells.slice(0, 1));
}
