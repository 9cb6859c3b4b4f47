import { type Battle, byId, sidesOf } from '../../core/battle';
import type { Dice } from '../../core/dice/dice';
import type { Draft } from '../../core/play';
import { orRefuse } from '../../core/problem';
import type { Command } from '../command';
import { isAfield } from '../map/figures';
import { formed } from '../map/keep';
import { type AnyBattle, type AnyUnit, rulesOf } from '../rules';
import { step } from '../step';
import { type Bout, DEFAULT_TERMS, type Terms } from '../tactics/bout';
import { postOf } from '../tactics/field';
import {
  armiesOf,
  lastSide,
  openBout,
  playTurn,
  requireEnemies,
  stalemateAfter,
  tacticsOf,
} from '../tactics/skirmish';
import { newTally, type Tally } from './tally';

export const DEFAULT_BATTLES = 1000;

/** A battle is drawn after so many rounds with nobody hurt, or so many in all. */
export const QUIET_ROUNDS = 100;
const MOST_ROUNDS = 2000;

/** One battle, fought again and again. */
export interface Forecast {
  readonly tally: Tally;
  /** Plays one more turn. That is quick, so a caller can stop or rest whenever it likes. */
  advance(): void;
}

/** Work that pauses often, and gives its result at the end. */
export type Job<T> = Generator<void, T, void>;

export function finish<T>(job: Job<T>): T {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

/** The units are the battle's own, which the types cannot say. */
function withUnits(battle: AnyBattle, units: readonly AnyUnit[]): AnyBattle {
  const draft: Draft<Battle> = rulesOf(battle.rules).copier.battle(battle);
  draft.units = units;
  return draft as AnyBattle;
}

/** The fallen change nothing, and every step would have to look at them. */
function clearTheFallen(bout: Bout<AnyBattle>): void {
  const { battle } = bout;
  const units: readonly AnyUnit[] = battle.units;
  if (units.every(isAfield)) return;
  // Survivors take their posts from the regiments that are about to go.
  for (const unit of units) postOf(bout, unit);
  bout.battle = withUnits(battle, units.filter(isAfield));
}

/** Forecasts from the battle as it stands, on dice that are not the battle's own. */
export function forecastOf(
  battle: AnyBattle,
  dice: Dice,
  terms: Terms = DEFAULT_TERMS,
  onStep?: (battle: AnyBattle) => void,
): Forecast {
  requireEnemies(battle);
  // Copies of one shape keep the engine's compiled code quick.
  const units = formed(battle).units.map(rulesOf(battle.rules).copier.unit);
  const start = withUnits(battle, units.sort(byId));
  const armies = armiesOf(start);
  const tally = newTally(sidesOf(start));
  const { alive } = tacticsOf(start);
  const firstRound = Math.max(1, start.round);
  const run = (before: AnyBattle, command: Command) => {
    onStep?.(before);
    return orRefuse(step(before, command, dice)).battle;
  };
  let bout = openBout(start, run, terms, dice, armies);
  let isStalemate = stalemateAfter(QUIET_ROUNDS, start);
  return {
    tally,
    advance() {
      const { round } = bout.battle;
      const goesOn = playTurn(bout);
      if (bout.battle.round > round) clearTheFallen(bout);
      const rounds = bout.battle.round - firstRound + 1;
      if (goesOn && rounds <= MOST_ROUNDS && !isStalemate(bout.battle)) return;
      const survivors = armies.map(() => 0);
      for (const unit of bout.battle.units) {
        const { side } = postOf(bout, unit);
        if (isAfield(unit)) survivors[side] = (survivors[side] ?? 0) + alive(unit);
      }
      const victor = tally.sides[lastSide(bout) ?? -1];
      if (victor) victor.wins++;
      for (const [i, side] of tally.sides.entries()) side.survivors.push(survivors[i] ?? 0);
      tally.rounds.push(goesOn ? rounds - 1 : rounds);
      bout = openBout(start, run, terms, dice, armies);
      isStalemate = stalemateAfter(QUIET_ROUNDS, start);
    },
  };
}

/** Fights on until the tally holds so many battles. */
export function* fightUntil(forecast: Forecast, battles: number): Job<Tally> {
  while (forecast.tally.rounds.length < battles) {
    forecast.advance();
    yield;
  }
  return forecast.tally;
}
