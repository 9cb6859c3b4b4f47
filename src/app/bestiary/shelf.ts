import { type ColumnMatch, findLayout, HEADER_SEARCH_ROWS, isUsable } from '../../bestiary/columns';
import { type Bestiary, openBestiary } from '../../bestiary/table';
import { BESTIARY_HEADERS } from '../../bestiary/write';
import type { CellGrid } from '../../cells/cell';
import type { Tab, Workbook } from '../../cells/workbook';
import type { EditionName } from '../../core/creature';
import { refuse } from '../../core/problem';
import { linkOf } from '../../storage/saved';
import { outlineOf, plainGrid } from '../../storage/tab/outline';
import { OWN_HEADINGS, PARTY_HEADING } from '../sheets/own-tab';
import { isSpellsTab } from './spells-tab';

/** What the DM has chosen by hand. It is kept with the file. */
export interface Choices {
  /** The one tab to use. Without it, every tab that looks like a bestiary is used. */
  readonly tab?: number;
  readonly matches: Readonly<Record<number, ColumnMatch>>;
  /** By tab, the edition of its rows that state none. */
  readonly editions?: Readonly<Record<number, EditionName | undefined>>;
}

const KEY = 'Bestiary';
/** Google keeps 9 kB for a property, and a character may take three bytes. */
const MAX_CHOICES_LENGTH = 3000;
export const MAX_COLUMNS = 400;
const COMPANIONS = ['log', 'players', 'map'] as const;

export const recallChoices = (workbook: Workbook): Choices =>
  JSON.parse(workbook.recall(KEY) ?? '{"matches":{}}');

export function rememberChoices(
  workbook: Workbook,
  { tab, matches, editions = {} }: Choices,
): void {
  const standing = (byTab: object) =>
    Object.fromEntries(Object.entries(byTab).filter(([id]) => workbook.tab(Number(id))));
  const text = JSON.stringify({ tab, matches: standing(matches), editions: standing(editions) });
  if (text.length > MAX_CHOICES_LENGTH) {
    refuse('Too many columns are matched by hand to remember. Rename some headers instead.');
  }
  workbook.remember(KEY, text);
}

export const requireTab = (workbook: Workbook, id: number): Tab =>
  workbook.tab(id) ?? refuse('That tab has been deleted. Choose another.');

/** Enough of a tab to find its header. */
export const topOf = (tab: Tab): CellGrid =>
  tab.top({ rows: HEADER_SEARCH_ROWS, columns: MAX_COLUMNS });

const battleIn = ({ calendar }: Workbook, top: CellGrid) => outlineOf(plainGrid(top, calendar));

/** A battle has names, hit points and armor classes too. */
export const isOurs = (workbook: Workbook, top: CellGrid): boolean =>
  Object.values(OWN_HEADINGS).includes(String(top[0]?.[0])) || battleIn(workbook, top) !== null;

export const isParty = (top: CellGrid): boolean => top[0]?.[0] === PARTY_HEADING;

/** Stricter than the reader, which is told what to read: a loot list has a Name and a Size. */
function looksLikeBestiary(top: CellGrid, match: ColumnMatch | undefined): boolean {
  const layout = findLayout(top, match ?? []);
  const { byField } = layout;
  const signs = [byField.has('hp') || byField.has('hitDice'), byField.has('ac'), byField.has('cr')];
  // As an army list with REGIMENT_ARMY beside it has.
  const isArmy = layout.headers.filter((header) => /^(side|members)$/i.test(header)).length > 1;
  return (
    isUsable(layout) && (match !== undefined || (!isArmy && signs.filter(Boolean).length >= 2))
  );
}

/** Whether a formula spills the table, so that nothing can be written in it or under it. */
export function isSpilled(tab: Tab, top: CellGrid, match: ColumnMatch = []): boolean {
  const { row, headers } = findLayout(top, match);
  return tab.hasFormula(row, Math.max(0, headers.findIndex(Boolean)));
}

/** Whether the tab only shows what BESTIARY makes of another. A copy of the values is a bestiary. */
const isEcho = (tab: Tab, top: CellGrid): boolean =>
  top.some((row) => row.join().includes(BESTIARY_HEADERS.join())) && isSpilled(tab, top);

/** The tabs that could be chosen, and those of them that are in use. */
export function findBestiaries(workbook: Workbook, choices: Choices) {
  const all = workbook.tabs().map((tab) => ({ tab, top: topOf(tab) }));
  const companions = all.flatMap(({ top }) => {
    const outline = battleIn(workbook, top);
    return outline ? COMPANIONS.map((link) => linkOf(outline, link)) : [];
  });
  const others = all.filter(
    ({ tab, top }) => !companions.includes(tab.id) && !isOurs(workbook, top) && !isSpellsTab(top),
  );
  const chosen = others.filter(({ tab }) => tab.id === choices.tab);
  const found =
    chosen.length > 0
      ? others.filter(({ tab, top }) => tab.id === choices.tab || isParty(top))
      : others.filter(({ tab, top }) => looksLikeBestiary(top, choices.matches[tab.id]));
  const sources = found.length > 1 ? found.filter(({ tab, top }) => !isEcho(tab, top)) : found;
  return {
    tabs: others.map(({ tab }) => tab),
    used: sources.length > 0 ? sources : found,
    unused: others.filter((other) => !found.includes(other)),
    isChosen: chosen.length > 0,
    spells: all.find(({ top }) => isSpellsTab(top))?.tab,
  };
}

export const openTab = (
  workbook: Workbook,
  tab: Tab,
  choices = recallChoices(workbook),
  grid = tab.read(),
): Bestiary =>
  openBestiary(grid, workbook.calendar, choices.matches[tab.id], choices.editions?.[tab.id]);
