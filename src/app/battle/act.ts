import * as v from 'valibot';
import type { Workbook } from '../../cells/workbook';
import { label, whole } from '../../core/command';
import { MAX_CLICKS } from '../../core/limits';
import { attempt, isProblem, refuse } from '../../core/problem';
import { actsOf, subjectOf } from '../../engine/command';
import { carryOut } from '../../storage/carry-out';
import { commit } from '../../storage/commit';
import { type Locked, loadLocked, TRIES } from '../../storage/locked';
import { storyIn } from '../../storage/log/entry';
import { entryAt, entryOf, type Log, nextUndoOf, stands } from '../../storage/log/log';
import { refresh } from '../../storage/players/mirrors';
import { readBattle } from '../../storage/tab/battle-tab';
import { patchOf } from '../../storage/tab/patch';
import { type Proposal, proposeReroll, proposeUndo } from '../../storage/undo';
import { applyDamageCells, settle } from './apply-damage';
import { checkedOrder, orderSchema } from './orders';
import { viewOf } from './read-view';
import type { ActReply, BattleView, Outcome } from './view';

export const idSchema = whole(0, Number.MAX_SAFE_INTEGER);

const takingBack = {
  /** A log entry; the request that made one; or whatever is next, if nobody else has acted since. */
  entry: v.union([idSchema, label, v.object({ since: idSchema })]),
  anyway: v.optional(v.boolean()),
};

const clickSchema = v.object({
  requestId: label,
  /** The action count of the first command's subject, as the page saw it. */
  seenCount: v.optional(idSchema),
  action: v.variant('type', [
    v.object({ type: v.literal('order'), order: orderSchema }),
    // Unless it is `exact`, an undo means a Damage cell that was typed before the page could know.
    v.object({ type: v.literal('undo'), ...takingBack, exact: v.optional(v.boolean()) }),
    v.object({ type: v.literal('reroll'), ...takingBack, order: orderSchema }),
  ]),
});

export const actSchema = v.object({
  sheetId: idSchema,
  ...clickSchema.entries,
  /** The clicks that waited behind this one. Each is an entry of its own. */
  more: v.optional(v.pipe(v.array(clickSchema), v.maxLength(MAX_CLICKS - 1))),
  /** It may have been sent before, however long ago. */
  again: v.optional(v.boolean()),
});

type Request = v.InferOutput<typeof actSchema>;
type Click = v.InferOutput<typeof clickSchema>;
type Aim = v.InferOutput<typeof takingBack.entry>;

const MAX_EDITS = 20;
/** Others wait 15 seconds for the lock, so the clicks left after this long go in the next request. */
const MAX_HOLD_MS = 10_000;

const clicksOf = (request: Request): Click[] => [request, ...(request.more ?? [])];

/** The last step of any change: catch up the mirrors, and show the battle as it now is. */
export function finish(start: Locked): BattleView {
  const locked = refresh(start);
  return viewOf(locked, locked.outline);
}

/** The entry to take back, if it is the one that the page meant, or Damage typed on top of that. */
function targetOf(log: Log | null, aim: Aim, request: Request, orDamage: boolean): number | null {
  const next = nextUndoOf(log);
  if (!log || next === null) return null;
  if (typeof aim === 'object') {
    const ours = new Set(clicksOf(request).map(({ requestId }) => requestId));
    const news = log.tail.filter(({ entry }) => entry.id > aim.since && stands(entry));
    return news.every(({ entry }) => ours.has(entry.requestId)) ? next : null;
  }
  const meant = typeof aim === 'number' ? aim : entryOf(log, aim, true)?.id;
  let under: number | null = next;
  while (orDamage && under !== null && under > (meant ?? Infinity)) {
    const entry = entryAt(log, under);
    under = entry?.kind === 'damage' && (entry.undoBefore ?? 0) < under ? entry.undoBefore : null;
  }
  return under === meant ? next : null;
}

const meansDamageToo = ({ action }: Click): boolean =>
  action.type === 'undo' && !action.exact && !action.anyway;

/** Null when the battle has moved on from what the page saw. */
function propose(locked: Locked, click: Click, request: Request): Proposal | null {
  const { requestId, seenCount, action } = click;
  if (action.type !== 'order') {
    const entry = targetOf(locked.log, action.entry, request, meansDamageToo(click));
    if (entry === null) return null;
    if (action.type === 'undo') return proposeUndo(locked, entry, requestId);
    const order = checkedOrder(readBattle(locked.outline).rules, action.order);
    return proposeReroll(locked, entry, order, requestId);
  }
  const battle = readBattle(locked.outline);
  const order = checkedOrder(battle.rules, action.order);
  const [subject = ''] = order.commands.map(subjectOf);
  if (seenCount !== actsOf(battle, subject)) return null;
  const { after, newEntry } = carryOut(battle, order, requestId);
  return { newEntry, patch: patchOf(locked.outline, battle, after), edits: [] };
}

/** What came of a click that has been saved already. */
function earlierOutcome(log: Log | null, { requestId }: Click, deep = true): Outcome | undefined {
  const entry = entryOf(log, requestId, deep);
  return entry && { outcome: 'done', entry: entry.id, story: storyIn(entry) };
}

function actOn(start: Locked, click: Click, request: Request, tries = TRIES): [Locked, Outcome] {
  const { action } = click;
  const earlier = earlierOutcome(start.log, click, request.again === true);
  if (earlier) return [start, earlier];
  // An undo can mend a battle that cannot be read, whose Damage cells must then wait.
  const isReadable = () => !isProblem(attempt(() => readBattle(start.outline)));
  const sweeps = action.type === 'order' || (meansDamageToo(click) && isReadable());
  const ready = sweeps ? applyDamageCells(start) : start;
  const proposal = propose(ready, click, request);
  if (!proposal) return [ready, earlierOutcome(ready.log, click) ?? { outcome: 'stale' }];
  const { newEntry, patch, edits } = proposal;
  if (action.type !== 'order' && edits.length > 0 && !action.anyway) {
    return [ready, { outcome: 'conflict', edits: edits.slice(0, MAX_EDITS) }];
  }
  const { locked, entry } = commit(ready, newEntry, patch);
  // A hand edit is only input, so the action runs again on it, with the same dice.
  if (!entry)
    return tries > 1 ? actOn(locked, click, request, tries - 1) : [locked, { outcome: 'stale' }];
  return [locked, { outcome: 'done', entry: entry.id, story: storyIn(newEntry) }];
}

/** Takes the clicks in turn, up to the first that is not done, since the rest were built on it. */
function actOnAll(workbook: Workbook, request: Request): ActReply {
  const [clicks, until] = [clicksOf(request), Date.now() + MAX_HOLD_MS];
  const outcomes: Outcome[] = [];
  const reply = (view: BattleView): ActReply => {
    const [first = { outcome: 'stale' }, ...more] = outcomes;
    return { ...first, view, ...(more.length > 0 && { more }) };
  };
  const view = attempt(() => {
    let locked = loadLocked(workbook, request.sheetId);
    for (const click of clicks) {
      const [next, outcome] = actOn(locked, click, request);
      locked = next;
      outcomes.push(outcome);
      if (outcome.outcome !== 'done' || Date.now() > until) break;
    }
    return finish(locked);
  });
  if (!isProblem(view)) return reply(view);
  const saved = settle(workbook, request.sheetId);
  const click = clicks[outcomes.length];
  // The refusal may have come after the commit, or of a click that an earlier try had saved.
  if (click)
    outcomes.push(earlierOutcome(saved.log, click) ?? { outcome: 'refused', refusal: view });
  return reply(viewOf(saved));
}

export const act = (workbook: Workbook, request: Request): ActReply =>
  workbook.locked(() => actOnAll(workbook, request)) ?? { outcome: 'busy' };

/** For changes that are not actions, and so have no queue to send them again. */
export const whileLocked = <T extends object>(workbook: Workbook, work: () => T): T =>
  workbook.locked(work) ??
  refuse('Someone else is saving to this file. Wait a moment, then try again.');
