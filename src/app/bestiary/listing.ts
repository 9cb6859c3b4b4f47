import type { TableEdition } from '../../bestiary/edition';
import { type Entry, readLine, readSummary } from '../../bestiary/read';
import type { Bestiary, Line } from '../../bestiary/table';
import { isHeading } from '../../bestiary/table';
import type { Tab, Workbook } from '../../cells/workbook';
import type { EditionName } from '../../core/creature';
import { attempt, isProblem } from '../../core/problem';
import type { Size } from '../../core/size';
import { type Choices, findBestiaries, openTab, recallChoices } from './shelf';
import { readSpellsTab, type SpellsTab } from './spells-tab';

/** What a search result shows, and where to find the rest. A tuple, since there are thousands. */
export type Listed = readonly [
  name: string,
  edition: EditionName,
  size: Size | null,
  cr: number | null,
  hp: number | null,
  ac: number | null,
  row: number,
  headerRow: number,
];

export interface Shelf {
  readonly tab: number;
  readonly name: string;
  /** What the table's own signs point to, which one row alone could not tell. */
  readonly edition: TableEdition | null;
  readonly listed: readonly Listed[];
  /** The whole creatures, for a table so small that they cost less than asking again. */
  readonly entries: readonly Entry[];
  readonly problem?: string;
}

export interface Listing {
  /** Every tab that is not a battle or another of ours. */
  readonly tabs: readonly { readonly id: number; readonly name: string }[];
  readonly chosen: number | null;
  readonly shelves: readonly Shelf[];
  readonly spells?: SpellsTab;
}

const SMALL_TABLE_ROWS = 100;

export function listedOf(bestiary: Bestiary, line: Line): Listed {
  const { name, edition, kind, cr, health, defence } = readSummary(bestiary, line);
  return [name, edition, kind.size, cr, health.hp, defence.ac, line.row, line.layout.row];
}

function shelfOf(workbook: Workbook, tab: Tab, choices: Choices): Shelf {
  const empty = { tab: tab.id, name: tab.name(), edition: null, listed: [], entries: [] };
  const bestiary = attempt(() => openTab(workbook, tab, choices));
  if (isProblem(bestiary)) return { ...empty, problem: bestiary.problem };
  const lines = bestiary.lines.filter((line) => !isHeading(line));
  return {
    ...empty,
    edition: bestiary.edition,
    listed: lines.map((line) => listedOf(bestiary, line)),
    entries: lines.length > SMALL_TABLE_ROWS ? [] : lines.map((line) => readLine(bestiary, line)),
  };
}

export function listBestiaries(workbook: Workbook, choices = recallChoices(workbook)): Listing {
  const { tabs, used, isChosen, spells } = findBestiaries(workbook, choices);
  return {
    tabs: tabs.map((tab) => ({ id: tab.id, name: tab.name() })),
    chosen: isChosen ? (choices.tab ?? null) : null,
    shelves: used.map(({ tab }) => shelfOf(workbook, tab, choices)),
    spells: spells && readSpellsTab(spells),
  };
}
