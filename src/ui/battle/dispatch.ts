import { signal } from '@preact/signals';
import { attempt, isProblem, type Problem } from '../../core/problem';
import type { Command } from '../../engine/command';
import { dueRollOf } from '../../engine/order';
import { ordersFor, withFacts } from '../edition-page';
import { checkCommands } from './check';
import { askedIn } from './pcs-alone';
import { type Intent, type PendingPrompt, pendingPrompt } from './pending-prompt';
import { battle, latest } from './store';
import { startOf, submit } from './submit';

export const physicalDice = signal(false);

/** The one way in for a DM's action. True if it went through without a prompt. */
export const dispatch = (...commands: Command[]): boolean => resume(intentOf(commands));

export function repeat(): void {
  const [now, action] = [battle.value, latest.value];
  if (now && action) dispatch(...action.asked.map((command) => withFacts(now, command)));
}

export function reroll(): void {
  if (latest.value) resume({ ...intentOf(latest.value.asked), reroll: true });
}

const intentOf = (asked: readonly Command[]): Intent => ({
  asked,
  commands: asked,
  rolls: {},
  physical: physicalDice.value,
  overrule: false,
  reroll: false,
});

export function resume(intent: Intent): boolean {
  const prompt = attempt(() => advance(intent));
  pendingPrompt.value = isProblem(prompt) ? { intent, refusal: prompt } : prompt;
  return prompt === null;
}

function advance(intent: Intent): PendingPrompt | Problem | null {
  const { asked, rolls, overrule, reroll } = intent;
  const start = startOf(reroll);
  if (isProblem(start)) return start;
  const commands = intent.commands.flatMap((command) => ordersFor(start, command, rolls));
  const order = { commands, rolls, overrule };
  if (intent.physical) {
    // Nobody should throw dice for an order that `submit` would turn down.
    const invalid = checkCommands(start.rules, commands);
    if (invalid) return invalid;
    const due = dueRollOf(start, order, askedIn(start));
    if (due) return { intent, due };
  }
  return submit(order, { asked, reroll });
}
