import * as v from 'valibot';
import { findUnit } from '../../core/battle';
import type { Edition } from '../../core/creature';
import { typedRollsSchema } from '../../core/dice/physical';
import { MAX_ACTION_COMMANDS } from '../../core/limits';
import { orRefuse } from '../../core/problem';
import { grouped, listed } from '../../core/words';
import { type Command, commandSchema, subjectOf } from '../../engine/command';
import { type Order, perform } from '../../engine/order';
import type { AnyBattle } from '../../engine/rules';
import { planOf } from '../../tables/battle/plan';
import { checkedRecruit } from '../../tables/battle/unit';
import { checked } from '../route';
import type { Draft } from './log';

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
});

export function checkedOrder(rules: Edition, order: Order): Order {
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

const MAX_ACTORS = 3;

function actorOf(battle: AnyBattle, { commands }: Order): string {
  const subjects = [...new Set(commands.map(subjectOf))];
  const names = subjects.flatMap((id) => findUnit(battle, id)?.name ?? []);
  if (names.length === 0) return 'DM';
  return names.length > MAX_ACTORS ? `${names.length} units` : listed(names);
}

/** Runs an order, and words its log entry. */
export function carryOut(
  battle: AnyBattle,
  order: Order,
  requestId: string,
): { after: AnyBattle; draft: Draft } {
  const { battle: after, story } = orRefuse(perform(battle, order));
  // Rolling initiative belongs to round 1, and any other action to the round that it began in.
  const round = battle.round || Math.min(1, after.round);
  return { after, draft: { ...PLAIN, ...story, requestId, round, actor: actorOf(battle, order) } };
}

export const PLAIN = { kind: 'action', takesBack: null, restores: null } as const;
