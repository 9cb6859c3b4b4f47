import type { Workbook } from '../cells/workbook';
import { findRows, type Log, openLog, patchAt, pendingOf, type Row, reopened } from './log/log';
import { linkOf, type Saved } from './saved';
import type { BattleTab } from './tab/battle-tab';
import { refuseMovedNames } from './tab/moved-names';
import { isHalfWritten, type Patch, rollbackOf } from './tab/patch';
import { tabAfter } from './tab/stages';

/** An action that has not happened, though some of its cells may have been written. */
export interface Unfinished extends Row {
  readonly patch: Patch;
  /** The one that `row` is a row of. */
  readonly log: Log;
}

/** A copy is held against this many of its original's failures. */
const SUSPECTS = 5;

// A patch that cannot be read was never written whole, so no cell had been changed yet.
const withPatch = (log: Log, found: Row): Unfinished => ({
  ...found,
  log,
  patch: patchAt(log, found.entry, found.row) ?? [],
});

/** A tab copied in the middle of an action has no log yet, but its original's tells of it. */
function inherited({ workbook, tab }: Saved, outline: BattleTab): Unfinished | null {
  const [original, logId] = [linkOf(outline, 'own'), linkOf(outline, 'log')];
  const logTab = original === tab.id || logId === null ? null : workbook.tab(logId);
  const log = logTab && original !== null && openLog(workbook, logTab, original);
  if (!log) return null;
  const failures = findRows(log, 'status', ['pending', 'void'], SUSPECTS);
  const suspects = failures.map((found) => withPatch(log, found));
  return suspects.find(({ patch }) => isHalfWritten(outline, patch)) ?? null;
}

function pendingIn(workbook: Workbook, log: Log | null): Unfinished | null {
  const pending = log && pendingOf(log);
  if (!pending) return null;
  workbook.forgetReads();
  return withPatch(log, pending);
}

export function unfinishedOf(saved: Saved, outline: BattleTab): Unfinished | null {
  const { workbook, log } = saved;
  if (!log) return inherited(saved, outline);
  const pending = pendingIn(workbook, log);
  // Its patch may only have moved while it was being read.
  return pending?.patch.length === 0 ? pendingIn(workbook, reopened(workbook, log)) : pending;
}

/** The tab without what an unfinished action wrote. Refuses one that a partial sort has muddled. */
export function committedTab(found: BattleTab, unfinished: Unfinished | null): BattleTab {
  const tab = unfinished ? tabAfter(found, rollbackOf(found, unfinished.patch)) : found;
  refuseMovedNames(tab);
  return tab;
}
