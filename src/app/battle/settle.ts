import { attempt, isProblem } from '../../core/problem';
import { settlementOf } from '../../tables/battle/damage';
import { noticeWrites } from '../../tables/battle/outputs';
import { isNewer, readBattle } from '../../tables/battle/table';
import type { Workbook } from '../workbook';
import { commit, TRIES } from './commit';
import { type Held, hold, writeCells } from './held';
import { refresh } from './mirrors';
import { PLAIN } from './orders';
import { glanceAt } from './saved';

/** Applies the Damage column as an entry of its own, and again if more was typed meanwhile. */
export function settle(start: Held): Held {
  let held = start;
  for (let sweep = 0; sweep < TRIES; sweep++) {
    const battle = readBattle(held.outline);
    const { patch, story } = settlementOf(held.outline, battle);
    if (patch.length === 0) break;
    const draft = {
      ...PLAIN,
      ...story,
      requestId: '',
      round: battle.round,
      actor: 'Damage column',
    };
    held = commit(held, { ...draft, kind: 'damage' }, patch).held;
  }
  return held;
}

/** Follows a hand edit of any tab. A phone has no sidebar, so a problem is told in the tab. */
export function settleEdit(workbook: Workbook, sheetId: number): void {
  const tab = workbook.tab(sheetId);
  const top = tab && glanceAt(workbook, tab);
  if (!top || isNewer(top)) return;
  workbook.locked(() => {
    const outcome = attempt(() => refresh(settle(hold(workbook, sheetId))));
    if (!isProblem(outcome)) return outcome;
    // Holding it again rolls back whatever the failure left half done.
    attempt(() => hold(workbook, sheetId));
    const outline = glanceAt(workbook, tab);
    attempt(() => {
      if (outline) writeCells(tab, noticeWrites(outline, outcome));
      workbook.flush();
    });
    return outcome;
  });
}
