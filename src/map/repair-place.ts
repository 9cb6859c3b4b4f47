import { areAllies, type Battle, type MapSize, type Point, type Unit } from '../core/battle';
import { MAX_MAP_BLOCKS } from '../core/limits';
import type { Board } from './board';
import { facingOf } from './deploy';
import { placementsOf } from './footprint-cache';
import { formUp, growBlocks, hasClash, keepBlocks, middleOf, slideOnto } from './formation';
import { apart, type Box, boxGap, boxOf, type Footprint, fitsOn, shifted } from './squares';

/** A unit's place with as many blocks as it has, of their size, and within the map. */
export function repairedPlace(
  board: Board,
  map: MapSize,
  unit: Unit,
  before: Battle,
  jumbled = false,
): readonly Point[] {
  const { blocksOf, blockSizeOf } = board.footprints.rules;
  const count = blocksOf(unit);
  const blockSize = blockSizeOf(unit);
  if (count > MAX_MAP_BLOCKS) return [];
  const was = before.units.find(({ id }) => id === unit.id) ?? unit;
  const oldSize = blockSizeOf(was);
  let { place } = unit;
  if (place.length > count) {
    place = keepBlocks(
      { place, blockSize: oldSize },
      count,
      byNearnessToEnemy(board, unit, oldSize),
    );
  }
  if (blockSize !== oldSize) place = rescaled({ place, blockSize: oldSize }, blockSize);
  place = slideOnto({ place, blockSize }, map);
  if (place.length < count) place = growBlocks({ place, blockSize }, count, map);
  const box = boxOf({ place, blockSize });
  const broken = jumbled || (blockSize !== oldSize && hasClash({ place, blockSize }));
  if (!broken && place.length === count && fitsOn(box, map)) return place;
  return formUp({ count, blockSize }, 'square', middleOf(box), facingOf(board.battle, unit), map);
}

/** Rear ranks step up to fill the front, so the blocks farthest from the enemy are lost first. */
export function byNearnessToEnemy(
  board: Board,
  unit: Unit,
  blockSize: number,
): (block: Point) => number {
  const own = boxOf({ place: unit.place, blockSize });
  let enemy: Box = own;
  let least = Infinity;
  for (const { unit: other, present, occupancy: box } of placementsOf(board)) {
    if (!present || areAllies(unit, other)) continue;
    const gap = boxGap(own, box) + (box.left + box.top / 1e3) / 1e3;
    if (gap >= least) continue;
    enemy = box;
    least = gap;
  }
  const middle = middleOf(own);
  return ({ x, y }) =>
    1000 * apart(x, x + blockSize - 1, enemy.left, enemy.right) +
    1000 * apart(y, y + blockSize - 1, enemy.top, enemy.bottom) +
    Math.abs(x + (blockSize - 1) / 2 - middle.x) +
    Math.abs(y + (blockSize - 1) / 2 - middle.y);
}

/** The same formation in blocks of another size, about the same middle. */
function rescaled(footprint: Footprint, blockSize: number): Point[] {
  const box = boxOf(footprint);
  const scale = (offset: number) => Math.floor((offset * blockSize) / footprint.blockSize);
  const place = footprint.place.map(({ x, y }) => ({
    x: scale(x - box.left),
    y: scale(y - box.top),
  }));
  const [from, to] = [middleOf(boxOf({ place, blockSize })), middleOf(box)];
  const [dx, dy] = [to.x - from.x - box.left, to.y - from.y - box.top];
  return shifted(place, box.left + Math.trunc(dx), box.top + Math.trunc(dy));
}
