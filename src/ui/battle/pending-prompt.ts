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

export type PendingPrompt = { readonly intent: Intent } & (
  | { readonly due: DueRoll }
  | { readonly refusal: Problem }
);

/** What the last click is waiting for. */
export const pendingPrompt = signal<PendingPrompt | null>(null);

export function cancelPrompt(): void {
  pendingPrompt.value = null;
}

/** Another unit's wounds leave this as it is, so a phone does not cut short a DM typing dice. */
const occasion = computed(() => {
  const [now, command] = [battle.value, pendingPrompt.value?.intent.commands[0]];
  if (!pendingPrompt.value) return null;
  const acts = now && command && actsOf(now, subjectOf(command));
  return `${view.value?.sheetId}/${now?.round}/${now?.turn}/${acts}`;
});

// An answer given after the occasion has passed would act twice, or in another battle.
let opened: { readonly prompt: PendingPrompt | null; readonly on: string | null } | undefined;
effect(() => {
  const [prompt, on] = [pendingPrompt.value, occasion.value];
  if (prompt !== opened?.prompt) opened = { prompt, on };
  if (!prompt || on === opened.on) return;
  cancelPrompt();
  if ('due' in prompt || prompt.refusal.rule || prompt.refusal.question) {
    surprise({ text: 'The battle moved on, so the action that waited for you did not happen.' });
  }
});
