import type { TableEdition } from '../../bestiary/edition';
import { type Entry, readLine, readSummary } from '../../bestiary/read';
import { isHeading, openBestiary } from '../../bestiary/table';
import { areaOf } from '../../cells/formats';
import type { Workbook } from '../../cells/workbook';
import type { EditionName } from '../../core/creature';
import { MAX_UNITS } from '../../core/limits';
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
  const part = attempt(() => openBestiary(grid, workbook.calendar, choices.matches[tab.id]));
  if (!isProblem(part)) {
    const [first, last] = [part.lines[0], part.lines[part.lines.length - 1]];
    const line = first && last && { ...last, row: where.row, layout: first.layout };
    const entry = line && readLine({ ...part, edition: where.tableEdition ?? part.edition }, line);
    if (entry && last?.row === grid.length - 1 && isIt(entry.creature)) return entry;
  }
  const whole = openTab(workbook, tab, choices);
  const moved = whole.lines.find(
    (line) => line.name === where.name && isIt(readSummary(whole, line)),
  );
  if (!moved)
    refuse(`${excerpt(where.name)} is no longer in ${excerpt(tab.name())}. Search again.`);
  return readLine(whole, moved);
}

/** The creatures whose rows the selection touches. */
export function readSelection(workbook: Workbook): { tab: number; entries: Entry[] } {
  const tab = workbook.activeTab();
  const grid = tab.read();
  const advice = 'Go to the bestiary, select a cell in each row that you want, and try again.';
  const match = recallChoices(workbook).matches[tab.id];
  const bestiary = attempt(() => openBestiary(grid, workbook.calendar, match));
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
