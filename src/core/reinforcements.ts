// A unit that is yet to arrive is kept withdrawn and hidden, so that no rule or view need know of it.

import { amendEach, type Editing } from './amend';
import { byId, isFighter, isStanding, type Unit, type UnitBasics } from './battle';
import { isPluralName } from './words';

export const isAwaited = ({ arrival }: UnitBasics): boolean => arrival !== null && !arrival.arrived;

/** On the field or on the way, and so keeping its side in the fight. */
export const isInTheFight = (unit: Unit): boolean =>
  isFighter(unit) || (isAwaited(unit) && unit.object === null && isStanding(unit));

/** Whether it is hidden apart from its waiting. */
export const staysHidden = (unit: UnitBasics): boolean =>
  unit.arrival && isAwaited(unit) && unit.withdrawn ? unit.arrival.unseen : unit.hidden;

/** Takes a unit off the field if its Arrives cell says that it is yet to come. */
export function heldBack<U extends UnitBasics>(unit: U): U {
  if (!unit.arrival || !isAwaited(unit)) return unit;
  const arrival = { ...unit.arrival, unseen: unit.arrival.unseen || staysHidden(unit) };
  return { ...unit, arrival, withdrawn: true, hidden: true };
}

/** Brings on the awaited units that `picks`. */
export function bringOn(editing: Editing, picks: (unit: Unit) => boolean): Unit[] {
  const come: Unit[] = [];
  amendEach(
    editing,
    (unit) => isAwaited(unit) && picks(unit),
    (unit) => {
      unit.hidden = staysHidden(unit);
      unit.withdrawn = false;
      unit.arrival = unit.arrival && { ...unit.arrival, arrived: true };
      come.push(unit);
    },
  );
  return come.sort(byId);
}

const NOBODY: readonly Unit[] = [];

/** Brings on those whose round has come. */
export const bringOnDue = (editing: Editing, round: number): readonly Unit[] =>
  editing.battle.units.some(isAwaited)
    ? bringOn(editing, ({ arrival }) => (arrival?.round ?? 0) <= round)
    : NOBODY;

/** Those who have come since `before`. */
export const arrivedSince = (before: readonly Unit[], now: readonly Unit[]): Unit[] =>
  now.filter(
    ({ id, arrival }) => arrival?.arrived && before.some((was) => was.id === id && isAwaited(was)),
  );

export const announcementOf = ({ name, arrival }: Unit): string =>
  `${name} ${isPluralName(name) ? 'arrive' : 'arrives'}${arrival?.from ? ` from the ${arrival.from}` : ''}.`;

/** Why a unit is off the field. The round comes first, since the tracker cuts the words short. */
export const absenceOf = (unit: Unit): string =>
  isAwaited(unit) ? `Round ${unit.arrival?.round} arrival` : 'Withdrawn';

/** What a unit takes to another battle, where it is on the field from the start. */
export const carriedOver = (unit: Unit) => ({
  hidden: staysHidden(unit),
  orders: unit.orders,
  arrival: null,
});

/** For a rematch, in which a reinforcement comes as it did before. */
export const awaitedAgain = ({ arrival }: Unit) =>
  arrival && { arrival: { ...arrival, unseen: false, arrived: false }, place: [] };
