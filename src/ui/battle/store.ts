import { computed, signal } from '@preact/signals';
import type { BattleView, LogLine } from '../../app/battle/view';
import { isProblem, type Problem } from '../../core/problem';
import type { Story } from '../../core/story';
import type { Command } from '../../engine/command';
import type { Order } from '../../engine/order';
import type { AnyBattle } from '../../engine/rules';
import type { BattleEvent } from '../../engine/step';

/** An order as this sidebar worked it out, ahead of the server. */
export interface Deed {
  readonly requestId: string;
  readonly order: Order;
  /** What the DM asked for, before the map and any prompts added to it. */
  readonly asked: readonly Command[];
  /** The battle that an undo returns to, and the one that a reroll starts from. */
  readonly before: AnyBattle;
  readonly origin: AnyBattle;
  readonly events: readonly BattleEvent[];
  readonly story: Story;
}

/** A click that the server has yet to confirm. */
export interface Unsaved {
  readonly requestId: string;
  readonly type: 'order' | 'reroll' | 'undo';
  readonly seenCount: number;
  /** Null for an undo. */
  readonly deed: Deed | null;
  /** The request that an undo or a reroll means. Without one, an undo takes whatever is next. */
  readonly takesBack?: string;
  readonly anyway?: boolean;
  readonly story: Story;
  /** Null while only the server can know, as when undoing an action from an earlier sitting. */
  readonly after: AnyBattle | null;
}

/** Something that the DM did not expect, shown until dismissed or overtaken. */
export interface Surprise {
  readonly text: string;
  readonly cell?: string;
  /** Hand edits that stand in the way of undoing a log entry. */
  readonly conflict?: { readonly entry: number | null; readonly edits: readonly Problem[] };
  readonly since: number;
}

/** The battle as the server last told it. */
export const view = signal<BattleView | null>(null);
export const unsaved = signal<readonly Unsaved[]>([]);
/** This sidebar's own standing actions, oldest first, for as long as nobody else has cut in. */
export const deeds = signal<readonly Deed[]>([]);
/** Why the server cannot be reached or cannot save. */
export const trouble = signal<Problem | null>(null);
export const surprises = signal<readonly Surprise[]>([]);
/** True while a call that is not an action may change the battle, or leave it. */
export const onErrand = signal(false);

export function surprise(news: Omit<Surprise, 'since'>): void {
  surprises.value = [...surprises.peek(), { ...news, since: Date.now() }];
}

export const latest = computed(() => deeds.value.at(-1) ?? null);

export const savedBattle = computed(() => {
  const battle = view.value?.battle;
  return !battle || isProblem(battle) ? null : battle;
});

/** The battle on screen: the saved one with every unsaved click applied. */
export const battle = computed(() =>
  unsaved.value.reduce((last, { after }) => after ?? last, savedBattle.value),
);

/** True while a click's result is unknown, so that nothing can be built on it. */
export const waiting = computed(() => unsaved.value.some(({ after }) => after === null));

export type Line = Pick<LogLine, 'story' | 'undone' | 'round'> & { readonly key: string };

/** The log on screen, oldest first. */
export const lines = computed((): Line[] => [
  ...(view.value?.log ?? []).map((line) => ({ ...line, key: line.requestId || `${line.id}` })),
  ...unsaved.value.map(({ requestId, story, after }) => ({
    key: requestId,
    story,
    undone: false,
    round: (after ?? battle.value)?.round ?? 0,
  })),
]);
