import { effect, signal } from '@preact/signals';
import type { InputOf, OutputOf, RouteName } from '../../app/api';
import type { BattleView } from '../../app/battle/view';
import { MAX_CLICKS } from '../../core/limits';
import { isProblem, type Problem } from '../../core/problem';
import { storyOf } from '../../core/story';
import { ask, isUnanswered } from '../server';
import { type Kept, keep } from './kept';
import type { Answer } from './reconcile';
import type { Click, Unsaved } from './state';
import {
  addClick,
  onErrand,
  setOnErrand,
  setTrouble,
  takeAnswer,
  trouble,
  unsaved,
  view,
} from './store';

type Request = InputOf<'act'>;

const RETRY_DELAYS_MS = [500, 1500, 4000];
/** Google stops any script after six minutes, so only then is an answer known not to be coming. */
const PATIENCE_MS = 380_000;
const OVERDUE_MS = 60_000;
const BUSY: Problem = { problem: 'Another editor is saving this file. Try again in a moment.' };
export const WAIT: Problem = { problem: 'Google is still at work. Try again in a moment.' };

let sending: Promise<void> | null = null;

export const newRequestId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join('-');

const panelId = newRequestId();
/** Known once the file has been opened. */
export const fileId = signal<string | null>(null);
/** Whether closing the panel now would lose clicks. */
export const atRisk = signal(false);

effect(() => {
  const [file, shown, waiting] = [fileId.value, view.value, unsaved.value];
  const kept = shown && {
    sheetId: shown.sheetId,
    clicks: waiting.map((it) => ({ click: clickOf(it, shown), line: it.story.line })),
  };
  const isKept = file !== null && keep(file, panelId, waiting.length > 0 ? kept : null);
  atRisk.value = waiting.length > 0 && !isKept;
});

export function enqueue(click: Unsaved): void {
  addClick(click);
  void save();
}

/** Takes over the clicks that an earlier panel left unsaved on the battle in view. */
export function inherit({ clicks }: Kept): void {
  for (const { click, line } of clicks) {
    const { requestId, action } = click;
    const unknown = { seenCount: 0, action: null, after: null };
    addClick({ ...unknown, requestId, type: action.type, story: storyOf(line), inherited: click });
  }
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

/** Each is kept until its request succeeds. */
const making = new Map<string, string>();

/** For a call that makes something, so that pressing again after a lost reply makes no second. */
export async function makeOnce<
  N extends
    | 'createBattle'
    | 'nextBattle'
    | 'makeSample'
    | 'writeStatBlocks'
    | 'writePrintout'
    | 'newArmyList'
    | 'writeArmyList',
>(route: N, input: InputOf<N>): Promise<OutputOf<N> | Problem> {
  const what = JSON.stringify([route, input]);
  const requestId = making.get(what) ?? newRequestId();
  making.set(what, requestId);
  const made = await askWhenSaved(route, { ...input, requestId });
  if (!isProblem(made)) making.delete(what);
  return made;
}

// No poll is taken in while a click is unsaved, so a retry names the same entry as the first try.
function clickOf(click: Unsaved, { undo, log }: BattleView): Click {
  const { requestId, seenCount, action, takesBack, anyway, queued, inherited } = click;
  if (inherited) return inherited;
  const entry = takesBack ?? (queued ? { since: log.at(-1)?.id ?? 0 } : (undo ?? 0));
  const envelope = { requestId, seenCount };
  if (!action) return { ...envelope, action: { type: 'undo', entry, anyway, exact: queued } };
  const { order } = action;
  if (click.type === 'reroll') return { ...envelope, action: { type: 'reroll', entry, order } };
  return { ...envelope, action: { type: 'order', order } };
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** One request at a time, since Google keeps no order between calls, with every click that waits. */
async function sendAll(): Promise<void> {
  for (let failures = 0; ; ) {
    const [shown, [first, ...others]] = [view.value, unsaved.value];
    if (!shown || !first) break;
    const reply = await send({
      sheetId: shown.sheetId,
      ...clickOf(first, shown),
      more: others.slice(0, MAX_CLICKS - 1).map((click) => clickOf(click, shown)),
      // The clicks' IDs make a retry safe even when the lost reply was a success.
      again: failures > 0 || trouble.value !== null || first.inherited !== undefined,
    });
    // A discard may have emptied the queue meanwhile.
    if (unsaved.value[0]?.requestId !== first.requestId) continue;
    if (!isProblem(reply)) {
      failures = 0;
      takeAnswer(reply);
      continue;
    }
    const delay = RETRY_DELAYS_MS[failures++];
    if (delay === undefined || !(reply === BUSY || isUnanswered(reply))) {
      setTrouble(reply);
      break;
    }
    await pause(delay);
  }
  sending = null;
}

/** An overdue request is sent once more, in case it was lost, and either one may answer. */
function send(request: Request): Promise<Answer | Problem> {
  const attempt = async (sent: Request) => {
    const reply = await ask('act', sent, PATIENCE_MS);
    return isProblem(reply) || reply.outcome !== 'busy' ? reply : BUSY;
  };
  return new Promise((resolve) => {
    const timer = setTimeout(async () => {
      if (unsaved.value[0]?.requestId !== request.requestId) return resolve(BUSY);
      const reply = await attempt({ ...request, again: true });
      if (!isProblem(reply)) resolve(reply);
    }, OVERDUE_MS);
    void attempt(request).then((reply) => {
      clearTimeout(timer);
      resolve(reply);
    });
  });
}
