import type { Battle } from '../core/battle';
import { findUnit } from '../core/battle';
import { orRefuse } from '../core/problem';
import { listed } from '../core/words';
import { subjectOf } from '../engine/command';
import type { Order } from '../engine/order';
import { perform } from '../engine/order';
import type { NewEntry } from './log/log';

const MAX_ACTORS = 3;

function actorOf(battle: Battle, { commands }: Order): string {
  const subjects = [...new Set(commands.map(subjectOf))];
  const names = subjects.flatMap((id) => findUnit(battle, id)?.name ?? []);
  if (names.length === 0) return 'DM';
  return names.length > MAX_ACTORS ? `${names.length} units` : listed(names);
}

/** Runs an order, and words its log entry. */
export function carryOut(
  battle: Battle,
  order: Order,
  requestId: string,
): { after: Battle; newEntry: NewEntry } {
  const { battle: after, story } = orRefuse(perform(battle, order));
  // Rolling initiative belongs to round 1, and any other action to the round that it began in.
  const round = battle.round || Math.min(1, after.round);
  return {
    after,
    newEntry: { ...PLAIN, ...story, requestId, round, actor: actorOf(battle, order) },
  };
}

export const PLAIN = { kind: 'action', takesBack: null, restores: null, results: [] } as const;
