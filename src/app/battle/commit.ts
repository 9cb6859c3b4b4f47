import { attempt, isProblem, refuse } from '../../core/problem';
import { applies, type Patch } from '../../tables/battle/patch';
import { tableAfter } from '../../tables/battle/stages';
import { readBattle } from '../../tables/battle/table';
import type { Entry } from '../../tables/log/entry';
import { withLog } from './companions';
import { type Held, reread, staleOutputs, write, writePatch } from './held';
import { append, type Draft, mark } from './log';

/** Someone who keeps typing could void an action for ever, so it is tried only this often. */
export const TRIES = 3;

export interface Committed {
  readonly held: Held;
  /** Null if a cell of the patch was edited meanwhile, and then nothing has changed. */
  readonly entry: Entry | null;
}

/** Saves a patch and its log entry, wholly or not at all, in three flushes. */
export function commit(start: Held, draft: Draft, patch: Patch): Committed {
  const { workbook } = start;
  const battle = attempt(() => readBattle(tableAfter(start.outline, patch)));
  if (isProblem(battle)) refuse(`That would leave the battle unreadable. ${battle.problem}`);

  const logged = withLog(start);
  const { log, entry } = append(logged.log, draft, patch);
  workbook.flush();

  const fresh = reread(logged);
  if (!applies(fresh.outline, patch)) {
    const voided = mark(log, [[entry.id, 'void']]);
    workbook.flush();
    return { held: { ...fresh, log: voided }, entry: null };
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
  return { held: { ...written, log: done }, entry };
}
