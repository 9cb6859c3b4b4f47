import { addressOf, isBlank, type PlainCell } from '../../cells/cell';
import type { Battle, Unit } from '../../core/battle';
import type { Problem } from '../../core/problem';
import { isAwaited } from '../../core/reinforcements';
import type { BattleTab } from './battle-tab';
import { ALIVE, DAMAGE, HEALTH, LINKS, UNIT_FIELDS } from './columns';
import { type Cells, quoted, writeSettings, writeUnit } from './fields';
import { cellAt, columnOf, same } from './outline';

/** Whose cell it is, when it is not a unit's. */
export const SETTINGS = 'settings';
export const ID = UNIT_FIELDS.id.header;

/** One cell. The change that clears an ID also notes its row, where an undo puts the unit back. */
export type Change = readonly [
  owner: string,
  header: string,
  before: PlainCell,
  after: PlainCell,
  row?: number,
];
export type Patch = readonly Change[];

export const rowOf = (tab: BattleTab, owner: string): number | undefined =>
  owner === SETTINGS ? tab.labels.row + 1 : tab.rows.get(owner);

export const columnIn = (tab: BattleTab, owner: string, header: string): number | undefined =>
  columnOf(owner === SETTINGS ? tab.labels : tab.headers, header);

/** Every cell of a unit that has no row is blank. */
export const cellOf = (tab: BattleTab, owner: string, header: string): PlainCell =>
  cellAt(tab.grid, rowOf(tab, owner) ?? -1, columnIn(tab, owner, header));

/** Sets cells, leaving out those that already hold the value. */
export function setting(
  tab: BattleTab,
  owner: string,
  cells: Iterable<readonly [string, PlainCell]>,
): Change[] {
  const changes: Change[] = [];
  for (const [header, after] of cells) {
    const before = cellOf(tab, owner, header);
    if (same(before, after)) continue;
    const leaves = header === ID && after === '';
    changes.push(
      leaves
        ? [owner, header, before, after, rowOf(tab, owner) ?? 0]
        : [owner, header, before, after],
    );
  }
  return changes;
}

const clearing = (tab: BattleTab, id: string): Change[] =>
  setting(
    tab,
    id,
    [...tab.plan.fields, DAMAGE].map(({ header }) => [header, '']),
  );

/** The cells to change. One that means the same as before is left as it was typed. */
export function patchOf(tab: BattleTab, before: Battle, after: Battle): Patch {
  const { layout } = tab.plan;
  const differing = (was: Cells | undefined, now: Cells) =>
    [...now].filter(([header, cell]) => was?.get(header) !== cell);
  const left = new Map<string, Unit>(before.units.map((unit) => [unit.id, unit]));
  const units = after.units.flatMap((unit) => {
    const was = left.get(unit.id);
    left.delete(unit.id);
    if (was === unit) return [];
    // One whose Arrives was typed is held back, whatever its other cells say.
    const written = was && !isAwaited(was) ? writeUnit(layout, was) : undefined;
    return setting(tab, unit.id, differing(written, writeUnit(layout, unit)));
  });
  const settings = differing(writeSettings(layout, before), writeSettings(layout, after));
  return [
    ...setting(tab, SETTINGS, settings),
    ...units,
    ...[...left.keys()].flatMap((id) => clearing(tab, id)),
  ];
}

const ownersWhose = (patch: Patch, test: (change: Change) => boolean): Set<string> =>
  new Set(patch.filter((change) => change[1] === ID && test(change)).map(([owner]) => owner));

const arrivals = (patch: Patch) => ownersWhose(patch, ([, , before]) => isBlank(before));
const departures = (patch: Patch) => ownersWhose(patch, ([, , , after]) => isBlank(after));

/** The changes whose cells still hold what the patch found in them. */
export function unwrittenOf(tab: BattleTab, patch: Patch): Patch {
  const arriving = arrivals(patch);
  return patch.filter(
    ([owner, header, before]) =>
      (arriving.has(owner) || rowOf(tab, owner) !== undefined) &&
      same(cellOf(tab, owner, header), before),
  );
}

export const applies = (tab: BattleTab, patch: Patch): boolean =>
  unwrittenOf(tab, patch).length === patch.length;

/** Whether the tab holds some of a patch, and still holds what it found in all its other cells. */
export function isHalfWritten(tab: BattleTab, patch: Patch): boolean {
  const changes = patch.filter(([, , before, after]) => !same(before, after));
  const [written, unwritten] = [rollbackOf(tab, changes).length, unwrittenOf(tab, changes).length];
  return written > 0 && unwritten > 0 && written + unwritten === changes.length;
}

const reversed = ([owner, header, before, , row]: Change, now: PlainCell): Change =>
  row === undefined ? [owner, header, now, before] : [owner, header, now, before, row];

/** Takes back as much of a patch as was written. A cell edited since is left: the person wins. */
export const rollbackOf = (tab: BattleTab, patch: Patch): Patch =>
  patch
    .filter(([owner, header, , after]) => same(cellOf(tab, owner, header), after))
    .map((change) => reversed(change, change[3]));

/** The patch that takes back a whole action, and the hand edits that it would overwrite or miss. */
export function undoOf(tab: BattleTab, done: Patch): { patch: Patch; edits: Problem[] } {
  const [arrived, departed] = [arrivals(done), departures(done)];
  const patch: Change[] = [];
  const edits: Problem[] = [];
  const missing = new Set<string>();
  const written = new Set<string>();
  const entries = [DAMAGE, HEALTH, ALIVE, ...tab.plan.layout.outputs];
  for (const change of done) {
    const [owner, header, before, after] = change;
    // Refilled, a Damage cell or a typed total would be applied again.
    if (owner !== SETTINGS && entries.some((entry) => entry.header === header)) continue;
    if (owner === SETTINGS && header === LINKS.names.header) continue;
    if (rowOf(tab, owner) === undefined && !departed.has(owner)) {
      if (!arrived.has(owner)) missing.add(owner);
      continue;
    }
    const now = cellOf(tab, owner, header);
    if (arrived.has(owner)) written.add(`${owner}/${header}`);
    if (same(now, before)) continue;
    if (!same(now, after)) edits.push(editOf(tab, owner, header, after));
    if (!arrived.has(owner)) patch.push(reversed(change, now));
  }
  for (const change of [...arrived].flatMap((id) => clearing(tab, id))) {
    const [owner, header] = change;
    if (!written.has(`${owner}/${header}`)) edits.push(editOf(tab, owner, header, ''));
    patch.push(change);
  }
  for (const id of missing) {
    edits.push({
      problem: `The row of unit ${id} has been deleted, so its part cannot be undone.`,
    });
  }
  return { patch, edits };
}

function editOf(tab: BattleTab, owner: string, header: string, was: PlainCell): Problem {
  const cell = addressOf(rowOf(tab, owner) ?? 0, columnIn(tab, owner, header) ?? 0);
  const whose = owner === SETTINGS ? '' : ` of ${cellOf(tab, owner, UNIT_FIELDS.name.header)}`;
  const now = quoted(cellOf(tab, owner, header));
  return {
    problem: `${header}${whose} (${cell}) was changed from ${quoted(was)} to ${now}.`,
    cell,
  };
}
