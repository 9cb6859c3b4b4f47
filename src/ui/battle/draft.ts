import { computed, effect, signal } from '@preact/signals';
import { findUnit } from '../../core/battle';
import { byInitiative } from '../../core/turns';
import { type Command, subjectOf } from '../../engine/command';
import { rulesOf } from '../../engine/rules';
import { uiOf } from '../editions';
import { battle, latest, view } from './store';

const chosen = signal<string | null>(null);
const edited = signal<Command | null>(null);
/** Each unit's last action, which outlives an undo so that nothing has to be typed again. */
const lastActions = signal<Readonly<Record<string, Command>>>({});

/** Whoever the DM chose, else whoever's turn it is, else the first unit that can fight. */
export const actor = computed(() => {
  const now = battle.value;
  if (!now) return null;
  const standing = [...now.units]
    .sort(byInitiative)
    .find((unit) => !unit.withdrawn && !rulesOf(now.rules).standing(unit, now).fallen);
  return findUnit(now, chosen.value) ?? findUnit(now, now.turn) ?? standing ?? null;
});

/** The action panel's form, as the command that it would issue. */
export const draft = computed((): Command | null => {
  const [now, unit] = [battle.value, actor.value];
  if (!now || !unit) return null;
  if (edited.value) return edited.value;
  return uiOf(now.rules).firstDraft(now, unit, lastActions.value[unit.id]);
});

export function chooseActor(id: string): void {
  if (id !== actor.value?.id) edited.value = null;
  chosen.value = id;
}

export function editDraft(command: Command): void {
  edited.value = command;
}

export function proposeDraft(command: Command): void {
  edited.value = command;
}

const sheetId = computed(() => view.value?.sheetId);
const turn = computed(() => `${sheetId.value}/${battle.value?.round}/${battle.value?.turn}`);
const actorId = computed(() => actor.value?.id);

// Each effect reads one signal only to run again when it changes.
effect(() => {
  void sheetId.value;
  lastActions.value = {};
});
effect(() => {
  void turn.value;
  chosen.value = null;
});
effect(() => {
  void actorId.value;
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
