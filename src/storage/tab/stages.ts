import { isBlank } from '../../cells/cell';
import { type BattleTab, tabWith } from './battle-tab';
import { DAMAGE } from './columns';
import { cellAt, columnOf, same, type Write } from './outline';
import { type Change, cellOf, columnIn, ID, type Patch, rowOf, unwrittenOf } from './patch';

const isEntry = ([, header]: Change): boolean => header === DAMAGE.header;

/** Hit points stand beside the Damage cell, so one service call can write the two. */
const isBeside = (tab: BattleTab, [owner, header]: Change): boolean =>
  Math.abs((columnIn(tab, owner, header) ?? NaN) - (columnIn(tab, owner, DAMAGE.header) ?? NaN)) ===
  1;

/**
 * A patch as writes, in an order that is safe to stop at any point. A row is found by its ID, so
 * the ID of a new row is written first and that of a removed row is cleared last. A Damage cell is
 * emptied first and refilled last, with its wounds, so one that is full beside them is a new entry.
 */
export function stagesOf(tab: BattleTab, patch: Patch): Write[][] {
  const placed = placeArrivals(tab, patch);
  const [first, middle, last]: [Write[], Write[], Write[]] = [[], [], []];
  const entries = new Map(patch.filter(isEntry).map(([owner, , , after]) => [owner, after]));
  function stageOf(change: Change): Write[] {
    const [owner, header, , after] = change;
    if (header === ID) return after === '' ? last : first;
    if (!entries.has(owner) || !(isEntry(change) || isBeside(tab, change))) return middle;
    return entries.get(owner) === '' ? first : last;
  }
  // The blanks of a new row are written too, so that a whole army is one rectangle.
  const listed = new Set(
    patch.flatMap(([owner, header]) => (placed.has(owner) ? `${owner}/${header}` : [])),
  );
  const blanks = [...placed.keys()].flatMap((id) =>
    tab.plan.fields
      .filter(({ header }) => !listed.has(`${id}/${header}`))
      .map(({ header }): Change => [id, header, '', '']),
  );
  for (const change of [...patch, ...blanks]) {
    const [owner, header, , value] = change;
    const row = rowOf(tab, owner) ?? placed.get(owner);
    const column = columnIn(tab, owner, header);
    if (row === undefined || column === undefined) continue;
    stageOf(change).push({ row, column, value });
  }
  return [first, middle, last];
}

/**
 * What is left to write of a Damage entry, if another number has been typed in a cell that it had
 * emptied. A rollback has nowhere to put the first number back, and would lose it.
 */
export function remainderOf(tab: BattleTab, patch: Patch): Patch | null {
  const now = ([owner, header]: Change) => cellOf(tab, owner, header);
  const retyped = patch.filter(isEntry).filter((entry) => {
    const [owner, , amount] = entry;
    const wounds = patch.filter((it) => it[0] === owner && !isEntry(it) && it[1] !== ID);
    const shown = wounds.some((it) => same(now(it), it[3]) && !same(it[2], it[3]));
    // With no wound beside it to tell, another number is taken to be a second blow.
    const untold = !wounds.some((it) => isBeside(tab, it)) && !same(now(entry), amount);
    return !isBlank(now(entry)) && (shown || untold);
  });
  return retyped.length > 0 ? unwrittenOf(tab, patch).filter((it) => !retyped.includes(it)) : null;
}

/** A returning unit gets its old row, beside the DM's notes on it. Others get an empty one. */
function placeArrivals(tab: BattleTab, patch: Patch): Map<string, number> {
  const { grid, headers, plan } = tab;
  const arriving = patch.filter(
    ([owner, header, , after]) => header === ID && after !== '' && !tab.rows.has(owner),
  );
  // Outputs that a removed unit left behind do not claim its row.
  const ours = [...plan.fields, DAMAGE].map(({ header }) => columnOf(headers, header));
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

export const tabAfter = (tab: BattleTab, patch: Patch): BattleTab =>
  tabWith(tab, stagesOf(tab, patch).flat());
