import type { Battle, Unit } from '../core/battle';
import { areAllies, byId, isFighter, unitOf } from '../core/battle';
import type { SharedCommand } from '../core/command';
import type { Dice } from '../core/dice/dice';
import { refuse } from '../core/problem';
import { isAwaited, isInTheFight } from '../core/reinforcements';
import type { Board } from '../map/board';
import { catchUp, openField, postOf } from '../tactics/open-field';
import { requireOrders } from '../tactics/orders';
import type { Simulation, Terms } from '../tactics/simulation';
import type { Command } from './command';
import type { EditionCommand } from './edition';
import { editionOf } from './edition';
import { achieverIn, complaintOfObjective } from './objective';

export type AnySimulation = Simulation<Battle, EditionCommand>;

export const tacticsOf = (battle: Battle) => editionOf(battle).tactics;

/** The units of each side, in the order of `sidesOf`. */
export function armiesOf(battle: Battle): Unit[][] {
  const armies: Unit[][] = [];
  for (const unit of [...battle.units].sort(byId)) {
    const army = armies.find(([first]) => first && areAllies(first, unit));
    if (army) army.push(unit);
    else armies.push([unit]);
  }
  return armies;
}

export const hasEnemies = (battle: Battle): boolean =>
  armiesOf(battle).filter((army) => army.some(isInTheFight)).length > 1;

/** Those on the field who have no attack that the tactics can use. */
export function unarmedOf(battle: Battle): Unit[] {
  return battle.units.filter(
    (unit) => isFighter(unit) && tacticsOf(battle).halt(unit) === Infinity,
  );
}

export function requireEnemies(battle: Battle): void {
  if (!hasEnemies(battle)) refuse('A fight needs two sides on the field. Add an enemy first.');
}

/** Refuses a battle that cannot play itself. */
export function requireFight(battle: Battle): void {
  requireEnemies(battle);
  requireOrders(battle);
  const won = achieverIn(battle);
  const complaint = won
    ? `The objective is met, and the field belongs to ${won.side}. To fight on, clear it under Setup.`
    : complaintOfObjective(battle);
  if (complaint) refuse(complaint);
}

const BEGIN: SharedCommand = { kind: 'begin' };
const END_TURN: SharedCommand = { kind: 'endTurn' };

/** Takes up a battle where it stands, and rolls initiative if it has not begun. */
export function startSimulation(
  { battle, footprints }: Board,
  run: (before: Battle, command: Command) => Battle,
  terms: Terms,
  lots: Dice,
  armies = armiesOf(battle),
): AnySimulation {
  const simulation: AnySimulation = {
    battle,
    footprints,
    terms,
    lots,
    posts: new Map(),
    give(command) {
      simulation.battle = run(simulation.battle, command);
    },
  };
  openField(simulation, armies);
  catchUp(simulation, tacticsOf(battle));
  if (battle.round === 0) simulation.give(BEGIN);
  return simulation;
}

/** The place in `sidesOf` of the side that has met the objective or is left alone: -1 for nobody, and null for several. */
export function lastSide(simulation: AnySimulation): number | null {
  const achiever = achieverIn(simulation.battle);
  if (achiever) return postOf(simulation, achiever).side;
  let last = -1;
  for (const unit of simulation.battle.units) {
    if (!isInTheFight(unit)) continue;
    const { side } = postOf(simulation, unit);
    if (last >= 0 && side !== last) return null;
    last = side;
  }
  return last;
}

export const finishTurn = (simulation: AnySimulation): void => simulation.give(END_TURN);

/** Ends the turn unless the battle is won, and tells whether the fight goes on. */
export function goOn(simulation: AnySimulation): boolean {
  if (lastSide(simulation) !== null) return false;
  finishTurn(simulation);
  return achieverIn(simulation.battle) === undefined;
}

/** Plays whoever is up (a unit, or a side's moves or attacks) and tells whether the fight goes on. */
export function playTurn(simulation: AnySimulation): boolean {
  const tactics = tacticsOf(simulation.battle);
  for (const { id } of tactics.actors(simulation.battle))
    tactics.act(simulation, unitOf(simulation.battle, id));
  return goOn(simulation);
}

/** Tells, when asked after each turn, whether so many rounds have passed with nobody hurt. */
export function stalemateAfter(rounds: number, start: Battle): (battle: Battle) => boolean {
  let { round } = start;
  let since = round;
  let last = -1;
  return (battle) => {
    if (battle.round === round) return false;
    round = battle.round;
    let strength = 0;
    for (const { hp } of battle.units) strength += hp;
    if (strength !== last || battle.units.some(isAwaited)) since = round;
    last = strength;
    return round - since >= rounds;
  };
}
