import { areAllies, type Battle, type MapSize, type Point, type Unit } from '../../core/battle';
import { MAX_MAP_BLOCKS } from '../../core/limits';
import {
  apart,
  type Box,
  boxGap,
  boxOf,
  type Footprint,
  fitsOn,
  shifted,
} from '../../core/squares';
import { facingOf } from './deploy';
import { blocksOf, sideOf } from './figures';
import { formUp, growBlocks, hasClash, keepBlocks, middleOf, slideOnto } from './formation';
import { standsOf } from './stands';

/** A unit's place with as many blocks as it has, of their size, and within the map. */
export function mended(
  battle: Battle,
  map: MapSize,
  unit: Unit,
  before: Battle,
  jumbled = false,
): readonly Point[] {
  const count = blocksOf(unit);
  const side = sideOf(unit);
  if (count > MAX_MAP_BLOCKS) return [];
  const was = before.units.find(({ id }) => id === unit.id) ?? unit;
  const oldSide = sideOf(was);
  let { place } = unit;
  if (place.length > count) {
    place = keepBlocks({ place, side: oldSide }, count, byNearnessToEnemy(battle, unit, oldSide));
  }
  if (side !== oldSide) place = rescaled({ place, side: oldSide }, side);
  place = slideOnto({ place, side }, map);
  if (place.length < count) place = growBlocks({ place, side }, count, map);
  const box = boxOf({ place, side });
  const broken = jumbled || (side !== oldSide && hasClash({ place, side }));
  if (!broken && place.length === count && fitsOn(box, map)) return place;
  return formUp({ count, side }, 'square', middleOf(box), facingOf(battle, unit), map);
}

/** Rear ranks step up to fill the front, so the blocks farthest from the enemy are lost first. */
export function byNearnessToEnemy(
  battle: Battle,
  unit: Unit,
  side: number,
): (block: Point) => number {
  const own = boxOf({ place: unit.place, side });
  let enemy: Box = own;
  let least = Infinity;
  for (const { unit: other, present, patch: box } of standsOf(battle)) {
    if (!present || areAllies(unit, other)) continue;
    const gap = boxGap(own, box) + (box.left + box.top / 1e3) / 1e3;
    if (gap >= least) continue;
    enemy = box;
    least = gap;
  }
  const middle = middleOf(own);
  return ({ x, y }) =>
    1000 * apart(x, x + side - 1, enemy.left, enemy.right) +
    1000 * apart(y, y + side - 1, enemy.top, enemy.bottom) +
    Math.abs(x + (side - 1) / 2 - middle.x) +
    Math.abs(y + (side - 1) / 2 - middle.y);
}

/** The same formation in blocks of another size, about the same middle. */
function rescaled(footprint: Footprint, side: number): Point[] {
  const box = boxOf(footprint);
  const scale = (offset: number) => Math.floor((offset * side) / footprint.side);
  const place = footprint.place.map(({ x, y }) => ({
    x: scale(x - box.left),
    y: scale(y - box.top),
  }));
  const [from, to] = [middleOf(boxOf({ place, side })), middleOf(box)];
  const [dx, dy] = [to.x - from.x - box.left, to.y - from.y - box.top];
  return shifted(place, box.left + Math.trunc(dx), box.top + Math.trunc(dy));
}
