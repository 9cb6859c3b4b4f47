import { addressOf, type CellGrid } from '../../cells/cell';
import { areaOf, widthsOf } from '../../cells/formats';
import type { Tab, Workbook } from '../../cells/workbook';
import { MAX_NAME_LENGTH } from '../../core/limits';
import { parseTerms } from '../../core/powers/notation';
import type { OwnSpell } from '../../core/powers/spells';
import { attempt, isProblem, type Problem, refuse } from '../../core/problem';
import { excerpt } from '../../core/quoting';
import { grouped, listed } from '../../core/words';
import { EDITION_NAMES } from '../../engine/edition';
import { HEADING_BAND, MUTED } from '../sheets/own-tab';

/** The DM's own spells, which add to an edition's or stand in for them. */
export interface SpellsTab {
  readonly tab: number;
  readonly spells: readonly OwnSpell[];
  readonly problems: readonly Problem[];
}

const HEADERS = ['Spell', 'Figures', 'Edition'];
const MAX_SPELLS = 2000;
const EXAMPLE = 'level 2, 3d8 cold, 10-ft burst, range 60 ft, Con half, +1d8 per slot';

const textOf = (cell: unknown): string => String(cell ?? '').trim();

/** The row of its headers, and the column of each. Null for any other tab. */
function layoutOf(grid: CellGrid) {
  const columnsIn = (cells: CellGrid[number]) =>
    HEADERS.map((header) =>
      cells.findIndex((cell) => textOf(cell).toLowerCase() === header.toLowerCase()),
    );
  const row = grid.slice(0, 10).findIndex((cells) =>
    columnsIn(cells)
      .slice(0, 2)
      .every((column) => column >= 0),
  );
  return row < 0 ? null : { row, columns: columnsIn(grid[row] ?? []) };
}

export const isSpellsTab = (top: CellGrid): boolean => layoutOf(top) !== null;

export function readSpellsTab(tab: Tab): SpellsTab {
  const grid = tab.read();
  const { row: top, columns } =
    layoutOf(grid) ?? refuse('The Spells tab needs the headers Spell and Figures.');
  const spells: OwnSpell[] = [];
  const problems: Problem[] = [];
  const fault = (row: number, header: number, why: string) => {
    const cell = addressOf(row, columns[header] ?? 0);
    problems.push({ problem: `${tab.name()}, cell ${cell}: ${why}` });
  };
  grid.slice(top + 1, top + 1 + MAX_SPELLS).forEach((cells, i) => {
    const [name = '', figures = '', written = ''] = columns.map((column) => textOf(cells[column]));
    const row = top + 1 + i;
    const edition = EDITION_NAMES.find((it) =>
      [it, it.replace(/e$/, '')].includes(written.toLowerCase()),
    );
    const terms = attempt(() => parseTerms(figures.replace(/^\((.*)\)$/s, '$1')));
    if (name === '' && figures === '') return;
    if (name === '' || name.length > MAX_NAME_LENGTH) fault(row, 0, 'give the spell a short name.');
    else if (figures === '')
      fault(row, 1, `give ${excerpt(name)} its figures, such as "${EXAMPLE}".`);
    else if (isProblem(terms)) fault(row, 1, terms.problem);
    else if (written && !edition)
      fault(row, 2, `the edition must be ${listed([...EDITION_NAMES, 'blank'], 'or')}.`);
    else spells.push({ spell: { name, ...terms }, edition: edition ?? null });
  });
  if (grid.length > top + 1 + MAX_SPELLS)
    fault(top + 1 + MAX_SPELLS, 0, `only ${grouped(MAX_SPELLS)} spells are read.`);
  return { tab: tab.id, spells, problems };
}

export function addSpellsTab(workbook: Workbook): Tab {
  const tab = workbook.addTab('Spells');
  tab.write(0, 0, [
    [
      'Your own spells',
      "A row adds a spell, or stands in for the SRD's of that name, for creatures mustered from now on.",
    ],
    HEADERS,
    ['Snowball Storm', EXAMPLE],
  ]);
  tab.format({
    styles: [
      { areas: [areaOf(0, 0, 1, 2)], ...MUTED },
      { areas: [areaOf(1, 0, 1, HEADERS.length)], ...HEADING_BAND },
      { areas: [areaOf(2, 0, 500, HEADERS.length)], numberFormat: '@' },
    ],
    widths: widthsOf([180, 600]),
    frozen: { rows: 2, columns: 0 },
  });
  return tab;
}
