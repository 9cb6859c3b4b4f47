import type { ActReply } from '../../app/battle/view';
import { isProblem } from '../../core/problem';
import { clipped } from '../../core/words';
import { perform } from '../../engine/order';
import { deeds, savedBattle, surprise, trouble, type Unsaved, unsaved, view } from './store';

export type Answer = Exclude<ActReply, { outcome: 'busy' }>;

/** The log entry that each saved request made, which is how an undo or a reroll names it. */
export const entries = new Map<string, number>();

/** Takes in the server's answer to the oldest unsaved click. */
export function settle(reply: Answer): void {
  const [click, ...rest] = unsaved.value;
  if (!click) return;
  const seen = view.value?.log.at(-1)?.id ?? 0;
  const news = reply.view.log.filter(({ id }) => id > seen);
  view.value = reply.view;
  trouble.value = null;
  const entry = reply.outcome === 'done' ? reply.entry : null;
  if (entry !== null) entries.set(click.requestId, entry);
  const lastWord = reply.view.log.at(-1)?.id === entry;
  const alone = lastWord && news.length === 1;
  if (!wentAsShown(click, reply) || !lastWord) deeds.value = [];
  if (!alone) {
    // Someone cut in before this click, so an undo meets their entry before any older deed.
    const since = new Set(unsaved.value.map(({ requestId }) => requestId));
    deeds.value = deeds.value.filter(({ requestId }) => since.has(requestId));
  }
  unsaved.value = rebase(rest, alone);
}

/** If it did not, the DM is told what happened instead. */
function wentAsShown(click: Unsaved, reply: Answer): boolean {
  if (reply.outcome === 'done') {
    if (click.type === 'undo' || sameStory(click.story.line, reply.story.line)) return true;
    surprise({ text: `Correction, as the sheet had changed: ${reply.story.line}` });
  } else if (reply.outcome === 'conflict') {
    surprise({
      text: 'That action still stands. These cells were edited by hand after it:',
      conflict: { entry: reply.view.undo, edits: reply.edits },
    });
  } else if (reply.outcome === 'stale') drop(click, 'Someone else acted first.');
  else drop(click, reply.refusal.problem, reply.refusal.cell);
  return false;
}

/** The log cuts a huge story short, so only the start is compared. */
const sameStory = (mine: string, saved: string): boolean => saved.startsWith(mine.slice(0, 20_000));

function drop({ type, story: { line }, after }: Unsaved, why: string, cell?: string): void {
  const quote = clipped(line, 200);
  const what =
    type === 'undo' && !after ? 'The undo did not happen.' : `This did not happen: “${quote}”`;
  surprise({ text: `${why} ${what}`, cell });
  deeds.value = [];
}

/**
 * Works the waiting clicks out again on the server's battle. Each keeps the story that was read
 * aloud, so that its own reply can be held against it.
 */
function rebase(clicks: readonly Unsaved[], undisturbed: boolean): Unsaved[] {
  const kept: Unsaved[] = [];
  let battle = savedBattle.value;
  const objectionTo = ({ takesBack }: Unsaved, place: number): string | null => {
    const aimed = takesBack
      ? entries.has(takesBack) || kept.some(({ requestId }) => requestId === takesBack)
      : undisturbed && kept.length === place;
    if (!aimed) return 'The battle had changed.';
    return kept.length === 0 && view.value?.undo === null ? 'Nothing is left to undo.' : null;
  };
  for (const [place, click] of clicks.entries()) {
    if (click.type !== 'order' || !click.deed) {
      const objection = objectionTo(click, place);
      if (objection) drop(click, objection);
      else {
        kept.push(click);
        battle = click.after;
      }
      continue;
    }
    const done = battle && perform(battle, click.deed.order);
    if (isProblem(done)) {
      drop(click, done.problem);
      continue;
    }
    battle = done?.battle ?? click.after;
    kept.push({ ...click, after: battle });
  }
  return kept;
}
