import type { ActReply } from '../../app/battle/view';
import type { Mutable } from '../../core/amend';
import { isProblem } from '../../core/problem';
import { clipped } from '../../core/words';
import { perform } from '../../engine/order';
import type { SidebarState, Surprise, Unsaved } from './state';
import { readableBattle } from './state';

export type Answer = Exclude<ActReply, { outcome: 'busy' }>;

type Next = Mutable<SidebarState>;

/** The state once the server has answered the oldest unsaved click. */
export function reconcile(state: SidebarState, reply: Answer): SidebarState {
  const [click, ...rest] = state.unsaved;
  if (!click) return state;
  const next: Next = { ...state, view: reply.view, trouble: null };
  const seen = state.view?.log.at(-1)?.id ?? 0;
  const news = reply.view.log.filter(({ id }) => id > seen);
  const entry = reply.outcome === 'done' ? reply.entry : null;
  if (entry !== null) next.entries = new Map(state.entries).set(click.requestId, entry);
  const lastWord = reply.view.log.at(-1)?.id === entry;
  const alone = lastWord && news.length === 1;
  const surprises = [...surprisesIn(click, reply), ...rebase(next, rest, alone)];
  next.surprises = [...state.surprises, ...surprises.map((it) => ({ ...it, since: Date.now() }))];
  if (surprises.length > 0 || !lastWord) next.history = [];
  else if (!alone) {
    // Someone cut in before this click, so an undo meets their entry before any older action.
    const since = new Set(state.unsaved.map(({ requestId }) => requestId));
    next.history = state.history.filter(({ requestId }) => since.has(requestId));
  }
  return next;
}

type News = Omit<Surprise, 'since'>;

/** What the DM must be told, if the click did not go as it was shown. */
function surprisesIn(click: Unsaved, reply: Answer): News[] {
  switch (reply.outcome) {
    case 'done':
      if (click.type === 'undo' || sameStory(click.story.line, reply.story.line)) return [];
      return [{ text: `Correction, as the sheet had changed: ${reply.story.line}` }];
    case 'conflict':
      return [
        {
          text: 'That action still stands. These cells were edited by hand after it:',
          conflict: { entry: reply.view.undo, edits: reply.edits },
        },
      ];
    case 'stale':
      return [dropped(click, 'Someone else acted first.')];
    case 'refused':
      return [dropped(click, reply.refusal.problem, reply.refusal.cell)];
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
      ? next.entries.has(takesBack) || kept.some(({ requestId }) => requestId === takesBack)
      : undisturbed && kept.length === place;
    if (!aimed) return 'The battle had changed.';
    return kept.length === 0 && next.view?.undo === null ? 'Nothing is left to undo.' : null;
  };
  for (const [place, click] of clicks.entries()) {
    if (click.type !== 'order' || !click.action) {
      const objection = objectionTo(click, place);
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
