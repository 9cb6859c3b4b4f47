import { batch, signal } from '@preact/signals';
import type { InputOf } from '../../app/api';
import type { BattleSummary, BattleView } from '../../app/battle/view';
import { isProblem, type Problem } from '../../core/problem';
import { ask, isUnanswered, PATIENCE_MS } from '../server';
import { askWhenSaved, newRequestId, save } from './queue';
import { setTrouble, surprise, takeView, unsaved, view } from './store';

const POLL_MS = 4000;

/** The battles in this spreadsheet. Null until the server has answered. */
export const battles = signal<readonly BattleSummary[] | null>(null);

export async function openFile(sheetId?: number): Promise<Problem | null> {
  const file = await askWhenSaved('openFile', { sheetId });
  if (isProblem(file)) return file;
  batch(() => {
    battles.value = file.battles;
    showBattle(file.view);
  });
  return null;
}

export async function relistBattles(): Promise<void> {
  const listed = await ask('listBattles', {});
  if (!isProblem(listed)) battles.value = listed;
}

/** Kept until it succeeds, so that pressing again after a lost reply makes no second battle. */
let making: { readonly what: string; readonly requestId: string } | null = null;

/** Adds a battle to the file, and shows it. */
export async function makeBattle<N extends 'createBattle' | 'nextBattle' | 'makeSample'>(
  route: N,
  input: InputOf<N>,
): Promise<BattleView | Problem> {
  const what = JSON.stringify([route, input]);
  if (making?.what !== what) making = { what, requestId: newRequestId() };
  const made: BattleView | Problem = await askWhenSaved(route, {
    ...input,
    requestId: making.requestId,
  });
  if (isProblem(made)) return made;
  making = null;
  showBattle(made);
  return made;
}

/** Shows a view that a route other than `act` answered with. */
export function showBattle(next: BattleView | null): void {
  // Unsaved clicks belong to the view that they were made on, and their reply brings a newer one.
  if (unsaved.value.length > 0) return;
  batch(() => {
    takeView(next);
    if (!next) return;
    const { sheetId, name, battle } = next;
    const summary = { sheetId, name, rules: isProblem(battle) ? null : battle.rules };
    const known = battles.value ?? [];
    battles.value = known.some((other) => other.sheetId === sheetId)
      ? known.map((other) => (other.sheetId === sheetId ? summary : other))
      : [...known, summary];
  });
}

/** Polls in a row that failed. One alone is common, and is not worth an alarm. */
let missed = 0;

/** Picks up other people's changes, or tries again to save our own. */
export async function refresh(): Promise<void> {
  if (unsaved.value.length > 0) return save();
  const seen = view.value;
  if (!seen) return;
  const reply = await ask('viewBattle', { sheetId: seen.sheetId, seen: seen.stamp }, PATIENCE_MS);
  missed = isProblem(reply) ? missed + 1 : 0;
  // An action overtook this poll, so its answer may be older than what is on screen.
  if (view.value !== seen || unsaved.value.length > 0) return;
  if (!isProblem(reply)) {
    if ('unchanged' in reply) setTrouble(null);
    else showBattle(reply);
  } else if (isUnanswered(reply)) {
    if (missed > 1) setTrouble(reply);
  } else {
    // The tab is gone, so fall back on whatever else the file holds.
    if (!(await openFile())) surprise({ text: reply.problem });
  }
}

/** A sidebar hears no edits, so it asks, but only while someone can see it. It saves regardless. */
export function keepInStep(): void {
  let asking = false;
  const poll = async () => {
    if (asking || (document.hidden && unsaved.value.length === 0)) return;
    asking = true;
    await refresh();
    asking = false;
  };
  setInterval(poll, POLL_MS);
  document.addEventListener('visibilitychange', poll);
  addEventListener('beforeunload', (event) => {
    if (unsaved.value.length > 0) event.preventDefault();
  });
}
