import type { Tab, Workbook } from '../cells/workbook';
import { isProblem, refuse } from '../core/problem';
import { entryAt, mark, newestOf, patchAt, voiding } from './log/log';
import { NEWER, readOutline, readSaved, type Saved } from './saved';
import { type BattleTab, battleTabOf, isNewer, newcomersOf, tabWith } from './tab/battle-tab';
import type { Write } from './tab/outline';
import { blankOutputs, noticeWrites, outputWrites } from './tab/outputs';
import { type Patch, remainderOf, rollbackOf } from './tab/patch';
import { readingOf } from './tab/reading';
import { runsOf } from './tab/runs';
import { stagesOf } from './tab/stages';

/** A battle under the lock, with no action half done. */
export interface Locked extends Saved {
  readonly outline: BattleTab;
}

/** People do not wait for the lock, so cells are found again just before any write. */
export const reread = <H extends Locked>(locked: H): H => ({
  ...locked,
  outline: battleTabOf(readOutline(locked.workbook, locked.tab), locked.outline),
});

export function writeCells(tab: Tab, writes: readonly Write[]): void {
  for (const { row, column, cells } of runsOf(writes)) tab.write(row, column, cells);
}

export function write(locked: Locked, writes: readonly Write[]): Locked {
  writeCells(locked.tab, writes);
  return { ...locked, outline: tabWith(locked.outline, writes) };
}

/** Makes and sends whatever writes the table calls for. With none, it costs no service call. */
export function writeIfNeeded(
  locked: Locked,
  writesFor: (tab: BattleTab) => readonly Write[],
): Locked {
  if (writesFor(locked.outline).length === 0) return locked;
  const fresh = reread(locked);
  const mended = write(fresh, writesFor(fresh.outline));
  locked.workbook.flush();
  return mended;
}

export function writePatch(locked: Locked, patch: Patch): Locked {
  const { first, cells, last } = stagesOf(locked.outline, patch);
  const vacated = last.flatMap(({ row, value }) =>
    value === '' ? blankOutputs(locked.outline, row) : [],
  );
  return [first, [...cells, ...vacated], last].reduce(write, locked);
}

/** The outputs that are out of date, and the notice of whatever is wrong. */
export function staleOutputs(tab: BattleTab): Write[] {
  const { battle, warnings } = readingOf(tab);
  if (isProblem(battle)) return noticeWrites(tab, battle);
  return [...outputWrites(tab, battle), ...noticeWrites(tab, warnings[0])];
}

/** Rolls back an action that died between its writes, or finishes it if that would lose damage. */
function recover(locked: Locked): Locked {
  const { log, workbook } = locked;
  const entry = newestOf(log);
  if (!log || entry?.status !== 'pending') return locked;
  // A patch that cannot be read was never written whole, so no cell had been changed yet.
  const patch = patchAt(log, entry) ?? [];
  const marks = voiding(entry).filter(([id]) => id !== null && entryAt(log, id));
  const fresh = reread(locked);
  const remainder = entry.kind === 'damage' ? remainderOf(fresh.outline, patch) : null;
  const restored = writePatch(fresh, remainder ?? rollbackOf(fresh.outline, patch));
  workbook.flush();
  const closed = mark(log, remainder ? [[entry.id, 'done']] : marks);
  workbook.flush();
  return { ...restored, log: closed };
}

/** Reads a battle, under the lock, and makes it ready for an action. */
export function loadLocked(workbook: Workbook, sheetId: number): Locked {
  const saved = readSaved(workbook, sheetId);
  if (isNewer(saved.outline)) refuse(NEWER);
  const locked = recover({ ...saved, outline: battleTabOf(saved.outline) });
  return writeIfNeeded(locked, (tab) => newcomersOf(tab).ids);
}
