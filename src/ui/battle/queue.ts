import { batch } from '@preact/signals';
import type { InputOf, OutputOf, RouteName } from '../../app/api';
import type { ActReply } from '../../app/battle/view';
import { isProblem, type Problem } from '../../core/problem';
import { perform } from '../../engine/order';
import { ask, isUnanswered } from '../server';
import {
  deeds,
  type Surprise,
  savedBattle,
  surprises,
  trouble,
  type Unsaved,
  unsaved,
  view,
} from './store';

type Request = InputOf<'act'>;
type Answer = Exclude<ActReply, { outcome: 'busy' }>;

const RETRY_DELAYS_MS = [500, 1500, 4000];
const BUSY: Problem = { problem: 'Another editor is saving this file. Try again in a moment.' };

let sending: Promise<void> | null = null;

export function enqueue(click: Omit<Unsaved, 'requestId'>): void {
  const requestId = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36));
  unsaved.value = [...unsaved.value, { ...click, requestId: requestId.join('-') }];
  void save();
}

/** Resolves once everything is saved, or saving has failed. */
export function save(): Promise<void> {
  if (unsaved.value.length > 0) sending ??= sendAll();
  return sending ?? Promise.resolve();
}

/** For a call that must see every click so far, or that leaves this battle. */
export async function askWhenSaved<N extends RouteName>(
  route: N,
  input: InputOf<N>,
): Promise<OutputOf<N> | Problem> {
  await save();
  if (unsaved.value.length === 0) return ask(route, input);
  return { problem: 'Some actions are not saved yet. Save or discard them first.' };
}

/** One at a time, since Google keeps no order between calls. */
async function sendAll(): Promise<void> {
  for (let click = unsaved.value[0]; click && view.value; click = unsaved.value[0]) {
    const reply = await send(requestOf(click, view.value.sheetId, view.value.undo ?? 0));
    if (isProblem(reply)) {
      trouble.value = reply;
      break;
    }
    // A discard may have emptied the queue meanwhile.
    if (unsaved.value[0]?.requestId === click.requestId) batch(() => settle(reply));
  }
  sending = null;
}

/** Gives up on what could not be saved. The next poll shows what the sheet really holds. */
export function discardUnsaved(): void {
  batch(() => {
    unsaved.value = [];
    deeds.value = [];
    trouble.value = null;
  });
}

// No poll is taken in while a click is unsaved, so a retry names the same entry as the first try.
function requestOf(click: Unsaved, sheetId: number, entry: number): Request {
  const { requestId, seenCount, deed, anyway } = click;
  const envelope = { sheetId, requestId, seenCount };
  if (!deed) return { ...envelope, action: { type: 'undo', entry, anyway } };
  const { order } = deed;
  if (click.type === 'reroll') return { ...envelope, action: { type: 'reroll', entry, order } };
  return { ...envelope, action: { type: 'order', order } };
}

/** The request's ID makes a retry safe even when the lost reply was a success. */
async function send(request: Request, tries = 0): Promise<Answer | Problem> {
  const reply = await ask('act', request);
  const delay = RETRY_DELAYS_MS[tries];
  const worthRetrying = isProblem(reply) ? isUnanswered(reply) : reply.outcome === 'busy';
  if (delay === undefined || !worthRetrying) {
    return isProblem(reply) || reply.outcome !== 'busy' ? reply : BUSY;
  }
  await new Promise((resolve) => setTimeout(resolve, delay));
  return send(request, tries + 1);
}

function settle(reply: Answer): void {
  const [click, ...rest] = unsaved.value;
  if (!click) return;
  view.value = reply.view;
  trouble.value = null;
  const surprise = surpriseOf(click, reply);
  if (surprise) surprises.value = [...surprises.value, surprise];
  const lastWord = reply.outcome === 'done' && reply.view.log.at(-1)?.id === reply.entry;
  if (surprise || !lastWord) deeds.value = [];
  unsaved.value = rebase(rest, lastWord);
}

function surpriseOf({ type, story }: Unsaved, reply: Answer): Surprise | null {
  switch (reply.outcome) {
    case 'done':
      if (type === 'undo' || sameStory(story.line, reply.story.line)) return null;
      return { text: `Correction, as the sheet had changed: ${reply.story.line}` };
    case 'stale':
      return dropped(story.line, 'Someone else acted first.');
    case 'refused':
      return { ...dropped(story.line, reply.refusal.problem), cell: reply.refusal.cell };
    case 'conflict':
      return { text: 'These cells were edited by hand after that action:', edits: reply.edits };
  }
}

/** The log cuts a huge story short, so only the start is compared. */
const sameStory = (mine: string, saved: string): boolean => saved.startsWith(mine.slice(0, 20_000));

const dropped = (line: string, why: string): Surprise => ({
  text: `${why} This did not happen: “${line.length > 200 ? `${line.slice(0, 200)}…` : line}”`,
});

/**
 * Works the waiting clicks out again on the server's battle. Each keeps the story that was read
 * aloud, so that its own reply can be held against it.
 */
function rebase(clicks: readonly Unsaved[], lastWord: boolean): Unsaved[] {
  const kept: Unsaved[] = [];
  let battle = savedBattle.value;
  let aimed = lastWord;
  const drop = (click: Unsaved, why: string) => {
    surprises.value = [...surprises.value, dropped(click.story.line, why)];
    deeds.value = [];
    aimed = false;
  };
  for (const click of clicks) {
    if (click.type !== 'order' || !click.deed) {
      // An undo or a reroll means the action before it. If that has changed, it would hit another.
      if (!aimed) {
        drop(click, 'The battle had changed.');
        continue;
      }
      kept.push(click);
      battle = click.after;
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
