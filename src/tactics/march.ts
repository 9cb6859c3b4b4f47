// Where a unit goes, by its orders or as the commander thinks best.

import { areAllies, isAfield, isFighter, type Unit } from '../core/battle';
import { isGate, isPresent } from '../map/board';
import type { Turn } from './drill';
import { chooseFoe, fallBackFrom } from './open-field';
import { feetApart, patientsOf, rangeOf } from './options';
import { placeNamed, unitsNamed } from './orders';
import {
  coverNear,
  foeOverGround,
  isInCover,
  isOpenBetween,
  markerAt,
  stepBackFrom,
} from './rough-ground';
import { areMapped, takeBest } from './simulation';
import { haltOf, type Stance } from './stance';
import { arsenalOf, harmOf, reachOf, weightIn, worthOfAttack, worthOfPower } from './worth';

export interface March {
  /** An enemy, a friend or a marker. Null is to stay. */
  readonly toward: Unit | null;
  /** How near it wants to be, the best first, and the most that it will move. In feet. */
  readonly gaps: readonly number[];
  readonly most: number;
  reason(): string;
}

const march = (toward: Unit | null, reason: () => string, gaps = [0], most = Infinity): March => ({
  toward,
  gaps,
  most,
  reason,
});

const gapsOf = ({ range }: Stance, halt: number): number[] =>
  range > halt ? [halt, range] : [halt];

/** Straight at the nearest foe, as near as it likes to fight from. */
export function charge(
  { simulation, drill, unit }: Turn,
  stance = drill.stanceOf(unit),
  only?: readonly Unit[],
): March {
  const contact = drill.contactOf(unit);
  const gaps = gapsOf(stance, haltOf(stance, contact));
  const foe =
    gaps[0] === Infinity
      ? null
      : (foeOverGround(simulation, unit, stance, gaps, only) ??
        chooseFoe(simulation, unit, drill.feetTo, contact, only));
  return march(foe, () => (foe ? `It goes for ${foe.name}.` : 'It has nobody to go for.'), gaps);
}

/** How far off a unit can bring its blows to bear in one turn. */
const strikingOf = ({ drill }: Turn, unit: Unit): number =>
  drill.stride(unit) + drill.contactOf(unit);

const isInContact = ({ simulation, drill }: Turn, unit: Unit, other: Unit): boolean =>
  unit.aloft === other.aloft &&
  drill.feetTo(simulation, unit, other) <= Math.max(drill.contactOf(unit), drill.contactOf(other));

const friendsOf = ({ simulation, unit }: Turn): Unit[] =>
  simulation.battle.units.filter((it) => it !== unit && isFighter(it) && areAllies(unit, it));

/** A caster stands off as an archer does, if its powers outweigh its weapons. */
function stanceIn(turn: Turn, unit: Unit): Stance {
  const usual = turn.drill.stanceOf(unit);
  const { mainstay, might } = arsenalOf(turn, unit);
  if (!mainstay || might <= weightIn(turn, unit, usual.standsOff)) return usual;
  return { ...usual, standsOff: true, range: reachOf(mainstay) };
}

/** It means to come to blows, and can. */
function isCharger(turn: Turn, unit: Unit): boolean {
  const { hasMelee, standsOff } = stanceIn(turn, unit);
  return hasMelee && !standsOff && turn.drill.canAct(unit);
}

const hurtsFromAfar = (turn: Turn, foe: Unit): boolean =>
  (turn.drill.stanceOf(turn.unit).range > 0 && harmOf(turn, foe, 0) > 0) ||
  arsenalOf(turn).ways.some((way) => !way.power.healing && worthOfPower(turn, way, foe) > 0);

/** Keeps the enemy in range, and itself out of reach or in cover. One that is caught stays and fights. */
function skirmish(
  turn: Turn,
  stance: Stance,
  enemies: readonly Unit[],
  only?: readonly Unit[],
): March {
  const { simulation, drill, unit } = turn;
  const feetTo = (it: Unit) => drill.feetTo(simulation, unit, it);
  if (enemies.some((it) => isInContact(turn, unit, it)))
    return march(null, () => 'It is caught, and stands.');
  const covered = isInCover(simulation, unit);
  const isThreat = (it: Unit) =>
    it.aloft === unit.aloft &&
    feetTo(it) <= strikingOf(turn, it) &&
    (isCharger(turn, it) || turn.orders.kind === 'shoot');
  const threat =
    !covered && takeBest(simulation.lots, enemies.filter(isThreat), (it) => -feetTo(it));
  if (threat && isOpenBetween(simulation, unit, threat)) {
    const feet = Math.min(
      drill.stride(unit),
      stance.range > 0 ? stance.range - feetTo(threat) : Infinity,
    );
    const back = areMapped(simulation.battle, unit, threat) ? stepBackFrom : fallBackFrom;
    return march(
      feet > 0 ? back(simulation, unit, threat, feet) : null,
      () => `It keeps away from ${threat.name}.`,
    );
  }
  if (stance.range === 0) return march(null, () => 'It has nothing to shoot with, and keeps back.');
  const marks = (only ?? enemies).filter((it) => feetTo(it) <= stance.range);
  const [mark] = marks;
  const cover =
    mark && !covered && coverNear(simulation, unit, drill.stride(unit), mark, stance.range);
  if (cover) return march(markerAt(simulation, unit, cover), () => 'It takes cover.');
  if (marks.some((it) => isOpenBetween(simulation, unit, it, true)))
    return march(null, () => 'The enemy is in range.');
  const going = charge(turn, stance, only);
  return covered && going.toward?.object !== null
    ? march(null, () => 'It keeps its cover.')
    : going;
}

/** Of a foe that is fighting a friend who would rather shoot, and of a foe with pikes. */
const [RESCUE, PIKES] = [1.5, 0.2];

/** In turns, added to each foe's distance. The less it is, the more the nearest is preferred. */
const NEARNESS = 0.3;

/** The foe that its blows count most against, for the turns that it takes to get there. */
function quarryAmong(turn: Turn, enemies: readonly Unit[]): Unit | undefined {
  const { simulation, drill, unit } = turn;
  if (enemies.length < 2) return enemies[0];
  const contact = drill.contactOf(unit);
  const level = enemies.filter(({ aloft }) => aloft === unit.aloft);
  const met = level.filter((it) => isInContact(turn, unit, it) && harmOf(turn, it, 'blow') > 0);
  if (met.length > 0)
    return takeBest(simulation.lots, met, (it) => worthOfAttack(turn, it, 'blow'));
  const wards = friendsOf(turn).filter((it) => stanceIn(turn, it).standsOff);
  return takeBest(simulation.lots, level, (foe) => {
    const turns = (drill.feetTo(simulation, unit, foe) - contact) / Math.max(1, drill.stride(unit));
    const striking = isCharger(turn, foe) ? strikingOf(turn, foe) : -1;
    const harries =
      striking >= 0 && wards.some((ward) => drill.feetTo(simulation, foe, ward) <= striking);
    const worth =
      worthOfAttack(turn, foe, 'charge') *
      (harries ? RESCUE : 1) *
      (drill.braces?.(foe) ? PIKES : 1);
    return worth / (NEARNESS + Math.max(0, turns)) ** 2;
  });
}

/** Closes with the best foe. If that takes more than a turn it stops short, so that the first blow is its own. */
function close(turn: Turn, stance: Stance, enemies: readonly Unit[]): March {
  const { simulation, drill, unit } = turn;
  const foe = quarryAmong(turn, enemies);
  if (!foe || !isOpenBetween(simulation, unit, foe)) return overGround(turn, stance);
  const gaps = gapsOf(stance, drill.contactOf(unit));
  const feet = drill.feetTo(simulation, unit, foe);
  const going = march(foe, () => `Its blows will count for most against ${foe.name}.`, gaps);
  if (feet <= strikingOf(turn, unit) || !isCharger(turn, foe)) return going;
  const most = feet - strikingOf(turn, foe) - simulation.footprints.rules.feet;
  // Two who each waited for the other would never meet.
  if (most >= drill.stride(unit) || (most <= 0 && simulation.battle.round % 2 === 0)) return going;
  return march(
    foe,
    () => `It stays out of the reach of ${foe.name}, so as to strike first.`,
    gaps,
    Math.max(0, most),
  );
}

/** Takes the shortest way to a fight. With none, it stands behind its own gate. */
function overGround(turn: Turn, stance: Stance): March {
  const { simulation, drill, unit } = turn;
  const gaps = gapsOf(stance, drill.contactOf(unit));
  const foe = foeOverGround(simulation, unit, stance, gaps);
  if (foe) return march(foe, () => `The shortest way to a fight is to go for ${foe.name}.`, gaps);
  const gates = simulation.battle.units.filter(
    (it) => isGate(it) && isPresent(it) && areAllies(unit, it),
  );
  const gate = takeBest(simulation.lots, gates, (it) => -feetApart(turn, unit, it));
  return gate
    ? beside(turn, gate)
    : march(chooseFoe(simulation, unit, drill.feetTo), () => 'It goes for the nearest foe.', gaps);
}

function beside(turn: Turn, ward: Unit, gap = 2 * turn.simulation.footprints.rules.feet): March {
  return march(
    feetApart(turn, turn.unit, ward) > gap ? ward : null,
    () => `It stands by ${ward.name}.`,
    [gap],
  );
}

/** A healer goes to a friend who has lost more than is left, if one move will get it there. */
function tend(turn: Turn): March | null {
  const { drill, unit } = turn;
  for (const { power } of arsenalOf(turn).ways) {
    const range = rangeOf(turn, power);
    const needs = (it: Unit) =>
      drill.woundsOf(it) > drill.leftOf(it) &&
      feetApart(turn, unit, it) <= range + drill.stride(unit);
    const patient = power.healing && patientsOf(turn, power).find(needs);
    if (patient) return beside(turn, patient, range);
  }
  return null;
}

const isFrail = (turn: Turn, unit: Unit): boolean =>
  turn.drill.isPc(unit) || arsenalOf(turn, unit).isGifted;

/** A PC or a caster keeps out of a melee that could fell it in a turn or two, while others can fight it. */
function isOutmatched(turn: Turn, foe: Unit): boolean {
  const { drill, unit } = turn;
  if (!isFrail(turn, unit) || foe.object || !drill.stanceOf(foe).hasMelee) return false;
  const taken = harmOf({ ...turn, unit: foe }, unit, 'blow') / Math.max(1, drill.leftOf(unit));
  const dealt = harmOf(turn, foe, 'blow') / Math.max(1, drill.leftOf(foe));
  return taken > 0.3 && taken > 4 * dealt && friendsOf(turn).some((it) => !isFrail(turn, it));
}

function best(turn: Turn, enemies: readonly Unit[]): March {
  const { unit } = turn;
  const stance = stanceIn(turn, unit);
  const tending = tend(turn);
  if (tending) return tending;
  if (!stance.hasMelee && !stance.standsOff)
    return march(null, () => 'It has no attack to close in with.');
  if (!stance.hasMelee || (stance.standsOff && enemies.some((it) => hurtsFromAfar(turn, it))))
    return skirmish(turn, stance, enemies);
  const closing = close(turn, stance.standsOff ? { ...stance, standsOff: false } : stance, enemies);
  const { toward } = closing;
  return toward && !areAllies(unit, toward) && isOutmatched(turn, toward)
    ? skirmish(turn, { ...stance, standsOff: true }, enemies)
    : closing;
}

/** It stays, but for a step to get at an enemy who outreaches it. */
function hold(turn: Turn, enemies: readonly Unit[]): March {
  const { drill, unit } = turn;
  const foe =
    drill.stanceOf(unit).hasMelee &&
    quarryAmong(
      turn,
      enemies.filter((it) => isInContact(turn, unit, it)),
    );
  const contact = drill.contactOf(unit);
  const isBeyond = foe && feetApart(turn, unit, foe) > contact;
  return march(
    isBeyond ? foe : null,
    () => 'It holds its ground.',
    [contact],
    foe ? drill.contactOf(foe) : 0,
  );
}

/** Those whom Attack or Guard names. Once they are gone, the commander takes over. */
export const namedBy = ({ simulation, orders, unit }: Turn): Unit[] =>
  orders.kind === 'engage' || orders.kind === 'guard'
    ? unitsNamed(simulation.battle, orders.name).filter(
        (it) => it !== unit && isAfield(it) && areAllies(unit, it) === (orders.kind === 'guard'),
      )
    : [];

export function marchOf(turn: Turn, enemies: readonly Unit[]): March {
  const { simulation, drill, orders, unit } = turn;
  if (orders.kind === 'hold') return hold(turn, enemies);
  if (orders.kind === 'shoot')
    return skirmish(turn, { ...stanceIn(turn, unit), standsOff: true }, enemies);
  if (orders.kind === 'go') {
    const place = isPresent(unit) && placeNamed(simulation.battle, orders.name);
    const marker = place && markerAt(simulation, unit, place);
    return marker && simulation.footprints.rules.gapOf(unit, marker) > 0
      ? march(marker, () => `It makes for ${orders.name}.`)
      : hold(turn, enemies);
  }
  const named = namedBy(turn);
  const [ward] = named;
  if (!ward) return best(turn, enemies);
  const stance = stanceIn(turn, unit);
  if (orders.kind === 'engage')
    return stance.standsOff ? skirmish(turn, stance, enemies, named) : charge(turn, stance, named);
  const comers = enemies.filter(
    (it) =>
      isInContact(turn, unit, it) || drill.feetTo(simulation, it, ward) <= strikingOf(turn, it),
  );
  const foe = stance.hasMelee && !stance.standsOff && quarryAmong(turn, comers);
  return foe && isOpenBetween(simulation, unit, foe)
    ? march(foe, () => `${foe.name} would reach ${ward.name} next.`, [drill.contactOf(unit)])
    : beside(turn, ward);
}
