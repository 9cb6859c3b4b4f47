import { batch, computed } from '@preact/signals';
import { isProblem, type Problem } from '../../core/problem';
import { storyOf } from '../../core/story';
import { actsOf, type Command, subjectOf, withActsOf } from '../../engine/command';
import { type Order, perform } from '../../engine/order';
import type { AnyBattle } from '../../engine/rules';
import { checkCommands } from './check';
import { cancelHold } from './hold';
import { enqueue, newRequestId, WAIT } from './queue';
import {
  battle,
  deeds,
  latest,
  onErrand,
  surprises,
  type Unsaved,
  unsaved,
  view,
  waiting,
} from './store';

/** A quick next click must not sweep away a warning that nobody has had time to read. */
const READING_MS = 5000;

/** The battle that an order starts from. A reroll goes back to before the last action. */
export function startOf(reroll: boolean): AnyBattle | Problem {
  const now = battle.value;
  if (!now) return { problem: 'Open a battle first.' };
  if (view.value?.readOnly) return { problem: 'Update Regiments to play this battle.' };
  if (waiting.value) return { problem: 'The undo is still on its way. Try again in a moment.' };
  if (onErrand.value) return WAIT;
  if (!reroll) return now;
  return latest.value ? withActsOf(latest.value.origin, now) : { problem: 'Nothing to reroll.' };
}

/** Shows an order's result at once, and saves it behind. */
export function submit(
  order: Order,
  { asked = order.commands, reroll = false }: { asked?: readonly Command[]; reroll?: boolean } = {},
): Problem | null {
  const origin = startOf(reroll);
  const [first] = order.commands;
  if (isProblem(origin)) return origin;
  if (!first) return { problem: 'There is nothing to do.' };
  const done = checkCommands(origin.rules, order.commands) ?? perform(origin, order);
  if (isProblem(done)) return done;
  const deed = {
    requestId: newRequestId(),
    order,
    asked,
    origin,
    before: battle.value ?? origin,
    events: done.events,
    story: done.story,
  };
  batch(() => {
    click({
      requestId: deed.requestId,
      type: reroll ? 'reroll' : 'order',
      takesBack: reroll ? latest.value?.requestId : undefined,
      seenCount: actsOf(origin, subjectOf(first)),
      deed,
      story: done.story,
      after: done.battle,
    });
    deeds.value = [...deeds.value, deed];
  });
  return null;
}

function click(made: Unsaved): void {
  const unread = Date.now() - READING_MS;
  surprises.value = surprises.value.filter(({ since, conflict }) => since > unread && !conflict);
  cancelHold();
  enqueue(made);
}

export const canUndo = computed(
  () =>
    !view.value?.readOnly &&
    !onErrand.value &&
    (latest.value !== null || unsaved.value.length > 0 || typeof view.value?.undo === 'number'),
);

export function undo(anyway = false): void {
  if (!canUndo.value) return;
  const deed = latest.value;
  batch(() => {
    deeds.value = deeds.value.slice(0, -1);
    click({
      requestId: newRequestId(),
      type: 'undo',
      takesBack: deed?.requestId,
      seenCount: 0,
      deed: null,
      anyway,
      story: storyOf(deed ? `Undone: ${deed.story.line}` : 'Undoing…'),
      after: deed?.before ?? null,
    });
  });
}
