import type { Style } from '../../cells/formats';
import type { Tab, Workbook } from '../../cells/workbook';
import { headingOf } from '../../storage/saved';

export const OWN_HEADINGS = {
  examples: 'Example formulas from Regiments',
  statBlocks: 'Stat blocks from Regiments',
};

/** Not among those, since the Party tab is a bestiary. */
export const PARTY_HEADING = 'Party from Regiments';

/** A tab that we write is known by its heading in A1, which a rename or a copy of the file keeps. */
export function findOwnTab(workbook: Workbook, heading: string): Tab | null {
  const isOurs = (tab: Tab) => headingOf(tab) === heading;
  // Remembered only to save reading every tab.
  const id = workbook.recall(heading);
  const remembered = id === null ? null : workbook.tab(Number(id));
  if (remembered && isOurs(remembered)) return remembered;
  const found = workbook.tabs().find(isOurs) ?? null;
  if (found) workbook.remember(heading, String(found.id));
  return found;
}

export const MUTED: Style = { ink: '#5f6368' };
export const HEADING_BAND: Style = { bold: true, fill: '#e8eaed' };
