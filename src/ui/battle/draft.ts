import { computed, effect, signal } from '@preact/signals';
import { findUnit, isFighter } from '../../core/battle';
import { byInitiative } from '../../core/initiative';
import { type Command, subjectOf } from '../../engine/command';
import { onGround, pageOf, withFacts, withTargets } from '../edition-page';
import { cancelPrompt, pendingPrompt } from './pending-prompt';
import { battle, latest, view } from './store';

const chosen = signal<string | null>(null);
const edited = signal<Command | null>(null);
/** Each unit's last action, which outlives an undo so that nothing has to be typed again. */
const lastActions = signal<Readonly<Record<string, Command>>>({});

/** Whoever the DM chose, else whoever's turn it is, else the first unit that can fight. */
export const actor = computed(() => {
  const now = battle.value;
  if (!now) return null;
  const named = [chosen.value, now.turn]
    .map((id) => findUnit(now, id))
    .find((unit) => unit && !unit.object);
  return named ?? now.units.filter(isFighter).sort(byInitiative)[0] ?? null;
});

/** The action panel's form, as the command that it would issue. */
export const draft = computed((): Command | null => {
  const [now, unit] = [battle.value, actor.value];
  if (!now || !unit) return null;
  if (edited.value) return onGround(now, edited.value);
  const first = pageOf(now).firstChoice(now, unit, lastActions.value[unit.id]);
  return first && withTargets(now, first);
});

/** An offer to overrule means the action as it stood, so it lapses when the DM changes that. */
function revise(command: Command | null): void {
  const prompt = pendingPrompt.peek();
  if (prompt && 'refusal' in prompt) cancelPrompt();
  edited.value = command;
}

export function chooseActor(id: string): void {
  if (id !== actor.value?.id) revise(null);
  chosen.value = id;
}

export function editDraft(command: Command): void {
  revise(command);
}

/** As `editDraft`, but the map fills in whatever facts it knows. */
export function proposeDraft(command: Command): void {
  revise(battle.value && withFacts(battle.value, command));
}

const sheetId = computed(() => view.value?.sheetId);
const turn = computed(() => `${sheetId.value}/${battle.value?.round}/${battle.value?.turn}`);
const actorId = computed(() => actor.value?.id);
const moves = computed(() => battle.value?.mapActs);

// A `void` reads a signal only so that the effect runs again when it changes.
effect(() => {
  void sheetId.value;
  lastActions.value = {};
});
effect(() => {
  void turn.value;
  chosen.value = null;
});
effect(() => {
  // Facts that were worked out before a move no longer hold.
  void [sheetId.value, actorId.value, moves.value];
  edited.value = null;
});
effect(() => {
  const [command] = latest.value?.asked ?? [];
  if (!command) return;
  if (command.kind === draft.peek()?.kind) {
    lastActions.value = { ...lastActions.peek(), [subjectOf(command)]: command };
  }
  edited.value = null;
});
