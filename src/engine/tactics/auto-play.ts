import { areAllies, findUnit } from '../../core/battle';
import type { Table } from '../../core/dice/physical';
import { watched } from '../../core/dice/roll';
import { seededDice } from '../../core/dice/stream';
import { MAX_ACTION_COMMANDS, MAX_ACTION_DICE } from '../../core/limits';
import { attempt, orRefuse, type Problem } from '../../core/problem';
import type { Command } from '../command';
import { type Order, perform } from '../order';
import type { AnyBattle } from '../rules';
import { type Bout, DEFAULT_TERMS, type Terms } from './bout';
import {
  endTurn,
  lastSide,
  openBout,
  playTurn,
  requireEnemies,
  stalemateAfter,
  tacticsOf,
} from './skirmish';

/** One unit's turn; turns until another side is up; the rest of the round; or all that is left. */
export type Span = { readonly unit: string } | 'side' | 'round' | 'battle';

export interface AutoPlayed {
  readonly order: Order;
  /** Why it stopped short: nobody is hurting anybody, or one action can hold no more. */
  readonly cutShort: 'stalemate' | 'full' | null;
}

/** Fewer than a forecast waits, since each of these rounds goes into the log. */
const QUIET_ROUNDS = 20;

function playUnit(bout: Bout<AnyBattle>, id: string): void {
  const tactics = tacticsOf(bout.battle);
  const unit = findUnit(bout.battle, id);
  const [up, ...others] = tactics.actors(bout.battle);
  if (unit) tactics.act(bout, unit);
  if (up?.id === id && others.length === 0 && lastSide(bout) === null) endTurn(bout);
}

function isOver(span: Span, start: AnyBattle, now: AnyBattle): boolean {
  if (span === 'battle') return false;
  if (now.round > start.round) return true;
  const [first, next] = [findUnit(start, start.turn), findUnit(now, now.turn)];
  return span === 'side' && !(first && next && areAllies(first, next));
}

/**
 * The order that plays a span by the usual tactics. Each command is tried on the battle's own dice
 * before the next is chosen, so performing the order again, anywhere, gives the same battle.
 */
export function autoPlay(
  battle: AnyBattle,
  span: Span,
  terms: Terms = DEFAULT_TERMS,
): AutoPlayed | Problem {
  const commands: Command[] = [];
  let rolled = 0;
  const counted: Table = (dice) => watched(dice, () => rolled++);
  const run = (before: AnyBattle, command: Command) => {
    commands.push(command);
    return orRefuse(perform(before, { commands: [command] }, counted)).battle;
  };
  const upTo = (count: number, cutShort: AutoPlayed['cutShort']): AutoPlayed => ({
    order: { commands: commands.slice(0, count) },
    cutShort,
  });
  return attempt(() => {
    requireEnemies(battle);
    const bout = openBout(battle, run, terms, seededDice(`${battle.seed}/tactics`));
    if (typeof span === 'object') {
      playUnit(bout, span.unit);
      return upTo(commands.length, null);
    }
    const start = bout.battle;
    const isStalemate = stalemateAfter(QUIET_ROUNDS, start);
    for (;;) {
      const whole = commands.length;
      const goesOn = playTurn(bout);
      const overflows = commands.length > MAX_ACTION_COMMANDS || rolled > MAX_ACTION_DICE;
      if (overflows && whole > 0) return upTo(whole, 'full');
      if (!goesOn || isOver(span, start, bout.battle)) return upTo(commands.length, null);
      if (isStalemate(bout.battle)) return upTo(commands.length, 'stalemate');
    }
  });
}
