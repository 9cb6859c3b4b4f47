import { attempt, isProblem, refuse } from '../core/problem';
import { withLog } from './companions';
import { type Locked, reread, staleOutputs, write, writePatch } from './locked';
import type { Entry } from './log/entry';
import { append, mark, type NewEntry } from './log/log';
import { migrate } from './migrate';
import { readBattle } from './tab/battle-tab';
import { applies, type Patch } from './tab/patch';
import { tabAfter } from './tab/stages';

/** Someone who keeps typing could void an action for ever, so it is tried only this often. */
export const TRIES = 3;

export interface Committed {
  readonly locked: Locked;
  /** Null if a cell of the patch was edited meanwhile, and then nothing has changed. */
  readonly entry: Entry | null;
}

/** Saves a patch and its log entry, wholly or not at all, in three flushes. */
export function commit(older: Locked, newEntry: NewEntry, patch: Patch): Committed {
  const start = migrate(older);
  const { workbook } = start;
  const battle = attempt(() => readBattle(tabAfter(start.outline, patch)));
  if (isProblem(battle)) refuse(`That would leave the battle unreadable. ${battle.problem}`);

  const logged = withLog(start);
  const { log, entry } = append(logged.log, newEntry, patch);
  workbook.flush();

  const fresh = reread(logged);
  if (!applies(fresh.outline, patch)) {
    const voided = mark(log, [[entry.id, 'void']]);
    workbook.flush();
    return { locked: { ...fresh, log: voided }, entry: null };
  }
  const patched = writePatch(fresh, patch);
  const written = write(patched, staleOutputs(patched.outline));
  const struck = mark(log, [
    [entry.takesBack, 'undone'],
    [entry.restores, 'done'],
  ]);
  workbook.flush();

  // This one cell is the commit.
  const done = mark(struck, [[entry.id, 'done']]);
  workbook.flush();
  return { locked: { ...written, log: done }, entry };
}
