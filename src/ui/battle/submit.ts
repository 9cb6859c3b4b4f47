import { batch, computed } from '@preact/signals';
import type { Battle } from '../../core/battle';
import { isProblem, type Problem } from '../../core/problem';
import { storyOf, undoneLine } from '../../core/story';
import { actsOf, type Command, subjectOf, withActsOf } from '../../engine/command';
import { type Order, perform } from '../../engine/order';
import { checkCommands } from './check';
import { cancelPrompt } from './pending-prompt';
import { enqueue, newRequestId, WAIT } from './queue';
import type { Unsaved } from './state';
import { battle, latest, onErrand, unsaved, view, waiting } from './store';

/** The battle that an order starts from. A reroll goes back to before the last action. */
export function startOf(reroll: boolean): Battle | Problem {
  const now = battle.value;
  if (!now) return { problem: 'Open a battle first.' };
  if (view.value?.readOnly) return { problem: 'Update Regiments to play this battle.' };
  if (waiting.value)
    return { problem: 'An earlier click is still on its way. Try again in a moment.' };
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
  const action = {
    requestId: newRequestId(),
    order,
    asked,
    origin,
    before: battle.value ?? origin,
    events: done.events,
    story: done.story,
  };
  click({
    requestId: action.requestId,
    type: reroll ? 'reroll' : 'order',
    takesBack: reroll ? latest.value?.requestId : undefined,
    seenCount: actsOf(origin, subjectOf(first)),
    action,
    story: done.story,
    after: done.battle,
  });

  return null;
}

function click(made: Unsaved): void {
  batch(() => {
    cancelPrompt();
    enqueue(made);
  });
}

export const canUndo = computed(
  () =>
    !view.value?.readOnly &&
    !onErrand.value &&
    (latest.value !== null || unsaved.value.length > 0 || typeof view.value?.undo === 'number'),
);

export function undo(anyway = false): void {
  if (!canUndo.value) return;
  const action = latest.value;

  click({
    requestId: newRequestId(),
    type: 'undo',
    takesBack: action?.requestId,
    seenCount: 0,
    action: null,
    anyway,
    queued: unsaved.value.length > 0,
    story: storyOf(action ? undoneLine(action.story.line) : 'Undoing…'),
    after: action?.before ?? null,
  });
}
