import type { Battle, Unit } from '../core/battle';
import { unitOf } from '../core/battle';
import { NO_DICE } from '../core/dice/dice';
import { seededDice } from '../core/dice/stream';
import { attempt, orRefuse, type Problem } from '../core/problem';
import { parseOrders, requireOrders } from '../tactics/orders';
import { DEFAULT_TERMS, type Terms } from '../tactics/simulation';
import type { Command } from './command';
import { boardOf, editionOf } from './edition';
import { requireEnemies, startSimulation, tacticsOf } from './simulate';
import { step } from './step';

/** A person plays it: its orders say so, or it has none and is a PC or has one in its ranks. */
export const isManual = (battle: Battle, unit: Unit): boolean =>
  unit.orders.trim() === ''
    ? tacticsOf(battle).isPc(unit) ||
      (editionOf(battle).heroesIn?.(unit) ?? []).some(({ pc, fallen }) => pc && !fallen)
    : parseOrders(unit.orders)?.kind === 'manual';

/** What the commander would do with a unit, as far as its first roll. */
export interface Suggestion {
  /** To be issued first. They roll nothing. */
  readonly moves: readonly Command[];
  /** With its facts as they are after the moves. */
  readonly action: Command | null;
  readonly reason: string;
}

const isMove = ({ kind }: Command): boolean => ['shift', 'march', 'edit'].includes(kind);

export function suggest(
  battle: Battle,
  id: string,
  terms: Terms = DEFAULT_TERMS,
): Suggestion | Problem {
  const moves: Command[] = [];
  let action: Command | null = null;
  let reason = '';
  const run = (before: Battle, command: Command) => {
    if (action || !('unit' in command)) return before;
    if (isMove(command)) {
      moves.push(command);
      return orRefuse(step(before, command, NO_DICE)).battle;
    }
    if (command.unit === id) action = command;
    return before;
  };
  return attempt(() => {
    requireEnemies(battle);
    requireOrders(battle);
    const lots = seededDice(`${battle.seed}/tactics`);
    const simulation = startSimulation(boardOf(battle), run, terms, lots);
    simulation.explain = (sentence) => {
      if (!action) reason = sentence;
    };
    const unit = unitOf(battle, id);
    tacticsOf(battle).act(simulation, unit);
    const usual =
      action || moves.length > 0 ? 'The nearest foe comes first.' : 'Nothing is in reach.';
    return { moves, action, reason: reason || usual };
  });
}
