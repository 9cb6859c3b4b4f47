import type { InputOf, OutputOf, RouteName } from '../../app/api';
import type { BattleView } from '../../app/battle/view';
import { isProblem, type Problem } from '../../core/problem';
import { ask, isUnanswered, PATIENCE_MS } from '../server';
import type { Answer } from './reconcile';
import type { Unsaved } from './state';
import {
  addClick,
  entries,
  onErrand,
  setOnErrand,
  setTrouble,
  takeAnswer,
  unsaved,
  view,
} from './store';

type Request = InputOf<'act'>;

const RETRY_DELAYS_MS = [500, 1500, 4000];
const BUSY: Problem = { problem: 'Another editor is saving this file. Try again in a moment.' };
export const WAIT: Problem = { problem: 'Google is still at work. Try again in a moment.' };

let sending: Promise<void> | null = null;

export const newRequestId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join('-');

export function enqueue(click: Unsaved): void {
  addClick(click);
  void save();
}

/** Resolves once everything is saved, or saving has failed. */
export function save(): Promise<void> {
  if (unsaved.value.length > 0) sending ??= sendAll();
  return sending ?? Promise.resolve();
}

/**
 * For a call that must see every click so far, or that leaves this battle. No click is taken until
 * it answers, since the answer would not know of that click.
 */
export async function askWhenSaved<N extends RouteName>(
  route: N,
  input: InputOf<N>,
): Promise<OutputOf<N> | Problem> {
  await save();
  if (unsaved.value.length > 0) {
    return { problem: 'Some actions are not saved yet. Save or discard them first.' };
  }
  if (onErrand.value) return WAIT;
  setOnErrand(true);
  const reply = await ask(route, input, PATIENCE_MS);
  setOnErrand(false);
  return reply;
}

const isNext = ({ requestId }: Request): boolean => unsaved.value[0]?.requestId === requestId;

/** One at a time, since Google keeps no order between calls. */
async function sendAll(): Promise<void> {
  for (let click = unsaved.value[0]; click && view.value; click = unsaved.value[0]) {
    const request = requestOf(click, view.value);
    const reply = await send(request);
    // A discard may have emptied the queue meanwhile.
    if (!isNext(request)) continue;
    if (isProblem(reply)) {
      setTrouble(reply);
      break;
    }
    takeAnswer(reply);
  }
  sending = null;
}

// No poll is taken in while a click is unsaved, so a retry names the same entry as the first try.
function requestOf(click: Unsaved, { sheetId, undo }: BattleView): Request {
  const { requestId, seenCount, action, takesBack, anyway } = click;
  const entry = (takesBack ? entries.value.get(takesBack) : undo) ?? 0;
  const envelope = { sheetId, requestId, seenCount };
  if (!action) return { ...envelope, action: { type: 'undo', entry, anyway } };
  const { order } = action;
  if (click.type === 'reroll') return { ...envelope, action: { type: 'reroll', entry, order } };
  return { ...envelope, action: { type: 'order', order } };
}

/** The request's ID makes a retry safe even when the lost reply was a success. */
async function send(request: Request, tries = 0): Promise<Answer | Problem> {
  const reply = await ask('act', request, PATIENCE_MS);
  const delay = RETRY_DELAYS_MS[tries];
  const worthRetrying = isProblem(reply) ? isUnanswered(reply) : reply.outcome === 'busy';
  if (delay === undefined || !worthRetrying) {
    return isProblem(reply) || reply.outcome !== 'busy' ? reply : BUSY;
  }
  await new Promise((resolve) => setTimeout(resolve, delay));
  return isNext(request) ? send(request, tries + 1) : BUSY;
}
