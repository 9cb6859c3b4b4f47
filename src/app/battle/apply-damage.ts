import type { Workbook } from '../../cells/workbook';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { PLAIN } from '../../storage/carry-out';
import { commit } from '../../storage/commit';
import { type Locked, loadLocked, send, TRIES } from '../../storage/locked';
import { type Typing, withTyping } from '../../storage/overwritten';
import { drawMirrors, refresh } from '../../storage/players/mirrors';
import { glanceAt, readSaved, type Saved } from '../../storage/saved';
import { isNewer, readBattle } from '../../storage/tab/battle-tab';
import { appliedDamageOf } from '../../storage/tab/damage-cells';
import { noticeWrites } from '../../storage/tab/outputs';
import { isCatalogued } from './catalogue';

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

/**
 * After a refusal, rolls back whatever it left half done, and empties the players' tabs if the
 * battle cannot be read. A phone has no sidebar, so what is wrong is told in the tab.
 */
export function settle(workbook: Workbook, sheetId: number, refusal?: Problem): Saved {
  const locked = attempt(() => refresh(loadLocked(workbook, sheetId)));
  const saved = isProblem(locked) ? readSaved(workbook, sheetId) : locked;
  if (isNewer(saved.outline)) return saved;
  if (isProblem(locked)) drawMirrors(saved, null);
  const problem = isProblem(locked) ? locked : refusal;
  const notice = problem ? noticeWrites(saved.outline, problem) : [];
  if (notice.length > 0) attempt(() => send(saved, saved.outline.grid, [notice]));
  return saved;
}

/** Takes in whatever was typed, and brings the rest into line with it. Needs the lock. */
export function catchUp(workbook: Workbook, sheetId: number, typing?: Typing): Saved {
  const outcome = attempt(() => {
    const locked = loadLocked(workbook, sheetId);
    return refresh(applyDamageCells(typing ? withTyping(locked, typing) : locked));
  });
  return isProblem(outcome) ? settle(workbook, sheetId, outcome) : outcome;
}

/** Follows a hand edit of any tab. What it typed over is asked for only if the tab is a battle. */
export function followEdit(
  workbook: Workbook,
  sheetId: number,
  typed: () => Typing | undefined,
): void {
  // A known battle is not read before the lock, which would cost a flush to forget.
  if (!isCatalogued(workbook, sheetId)) {
    const tab = workbook.tab(sheetId);
    if (!tab || !glanceAt(workbook, tab)) return;
  }
  const typing = typed();
  workbook.locked(() => attempt(() => catchUp(workbook, sheetId, typing)));
}
