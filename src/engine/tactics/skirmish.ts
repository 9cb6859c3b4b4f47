import { areAllies, byId, unitOf } from '../../core/battle';
import type { Dice } from '../../core/dice/dice';
import { refuse } from '../../core/problem';
import type { Command } from '../command';
import { isAfield } from '../map/figures';
import type { AnyBattle, AnyUnit } from '../rules';
import { type Bout, give, type Tactics, type Terms } from './bout';
import { catchUp, openField, postOf } from './field';
import { tactics5e } from './tactics5e';
import { tactics35 } from './tactics35';

/** A battle meets only its own edition's tactics, which the types cannot say. */
export const tacticsOf = ({ rules }: AnyBattle): Tactics<AnyBattle> =>
  (rules === '3.5e' ? tactics35 : tactics5e) as Tactics<AnyBattle>;

/** The units of each side, in the order of `sidesOf`. */
export function armiesOf(battle: AnyBattle): AnyUnit[][] {
  const armies: AnyUnit[][] = [];
  for (const unit of [...battle.units].sort(byId)) {
    const army = armies.find(([first]) => first && areAllies(first, unit));
    if (army) army.push(unit);
    else armies.push([unit]);
  }
  return armies;
}

export const hasEnemies = (battle: AnyBattle): boolean =>
  armiesOf(battle).filter((army) => army.some(isAfield)).length > 1;

/** Those on the field who have no attack that the tactics can use. */
export function unarmedOf(battle: AnyBattle): AnyUnit[] {
  const units: readonly AnyUnit[] = battle.units;
  return units.filter((unit) => isAfield(unit) && tacticsOf(battle).halt(unit) === Infinity);
}

export function requireEnemies(battle: AnyBattle): void {
  if (!hasEnemies(battle)) refuse('A fight needs two sides on the field. Add an enemy first.');
}

const BEGIN: Command = { kind: 'begin' };
const END_TURN: Command = { kind: 'endTurn' };

/** Takes up a battle where it stands, and rolls initiative if it has not begun. */
export function openBout(
  battle: AnyBattle,
  run: Bout<AnyBattle>['run'],
  terms: Terms,
  lots: Dice,
  armies = armiesOf(battle),
): Bout<AnyBattle> {
  const bout: Bout<AnyBattle> = { battle, run, terms, lots, posts: new Map() };
  openField(bout, armies);
  catchUp(bout, tacticsOf(battle));
  if (battle.round === 0) give(bout, BEGIN);
  return bout;
}

/** The place in `sidesOf` of the one side left standing: -1 for nobody, and null for several. */
export function lastSide(bout: Bout<AnyBattle>): number | null {
  let last = -1;
  for (const unit of bout.battle.units) {
    if (!isAfield(unit)) continue;
    const { side } = postOf(bout, unit);
    if (last >= 0 && side !== last) return null;
    last = side;
  }
  return last;
}

export const endTurn = (bout: Bout<AnyBattle>): void => give(bout, END_TURN);

/** Plays whoever is up (a unit, or a side's moves or attacks) and tells whether the fight goes on. */
export function playTurn(bout: Bout<AnyBattle>): boolean {
  const tactics = tacticsOf(bout.battle);
  for (const { id } of tactics.actors(bout.battle)) tactics.act(bout, unitOf(bout.battle, id));
  if (lastSide(bout) !== null) return false;
  endTurn(bout);
  return true;
}

/** Tells, when asked after each turn, whether so many rounds have passed with nobody hurt. */
export function stalemateAfter(rounds: number, start: AnyBattle): (battle: AnyBattle) => boolean {
  let { round } = start;
  let since = round;
  let last = -1;
  return (battle) => {
    if (battle.round === round) return false;
    round = battle.round;
    let strength = 0;
    for (const { hp } of battle.units) strength += hp;
    if (strength !== last) since = round;
    last = strength;
    return round - since >= rounds;
  };
}
