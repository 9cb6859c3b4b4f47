import { type FittedRow, fitRow } from '../../bestiary/new-row';
import { readPasted } from '../../bestiary/pasted';
import { type Entry, readSummary } from '../../bestiary/read';
import { blocksIn } from '../../bestiary/side-by-side';
import { addressOf, type CellGrid } from '../../cells/cell';
import { areaOf } from '../../cells/formats';
import type { Tab, Workbook } from '../../cells/workbook';
import type { EditionName } from '../../core/creature';
import { attempt, isProblem, refuse } from '../../core/problem';
import { HEADING_BAND } from '../sheets/own-tab';
import { putRow } from './put-row';
import {
  type Choices,
  findBestiaries,
  isOurs,
  isParty,
  isSpilled,
  openTab,
  recallChoices,
  requireTab,
} from './shelf';

export interface Pasted {
  readonly tab: number;
  readonly tabName: string;
  readonly entry: Entry;
  /** The columns that the table lacked. */
  readonly added: readonly string[];
}

const FIRST_HEADERS = ['Name', 'Edition', 'Size', 'Type', 'HP', 'AC', 'CR', 'Speed', 'Full Attack'];

/** The bestiary that has creatures of this edition near its top, or else the first. */
function tabFor(workbook: Workbook, choices: Choices, edition: EditionName): Tab | undefined {
  const usable = findBestiaries(workbook, choices).used.flatMap(({ tab, top }) => {
    const bestiary = attempt(() => openTab(workbook, tab, choices, top));
    if (isProblem(bestiary) || isParty(top) || isSpilled(tab, top, choices.matches[tab.id]))
      return [];
    const alike = bestiary.lines.filter((line) => readSummary(bestiary, line).edition === edition);
    return { tab, share: alike.length / Math.max(1, bestiary.lines.length) };
  });
  return usable.sort((a, b) => b.share - a.share)[0]?.tab;
}

function addBestiary(workbook: Workbook, { entry, cells, added }: FittedRow) {
  const tab = workbook.addTab('Bestiary');
  tab.write(0, 0, [[...FIRST_HEADERS, ...added], cells]);
  tab.format({
    styles: [{ areas: [areaOf(0, 0, 1, cells.length)], ...HEADING_BAND }],
    frozen: { rows: 1, columns: 1 },
  });
  return { tab, entry, added: [] };
}

export interface Paste {
  readonly text: string;
  /** Without one, the bestiary of the block's edition, or a new tab if the file has none at all. */
  readonly tab?: number;
  /** Which creature, of a text that has several. Without it, their names are the answer. */
  readonly which?: number;
}

/** Adds a stat block's row at the foot of a bestiary. */
export function pasteStatBlock(
  workbook: Workbook,
  { text, tab: id, which }: Paste,
): Pasted | { readonly names: readonly string[] } {
  const blocks = blocksIn(text).map((each) => readPasted(each, workbook.calendar));
  const block = blocks[which ?? (blocks.length === 1 ? 0 : -1)];
  if (!block) return { names: blocks.map(({ entry }) => entry.creature.name) };
  const pasted = workbook.locked(() => {
    const choices = recallChoices(workbook);
    const given =
      id === undefined
        ? tabFor(workbook, choices, block.entry.creature.edition)
        : requireTab(workbook, id);
    const grid = given?.read() ?? [FIRST_HEADERS];
    if (isOurs(workbook, grid.slice(0, 50))) refuse('That tab is not a bestiary. Choose another.');
    const match = choices.matches[given?.id ?? -1] ?? [];
    if (given && id !== undefined && isSpilled(given, grid, match))
      refuse(
        'A formula fills that tab, and a row under it would break the formula. Choose another tab.',
      );
    const edition = choices.editions?.[given?.id ?? -1];
    const place = (cells: CellGrid) => fitRow(cells, block, workbook.calendar, match, edition);
    const { tab, entry, added } = given
      ? { tab: given, ...putRow(workbook, given, place, grid) }
      : addBestiary(workbook, place(grid));
    tab.show(addressOf(entry.row, 0));
    return { tab: tab.id, tabName: tab.name(), entry, added };
  });
  return pasted ?? refuse('Someone else is saving. Try again in a moment.');
}
