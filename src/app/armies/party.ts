// The Party tab is a bestiary like any other, so search, lists and formulas all find its rows.

import { fitRow } from '../../bestiary/new-row';
import { makeRoutines } from '../../bestiary/notation/attack-line';
import { openBestiary } from '../../bestiary/table';
import { areaOf, widthsOf } from '../../cells/formats';
import type { Workbook } from '../../cells/workbook';
import type { Unit } from '../../core/battle';
import { type Creature, type EditionName, isPc } from '../../core/creature';
import { isProblem } from '../../core/problem';
import type { Kind, Levy } from '../../editions/levy';
import { serverOf } from '../../storage/edition';
import { findOwnTab, HEADING_BAND, MUTED, PARTY_HEADING } from '../sheets/own-tab';
import { type Find, finderOf, sourcesIn } from './lookup';

const TOP = [
  [
    PARTY_HEADING,
    'Muster and army lists find these by name. Edit a row when its PC gains a level.',
  ],
  ['Name', 'Edition', 'Type', 'Size', 'HP', 'AC', 'Hit Dice', 'Initiative', 'Speed', 'Full Attack'],
];

/** Each takes the row of its name if there is one, and keeps whatever the DM has put beside it. */
export function writeParty(workbook: Workbook, creatures: readonly Creature[]): void {
  if (creatures.length === 0) return;
  const [found, shown] = [findOwnTab(workbook, PARTY_HEADING), workbook.activeTab()];
  const tab = found ?? workbook.addTab('Party');
  if (!found) {
    tab.write(0, 0, TOP);
    tab.format({
      styles: [
        { areas: [areaOf(0, 0, 1, 2)], ...MUTED },
        { areas: [areaOf(1, 0, 1, 26)], ...HEADING_BAND },
      ],
      widths: widthsOf([180]),
      frozen: { rows: 2, columns: 0 },
    });
    shown.show();
  }
  for (const creature of creatures) {
    const grid = tab.read();
    const { lines } = openBestiary(grid, workbook.calendar);
    const old = lines.find(
      ({ name, cells }) =>
        name.toLowerCase() === creature.name.toLowerCase() && cells.includes(creature.edition),
    );
    const block = { entry: { creature, row: 0, notes: [] }, cells: new Map(), unread: [] };
    const { entry, cells, added, headerRow } = fitRow(grid, block, workbook.calendar, []);
    if (entry.row < grid.length) continue;
    if (added.length > 0) tab.write(headerRow, cells.length - added.length, [added]);
    const isOurs = (at: number) =>
      at >= cells.length - added.length || old?.layout.columns.some(({ index }) => index === at);
    if (!old) tab.write(grid.length, 0, [cells]);
    else
      for (const [at, cell] of cells.entries())
        if (isOurs(at) && cell !== (old.cells[at] ?? '')) tab.write(old.row, at, [[cell]]);
  }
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
export function namerOf(find: Find) {
  const strangers = new Map<string, Creature>();
  const nameOf = (kind: Pick<Kind, 'creature' | 'pc'>): string => {
    const creature = marked(kind);
    for (let n = 0; ; n++) {
      const name = n === 0 ? creature.name : `Custom ${n > 1 ? `${n} ` : ''}${creature.name}`;
      const known = strangers.get(name) ?? find(name);
      if (isProblem(known)) strangers.set(name, { ...creature, name });
      // A PC on the Party tab may have gained a level since.
      else if (!(kind.pc && isPc(known)) && figuresOf(known) !== figuresOf(creature)) continue;
      return name;
    }
  };
  return { nameOf, strangers };
}
