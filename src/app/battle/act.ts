import * as v from 'valibot';
import type { Workbook } from '../../cells/workbook';
import { label, whole } from '../../core/command';
import { attempt, isProblem, refuse } from '../../core/problem';
import { actsOf, subjectOf } from '../../engine/command';
import { carryOut } from '../../storage/carry-out';
import { commit, TRIES } from '../../storage/commit';
import { type Locked, loadLocked } from '../../storage/locked';
import { nextUndoOf } from '../../storage/log/log';
import { refresh } from '../../storage/players/mirrors';
import { readSaved } from '../../storage/saved';
import { readBattle } from '../../storage/tab/battle-tab';
import { patchOf } from '../../storage/tab/patch';
import { type Proposal, proposeReroll, proposeUndo } from '../../storage/undo';
import { applyDamageCells } from './apply-damage';
import { checkedOrder, orderSchema } from './orders';
import { viewOf } from './read-view';
import type { ActReply, BattleView } from './view';

export const idSchema = whole(0, Number.MAX_SAFE_INTEGER);
const takingBack = { entry: idSchema, anyway: v.optional(v.boolean()) };

export const actSchema = v.object({
  sheetId: idSchema,
  requestId: label,
  /** The action count of the first command's subject, as the page saw it. */
  seenCount: v.optional(idSchema),
  action: v.variant('type', [
    v.object({ type: v.literal('order'), order: orderSchema }),
    v.object({ type: v.literal('undo'), ...takingBack }),
    v.object({ type: v.literal('reroll'), ...takingBack, order: orderSchema }),
  ]),
});

type Request = v.InferOutput<typeof actSchema>;

const MAX_EDITS = 20;

/** The last step of any change: catch up the mirrors, and show the battle as it now is. */
export function finish(start: Locked): BattleView {
  const locked = refresh(start);
  return viewOf(locked, locked.outline);
}

/** Null when the battle has moved on from what the page saw. */
function propose(locked: Locked, { requestId, seenCount, action }: Request): Proposal | null {
  if (action.type !== 'order' && action.entry !== nextUndoOf(locked.log)) return null;
  if (action.type === 'undo') return proposeUndo(locked, action.entry, requestId);
  const battle = readBattle(locked.outline);
  const order = checkedOrder(battle.rules, action.order);
  if (action.type === 'reroll') return proposeReroll(locked, action.entry, order, requestId);
  const [subject = ''] = order.commands.map(subjectOf);
  if (seenCount !== actsOf(battle, subject)) return null;
  const { after, newEntry } = carryOut(battle, order, requestId);
  return { newEntry, patch: patchOf(locked.outline, battle, after), edits: [] };
}

function actOn(start: Locked, request: Request, tries = TRIES): ActReply {
  const { action, requestId } = request;
  const earlier = start.log?.tail.find(
    ({ entry }) => entry.requestId === requestId && ['done', 'undone'].includes(entry.status),
  )?.entry;
  if (earlier) {
    const { id, line, dice } = earlier;
    return { outcome: 'done', view: finish(start), entry: id, story: { line, dice } };
  }
  // Settling first would put another entry in the way of the one to take back.
  const ready = action.type === 'order' ? applyDamageCells(start) : start;
  const proposal = propose(ready, request);
  if (!proposal) return { outcome: 'stale', view: finish(ready) };
  const { newEntry, patch, edits } = proposal;
  if (action.type !== 'order' && edits.length > 0 && !action.anyway) {
    return { outcome: 'conflict', view: finish(ready), edits: edits.slice(0, MAX_EDITS) };
  }
  const { locked, entry } = commit(ready, newEntry, patch);
  // A hand edit is only input, so the action runs again on it, with the same dice.
  if (!entry && tries > 1) return actOn(locked, request, tries - 1);
  const view = finish(locked);
  if (!entry) return { outcome: 'stale', view };
  return {
    outcome: 'done',
    view,
    entry: entry.id,
    story: { line: newEntry.line, dice: newEntry.dice },
  };
}

export function act(workbook: Workbook, request: Request): ActReply {
  const { sheetId } = request;
  const reply = workbook.locked((): ActReply => {
    const answer = attempt(() => actOn(loadLocked(workbook, sheetId), request));
    if (!isProblem(answer)) return answer;
    // Holding it again rolls back whatever the failure left half done.
    const view = attempt(() => finish(loadLocked(workbook, sheetId)));
    return {
      outcome: 'refused',
      refusal: answer,
      view: isProblem(view) ? viewOf(readSaved(workbook, sheetId)) : view,
    };
  });
  return reply ?? { outcome: 'busy' };
}

/** For changes that are not actions, and so have no queue to send them again. */
export const whileLocked = <T extends object>(workbook: Workbook, work: () => T): T =>
  workbook.locked(work) ??
  refuse('Someone else is saving to this file. Wait a moment, then try again.');
