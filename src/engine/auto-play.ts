import type { Battle } from '../core/battle';
import { areAllies, findUnit, isFighter, unitOf } from '../core/battle';
import type { DiceSource } from '../core/dice/physical';
import { watched } from '../core/dice/roll';
import { seededDice } from '../core/dice/stream';
import { MAX_ACTION_COMMANDS, MAX_ACTION_DICE } from '../core/limits';
import { attempt, orRefuse, type Problem } from '../core/problem';
import { DEFAULT_TERMS, type Terms } from '../tactics/simulation';
import type { Command } from './command';
import { boardOf } from './edition';
import { type Order, performOne } from './order';
import type { AnySimulation } from './simulate';
import {
  finishTurn,
  lastSide,
  playTurn,
  requireFight,
  stalemateAfter,
  startSimulation,
  tacticsOf,
} from './simulate';
import { isManual } from './suggest';

/** Turns until a player's. If this one is a player's, `ending` ends it, as End turn would. */
interface UntilPlayer {
  readonly ending: (battle: Battle) => readonly Command[];
}

/** One unit's turn; turns until a player or another side is up; the rest of the round; or all that is left. */
export type Stretch = { readonly unit: string } | UntilPlayer | 'side' | 'round' | 'battle';

export interface AutoPlayed {
  readonly order: Order;
  /** Why it stopped short: nobody is hurting anybody, or one action can hold no more. */
  readonly cutShort: 'stalemate' | 'full' | null;
}

/** Fewer than a forecast waits, since each of these rounds goes into the log. */
const QUIET_ROUNDS = 20;

function playUnit(simulation: AnySimulation, id: string): void {
  const tactics = tacticsOf(simulation.battle);
  const unit = findUnit(simulation.battle, id);
  const [up, ...others] = tactics.actors(simulation.battle);
  if (unit) tactics.act(simulation, unit);
  if (up?.id === id && others.length === 0 && lastSide(simulation) === null) finishTurn(simulation);
}

const isPlayerUp = (battle: Battle): boolean =>
  tacticsOf(battle)
    .actors(battle)
    .some((unit) => isManual(battle, unit));

/** By sides, the players' allies share their turn, and are played as it ends. */
function endPlayersTurn(simulation: AnySimulation, { ending }: UntilPlayer): boolean {
  const { battle } = simulation;
  const tactics = tacticsOf(battle);
  for (const unit of tactics.actors(battle))
    if (!isManual(battle, unit)) tactics.act(simulation, unitOf(simulation.battle, unit.id));
  if (lastSide(simulation) === null)
    for (const command of ending(simulation.battle)) simulation.give(command);
  return lastSide(simulation) === null;
}

function isOver(stretch: Stretch, start: Battle, now: Battle): boolean {
  if (stretch === 'battle') return false;
  if (typeof stretch === 'object') {
    // With no player left to wait for, it stops with the round.
    const hasPlayer = () => now.units.some((unit) => isFighter(unit) && isManual(now, unit));
    return isPlayerUp(now) || (now.round > start.round && !hasPlayer());
  }
  if (now.round > start.round) return true;
  const [first, next] = [findUnit(start, start.turn), findUnit(now, now.turn)];
  return stretch === 'side' && !(first && next && areAllies(first, next));
}

/**
 * The order that plays a stretch by the usual tactics. Each command is tried on the battle's own dice
 * before the next is chosen, so performing the order again, anywhere, gives the same battle.
 */
export function autoPlay(
  battle: Battle,
  stretch: Stretch,
  terms: Terms = DEFAULT_TERMS,
): AutoPlayed | Problem {
  const until = typeof stretch === 'object' && 'ending' in stretch ? stretch : null;
  const commands: Command[] = [];
  let rolled = 0;
  const counted: DiceSource = (dice) => watched(dice, () => rolled++);
  const board = boardOf(battle);
  const run = (before: Battle, command: Command) => {
    commands.push(command);
    return orRefuse(performOne({ ...board, battle: before }, command, counted)).battle;
  };
  const upTo = (count: number, cutShort: AutoPlayed['cutShort']): AutoPlayed => ({
    order: {
      commands: commands.slice(0, count),
      summed: typeof stretch === 'string',
      aloud: until !== null,
    },
    cutShort,
  });
  return attempt(() => {
    requireFight(battle);
    const simulation = startSimulation(board, run, terms, seededDice(`${battle.seed}/tactics`));
    if (typeof stretch === 'object' && 'unit' in stretch) {
      playUnit(simulation, stretch.unit);
      return upTo(commands.length, null);
    }
    const start = simulation.battle;
    if (until && battle.round === 0 && isPlayerUp(start)) return upTo(commands.length, null);
    const isStalemate = stalemateAfter(QUIET_ROUNDS, start);
    for (;;) {
      const whole = commands.length;
      const goesOn =
        until && isPlayerUp(simulation.battle)
          ? endPlayersTurn(simulation, until)
          : playTurn(simulation);
      const overflows = commands.length > MAX_ACTION_COMMANDS || rolled > MAX_ACTION_DICE;
      if (overflows && whole > 0) return upTo(whole, 'full');
      if (!goesOn || isOver(stretch, start, simulation.battle)) return upTo(commands.length, null);
      if (isStalemate(simulation.battle)) return upTo(commands.length, 'stalemate');
    }
  });
}
