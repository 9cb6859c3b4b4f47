import type { TableEdition } from '../../bestiary/edition';
import { type Entry, readLine, readSummary } from '../../bestiary/read';
import { type Bestiary, isHeading } from '../../bestiary/table';
import { areaOf } from '../../cells/formats';
import type { Tab, Workbook } from '../../cells/workbook';
import type { EditionName } from '../../core/creature';
import { MAX_NAME_LENGTH, MAX_UNITS } from '../../core/limits';
import { attempt, isProblem, refuse } from '../../core/problem';
import { excerpt } from '../../core/quoting';
import { isOurs, MAX_COLUMNS, openTab, recallChoices, requireTab } from './shelf';

/** Where the listing saw a creature. */
export interface Whereabouts {
  readonly tab: number;
  readonly row: number;
  readonly headerRow: number;
  readonly name: string;
  readonly edition: EditionName;
  readonly tableEdition: TableEdition | null;
}

/** Enough to tell, as a whole reading would, what the columns hold. */
const HEAD_ROWS = 52;

/** Reads the header and one row. If the rows have moved since, looks for the name in them all. */
export function fetchCreature(workbook: Workbook, where: Whereabouts): Entry {
  const tab = requireTab(workbook, where.tab);
  const choices = recallChoices(workbook);
  const rows = (from: number, count: number) => tab.read(areaOf(from, 0, count, MAX_COLUMNS));
  const grid = [...rows(Math.max(0, where.headerRow - 1), HEAD_ROWS), ...rows(where.row, 1)];
  const isIt = ({ name, edition }: Pick<Whereabouts, 'name' | 'edition'>) =>
    name === where.name && edition === where.edition;
  const part = attempt(() => openTab(workbook, tab, choices, grid));
  if (!isProblem(part)) {
    const [first, last] = [part.lines[0], part.lines[part.lines.length - 1]];
    const line = first && last && { ...last, row: where.row, layout: first.layout };
    const entry = line && readLine({ ...part, edition: where.tableEdition ?? part.edition }, line);
    if (entry && last?.row === grid.length - 1 && isIt(entry.creature)) return entry;
  }
  return readAgain(openTab(workbook, tab, choices), tab, where);
}

type Seen = Pick<Whereabouts, 'tab' | 'row' | 'name' | 'edition'>;

/** The creature of that name in its old row, or else wherever it has moved. */
function readAgain(bestiary: Bestiary, tab: Tab, { row, name, edition }: Seen): Entry {
  const named = bestiary.lines.filter(
    (line) =>
      line.name.slice(0, MAX_NAME_LENGTH).trim() === name || (line.row === row && line.name === ''),
  );
  const alike = named.filter((line) => readSummary(bestiary, line).edition === edition);
  // With no other of its old edition, it is the edition that was mended.
  const line =
    alike.find((each) => each.row === row) ?? alike[0] ?? named.find((each) => each.row === row);
  return line
    ? readLine(bestiary, line)
    : refuse(`${excerpt(name)} is no longer in ${excerpt(tab.name())}. Search again.`);
}

/** Creatures as their rows now stand, at one read of each tab. */
export function rereadCreatures(workbook: Workbook, rows: readonly Seen[]): Entry[] {
  const choices = recallChoices(workbook);
  const opened = new Map<number, readonly [Bestiary, Tab]>();
  const open = (tab: Tab) => [openTab(workbook, tab, choices), tab] as const;
  return rows.map((seen) => {
    const source = opened.get(seen.tab) ?? open(requireTab(workbook, seen.tab));
    opened.set(seen.tab, source);
    return readAgain(...source, seen);
  });
}

/** The creatures whose rows the selection touches. */
export function readSelection(workbook: Workbook): { tab: number; entries: Entry[] } {
  const tab = workbook.activeTab();
  const grid = tab.read();
  const advice = 'Go to the bestiary, select a cell in each row that you want, and try again.';
  const bestiary = attempt(() => openTab(workbook, tab, recallChoices(workbook), grid));
  if (isProblem(bestiary) || isOurs(workbook, grid.slice(0, 50))) {
    refuse(`The tab on screen, ${excerpt(tab.name())}, is not a bestiary. ${advice}`);
  }
  const areas = workbook.selection();
  const lines = bestiary.lines.filter(
    (line) =>
      areas.some(({ row, rows }) => line.row >= row && line.row < row + rows) && !isHeading(line),
  );
  if (lines.length === 0) refuse(`No creature is selected. ${advice}`);
  if (lines.length > MAX_UNITS) refuse(`Select at most ${MAX_UNITS} creatures at a time.`);
  return { tab: tab.id, entries: lines.map((line) => readLine(bestiary, line)) };
}
