import {
  areAllies,
  type Battle,
  byId,
  findUnit,
  type Point,
  type Unit,
  type UnitIn,
} from '../../core/battle';
import { hexDistance } from '../../core/hexes';
import { boxGap, boxOf, type Footprint, gapBetween, samePoint } from '../../core/squares';
import type { Unit5e } from '../../rules5e/battle';
import { isActive } from '../../rules5e/strength';
import type { Unit35 } from '../../rules35/battle';
import { isOnField, piecesOf, sideOf as sideOf35 } from '../../rules35/unit';

// What the map needs to know of a unit, under either rule set.

// Reading a missing field is much quicker than asking for it with `in`.
export const is35 = (unit: Unit & Partial<Unit35>): unit is Unit35 => unit.base !== undefined;
const is5e = (unit: Unit & Partial<Unit5e>): unit is Unit5e => unit.troops !== undefined;

/** The fallen keep one, so that whoever is healed gets up where they lay. */
export const blocksOf = (unit: Unit): number => (is35(unit) ? Math.max(1, piecesOf(unit)) : 1);

export const sideOf = (unit: Unit): number => (is35(unit) ? sideOf35(unit) : 1);

export const isAfield = (unit: Unit): boolean =>
  is35(unit) ? isOnField(unit) : is5e(unit) && isActive(unit);

/** Standing somewhere on the map. */
export const isPresent = (unit: Unit): boolean => unit.place.length > 0 && isAfield(unit);

export const footprintOf = (unit: Unit): Footprint => ({ place: unit.place, side: sideOf(unit) });

/** In squares or hexes: 0 when sharing, 1 when adjacent, and Infinity if either is off the map. */
export function gapOf(a: Unit, b: Unit): number {
  const from = a.place[0];
  const to = b.place[0];
  if (!from || !to) return Infinity;
  return is5e(a) ? hexDistance(from, to) : gapBetween(footprintOf(a), footprintOf(b));
}

/** Who stands in a hex. */
export const holderOf = <B extends Battle>(battle: B, hex: Point): UnitIn<B> | undefined =>
  battle.units.find((unit) => unit.place[0] && samePoint(unit.place[0], hex) && isAfield(unit));

/** The unit of this ID, if it stands on the battle's map. */
export function present<B extends Battle>(battle: B, id?: string | null): UnitIn<B> | null {
  const unit = battle.map && findUnit(battle, id ?? null);
  return unit && isPresent(unit) ? unit : null;
}

export const enemiesOf = <B extends Battle>(battle: B, unit: Unit): UnitIn<B>[] =>
  battle.units.filter((other) => isPresent(other) && !areAllies(unit, other));

/** Ties go to the older unit, so that the order of rows never matters. */
export function nearestEnemy<B extends Battle>(battle: B, unit: Unit): UnitIn<B> | null {
  const own = boxOf(footprintOf(unit));
  let nearest: UnitIn<B> | null = null;
  let least = Infinity;
  for (const enemy of enemiesOf(battle, unit)) {
    if (is35(unit) && boxGap(own, boxOf(footprintOf(enemy))) > least) continue;
    const gap = gapOf(unit, enemy);
    if (gap < least || (gap === least && nearest && byId(enemy, nearest) < 0)) {
      nearest = enemy;
      least = gap;
    }
  }
  return nearest;
}
