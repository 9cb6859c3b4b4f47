import { fitRow } from '../../bestiary/new-row';
import { readPasted } from '../../bestiary/pasted';
import type { Entry } from '../../bestiary/read';
import { addressOf } from '../../cells/cell';
import { areaOf } from '../../cells/formats';
import type { Workbook } from '../../cells/workbook';
import { refuse } from '../../core/problem';
import { HEADING_BAND } from '../sheets/own-tab';
import { isOurs, recallChoices, requireTab } from './shelf';

export interface Pasted {
  readonly tab: number;
  readonly tabName: string;
  readonly entry: Entry;
  /** The columns that the table lacked. */
  readonly added: readonly string[];
}

const FIRST_HEADERS = ['Name', 'Edition', 'Size', 'Type', 'HP', 'AC', 'CR', 'Speed', 'Full Attack'];

/** Adds a stat block's row at the foot of a bestiary, or of a new tab if none is given. */
export function pasteStatBlock(workbook: Workbook, text: string, id?: number): Pasted {
  const block = readPasted(text, workbook.calendar);
  const pasted = workbook.locked(() => {
    const given = id === undefined ? undefined : requireTab(workbook, id);
    const grid = given?.read() ?? [FIRST_HEADERS];
    if (isOurs(workbook, grid.slice(0, 50))) refuse('That tab is not a bestiary. Choose another.');
    const match = recallChoices(workbook).matches[id ?? -1] ?? [];
    const { entry, cells, added, headerRow } = fitRow(grid, block, workbook.calendar, match);
    const tab = given ?? workbook.addTab('Bestiary');
    if (!given) tab.write(0, 0, [FIRST_HEADERS]);
    if (added.length > 0) tab.write(headerRow, cells.length - added.length, [added]);
    // A retry finds its row there already.
    if (entry.row === grid.length) tab.write(entry.row, 0, [cells]);
    if (!given) {
      tab.format({
        styles: [{ areas: [areaOf(0, 0, 1, cells.length)], ...HEADING_BAND }],
        frozen: { rows: 1, columns: 1 },
      });
    }
    tab.show(addressOf(entry.row, 0));
    return { tab: tab.id, tabName: tab.name(), entry, added: given ? added : [] };
  });
  return pasted ?? refuse('Someone else is saving. Try again in a moment.');
}
