import { type BattleTab, tabWith } from './battle-tab';
import { DAMAGE } from './columns';
import { cellAt, columnOf, type Write } from './outline';
import { type Change, columnIn, ID, type Patch, rowOf } from './patch';

/**
 * A patch as writes, in an order that is safe to stop at any point. A row is found by its ID, so
 * the ID of a new row is written first and that of a removed row is cleared last. A Damage cell
 * is emptied first and refilled last, so one that is full beside its wounds was typed afresh.
 */
export interface Stages {
  readonly first: readonly Write[];
  readonly cells: readonly Write[];
  readonly last: readonly Write[];
}

function stageOf(header: string, emptied: boolean): keyof Stages {
  if (header === ID) return emptied ? 'last' : 'first';
  if (header === DAMAGE.header) return emptied ? 'first' : 'last';
  return 'cells';
}

export function stagesOf(tab: BattleTab, patch: Patch): Stages {
  const placed = placeArrivals(tab, patch);
  const stages: Record<keyof Stages, Write[]> = { first: [], cells: [], last: [] };
  // The blanks of a new row are written too, so that a whole army is one rectangle.
  const listed = new Set(
    patch.flatMap(([owner, header]) => (placed.has(owner) ? `${owner}/${header}` : [])),
  );
  const blanks = [...placed.keys()].flatMap((id) =>
    tab.plan.fields
      .filter(({ header }) => !listed.has(`${id}/${header}`))
      .map(({ header }): Change => [id, header, '', '']),
  );
  for (const [owner, header, , value] of [...patch, ...blanks]) {
    const row = rowOf(tab, owner) ?? placed.get(owner);
    const column = columnIn(tab, owner, header);
    if (row === undefined || column === undefined) continue;
    stages[stageOf(header, value === '')].push({ row, column, value });
  }
  return stages;
}

/** A returning unit gets its old row, beside the DM's notes on it. Others get an empty one. */
function placeArrivals(tab: BattleTab, patch: Patch): Map<string, number> {
  const { grid, headers, plan } = tab;
  const arriving = patch.filter(
    ([owner, header, , after]) => header === ID && after !== '' && !tab.rows.has(owner),
  );
  const ours = [...plan.fields, ...plan.shown].map(({ header }) => columnOf(headers, header));
  const isUsed = (row: number) => ours.some((column) => cellAt(grid, row, column) !== '');
  // Checkboxes and formulas filled down a DM's column do not claim a row, but a note does.
  const isNoted = (row: number) =>
    grid[row]?.some((cell) => typeof cell === 'string' && /^[^#]/.test(cell));
  const placed = new Map<string, number>();
  const taken = new Set<number>();
  for (const [owner, , , , row] of arriving) {
    if (row === undefined || row <= headers.row || taken.has(row)) continue;
    if (isUsed(row)) continue;
    placed.set(owner, row);
    taken.add(row);
  }
  let row = headers.row + 1;
  for (const [owner] of arriving) {
    if (placed.has(owner)) continue;
    while (taken.has(row) || isUsed(row) || isNoted(row)) row++;
    placed.set(owner, row++);
  }
  return placed;
}

export function tabAfter(tab: BattleTab, patch: Patch): BattleTab {
  const { first, cells, last } = stagesOf(tab, patch);
  return tabWith(tab, [...first, ...cells, ...last]);
}
