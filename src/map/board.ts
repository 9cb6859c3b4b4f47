import type { Battle, MapSize, Point, Unit, UnitIn } from '../core/battle';
import { areAllies, findUnit, isAfield } from '../core/battle';
import { OBJECTS } from '../core/objects';
import { refuse } from '../core/problem';
import type { FootprintCache } from './footprint-cache';
import { samePoint } from './squares';

/** A battle, with the measurements of its units that whoever is playing it keeps. */
export interface Board<B extends Battle = Battle> {
  readonly battle: B;
  readonly footprints: FootprintCache;
}

export const requireMap = ({ map }: Battle): MapSize =>
  map ?? refuse('This battle has no map. Make one first.');

/** Standing somewhere on the map. */
export const isPresent = (unit: Unit): boolean => unit.place.length > 0 && isAfield(unit);

/** An object that has its place. It is part of the field, and does not deploy with an army. */
export const isBuilt = ({ object, place }: Unit): boolean => object !== null && place.length > 0;

export const isGate = ({ object }: Unit): boolean =>
  object !== null && OBJECTS[object.kind].opens === true;

/** Anything but a bridge, which others stand on. */
export const takesRoom = ({ object }: Unit): boolean => !(object && OBJECTS[object.kind].bears);

/** Who stands in a cell, where a unit fills just one. */
export const holderOf = <B extends Battle>(battle: B, cell: Point): UnitIn<B> | undefined =>
  battle.units.find(
    (unit) => unit.place[0] && samePoint(unit.place[0], cell) && isAfield(unit) && takesRoom(unit),
  );

/** The unit of this ID, if it stands on the battle's map. */
export function present<B extends Battle>(battle: B, id?: string | null): UnitIn<B> | null {
  const unit = battle.map && findUnit(battle, id ?? null);
  return unit && isPresent(unit) ? unit : null;
}

/** Objects are nobody's enemies until they are aimed at. */
export const enemiesOf = <B extends Battle>(battle: B, unit: Unit): UnitIn<B>[] =>
  battle.units.filter((other) => isPresent(other) && !other.object && !areAllies(unit, other));
