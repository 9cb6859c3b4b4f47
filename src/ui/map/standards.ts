import type { Battle, Point, Unit } from '../../core/battle';
import { byId } from '../../core/battle';
import { mapRulesOf } from '../../engine/edition';
import { isPresent } from '../../map/board';
import { middleOf } from '../../map/formation';
import { boxOf, type Footprint, keyOf, squaresOf } from '../../map/squares';

/** The part of a unit's own ground on which its tag and emblem are drawn. */
export interface Standard extends Point {
  readonly size: number;
}

/** A regiment of this many squares has room for a standard that can be read from afar. */
const HOST = 100;

const keysOf = (footprint: Footprint) => squaresOf(footprint).map(({ x, y }) => keyOf(x, y));

/** The squares that two or more units stand on. */
export function crowdedOf(battle: Battle): Point[] {
  const footprints = battle.units
    .filter((unit) => isPresent(unit) && !unit.object && !unit.aloft)
    .map(mapRulesOf(battle).footprintOf);
  const counts = new Map<number, number>();
  return footprints.flatMap(squaresOf).filter(({ x, y }) => {
    const before = counts.get(keyOf(x, y)) ?? 0;
    counts.set(keyOf(x, y), before + 1);
    return before === 1;
  });
}

/** No two standards share a square. The smallest units choose first, as they have least choice. */
export function standardsOf(battle: Battle, isToken: (unit: Unit) => boolean) {
  const { footprintOf } = mapRulesOf(battle);
  const areaOf = (unit: Unit) => unit.place.length * footprintOf(unit).blockSize ** 2;
  const units = battle.units
    .filter(isPresent)
    .sort(
      (a, b) =>
        Number(!b.object) - Number(!a.object) ||
        Number(isToken(b)) - Number(isToken(a)) ||
        areaOf(a) - areaOf(b) ||
        byId(a, b),
    );
  const crowded = new Set(keysOf({ place: crowdedOf(battle), blockSize: 1 }));
  const trodden = new Set(
    units
      .filter(({ object }) => !object)
      .map(footprintOf)
      .flatMap(keysOf),
  );
  const taken = new Set<number>();

  function standardFor(unit: Unit): Standard {
    const footprint = footprintOf(unit);
    const [own, middle] = [new Set(keysOf(footprint)), middleOf(boxOf(footprint))];
    const find = (size: number, shares: boolean) => {
      const inside = (size - 1) / 2;
      const away = ({ x, y }: Point) => Math.hypot(x + inside - middle.x, y + inside - middle.y);
      const isFree = (key: number) =>
        own.has(key) && !taken.has(key) && (shares || !(unit.object ? trodden : crowded).has(key));
      const corner = (size === footprint.blockSize ? [...footprint.place] : squaresOf(footprint))
        .sort((a, b) => away(a) - away(b))
        .find((it) => keysOf({ place: [it], blockSize: size }).every(isFree));
      return corner && { x: corner.x, y: corner.y, size };
    };
    const whole = { x: 0, y: 0, ...unit.place[0], size: footprint.blockSize };
    if (isToken(unit)) return find(whole.size, true) ?? find(1, true) ?? whole;
    // A single block in a melee leaves room for whoever stands on it.
    const usual = (own.size >= HOST && find(4, false)) || find(2, false);
    return usual ?? ((own.size > 4 && find(2, true)) || find(1, false) || find(1, true) || whole);
  }

  return new Map(
    units.map((unit) => {
      const standard = standardFor(unit);
      for (const key of keysOf({ place: [standard], blockSize: standard.size })) taken.add(key);
      return [unit.id, standard];
    }),
  );
}
