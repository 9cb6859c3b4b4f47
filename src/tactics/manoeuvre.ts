// Where a unit goes, by its orders or as the commander thinks best.

import { areAllies, isAfield, type Unit } from '../core/battle';
import { isPresent } from '../map/board';
import { beside, close, foeAmong } from './close';
import { arsenalOf, harmOf } from './dossier';
import type { Turn } from './drill';
import { charge, friendsOf, isInContact, type March, march, stanceIn, strikingOf } from './march';
import { feetApart, patientsOf, rangeOf } from './options';
import { placeNamed, unitsNamed } from './orders';
import { isOpenBetween, markerAt } from './rough-ground';
import { skirmish } from './skirmish';
import { isQuarry } from './stakes';
import { turnOf, worthOfPower } from './worth';

const hurtsFromAfar = (turn: Turn, foe: Unit): boolean =>
  (turn.drill.stanceOf(turn.unit).range > 0 && harmOf(turn, foe, 0) > 0) ||
  arsenalOf(turn).ways.some((way) => !way.power.healing && worthOfPower(turn, way, foe) > 0);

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
  turn.drill.isPc(unit) || arsenalOf(turn, unit).isGifted || isQuarry(turn.simulation.battle, unit);

/** A PC, a caster or a quarry keeps out of a melee that could fell it in a turn or two, while others can fight it. */
function isOutmatched(turn: Turn, foe: Unit): boolean {
  const { drill, unit } = turn;
  if (!isFrail(turn, unit) || foe.object || !drill.stanceOf(foe).hasMelee) return false;
  const taken = harmOf(turnOf(turn, foe), unit, 'blow') / Math.max(1, drill.leftOf(unit));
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
    foeAmong(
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
  const foe = stance.hasMelee && !stance.standsOff && foeAmong(turn, comers);
  return foe && isOpenBetween(simulation, unit, foe)
    ? march(foe, () => `${foe.name} would reach ${ward.name} next.`, [drill.contactOf(unit)])
    : beside(turn, ward);
}
