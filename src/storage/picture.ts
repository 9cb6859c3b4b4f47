import { MAX_CELL_LENGTH } from '../cells/cell';
import { areaOf } from '../cells/formats';
import type { Tab, Workbook } from '../cells/workbook';
import { isPicture, MAX_PICTURE_LENGTH } from '../core/picture';
import { refuse } from '../core/problem';
import { headingOf } from './saved';
import { TOP } from './tab/outline';

// A picture has a tab of its own, which is written once. So its ID tells the page whether it has
// the picture already, and a rematch or a copy of the battle can share it.

const TITLE = "Regiments keeps a map's picture below, as text. This tab can be hidden.";
/** Below the rows that are read of every tab in the search for battles. */
const PARTS = areaOf(TOP.rows, 0, Math.ceil(MAX_PICTURE_LENGTH / MAX_CELL_LENGTH));

export function writePicture(tab: Tab, picture: string): void {
  const parts = Array.from({ length: PARTS.rows }, (_, i) => [
    picture.slice(i * MAX_CELL_LENGTH, (i + 1) * MAX_CELL_LENGTH),
  ]);
  tab.write(0, 0, [[TITLE], ...Array.from({ length: PARTS.row - 1 }, () => []), ...parts]);
}

/** Null unless the tab is one of ours, whatever a setting says. */
export function pictureTab(workbook: Workbook, id: number | null): Tab | null {
  const tab = id === null ? null : workbook.tab(id);
  return tab && headingOf(tab) === TITLE ? tab : null;
}

export const pictureIn = (tab: Tab | null): string => tab?.read(PARTS).flat().join('') ?? '';

export function readPicture(workbook: Workbook, id: number): string {
  const picture = pictureIn(workbook.tab(id));
  if (isPicture(picture)) return picture;
  return refuse(
    "The picture's tab has been deleted or typed on. Choose the picture again, or remove it.",
  );
}
