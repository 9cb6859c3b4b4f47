import { batch, computed, signal } from '@preact/signals';
import type { InputOf } from '../../app/api';
import type { BattleSummary, BattleView } from '../../app/battle/view';
import { coloursAfter } from '../../core/colours';
import { isProblem, type Problem } from '../../core/problem';
import { counted } from '../../core/words';
import { ask, isUnanswered } from '../server';
import { type Kept, keep, keptFor } from './kept';
import { askWhenSaved, atRisk, fileId, inherit, makeOnce, save } from './queue';
import { battle, setTrouble, surprise, takeView, unsaved, view } from './store';

const POLL_MS = 4000;
/** A table where nothing has happened for this long is asked after less often. */
const QUIET_AFTER_MS = 600_000;
const QUIET_POLL_MS = 25_000;
const POLL_PATIENCE_MS = 60_000;
/** What the server could not put right is left this long before it tries again. */
const CATCH_UP_MS = 30_000;

/** The battles in this spreadsheet. Null until the server has answered. */
export const battles = signal<readonly BattleSummary[] | null>(null);

export async function openFile(sheetId?: number): Promise<Problem | null> {
  const file = await askWhenSaved('openFile', { sheetId });
  if (isProblem(file)) return file;
  const isFirst = fileId.value === null;
  batch(() => {
    battles.value = file.battles;
    fileId.value = file.fileId;
    showBattle(file.view);
  });
  const left = keptFor(file.fileId);
  const isHere = ({ sheetId: id }: Kept) => file.battles.some((battle) => battle.sheetId === id);
  const isShown = ({ sheetId: id }: Kept) => id === file.view?.sheetId;
  for (const kept of left) {
    if (isShown(kept)) inherit(kept);
    else if (isHere(kept)) continue;
    else
      surprise({
        text: `${counted(kept.clicks.length, 'unsaved click')} belonged to a battle that has been deleted.`,
      });
    keep(file.fileId, kept.panelId, null);
  }
  // A new panel goes back to wherever the last one left off.
  const elsewhere = isFirst && left.find((kept) => isHere(kept) && !isShown(kept));
  return elsewhere ? openFile(elsewhere.sheetId) : null;
}

export async function relistBattles(): Promise<void> {
  const listed = await ask('listBattles', {});
  if (!isProblem(listed)) battles.value = listed;
}

/** Adds a battle to the file, and shows it. Its sides may keep their colours from the one on show. */
export async function makeBattle<N extends 'createBattle' | 'nextBattle' | 'makeSample'>(
  route: N,
  input: InputOf<N>,
): Promise<BattleView | Problem> {
  const colours = battle.value ? coloursAfter(battle.value) : [];
  const made: BattleView | Problem = await makeOnce(route, { ...input, colours });
  if (!isProblem(made)) showBattle(made);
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

let caughtUp = { stamp: '', at: 0 };

/** Has the server take in what no trigger did, such as Damage typed while the lock was busy. */
async function catchUp(): Promise<void> {
  const seen = view.value;
  if (!seen?.due || (seen.stamp === caughtUp.stamp && Date.now() < caughtUp.at + CATCH_UP_MS))
    return;
  const reply = await ask('catchUp', { sheetId: seen.sheetId }, POLL_PATIENCE_MS);
  if (isProblem(reply)) return;
  caughtUp = { stamp: reply.stamp, at: Date.now() };
  if (view.value === seen) showBattle(reply);
}

/** Picks up other people's changes, or tries again to save our own. */
export async function refresh(): Promise<void> {
  if (unsaved.value.length > 0) return save();
  const seen = view.value;
  if (!seen) return;
  const reply = await ask(
    'viewBattle',
    { sheetId: seen.sheetId, seen: seen.stamp },
    POLL_PATIENCE_MS,
  );
  missed = isProblem(reply) ? missed + 1 : 0;
  // An action overtook this poll, so its answer may be older than what is on screen.
  if (view.value !== seen || unsaved.value.length > 0) return;
  if (!isProblem(reply)) {
    if ('unchanged' in reply) setTrouble(null);
    else showBattle(reply);
    await catchUp();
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
  let [askedAt, stirredAt] = [0, Date.now()];
  const isQuiet = () => Date.now() > stirredAt + QUIET_AFTER_MS && unsaved.value.length === 0;
  const poll = async () => {
    if (asking || (document.hidden && unsaved.value.length === 0)) return;
    if (isQuiet() && Date.now() < askedAt + QUIET_POLL_MS) return;
    [asking, askedAt] = [true, Date.now()];
    await refresh();
    asking = false;
  };
  const stir = (atOnce: boolean) => {
    stirredAt = Date.now();
    if (atOnce) void poll();
  };
  setInterval(poll, POLL_MS);
  computed(() => view.value?.stamp).subscribe(() => stir(false));
  document.addEventListener('visibilitychange', () => stir(true));
  addEventListener('focus', () => stir(true));
  for (const event of ['pointerdown', 'keydown']) addEventListener(event, () => stir(isQuiet()));
  addEventListener('beforeunload', (event) => {
    if (atRisk.value) event.preventDefault();
  });
}
