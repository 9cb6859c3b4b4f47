import type { AnyBattle } from '../../engine/rules';
import { paintingOf } from '../../tables/map-tab';
import type { Tab } from '../workbook';

/** Repaints the players' map, in the same few service calls whatever is on it. */
export function paintMapTab(battle: AnyBattle, tab: Tab): void {
  // Painting over the last one, with no clearing first, keeps a phone from showing a blank.
  const { cells, looks } = paintingOf(battle, { rows: tab.height(), columns: tab.width() });
  tab.write(0, 0, cells);
  tab.format(looks);
}
