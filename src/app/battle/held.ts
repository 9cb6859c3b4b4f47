import { isProblem, refuse } from '../../core/problem';
import type { Write } from '../../tables/battle/outline';
import { blankOutputs, noticeWrites, outputWrites } from '../../tables/battle/outputs';
import { type Patch, remainderOf, rollbackOf } from '../../tables/battle/patch';
import { readingOf } from '../../tables/battle/reading';
import { runsOf } from '../../tables/battle/runs';
import { stagesOf } from '../../tables/battle/stages';
import { isNewer, newcomersOf, type Table, tableOf, tableWith } from '../../tables/battle/table';
import type { Tab, Workbook } from '../workbook';
import { entryAt, mark, newestOf, patchAt, voiding } from './log';
import { NEWER, readOutline, readSaved, type Saved } from './saved';

/** A battle under the lock, with no action half done. */
export interface Held extends Saved {
  readonly outline: Table;
}

/** People do not wait for the lock, so cells are found again just before any write. */
export const reread = <H extends Held>(held: H): H => ({
  ...held,
  outline: tableOf(readOutline(held.workbook, held.tab), held.outline),
});

export function writeCells(tab: Tab, writes: readonly Write[]): void {
  for (const { row, column, cells } of runsOf(writes)) tab.write(row, column, cells);
}

export function write(held: Held, writes: readonly Write[]): Held {
  writeCells(held.tab, writes);
  return { ...held, outline: tableWith(held.outline, writes) };
}

/** Makes and sends whatever writes the table calls for. With none, it costs no service call. */
export function mend(held: Held, writesFor: (table: Table) => readonly Write[]): Held {
  if (writesFor(held.outline).length === 0) return held;
  const fresh = reread(held);
  const mended = write(fresh, writesFor(fresh.outline));
  held.workbook.flush();
  return mended;
}

export function writePatch(held: Held, patch: Patch): Held {
  const { first, cells, last } = stagesOf(held.outline, patch);
  const vacated = last.flatMap(({ row, value }) =>
    value === '' ? blankOutputs(held.outline, row) : [],
  );
  return [first, [...cells, ...vacated], last].reduce(write, held);
}

/** The outputs that are out of date, and the notice of whatever is wrong. */
export function staleOutputs(table: Table): Write[] {
  const { battle, warnings } = readingOf(table);
  if (isProblem(battle)) return noticeWrites(table, battle);
  return [...outputWrites(table, battle), ...noticeWrites(table, warnings[0])];
}

/** Rolls back an action that died between its writes, or finishes it if that would lose damage. */
function recover(held: Held): Held {
  const { log, workbook } = held;
  const entry = newestOf(log);
  if (!log || entry?.status !== 'pending') return held;
  // A patch that cannot be read was never written whole, so no cell had been changed yet.
  const patch = patchAt(log, entry) ?? [];
  const marks = voiding(entry).filter(([id]) => id !== null && entryAt(log, id));
  const fresh = reread(held);
  const remainder = entry.kind === 'damage' ? remainderOf(fresh.outline, patch) : null;
  const restored = writePatch(fresh, remainder ?? rollbackOf(fresh.outline, patch));
  workbook.flush();
  const closed = mark(log, remainder ? [[entry.id, 'done']] : marks);
  workbook.flush();
  return { ...restored, log: closed };
}

/** Reads a battle, under the lock, and makes it ready for an action. */
export function hold(workbook: Workbook, sheetId: number): Held {
  const saved = readSaved(workbook, sheetId);
  if (isNewer(saved.outline)) refuse(NEWER);
  const held = recover({ ...saved, outline: tableOf(saved.outline) });
  return mend(held, (table) => newcomersOf(table).ids);
}
