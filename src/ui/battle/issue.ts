import { signal } from '@preact/signals';
import { attempt, isProblem, type Problem } from '../../core/problem';
import type { Command } from '../../engine/command';
import { ordersFor, withFacts } from '../../engine/map/facts';
import { dueRollOf } from '../../engine/order';
import { checkCommands } from './check';
import { type Hold, hold, type Intent } from './hold';
import { battle, latest } from './store';
import { startOf, submit } from './submit';

export const physicalDice = signal(false);

/** The one way in for a DM's action. True if it went through without a prompt. */
export const issue = (...commands: Command[]): boolean => pursue(intentOf(commands));

export function repeat(): void {
  const [now, deed] = [battle.value, latest.value];
  if (now && deed) issue(...deed.asked.map((command) => withFacts(now, command)));
}

export function reroll(): void {
  if (latest.value) pursue({ ...intentOf(latest.value.asked), reroll: true });
}

const intentOf = (asked: readonly Command[]): Intent => ({
  asked,
  commands: asked,
  rolls: {},
  physical: physicalDice.value,
  overrule: false,
  reroll: false,
});

export function pursue(intent: Intent): boolean {
  const held = attempt(() => advance(intent));
  hold.value = isProblem(held) ? { intent, refusal: held } : held;
  return held === null;
}

function advance(intent: Intent): Hold | Problem | null {
  const { asked, rolls, overrule, reroll } = intent;
  const start = startOf(reroll);
  if (isProblem(start)) return start;
  const commands = intent.commands.flatMap((command) => ordersFor(start, command, rolls));
  const order = { commands, rolls, overrule };
  if (intent.physical) {
    // Nobody should throw dice for an order that `submit` would turn down.
    const invalid = checkCommands(start.rules, commands);
    if (invalid) return invalid;
    const due = dueRollOf(start, order);
    if (due) return { intent, due };
  }
  return submit(order, { asked, reroll });
}
