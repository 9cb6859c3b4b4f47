// The Party tab is a bestiary like any other, so search, lists and formulas all find its rows.

import { type FittedRow, fitRow } from '../../bestiary/new-row';
import { makeRoutines } from '../../bestiary/notation/attack-line';
import { openBestiary } from '../../bestiary/table';
import type { Calendar, CellGrid } from '../../cells/cell';
import { areaOf, widthsOf } from '../../cells/formats';
import { sketchOf } from '../../cells/sketch';
import type { Tab, Workbook } from '../../cells/workbook';
import type { Unit } from '../../core/battle';
import { type Creature, type EditionName, isPc } from '../../core/creature';
import { isProblem } from '../../core/problem';
import type { Kind, Levy } from '../../editions/levy';
import { serverOf } from '../../storage/edition';
import { type Placing, putRow } from '../bestiary/put-row';
import { findOwnTab, HEADING_BAND, MUTED, PARTY_HEADING } from '../sheets/own-tab';
import { type Find, finderOf, sourcesIn } from './lookup';

const TOP = [
  [
    PARTY_HEADING,
    'Muster and army lists find these by name. Edit a row when its PC gains a level.',
  ],
  ['Name', 'Edition', 'Type', 'Size', 'HP', 'AC', 'Hit Dice', 'Initiative', 'Speed', 'Full Attack'],
];

const fitted = (grid: CellGrid, creature: Creature, calendar: Calendar): FittedRow =>
  fitRow(
    grid,
    { entry: { creature, row: 0, notes: [] }, cells: new Map(), unread: [] },
    calendar,
    [],
  );

/** It takes the row of its name if there is one, and keeps whatever the DM has put beside it. */
function placingOf(grid: CellGrid, creature: Creature, calendar: Calendar): Placing {
  const fit = fitted(grid, creature, calendar);
  const old = openBestiary(grid, calendar).lines.find(
    ({ name, cells }) =>
      name.toLowerCase() === creature.name.toLowerCase() && cells.includes(creature.edition),
  );
  if (!old) return fit;
  const isOurs = (at: number) =>
    at >= fit.cells.length - fit.added.length ||
    old.layout.columns.some(({ index }) => index === at);
  const changes = fit.cells.flatMap((value, column) =>
    isOurs(column) && value !== (old.cells[column] ?? '') ? { row: old.row, column, value } : [],
  );
  return { ...fit, changes };
}

function addPartyTab(workbook: Workbook, fill: (tab: Tab) => void): void {
  const shown = workbook.activeTab();
  const tab = sketchOf(workbook.addTab('Party'));
  shown.show();
  tab.write(0, 0, TOP);
  fill(tab);
  tab.send();
  tab.format({
    styles: [
      { areas: [areaOf(0, 0, 1, 2)], ...MUTED },
      { areas: [areaOf(1, 0, 1, 26)], ...HEADING_BAND },
    ],
    widths: widthsOf([180]),
    frozen: { rows: 2, columns: 0 },
  });
}

export function writeParty(workbook: Workbook, creatures: readonly Creature[]): void {
  if (creatures.length === 0) return;
  const fill = (tab: Tab) => {
    for (const creature of creatures) {
      putRow(workbook, tab, (grid) => placingOf(grid, creature, workbook.calendar));
    }
  };
  const found = findOwnTab(workbook, PARTY_HEADING);
  if (found) fill(found);
  else addPartyTab(workbook, fill);
}

/** A PC's type says that it is one. */
const marked = ({ creature, pc }: Pick<Kind, 'creature' | 'pc'>): Creature =>
  pc && !isPc(creature)
    ? {
        ...creature,
        prose: { ...creature.prose, type: `${creature.prose.type || 'humanoid'} (PC)` },
      }
    : creature;

const pcsOf = ({ leaders = [], ...levy }: Levy): Creature[] =>
  [levy, ...leaders].filter(({ pc, creature }) => pc && creature.name !== 'PC').map(marked);

/** Saves the named PCs among these recruits. Unless they were `typed`, only those that no bestiary has. */
export function savePcs(
  workbook: Workbook,
  rules: EditionName,
  units: readonly Unit[],
  typed: boolean,
) {
  const pcs = units.flatMap((unit) => pcsOf(serverOf(rules).levyOf(unit)));
  const find = typed ? null : finderOf(sourcesIn(workbook).sources, rules);
  const saved = pcs.filter(({ name }) => !find || isProblem(find(name)));
  writeParty(workbook, saved);
  return { saved: saved.map(({ name }) => name) };
}

const figuresOf = ({ hp, ac, routines }: Creature): string =>
  `${hp} ${ac} ${makeRoutines(routines).toLowerCase()}`;

/** Gives each creature a name that a list will find it by. Those that no bestiary has go in `strangers`. */
export function namerOf(find: Find, calendar: Calendar) {
  const strangers = new Map<string, Creature>();
  const readBack = new Map<string, string>();
  /** A row may say more than was written in it, such as that a javelin is thrown. */
  function isAlike(known: Creature, creature: Creature): boolean {
    const [theirs, ours] = [figuresOf(known), figuresOf(creature)];
    if (theirs !== ours && !readBack.has(ours)) {
      readBack.set(ours, figuresOf(fitted(TOP, creature, calendar).entry.creature));
    }
    return theirs === ours || theirs === readBack.get(ours);
  }
  const nameOf = (kind: Pick<Kind, 'creature' | 'pc'>): string => {
    const creature = marked(kind);
    for (let n = 0; ; n++) {
      const name = n === 0 ? creature.name : `Custom ${n > 1 ? `${n} ` : ''}${creature.name}`;
      const known = strangers.get(name) ?? find(name);
      if (isProblem(known)) strangers.set(name, { ...creature, name });
      // A PC on the Party tab may have gained a level since.
      else if (!(kind.pc && isPc(known)) && !isAlike(known, creature)) continue;
      return name;
    }
  };
  return { nameOf, strangers };
}
