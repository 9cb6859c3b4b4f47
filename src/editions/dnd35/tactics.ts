import { chooseWeapon } from '../../core/attack';
import { areAllies, byId, findUnit, unitOf } from '../../core/battle';
import type { Power } from '../../core/powers/power';
import { isSo } from '../../core/vantage';
import { isPresent } from '../../map/board';
import { occupancyIn, type Placement, placementsOf } from '../../map/footprint-cache';
import { goingOf } from '../../map/going';
import { boxGap, FEET_A_SQUARE, holds } from '../../map/squares';
import { command } from '../../tactics/commander';
import type { Drill } from '../../tactics/drill';
import { closeIn, feetBetween, postOf } from '../../tactics/open-field';
import { landed } from '../../tactics/rough-ground';
import {
  areMapped,
  DEFAULT_TERMS,
  type Simulation,
  type Tactics,
  type Terms,
} from '../../tactics/simulation';
import { haltOf } from '../../tactics/stance';
import { aimAtUnit, aimedAt } from './map/aiming';
import { advanceOver } from './map/crossings';
import { blowsOwed, withVantage } from './map/facts';
import { gapOf } from './map/map-rules';
import { advance35, opportunities } from './map/moves';
import { castOver } from './map/spells';
import type { Battle35, Unit35 } from './rules/battle';
import type { Command35, CommandOf, Covered, SpellTarget } from './rules/command';
import { lastContact, sharesSquares } from './rules/contact';
import { traitThat } from './rules/kit';
import { healingCapOf } from './rules/losses';
import { odds35 } from './rules/odds';
import { POWERS_35 } from './rules/power-rules';
import { attacksFor, BLOCK_MEMBERS } from './rules/regiment';
import { attacksLeft } from './rules/strike';
import {
  aliveOf,
  blockSizeOf,
  canAct,
  factorOf,
  isRegiment,
  piecesOf,
  reachOf,
  sizeOf,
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
  return sharesSquares(simulation.battle, unit, other) ? 0 : feetBetween(simulation, unit, other);
}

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

const strideOf = (unit: Unit35): number => (canAct(unit) ? speedOf(unit) : 0);

/** C2 */
const feetLeft = (unit: Unit35): number =>
  max(0, speedOf(unit) - unit.thisTurn.moved * FEET_A_SQUARE);

function advance(
  simulation: Simulation35,
  unit: Unit35,
  foe: Unit35,
  gaps: readonly number[],
  most: number,
): void {
  const { battle } = simulation;
  const feet = min(most, feetLeft(unit));
  if (!areMapped(battle, unit, foe)) {
    const isJoined = sharesSquares(battle, unit, foe);
    const walked = closeIn(simulation, unit, foe, isJoined ? Infinity : feet, gaps[0] ?? 0);
    postOf(simulation, unit).walked = isJoined ? 0 : walked;
    return;
  }
  const inSquares = (it: number) => floor(it / FEET_A_SQUARE);
  const going = goingOf(simulation, unit);
  const over =
    going && advanceOver(simulation, unit, going, foe, inSquares(feet), gaps.map(inSquares));
  const shift = going
    ? over?.shift
    : advance35(simulation, unit, foe, inSquares(feet), inSquares(gaps[0] ?? 0));
  if (!shift) return;
  const by = { x: shift.dx, y: shift.dy };
  for (const { attack } of opportunities(simulation, unit, by, over?.crossing ?? null)) {
    simulation.give(attack);
    // It may be felled, or held fast.
    if (strideOf(unitOf(simulation.battle, unit.id)) === 0) return;
  }
  // Blocks that were lost on the way leave a plan for each of them out of date.
  const now = unitOf(simulation.battle, unit.id);
  if (shift.place && now.place !== unit.place) advance(simulation, now, foe, gaps, most);
  else simulation.give(shift);
}

/** Null if the foe is out of range, or a friend would be hit. */
function volley(simulation: Simulation35, unit: Unit35, foe: Unit35): Command35[] | null {
  const { battle } = simulation;
  const { range } = stanceFor(unit);
  const distance = max(FEET_A_SQUARE, roughFeet(simulation, unit, foe));
  if (attacksLeft(unit) === 'none' || openFoesOf(battle, unit).length > 0) return null;
  if (areMapped(battle, unit, foe)) {
    const aim = aimAtUnit(simulation, unit, foe);
    const isFriendAt = ({ unit: it, present, occupancy }: Placement) =>
      present && !it.object && holds(occupancy, aim.x, aim.y) && areAllies(unit, it);
    // The usual way to hit a friend, and much quicker to find out than by spreading the volley.
    if (placementsOf(simulation).some(isFriendAt)) return null;
    const aimed = aimedAt(
      simulation,
      { kind: 'volley', unit: unit.id, distance, targets: [] },
      aim,
    );
    const hit = aimed.targets.map(({ id }) => unitOf(battle, id));
    const hitsFriend = hit.some((it) => areAllies(unit, it));
    if (aimed.engaged || aimed.distance > range || hitsFriend) return null;
    const { targets, engaged, vantage } = withVantage(simulation, aimed, hit);
    if (hit.some((it) => isSo({ vantage }, it, 'walled'))) return null;
    return [
      {
        kind: 'volley',
        unit: unit.id,
        distance: aimed.distance,
        targets,
        engaged,
        vantage,
      },
    ];
  }
  let clear = squaresOf(foe);
  for (const other of openFoesOf(battle, foe)) clear -= overlapOf(simulation.terms, foe, other);
  if (clear <= 0) return null;
  const targets = [{ id: foe.id, squares: min(clear, factorOf(unit)) }];
  return [{ kind: 'volley', unit: unit.id, distance, targets, engaged: false }];
}

/** A7, A11: the blows that fall at the end of a regiment's move. */
function trample(simulation: Simulation35, before: Unit35, foe: Unit35 | null): void {
  const { id } = before;
  if (!canAct(before) || before.thisTurn.cast || !stanceFor(before).hasMelee) return;
  if (simulation.battle.map && isPresent(before)) {
    for (const blow of blowsOwed(simulation, before)) simulation.give(blow);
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

function strike(
  simulation: Simulation35,
  unit: Unit35,
  foe: Unit35,
  ranged: boolean,
): Command35[] | null {
  const mapped = areMapped(simulation.battle, unit, foe);
  const walked = mapped ? 0 : postOf(simulation, unit).walked;
  const left = attacksLeft(unit, unit.thisTurn.moved + walked / FEET_A_SQUARE);
  const feet = mapped ? gapOf(unit, foe) * FEET_A_SQUARE : roughFeet(simulation, unit, foe);
  if (left === 'none' || feet > (ranged ? stanceFor(unit).range : reachOf(unit))) return null;
  const distance = ranged ? feet : undefined;
  const blow = {
    kind: 'strike',
    unit: unit.id,
    target: foe.id,
    single: left === 'one',
    distance,
  } as const;
  const command = withVantage<CommandOf<'strike'>>(simulation, blow, [foe]);
  return isSo(command, foe, 'walled') ? null : [command];
}

/** A regiment that only just arrives overlaps by a rank, and a lone creature that has walked makes one attack. */
function onsetOf(battle: Battle35, unit: Unit35, foe: Unit35, feet: number): number {
  if (!isRegiment(unit)) {
    const attacks = chooseWeapon(unit.base.routines, 'melee')?.routine.length ?? 1;
    return feet > reachOf(unit) + FEET_A_SQUARE ? 1 / attacks : 1;
  }
  if (!areMapped(battle, unit, foe)) return 1;
  const ranks = 1 + (strideOf(unit) - feet) / FEET_A_SQUARE;
  return min(1, ranks / sqrt(min(squaresOf(unit), squaresOf(foe))));
}

/** A16: the blocks of a regiment that an effect can take, by its Hit Dice, its targets and half its area. */
function blocksUnder(
  { hitDice = Infinity, targets = Infinity, area }: Power,
  unit: Unit35,
): number {
  const squares = area
    ? (area.feet / FEET_A_SQUARE) ** (area.kind === 'line' ? 0 : 2) *
      (area.kind === 'cone' ? 0.4 : 1.5)
    : Infinity;
  const creatures = min(targets, hitDice / (unit.base.hitDice || 1));
  return min(
    piecesOf(unit),
    floor(min(creatures / BLOCK_MEMBERS, squares / blockSizeOf(unit) ** 2)),
  );
}

const DRILL: Drill<Battle35, Command35> = {
  powers: POWERS_35,
  odds: odds35,
  stanceOf: stanceFor,
  creatureOf: ({ base }) => base,
  regenerationOf: (unit) => traitThat(unit, 'mends'),
  isPlain: ({ base }) => base.powers.length + base.traits.length === 0,
  isPc: ({ role }) => role === 'pc',
  canAct,
  tramples: isRegiment,
  trample,
  leftOf: ({ hp, tempHp }) => hp + tempHp,
  woundsOf: (unit) => healingCapOf(unit) - unit.hp,
  stride: strideOf,
  contactOf,
  onsetOf,
  feetTo: roughFeet,
  sample(unit, { id }, manner) {
    const distance = typeof manner === 'number' ? manner : undefined;
    if (!isRegiment(unit)) return { kind: 'strike', unit: unit.id, target: id, distance };
    const hit = { unit: unit.id, targets: [{ id, squares: 1 }] };
    return distance === undefined
      ? { kind: 'melee', ...hit }
      : { kind: 'volley', ...hit, distance };
  },
  timesOf(unit, target, ranged) {
    if (!isRegiment(unit)) return 1;
    return ranged
      ? min(factorOf(unit), squaresOf(target))
      : attacksFor(overlapOf(DEFAULT_TERMS, unit, target), sizeOf(unit));
  },
  shareOf: (power, unit) => (isRegiment(unit) ? blocksUnder(power, unit) / piecesOf(unit) : 1),
  advance,
  attack(simulation, unit, foe, ranged) {
    if (!isRegiment(unit)) return strike(simulation, unit, foe, ranged);
    return ranged ? volley(simulation, unit, foe) : [];
  },
  aimed(simulation, command, power, { targets, cells, vantage }) {
    if (command.kind !== 'spell') return null;
    const under = cells && castOver(simulation, command, cells).targets;
    const targetOf = (unit: Unit35): SpellTarget => ({
      id: unit.id,
      missiles: power.missiles,
      blocks:
        power.area && isRegiment(unit)
          ? blocksUnder({ name: '', area: power.area }, unit)
          : undefined,
      ...under?.find(({ id }) => id === unit.id),
    });
    return { ...command, targets: targets.map(targetOf), vantage };
  },
};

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
    postOf(simulation, unit).walked = 0;
    if (canAct(unit)) command(simulation, DRILL, unit);
  },
  stride: DRILL.stride,
  halt,
  alive: aliveOf,
  isPc: DRILL.isPc,
  work: { base: 1000, aUnit: 130 },
};
