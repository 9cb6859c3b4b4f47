import { areAllies, byId, findUnit, unitOf } from '../../core/battle';
import { isSo } from '../../core/vantage';
import { isPresent } from '../../map/board';
import { occupancyIn, type Placement, placementsOf } from '../../map/footprint-cache';
import { goingOf } from '../../map/going';
import { boxGap, FEET_A_SQUARE, holds, paces } from '../../map/squares';
import { chooseFoe, closeIn, feetBetween } from '../../tactics/open-field';
import { foeOverGround, gapsOf, landed } from '../../tactics/rough-ground';
import { areMapped, type Simulation, type Tactics, type Terms } from '../../tactics/simulation';
import { haltOf } from '../../tactics/stance';
import { aimAtUnit, aimedAt } from './map/aiming';
import { advanceOver } from './map/crossings';
import { blowsOwed, overlapsOf, withVantage } from './map/facts';
import { gapOf } from './map/map-rules';
import { advance35, opportunities } from './map/moves';
import type { Battle35, Unit35 } from './rules/battle';
import type { Command35, CommandOf, Covered } from './rules/command';
import { lastContact, sharesSquares } from './rules/contact';
import { attacksLeft } from './rules/strike';
import {
  aliveOf,
  blockSizeOf,
  canAct,
  factorOf,
  isRegiment,
  piecesOf,
  reachOf,
  speedOf,
  squaresOf,
} from './rules/unit';
import { stanceFor } from './stance';

type Simulation35 = Simulation<Battle35, Command35>;

const { ceil, floor, max, min, sqrt } = Math;

/** A regiment fights from the enemy's own squares, and a lone creature from within its reach. */
const contactOf = (unit: Unit35): number => (isRegiment(unit) ? 0 : reachOf(unit));

const halt = (unit: Unit35): number => haltOf(stanceFor(unit), contactOf(unit));

/** Quick, for choosing a foe: on the map it is never more than the true distance. */
function roughFeet(simulation: Simulation35, unit: Unit35, other: Unit35): number {
  if (areMapped(simulation.battle, unit, other)) {
    return boxGap(occupancyIn(simulation, unit), occupancyIn(simulation, other)) * FEET_A_SQUARE;
  }
  if (sharesSquares(simulation.battle, unit, other)) return 0;
  return max(FEET_A_SQUARE, feetBetween(simulation, unit, other));
}

const foeOf = (simulation: Simulation35, unit: Unit35): Unit35 | null =>
  foeOverGround(simulation, unit, stanceFor(unit), halt(unit)) ??
  chooseFoe(simulation, unit, roughFeet);

/** The enemies that a unit is in melee with, of those that the map knows nothing about. */
const openFoesOf = (battle: Battle35, unit: Unit35): Unit35[] =>
  battle.units.filter((it) => !areMapped(battle, unit, it) && sharesSquares(battle, unit, it));

/** Squares that two units share off the map: so many ranks of the smaller. */
export function overlapOf({ ranks }: Terms, a: Unit35, b: Unit35): number {
  const front = (unit: Unit35) =>
    min(piecesOf(unit), ranks * ceil(sqrt(piecesOf(unit)))) * blockSizeOf(unit) ** 2;
  const larger = squaresOf(a) - squaresOf(b) || front(a) - front(b);
  return front(larger > 0 ? b : a);
}

/** Several attackers divide a unit's squares between them. */
function roomOn(battle: Battle35, unit: Unit35, attacker: Unit35): number {
  const rivals = openFoesOf(battle, unit).filter((other) => other !== attacker);
  return ceil(squaresOf(unit) / (rivals.length + 1));
}

/** C2 */
const feetLeft = (unit: Unit35): number =>
  max(0, speedOf(unit) - unit.thisTurn.moved * FEET_A_SQUARE);

/** Moves as near to a foe as the unit wants to be, and tells how many feet that took. */
function advance(simulation: Simulation35, unit: Unit35, foe: Unit35): number {
  const { battle } = simulation;
  if (!areMapped(battle, unit, foe)) {
    const stride = sharesSquares(battle, unit, foe) ? Infinity : feetLeft(unit);
    const feet = closeIn(simulation, unit, foe, stride, halt(unit));
    return stride === Infinity ? 0 : feet;
  }
  const squares = floor(feetLeft(unit) / FEET_A_SQUARE);
  const going = goingOf(simulation, unit);
  const over =
    going &&
    advanceOver(
      simulation,
      unit,
      going,
      foe,
      squares,
      gapsOf(simulation, stanceFor(unit), halt(unit)),
    );
  const shift = going
    ? over?.shift
    : advance35(simulation, unit, foe, squares, floor(halt(unit) / FEET_A_SQUARE));
  if (!shift) return 0;
  const by = { x: shift.dx, y: shift.dy };
  for (const { attack } of opportunities(simulation, unit, by, over?.crossing ?? null)) {
    simulation.give(attack);
    if (!canAct(unitOf(simulation.battle, unit.id))) return 0;
  }
  // Blocks that were lost on the way leave a plan for each of them out of date.
  const now = unitOf(simulation.battle, unit.id);
  if (shift.place && now.place !== unit.place) return advance(simulation, now, foe);
  simulation.give(shift);
  return (shift.cost ?? paces(by.x, by.y)) * FEET_A_SQUARE;
}

/** Shoots if the foe is in range and no friend would be hit. */
function volley(simulation: Simulation35, unit: Unit35, foe: Unit35): boolean {
  const { battle } = simulation;
  const { range } = stanceFor(unit);
  const distance = roughFeet(simulation, unit, foe);
  if (range === 0 || distance > range || attacksLeft(unit) === 'none') return false;
  if (areMapped(battle, unit, foe)) {
    const aim = aimAtUnit(simulation, unit, foe);
    const isFriendAt = ({ unit: it, present, occupancy }: Placement) =>
      present && !it.object && holds(occupancy, aim.x, aim.y) && areAllies(unit, it);
    // The usual way to hit a friend, and much quicker to find out than by spreading the volley.
    if (placementsOf(simulation).some(isFriendAt)) return false;
    const aimed = aimedAt(
      simulation,
      { kind: 'volley', unit: unit.id, distance, targets: [] },
      aim,
    );
    const hit = aimed.targets.map(({ id }) => unitOf(battle, id));
    const hitsFriend = hit.some((it) => areAllies(unit, it));
    if (aimed.engaged || aimed.distance > range || hitsFriend) return false;
    const { targets, engaged, vantage } = withVantage(simulation, aimed, hit);
    if (hit.some((it) => isSo({ vantage }, it, 'walled'))) return false;
    simulation.give({
      kind: 'volley',
      unit: unit.id,
      distance: aimed.distance,
      targets,
      engaged,
      vantage,
    });
    return true;
  }
  let clear = squaresOf(foe);
  for (const other of openFoesOf(battle, foe)) clear -= overlapOf(simulation.terms, foe, other);
  if (clear <= 0) return false;
  const targets = [{ id: foe.id, squares: min(clear, factorOf(unit)) }];
  simulation.give({ kind: 'volley', unit: unit.id, distance, targets, engaged: false });
  return true;
}

/** A7, A11: the blows that fall at the end of a regiment's move. */
function dealBlows(simulation: Simulation35, id: string, foe: Unit35 | null): void {
  if (simulation.battle.map && isPresent(unitOf(simulation.battle, id))) {
    for (const blow of blowsOwed(simulation, unitOf(simulation.battle, id))) simulation.give(blow);
  }
  const { battle } = simulation;
  const unit = unitOf(battle, id);
  const enemies = openFoesOf(battle, unit);
  const met = foe && !areMapped(battle, unit, foe) && feetBetween(simulation, unit, foe) === 0;
  if (met && !enemies.includes(foe)) enemies.push(foe);
  const targets: Covered[] = [];
  let left = squaresOf(unit);
  for (const [i, enemy] of enemies.sort(byId).entries()) {
    const share = ceil(left / (enemies.length - i));
    const squares = min(
      share,
      overlapOf(simulation.terms, unit, enemy),
      roomOn(battle, enemy, unit),
    );
    left -= squares;
    if (
      squares > 0 &&
      enemy.aloft === unit.aloft &&
      lastContact(unit, enemy.id, 'overlap') !== battle.round
    ) {
      targets.push({ id: enemy.id, squares });
    }
  }
  if (targets.length > 0) simulation.give({ kind: 'melee', unit: id, targets });
}

function isEngaged(simulation: Simulation35, unit: Unit35): boolean {
  const { battle } = simulation;
  if (battle.map && isPresent(unit) && overlapsOf(simulation, unit).length > 0) return true;
  return openFoesOf(battle, unit).length > 0;
}

function regimentActs(simulation: Simulation35, unit: Unit35, chosen: Unit35): void {
  const { id } = unit;
  const { hasMelee, standsOff, range } = stanceFor(unit);
  const engaged = range > 0 && isEngaged(simulation, unit);
  // A12: one that will reach the enemy shoots on the way in. Otherwise nearer is better.
  const early = standsOff || roughFeet(simulation, unit, chosen) <= feetLeft(unit);
  // Those who are on their way to break a gate throw at its defenders.
  const markFor = (shooter: Unit35, foe: Unit35) =>
    (foe.object && !standsOff && chooseFoe(simulation, shooter, roughFeet)) || foe;
  const shot = early && !engaged && volley(simulation, unit, markFor(unit, chosen));
  let foe = shot ? foeOf(simulation, unitOf(simulation.battle, id)) : chosen;
  if (foe && !(standsOff && (shot || engaged))) {
    advance(simulation, unitOf(simulation.battle, id), foe);
    const moved = unitOf(simulation.battle, id);
    if (!canAct(moved)) return;
    const late = !shot && !engaged && (standsOff || !early);
    if (late && volley(simulation, moved, markFor(moved, foe))) foe = null;
  }
  if (hasMelee) dealBlows(simulation, id, foe);
}

function creatureActs(simulation: Simulation35, before: Unit35, foe: Unit35): void {
  const moved = advance(simulation, before, foe);
  const { battle } = simulation;
  const unit = unitOf(battle, before.id);
  const left = attacksLeft(unit, before.thisTurn.moved + moved / FEET_A_SQUARE);
  if (!canAct(unit) || left === 'none') return;
  const { hasMelee, range } = stanceFor(unit);
  const feet = areMapped(battle, unit, foe)
    ? gapOf(unit, foe) * FEET_A_SQUARE
    : Number(!sharesSquares(battle, unit, foe)) * feetBetween(simulation, unit, foe);
  const melee = hasMelee && feet <= reachOf(unit) && unit.aloft === foe.aloft;
  if (!melee && (range === 0 || feet > range)) return;
  const distance = melee ? undefined : feet;
  const blow = {
    kind: 'strike',
    unit: unit.id,
    target: foe.id,
    single: left === 'one',
    distance,
  } as const;
  const strike = withVantage<CommandOf<'strike'>>(simulation, blow, [foe]);
  if (!isSo(strike, foe, 'walled')) simulation.give(strike);
}

export const tactics35: Tactics<Battle35, Command35> = {
  actors(battle) {
    const unit = findUnit(battle, battle.turn);
    return unit ? [unit] : [];
  },
  act(simulation, actor) {
    if (actor.object) return;
    const unit = actor.aloft ? landed(simulation, actor, stanceFor(actor)) : actor;
    // C2. All that is left to one that has attacked or cast is the blows that fall by themselves.
    if (unit.thisTurn.attacked || unit.thisTurn.cast) {
      if (isPresent(unit)) for (const blow of blowsOwed(simulation, unit)) simulation.give(blow);
      return;
    }
    const foe = canAct(unit) && halt(unit) < Infinity && foeOf(simulation, unit);
    if (!foe) return;
    if (isRegiment(unit)) regimentActs(simulation, unit, foe);
    else creatureActs(simulation, unit, foe);
  },
  stride: (unit) => (canAct(unit) ? speedOf(unit) : 0),
  halt,
  alive: aliveOf,
  isPc: ({ role }) => role === 'pc',
  work: { base: 1000, aUnit: 130 },
};
