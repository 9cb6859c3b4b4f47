import { computed, effect, signal } from '@preact/signals';
import type { DueRoll, TypedRolls } from '../../core/dice/physical';
import type { Problem } from '../../core/problem';
import { actsOf, type Command, subjectOf } from '../../engine/command';
import { battle, surprise, view } from './store';

/** An order in the making, which gathers typed dice and answers until it can be performed. */
export interface Intent {
  /** As first asked, for Repeat and Reroll, whose dice may raise other questions. */
  readonly asked: readonly Command[];
  readonly commands: readonly Command[];
  readonly rolls: TypedRolls;
  readonly physical: boolean;
  readonly overrule: boolean;
  readonly reroll: boolean;
}

export type Hold = { readonly intent: Intent } & (
  | { readonly due: DueRoll }
  | { readonly refusal: Problem }
);

/** What the last click is waiting for. */
export const hold = signal<Hold | null>(null);

export function cancelHold(): void {
  hold.value = null;
}

/** Another unit's wounds leave this as it is, so a phone does not cut short a DM typing dice. */
const occasion = computed(() => {
  const [now, command] = [battle.value, hold.value?.intent.commands[0]];
  if (!hold.value) return null;
  const acts = now && command && actsOf(now, subjectOf(command));
  return `${view.value?.sheetId}/${now?.round}/${now?.turn}/${acts}`;
});

// An answer given after the occasion has passed would act twice, or in another battle.
let opened: { readonly held: Hold | null; readonly on: string | null } | undefined;
effect(() => {
  const [held, on] = [hold.value, occasion.value];
  if (held !== opened?.held) opened = { held, on };
  if (!held || on === opened.on) return;
  cancelHold();
  if ('due' in held || held.refusal.rule || held.refusal.question) {
    surprise({ text: 'The battle moved on, so the action that waited for you did not happen.' });
  }
});
