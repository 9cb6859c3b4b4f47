import type { Battle, Point, Unit } from '../core/battle';
import { areAllies, findUnit, isStanding } from '../core/battle';
import { memoByText } from '../core/memo';
import { refuse } from '../core/problem';
import { clipped } from '../core/words';
import { pointNamed } from '../map/point-name';

/** Each kind of orders: how it is written, the other words that are read as it, and what it does. */
export const ORDERS = {
  best: { written: '', also: 'auto|commander', says: 'Does what the commander thinks best' },
  charge: { written: 'Charge', also: 'advance', says: 'Goes straight for the nearest foe' },
  hold: {
    written: 'Hold',
    also: 'stay|stand',
    says: 'Stays, and fights or shoots what it can reach',
  },
  shoot: { written: 'Shoot', also: 'skirmish', says: 'Keeps its distance and shoots' },
  engage: { written: 'Attack', also: 'charge|shoot at|shoot|kill', says: 'Goes for one enemy' },
  guard: {
    written: 'Guard',
    also: 'protect|defend',
    says: 'Stays by a friend, and fights those who come near',
  },
  go: {
    written: 'Go to',
    also: 'goto|move to|march to',
    says: 'Marches to a place on the map, and holds it',
  },
  manual: { written: 'Manual', also: 'player', says: 'Is played by a person' },
} as const;

export type OrdersKind = keyof typeof ORDERS;
// Object.keys forgets which keys they are.
export const ORDERS_KINDS = Object.keys(ORDERS) as readonly OrdersKind[];

export interface Orders {
  readonly kind: OrdersKind;
  /** The unit or the place, as typed. '' for orders that name none. */
  readonly name: string;
}

export const takesName = (kind: OrdersKind): boolean =>
  kind === 'engage' || kind === 'guard' || kind === 'go';

export const makeOrders = ({ kind, name }: Orders): string =>
  `${ORDERS[kind].written} ${name}`.trim();

/** Null for words that are no orders. */
export const parseOrders = memoByText((text): Orders | null => {
  const words = text
    .replace(/\s+/g, ' ')
    .replace(/[.! ]+$/, '')
    .trim();
  for (const kind of ORDERS_KINDS) {
    const { written, also } = ORDERS[kind];
    const rest = takesName(kind) ? ':? (.+)' : '';
    const found = new RegExp(`^(?:${written}|${also})${rest}$`, 'i').exec(words);
    if (found) return { kind, name: found[1] ?? '' };
  }
  return null;
});

const keyOf = memoByText((name) =>
  name.toLowerCase().replace(/\s+/g, ' ').trim().replace(/^the /, ''),
);

/** Those whom orders mean by a name or an ID, with any who split from them or outlived them. */
export function unitsNamed<U extends Unit>(battle: Battle<U>, name: string): U[] {
  const key = keyOf(name);
  const isIt = (unit?: Unit) => unit && (keyOf(unit.name) === key || keyOf(unit.id) === key);
  return battle.units.filter(
    (unit) => isIt(unit) || (unit.origin && isIt(findUnit(battle, unit.origin))),
  );
}

/** A label on the map, or a cell of it such as C4. */
export function placeNamed({ map, labels }: Battle, name: string): Point | null {
  const place = labels.find(({ text }) => keyOf(text) === keyOf(name)) ?? pointNamed(name);
  return map && place && place.x < map.width && place.y < map.height ? place : null;
}

function faultIn(battle: Battle, unit: Unit, orders: Orders | null): string | null {
  if (!orders) {
    return 'Type Charge, Hold, Shoot or Manual; Attack or Guard and a unit; Go to and a place; or nothing.';
  }
  const { kind, name } = orders;
  if (kind === 'go') {
    if (!battle.map || placeNamed(battle, name)) return null;
    return 'The map has no such place. Name one of its labels, or a cell such as C4.';
  }
  if (!takesName(kind) || battle.departed.some((it) => keyOf(it.name) === keyOf(name))) return null;
  const wantsFriend = kind === 'guard';
  const fits = (other: Unit) => other.id !== unit.id && areAllies(unit, other) === wantsFriend;
  if (unitsNamed(battle, name).some(fits)) return null;
  const example = battle.units.find(fits);
  const fix = example ? `Name one, such as ${example.name}` : 'Clear the orders';
  return `It has no ${wantsFriend ? 'friend' : 'enemy'} of that name. ${fix}.`;
}

/** Why a unit cannot follow these orders, with the fix. Null if it can. */
export function complaintOfOrders(battle: Battle, unit: Unit, text = unit.orders): string | null {
  const fault = faultIn(battle, unit, parseOrders(text));
  return fault && `${unit.name} cannot follow the orders "${clipped(text, 60)}". ${fault}`;
}

export function requireOrders(battle: Battle): void {
  for (const unit of battle.units) {
    const complaint = isStanding(unit) && complaintOfOrders(battle, unit);
    if (complaint) refuse(complaint);
  }
}
