import { inOrderOfId, isAfield } from '../../../core/battle';
import { hexDistance } from '../../../map/hexes';
import type { Battle5e, Unit5e } from './battle';

/** Whoever closed with a regiment is left facing its survivors. */
export const hasClosedWith = ({ engaged }: Unit5e, { id, origin }: Unit5e): boolean =>
  engaged !== null && (engaged === id || engaged === origin);

export const inContact = (a: Unit5e, b: Unit5e): boolean =>
  hasClosedWith(a, b) || hasClosedWith(b, a);

/** The others on the field within so many hexes. Off the map, those in contact. */
export function unitsAround({ map, units }: Battle5e, unit: Unit5e, hexes = 1): Unit5e[] {
  const [from] = unit.place;
  const isNear = (other: Unit5e) =>
    map && from && other.place[0]
      ? hexDistance(from, other.place[0]) <= hexes
      : inContact(unit, other);
  return inOrderOfId(
    units.filter((other) => other.id !== unit.id && isAfield(other) && isNear(other)),
  );
}
