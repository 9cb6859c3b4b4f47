import { type AttackKind, chooseWeapon } from '../../core/attack';
import { areAllies, byId, findUnit, unitOf } from '../../core/battle';
import { boxGap, FEET_A_SQUARE, holds, paces } from '../../core/squares';
import type { Battle35, Unit35 } from '../../rules35/battle';
import type { Covered } from '../../rules35/command';
import { lastContact, sharesSquares } from '../../rules35/contact';
import { rangeBandsOf } from '../../rules35/range';
import {
  aliveOf,
  canAct,
  factorOf,
  isRegiment,
  piecesOf,
  reachOf,
  sideOf,
  speedOf,
  squaresOf,
} from '../../rules35/unit';
import { rangeOf } from '../../rules35/weapons';
import { aimedAt, blowsOwed, overlapsOf } from '../map/facts35';
import { footprintOf, gapOf, isPresent } from '../map/figures';
import { advance35, opportunities } from '../map/moves35';
import { patchIn, type Stand, standsOf } from '../map/stands';
import { nearestSquare } from '../map/volley';
import { areMapped, type Bout, give, type Tactics, type Terms } from './bout';
import { chooseFoe, closeIn, feetBetween } from './field';
import { haltOf, rememberedBy, stanceOf } from './stance';

type Bout35 = Bout<Battle35>;

const { ceil, floor, max, min, sqrt } = Math;

const stanceFor = rememberedBy(
  (unit: Unit35) => unit.base,
  (unit) => {
    const attacksOf = (kind: AttackKind) =>
      chooseWeapon(unit.base.routines, kind)?.routine.filter((it) => it.kind === kind) ?? [];
    const shots = attacksOf('ranged');
    const bands = rangeBandsOf(unit);
    // Nobody shoots from so far that a volley would scatter.
    const range = bands ? min(bands.accurate, bands.longest) : 0;
    const thrown = Boolean(shots[0] && rangeOf(shots[0])?.thrown);
    return stanceOf(attacksOf('melee'), shots, { range, longRange: range, thrown });
  },
);

/** A regiment fights from the enemy's own squares, and a lone creature from within its reach. */
const contactOf = (unit: Unit35): number => (isRegiment(unit) ? 0 : reachOf(unit));

const halt = (unit: Unit35): number => haltOf(stanceFor(unit), contactOf(unit));

/** Quick, for choosing a foe: on the map it is never more than the true distance. */
function roughFeet(bout: Bout35, unit: Unit35, other: Unit35): number {
  if (areMapped(bout.battle, unit, other)) {
    return boxGap(patchIn(bout.battle, unit), patchIn(bout.battle, other)) * FEET_A_SQUARE;
  }
  if (sharesSquares(bout.battle, unit, other)) return 0;
  return max(FEET_A_SQUARE, feetBetween(bout, unit, other));
}

/** The enemies that a unit is in melee with, of those that the map knows nothing about. */
const openFoesOf = (battle: Battle35, unit: Unit35): Unit35[] =>
  battle.units.filter((it) => !areMapped(battle, unit, it) && sharesSquares(battle, unit, it));

/** Squares that two units share off the map: so many ranks of the smaller. */
function overlapOf({ ranks }: Terms, a: Unit35, b: Unit35): number {
  const front = (unit: Unit35) =>
    min(piecesOf(unit), ranks * ceil(sqrt(piecesOf(unit)))) * sideOf(unit) ** 2;
  const larger = squaresOf(a) - squaresOf(b) || front(a) - front(b);
  return front(larger > 0 ? b : a);
}

/** Several attackers divide a unit's squares between them. */
function roomOn(battle: Battle35, unit: Unit35, attacker: Unit35): number {
  const rivals = openFoesOf(battle, unit).filter((other) => other !== attacker);
  return ceil(squaresOf(unit) / (rivals.length + 1));
}

/** Moves as near to a foe as the unit wants to be, and tells how many feet that took. */
function advance(bout: Bout35, unit: Unit35, foe: Unit35): number {
  const { battle } = bout;
  if (!areMapped(battle, unit, foe)) {
    const stride = sharesSquares(battle, unit, foe) ? Infinity : speedOf(unit);
    const feet = closeIn(bout, unit, foe, stride, halt(unit));
    return stride === Infinity ? 0 : feet;
  }
  const squares = floor(speedOf(unit) / FEET_A_SQUARE);
  const shift = advance35(battle, unit, foe, squares, floor(halt(unit) / FEET_A_SQUARE));
  if (!shift) return 0;
  const by = { x: shift.dx, y: shift.dy };
  for (const { attack } of opportunities(battle, unit, by)) {
    give(bout, attack);
    if (!canAct(unitOf(bout.battle, unit.id))) return 0;
  }
  give(bout, shift);
  return paces(by.x, by.y) * FEET_A_SQUARE;
}

/** Shoots if the foe is in range and no friend would be hit. */
function volley(bout: Bout35, unit: Unit35, foe: Unit35): boolean {
  const { battle } = bout;
  const { range } = stanceFor(unit);
  const distance = roughFeet(bout, unit, foe);
  if (range === 0 || distance > range) return false;
  if (areMapped(battle, unit, foe)) {
    const aim = nearestSquare(footprintOf(unit), footprintOf(foe));
    const isFriendAt = ({ unit: it, present, patch }: Stand) =>
      present && holds(patch, aim.x, aim.y) && areAllies(unit, it);
    // The usual way to hit a friend, and much quicker to find out than by spreading the volley.
    if (standsOf(battle).some(isFriendAt)) return false;
    const aimed = aimedAt(battle, { kind: 'volley', unit: unit.id, distance, targets: [] }, aim);
    const hitsFriend = aimed.targets.some(({ id }) => areAllies(unit, unitOf(battle, id)));
    if (aimed.engaged || aimed.distance > range || hitsFriend) return false;
    const { targets, engaged } = aimed;
    give(bout, { kind: 'volley', unit: unit.id, distance: aimed.distance, targets, engaged });
    return true;
  }
  let clear = squaresOf(foe);
  for (const other of openFoesOf(battle, foe)) clear -= overlapOf(bout.terms, foe, other);
  if (clear <= 0) return false;
  const targets = [{ id: foe.id, squares: min(clear, factorOf(unit)) }];
  give(bout, { kind: 'volley', unit: unit.id, distance, targets, engaged: false });
  return true;
}

/** A7, A11: the blows that fall at the end of a regiment's move. */
function dealBlows(bout: Bout35, id: string, foe: Unit35 | null): void {
  if (bout.battle.map && isPresent(unitOf(bout.battle, id))) {
    for (const blow of blowsOwed(bout.battle, unitOf(bout.battle, id))) give(bout, blow);
  }
  const { battle } = bout;
  const unit = unitOf(battle, id);
  const enemies = openFoesOf(battle, unit);
  const met = foe && !areMapped(battle, unit, foe) && feetBetween(bout, unit, foe) === 0;
  if (met && !enemies.includes(foe)) enemies.push(foe);
  const targets: Covered[] = [];
  let left = squaresOf(unit);
  for (const [i, enemy] of enemies.sort(byId).entries()) {
    const share = ceil(left / (enemies.length - i));
    const squares = min(share, overlapOf(bout.terms, unit, enemy), roomOn(battle, enemy, unit));
    left -= squares;
    if (squares > 0 && lastContact(unit, enemy.id, 'overlap') !== battle.round) {
      targets.push({ id: enemy.id, squares });
    }
  }
  if (targets.length > 0) give(bout, { kind: 'melee', unit: id, targets });
}

function isEngaged(battle: Battle35, unit: Unit35): boolean {
  if (battle.map && isPresent(unit) && overlapsOf(battle, unit).length > 0) return true;
  return openFoesOf(battle, unit).length > 0;
}

function regimentActs(bout: Bout35, unit: Unit35, chosen: Unit35): void {
  const { id } = unit;
  const { hasMelee, standsOff, range } = stanceFor(unit);
  const engaged = range > 0 && isEngaged(bout.battle, unit);
  // A12: one that will reach the enemy shoots on the way in. Otherwise nearer is better.
  const early = standsOff || roughFeet(bout, unit, chosen) <= speedOf(unit);
  const shot = early && !engaged && volley(bout, unit, chosen);
  let foe = shot ? chooseFoe(bout, unitOf(bout.battle, id), roughFeet) : chosen;
  if (foe && !(standsOff && (shot || engaged))) {
    advance(bout, unitOf(bout.battle, id), foe);
    const moved = unitOf(bout.battle, id);
    if (!canAct(moved)) return;
    const late = !shot && !engaged && (standsOff || !early);
    if (late && volley(bout, moved, foe)) foe = null;
  }
  if (hasMelee) dealBlows(bout, id, foe);
}

function creatureActs(bout: Bout35, before: Unit35, foe: Unit35): void {
  const moved = advance(bout, before, foe);
  const { battle } = bout;
  const unit = unitOf(battle, before.id);
  if (!canAct(unit)) return;
  const { hasMelee, range } = stanceFor(unit);
  const feet = areMapped(battle, unit, foe)
    ? gapOf(unit, foe) * FEET_A_SQUARE
    : Number(!sharesSquares(battle, unit, foe)) * feetBetween(bout, unit, foe);
  // A full attack leaves time for no more than a 5-ft step.
  const single = moved > FEET_A_SQUARE;
  if (hasMelee && feet <= reachOf(unit)) {
    give(bout, { kind: 'strike', unit: unit.id, target: foe.id, single });
  } else if (range > 0 && feet <= range) {
    give(bout, { kind: 'strike', unit: unit.id, target: foe.id, single, distance: feet });
  }
}

export const tactics35: Tactics<Battle35> = {
  actors(battle) {
    const unit = findUnit(battle, battle.turn);
    return unit ? [unit] : [];
  },
  act(bout, unit) {
    const foe = canAct(unit) && halt(unit) < Infinity && chooseFoe(bout, unit, roughFeet);
    if (!foe) return;
    if (isRegiment(unit)) regimentActs(bout, unit, foe);
    else creatureActs(bout, unit, foe);
  },
  stride: (unit) => (canAct(unit) ? speedOf(unit) : 0),
  halt,
  alive: aliveOf,
};
