import type { Point } from '../core/battle';
import { middleOf } from './formation';
import type { Going } from './going';
import { canStand } from './going';
import { boxOf, keyOf, squaresOf } from './squares';

/** Farther than any block of a formation is from its middle. */
const OUT_OF_PLACE = 1000;

/**
 * T3: a formation fitted to the ground. The blocks that can stand where they are wanted do, and the
 * rest close up about its middle, so that it squeezes into a gap. Null if there is no room there.
 */
export function settled(
  going: Going,
  wanted: readonly Point[],
  isClear: (block: Point) => boolean,
): Point[] | null {
  const { blockSize } = going;
  const middle = middleOf(boxOf({ place: wanted, blockSize: 1 }));
  const inPlace = new Set(wanted.map(({ x, y }) => keyOf(x, y)));
  const [seen, taken] = [new Set<number>(), new Set<number>()];
  const open: (Point & { rank: number })[] = [];
  const offer = (x: number, y: number) => {
    const key = keyOf(x, y);
    if (seen.has(key) || !canStand(going, { x, y })) return;
    seen.add(key);
    open.push({
      x,
      y,
      rank: Math.hypot(x - middle.x, y - middle.y) + (inPlace.has(key) ? 0 : OUT_OF_PLACE),
    });
  };
  const squaresAt = (block: Point) =>
    squaresOf({ place: [block], blockSize }).map(({ x, y }) => keyOf(x, y));
  const place: Point[] = [];
  for (const { x, y } of wanted) offer(x, y);
  while (place.length < wanted.length && open.length > 0) {
    const next = open.reduce((best, it) => (it.rank < best.rank ? it : best));
    open.splice(open.indexOf(next), 1);
    const block = { x: next.x, y: next.y };
    if (squaresAt(block).some((key) => taken.has(key)) || !isClear(block)) continue;
    // Only the first is chosen freely. Each of the others touches one before it.
    if (place.push(block) === 1) {
      open.length = 0;
      seen.clear();
    }
    for (const key of squaresAt(block)) taken.add(key);
    for (let along = -blockSize; along < blockSize; along++) {
      offer(block.x + along, block.y - blockSize);
      offer(block.x + blockSize, block.y + along);
      offer(block.x - along, block.y + blockSize);
      offer(block.x - blockSize, block.y - along);
    }
  }
  return place.length === wanted.length ? place : null;
}
