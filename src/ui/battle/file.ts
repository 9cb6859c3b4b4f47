import { batch, signal } from '@preact/signals';
import type { BattleSummary, BattleView } from '../../app/battle/view';
import { isProblem, type Problem } from '../../core/problem';
import { ask, isUnanswered } from '../server';
import { askWhenSaved, save } from './queue';
import { deeds, surprises, trouble, unsaved, view } from './store';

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

/** Takes in a view that a route other than `act` answered with. */
export function showBattle(next: BattleView | null): void {
  // Unsaved clicks belong to the view that they were made on, and their reply brings a newer one.
  if (unsaved.value.length > 0) return;
  batch(() => {
    if (next?.sheetId !== view.value?.sheetId) surprises.value = [];
    view.value = next;
    deeds.value = [];
    trouble.value = null;
    if (!next) return;
    const { sheetId, name, battle } = next;
    const summary = { sheetId, name, rules: isProblem(battle) ? null : battle.rules };
    const known = battles.value ?? [];
    battles.value = known.some((other) => other.sheetId === sheetId)
      ? known.map((other) => (other.sheetId === sheetId ? summary : other))
      : [...known, summary];
  });
}

/** Picks up other people's changes, or tries again to save our own. */
export async function refresh(): Promise<void> {
  if (unsaved.value.length > 0) return save();
  const seen = view.value;
  if (!seen) return;
  const reply = await ask('viewBattle', { sheetId: seen.sheetId, seen: seen.stamp });
  // An action overtook this poll, so its answer may be older than what is on screen.
  if (view.value !== seen || unsaved.value.length > 0) return;
  if (!isProblem(reply)) {
    if ('unchanged' in reply) trouble.value = null;
    else showBattle(reply);
  } else if (isUnanswered(reply)) {
    trouble.value = reply;
  } else {
    // The tab is gone, so fall back on whatever else the file holds.
    await openFile();
  }
}

/** A sidebar hears no edits, so it asks, but only while someone can see it. */
export function startPolling(): void {
  let asking = false;
  const poll = async () => {
    if (asking || document.hidden) return;
    asking = true;
    await refresh();
    asking = false;
  };
  setInterval(poll, POLL_MS);
  document.addEventListener('visibilitychange', poll);
}
