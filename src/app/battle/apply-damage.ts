import type { Workbook } from '../../cells/workbook';
import { attempt, isProblem } from '../../core/problem';
import { PLAIN } from '../../storage/carry-out';
import { commit, TRIES } from '../../storage/commit';
import { type Locked, loadLocked, writeCells } from '../../storage/locked';
import { refresh } from '../../storage/players/mirrors';
import { glanceAt } from '../../storage/saved';
import { isNewer, readBattle } from '../../storage/tab/battle-tab';
import { appliedDamageOf } from '../../storage/tab/damage-cells';
import { noticeWrites } from '../../storage/tab/outputs';

/** Applies the Damage column as an entry of its own, and again if more was typed meanwhile. */
export function applyDamageCells(start: Locked): Locked {
  let locked = start;
  for (let sweep = 0; sweep < TRIES; sweep++) {
    const battle = readBattle(locked.outline);
    const { patch, story } = appliedDamageOf(locked.outline, battle);
    if (patch.length === 0) break;
    const newEntry = {
      ...PLAIN,
      ...story,
      requestId: '',
      round: battle.round,
      actor: 'Damage column',
    };
    locked = commit(locked, { ...newEntry, kind: 'damage' }, patch).locked;
  }
  return locked;
}

/** Follows a hand edit of any tab. A phone has no sidebar, so a problem is told in the tab. */
export function followEdit(workbook: Workbook, sheetId: number): void {
  const tab = workbook.tab(sheetId);
  const top = tab && glanceAt(workbook, tab);
  if (!top || isNewer(top)) return;
  workbook.locked(() => {
    const outcome = attempt(() => refresh(applyDamageCells(loadLocked(workbook, sheetId))));
    if (!isProblem(outcome)) return outcome;
    // Holding it again rolls back whatever the failure left half done.
    attempt(() => loadLocked(workbook, sheetId));
    const outline = glanceAt(workbook, tab);
    attempt(() => {
      if (outline) writeCells(tab, noticeWrites(outline, outcome));
      workbook.flush();
    });
    return outcome;
  });
}
