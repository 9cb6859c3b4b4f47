import { attempt, isProblem, refuse } from '../core/problem';
import { withLog } from './companions';
import { type Locked, reread, staleOutputs, writeIfNeeded, writeStages } from './locked';
import type { Entry } from './log/entry';
import { append, confirmed, isInPlace, mark, type NewEntry } from './log/log';
import { migrate } from './migrate';
import { type BattleTab, readBattle } from './tab/battle-tab';
import { namesNoted } from './tab/moved-names';
import type { Write } from './tab/outline';
import { applies, cellOf, ID, type Patch, rowOf, unwrittenOf } from './tab/patch';
import { stagesOf, tabAfter } from './tab/stages';

export interface Committed {
  readonly locked: Locked;
  /** Null if a cell of the patch was edited meanwhile, and then nothing has changed. */
  readonly entry: Entry | null;
}

/**
 * What is left of a patch, and the outputs that follow from it. Those of a row that is filled or
 * emptied wait, so that some of any row hit by mistake is left to know it by.
 */
function stagesWithOutputs(tab: BattleTab, patch: Patch): (readonly Write[])[] {
  const left = unwrittenOf(tab, patch);
  const after = tabAfter(tab, left);
  const movers = left.filter(([, header]) => header === ID).map(([owner]) => owner);
  const waiting = new Set(movers.map((id) => rowOf(cellOf(tab, id, ID) ? tab : after, id)));
  return [...stagesOf(tab, left), staleOutputs(after).filter(({ row }) => !waiting.has(row))];
}

/** Saves a patch and its log entry, wholly or not at all, in three flushes. */
export function commit(older: Locked, newEntry: NewEntry, changes: Patch): Committed {
  const start = migrate(older);
  const { workbook } = start;
  const after = tabAfter(start.outline, changes);
  const battle = attempt(() => readBattle(after));
  if (isProblem(battle)) refuse(`That would leave the battle unreadable. ${battle.problem}`);
  const patch = [...changes, ...namesNoted(after)];

  const logged = withLog(start);
  const { log, entry } = append(logged.log, newEntry, patch);
  workbook.flush();

  const fresh = reread(logged);
  // If the log has moved, the patch that an undo read may have been another entry's.
  const isAimed = entry.takesBack === null || isInPlace(log, entry.takesBack);
  if (!isAimed || !applies(fresh.outline, patch)) {
    const voided = mark(log, [[entry.id, 'void']]);
    workbook.flush();
    return { locked: { ...fresh, log: confirmed(workbook, voided, entry, patch) }, entry: null };
  }
  const struck = mark(log, [
    [entry.takesBack, 'undone'],
    [entry.restores, 'done'],
  ]);
  const written = writeStages(fresh, (tab) => stagesWithOutputs(tab, patch));
  workbook.flush();

  // This one cell is the commit.
  const done = mark(struck, [[entry.id, 'done']]);
  const moves = patch.some(([, header]) => header === ID);
  const whole = moves ? writeIfNeeded(written, staleOutputs) : written;
  workbook.flush();
  return { locked: { ...whole, log: confirmed(workbook, done, entry, patch) }, entry };
}
