import * as v from 'valibot';
import type { EditionName } from '../../core/creature';
import { typedRollsSchema } from '../../core/dice/physical';
import { MAX_ACTION_COMMANDS } from '../../core/limits';
import { grouped } from '../../core/words';
import { type Command, commandSchema } from '../../engine/command';
import type { Order } from '../../engine/order';
import { checkedRecruit } from '../../storage/tab/fields';
import { planOf } from '../../storage/tab/plan';
import { checked } from '../route';

/** Which commands are valid depends on the battle's rules, so `checkedOrder` finishes the job. */
export const commandsSchema = v.pipe(
  v.custom<readonly Command[]>(Array.isArray),
  v.maxLength(
    MAX_ACTION_COMMANDS,
    `One action holds at most ${grouped(MAX_ACTION_COMMANDS)} commands.`,
  ),
);

export const orderSchema = v.object({
  commands: v.pipe(commandsSchema, v.minLength(1)),
  rolls: v.optional(typedRollsSchema),
  overrule: v.optional(v.boolean()),
  summed: v.optional(v.boolean()),
  aloud: v.optional(v.boolean()),
});

export function checkedOrder(rules: EditionName, order: Order): Order {
  const { layout } = planOf(rules);
  const { commands } = checked(v.object({ commands: v.array(commandSchema(rules)) }), order);
  return {
    ...order,
    commands: commands.map((command) =>
      command.kind === 'join'
        ? { ...command, units: command.units.map((unit) => checkedRecruit(layout, unit)) }
        : command,
    ),
  };
}
