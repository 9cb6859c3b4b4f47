import { amendBattle } from '../../core/amend';
import type { Unit } from '../../core/battle';
import { type Battle, byId, isAfield, sidesOf, unitOf } from '../../core/battle';
import type { Dice } from '../../core/dice/dice';
import { orRefuse } from '../../core/problem';
import { isAwaited, isInTheFight } from '../../core/reinforcements';
import { bookmarkOf } from '../../map/footprint-cache';
import { postOf } from '../../tactics/open-field';
import { DEFAULT_TERMS, type Terms } from '../../tactics/simulation';
import { quarryOf } from '../../tactics/stakes';
import type { Command } from '../command';
import { amended, editionOf, soundBoardOf } from '../edition';
import type { AnySimulation } from '../simulate';
import {
  armiesOf,
  goOn,
  lastSide,
  requireFight,
  stalemateAfter,
  startSimulation,
  tacticsOf,
} from '../simulate';
import { step } from '../step';
import { fatesOf } from './fates';
import { newTally, type Tally } from './tally';

export const DEFAULT_BATTLES = 1000;

/** A battle is drawn after so many rounds with nobody hurt, or so many in all. */
export const QUIET_ROUNDS = 100;
const MOST_ROUNDS = 2000;

/** One battle, fought again and again. */
export interface Forecast {
  readonly tally: Tally;
  /** Plays one more unit's turn. That is quick, so a caller can stop or rest whenever it likes. */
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

const withUnits = (battle: Battle, units: readonly Unit[]): Battle =>
  amended(battle, (editing) => {
    amendBattle(editing).units = units;
  });

const isWanted = (unit: Unit): boolean => isAfield(unit) || isAwaited(unit);

/** Every step would have to look at the fallen, so they go, but for a quarry and those who may get up. */
function clearTheFallen(simulation: AnySimulation): void {
  const { battle } = simulation;
  const { units } = battle;
  if (units.every(isWanted)) return;
  const quarry = quarryOf(battle);
  const { tactics, mayRise } = editionOf(battle);
  const kept = units.filter(
    (unit) => isWanted(unit) || tactics.isPc(unit) || mayRise?.(unit) || quarry.includes(unit),
  );
  if (kept.length === units.length) return;
  // Survivors take their posts from the regiments that are about to go.
  for (const unit of units) postOf(simulation, unit);
  simulation.battle = withUnits(battle, kept);
}

/** Forecasts from the battle as it stands, on dice that are not the battle's own. */
export function forecastOf(
  battle: Battle,
  dice: Dice,
  terms: Terms = DEFAULT_TERMS,
  onStep?: (battle: Battle) => void,
): Forecast {
  requireFight(battle);
  // Copies of one shape keep the engine's compiled code quick.
  const { battle: sound, footprints } = soundBoardOf(battle);
  const start = withUnits(battle, sound.units.map(editionOf(battle).copier.unit).sort(byId));
  const board = { battle: start, footprints };
  const rewind = bookmarkOf(board);
  const armies = armiesOf(start);
  const { fates, afterAct, atEnd } = fatesOf(start);
  const tally = newTally(sidesOf(start), fates);
  const tactics = tacticsOf(start);
  const firstRound = Math.max(1, start.round);
  const run = (before: Battle, command: Command) => {
    onStep?.(before);
    return orRefuse(step(before, command, dice, false, footprints)).battle;
  };
  let simulation = startSimulation(board, run, terms, dice, armies);
  let isStalemate = stalemateAfter(QUIET_ROUNDS, start);
  let actors: readonly Unit[] = [];
  let acted = 0;
  return {
    tally,
    advance() {
      if (acted === 0) actors = tactics.actors(simulation.battle);
      const actor = actors[acted++];
      if (actor) tactics.act(simulation, unitOf(simulation.battle, actor.id));
      afterAct(simulation.battle);
      if (acted < actors.length) return;
      acted = 0;
      const { round } = simulation.battle;
      const goesOn = goOn(simulation);
      if (goesOn && simulation.battle.round > round) clearTheFallen(simulation);
      const rounds = (goesOn ? simulation.battle.round : round) - firstRound + 1;
      if (goesOn && rounds <= MOST_ROUNDS && !isStalemate(simulation.battle)) return;
      const survivors = armies.map(() => 0);
      for (const unit of simulation.battle.units) {
        const { side } = postOf(simulation, unit);
        if (isInTheFight(unit)) survivors[side] = (survivors[side] ?? 0) + tactics.alive(unit);
      }
      const victor = tally.sides[lastSide(simulation) ?? -1];
      if (victor) victor.wins++;
      for (const [i, side] of tally.sides.entries()) side.survivors.push(survivors[i] ?? 0);
      tally.rounds.push(goesOn ? rounds - 1 : rounds);
      atEnd(simulation.battle);
      rewind();
      simulation = startSimulation(board, run, terms, dice, armies);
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
