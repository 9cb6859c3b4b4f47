import type { ActReply, BattleView, LogLine, Outcome } from '../../app/battle/view';
import type { Mutable } from '../../core/amend';
import { isProblem } from '../../core/problem';
import { clipped } from '../../core/words';
import { perform } from '../../engine/order';
import type { SidebarState, Surprise, Unsaved } from './state';
import { readableBattle } from './state';

export type Answer = Exclude<ActReply, { outcome: 'busy' }>;

type Next = Mutable<SidebarState>;

/** The state once the server has answered the oldest unsaved clicks. */
export function reconcile(state: SidebarState, reply: Answer): SidebarState {
  const { view } = reply;
  const outcomes = [reply, ...(reply.more ?? [])];
  const [clicks, rest] = [
    state.unsaved.slice(0, outcomes.length),
    state.unsaved.slice(outcomes.length),
  ];
  const done = clicks.flatMap(({ requestId }, i) =>
    outcomes[i]?.outcome === 'done' ? requestId : [],
  );
  const next: Next = { ...state, view, trouble: null, saved: new Set([...state.saved, ...done]) };
  const seen = state.view?.log.at(-1)?.id ?? 0;
  const strangers = view.log.filter(({ id, requestId }) => id > seen && !done.includes(requestId));
  const alone = done.length === clicks.length && strangers.length === 0;
  const surprises = [
    ...clicks.flatMap((click, i) => surprisesIn(click, outcomes[i] ?? reply, view, strangers)),
    ...rebase(next, rest, alone),
  ];
  next.surprises = [...state.surprises, ...surprises.map((it) => ({ ...it, since: Date.now() }))];
  const cutIn = strangers.at(-1)?.id ?? 0;
  if (surprises.length > 0 || view.log.at(-1)?.requestId !== done.at(-1)) next.history = [];
  else if (!alone) {
    // An undo meets the entry of whoever cut in before any older action.
    const since = [...view.log.filter(({ id }) => id > cutIn), ...rest].map((it) => it.requestId);
    next.history = state.history.filter(({ requestId }) => since.includes(requestId));
  }
  return next;
}

type News = Omit<Surprise, 'since'>;

/** What the DM must be told, if the click did not go as it was shown. */
function surprisesIn(
  click: Unsaved,
  came: Outcome,
  view: BattleView,
  strangers: readonly LogLine[],
): News[] {
  const onlyDamage = strangers.length > 0 && strangers.every(({ kind }) => kind === 'damage');
  switch (came.outcome) {
    case 'done':
      if (sameStory(click.story.line, came.story.line)) return [];
      if (click.type !== 'undo')
        return [{ text: `Correction, as the sheet had changed: ${came.story.line}` }];
      if (!strangers.some(({ kind, undone }) => kind === 'damage' && undone)) return [];
      return [
        {
          text: `A Damage cell came last, so the action before it still stands. ${came.story.line}`,
        },
      ];
    case 'conflict':
      return [
        {
          text: 'That action still stands. These cells were edited by hand after it:',
          conflict: { entry: view.undo, edits: came.edits },
        },
      ];
    case 'stale':
      return [
        dropped(
          click,
          onlyDamage ? 'A Damage cell was applied first.' : 'Someone else acted first.',
        ),
      ];
    case 'refused':
      return [dropped(click, came.refusal.problem, came.refusal.cell)];
  }
}

/** The log cuts a huge story short, so only the start is compared. */
const sameStory = (mine: string, saved: string): boolean => saved.startsWith(mine.slice(0, 20_000));

function dropped({ type, story: { line }, after }: Unsaved, why: string, cell?: string): News {
  const quote = clipped(line, 200);
  const what =
    type === 'undo' && !after ? 'The undo did not happen.' : `This did not happen: “${quote}”`;
  return { text: `${why} ${what}`, cell };
}

/**
 * Works the waiting clicks out again on the server's battle, and tells of those that are dropped.
 * Each keeps the story that was read aloud, so that its own reply can be held against it.
 */
function rebase(next: Next, clicks: readonly Unsaved[], undisturbed: boolean): News[] {
  const kept: Unsaved[] = [];
  const news: News[] = [];
  let battle = readableBattle(next.view);
  const objectionTo = ({ takesBack }: Unsaved, place: number): string | null => {
    const aimed = takesBack
      ? next.saved.has(takesBack) || kept.some(({ requestId }) => requestId === takesBack)
      : undisturbed && kept.length === place;
    if (!aimed) return 'The battle had changed.';
    return kept.length === 0 && next.view?.undo === null ? 'Nothing is left to undo.' : null;
  };
  for (const [place, click] of clicks.entries()) {
    if (click.type !== 'order' || !click.action) {
      // The server alone can judge a click from an earlier panel.
      const objection = !click.inherited && objectionTo(click, place);
      if (objection) news.push(dropped(click, objection));
      else {
        kept.push(click);
        battle = click.after;
      }
      continue;
    }
    const done = battle && perform(battle, click.action.order);
    if (isProblem(done)) {
      news.push(dropped(click, done.problem));
      continue;
    }
    battle = done?.battle ?? click.after;
    kept.push({ ...click, after: battle });
  }
  next.unsaved = kept;
  return news;
}
