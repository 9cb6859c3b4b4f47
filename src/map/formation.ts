import type { MapSize, Point } from '../core/battle';
import { type Box, boxOf, type Footprint, fitsOn, keyOf, NEIGHBOURS, shifted } from './squares';

/** Corners count, as they do for the squares of a volley (A12). */
export const touch = (a: Point, b: Point, blockSize: number): boolean =>
  Math.abs(a.x - b.x) <= blockSize && Math.abs(a.y - b.y) <= blockSize;

export const clash = (a: Point, b: Point, blockSize: number): boolean => touch(a, b, blockSize - 1);

export function hasClash({ place, blockSize }: Footprint): boolean {
  for (const block of place) {
    for (const earlier of place) {
      if (earlier === block) break;
      if (clash(block, earlier, blockSize)) return true;
    }
  }
  return false;
}

/** How many separate groups the blocks make. A sound formation is one. */
export function piecesOf({ place, blockSize }: Footprint): number {
  let left = [...place];
  let pieces = 0;
  for (let first = left.pop(); first; first = left.pop()) {
    pieces++;
    const piece = [first];
    for (const block of piece) {
      left = left.filter((other) => !(touch(block, other, blockSize) && piece.push(other)));
    }
  }
  return pieces;
}

export const middleOf = (box: Box): Point => ({
  x: (box.left + box.right) / 2,
  y: (box.top + box.bottom) / 2,
});

/** Keeps `count` blocks that still touch, growing from the one that ranks lowest. */
export function keepBlocks(
  { place, blockSize }: Footprint,
  count: number,
  rank: (block: Point) => number,
): Point[] {
  const costs = place.map(rank);
  const order = lowestFirst(costs);
  const kept: Point[] = [];
  const joins = (block: Point) => {
    for (let i = kept.length - 1; i >= 0; i--)
      if (touch(block, kept[i] ?? block, blockSize)) return true;
    return false;
  };
  // Those kept gather at the front of the order, and those passed over keep their turn behind them.
  for (let done = 0; done < count && done < order.length; done++) {
    let next = done;
    while (next < order.length && !joins(place[order[next] ?? 0] ?? NOWHERE)) next++;
    if (next < order.length) moveUp(order, next, done);
    const chosen = order[done] ?? 0;
    kept.push(place[chosen] ?? NOWHERE);
    costs[chosen] = Infinity;
  }
  return place.filter((_, i) => costs[i] === Infinity);
}

const NOWHERE: Point = { x: 0, y: 0 };

function moveUp(order: number[], from: number, to: number): void {
  const moved = order[from] ?? 0;
  for (let i = from; i > to; i--) order[i] = order[i - 1] ?? 0;
  order[to] = moved;
}

/** The places of some costs, in order. For a few dozen, an insertion sort beats `sort` severalfold. */
function lowestFirst(costs: readonly number[]): number[] {
  const order = costs.map((_, i) => i);
  for (let i = 1; i < costs.length; i++) {
    const cost = costs[i] ?? 0;
    let at = i;
    for (; at > 0 && (costs[order[at - 1] ?? 0] ?? 0) > cost; at--) order[at] = order[at - 1] ?? 0;
    order[at] = i;
  }
  return order;
}

/** Adds blocks around a formation until it has `count`, or the map is full. */
export function growBlocks({ place, blockSize }: Footprint, count: number, map: MapSize): Point[] {
  const grown = [...place];
  for (const from of grown) {
    for (const way of NEIGHBOURS) {
      if (grown.length >= count) return grown;
      const block = { x: from.x + way.x * blockSize, y: from.y + way.y * blockSize };
      const free = !grown.some((other) => clash(block, other, blockSize));
      if (free && fitsOn(boxOf({ place: [block], blockSize }), map)) grown.push(block);
    }
  }
  return grown;
}

/** Ranks of `frontage` blocks from the corner of the map, with any short rank at the rear. */
export function drawUp(count: number, blockSize: number, frontage: number, facing: Point): Point[] {
  const ranks = Math.ceil(count / frontage);
  return Array.from({ length: count }, (_, i) => {
    const rank = Math.floor(i / frontage);
    const inset = Math.floor(Math.max(0, (rank + 1) * frontage - count) / 2);
    const along = ((i % frontage) + (rank > 0 ? inset : 0)) * blockSize;
    const back = (facing.x + facing.y > 0 ? ranks - 1 - rank : rank) * blockSize;
    return facing.x === 0 ? { x: along, y: back } : { x: back, y: along };
  });
}

/** The frontage nearest to the wanted one at which the ranks fit on the map, if any does. */
export function frontageOn(
  map: MapSize,
  count: number,
  blockSize: number,
  wanted: number,
  facing: Point,
): number | null {
  const [along, back] = facing.x === 0 ? [map.width, map.height] : [map.height, map.width];
  const widest = Math.min(count, Math.floor(along / blockSize));
  const narrowest = Math.ceil(count / Math.floor(back / blockSize));
  return narrowest > widest ? null : Math.max(narrowest, Math.min(widest, wanted));
}

/** Slides a formation in from beyond the edge. It must be no larger than the map. */
export function slideOnto(footprint: Footprint, map: MapSize): readonly Point[] {
  const box = boxOf(footprint);
  const dx = Math.max(-box.left, Math.min(0, map.width - 1 - box.right));
  const dy = Math.max(-box.top, Math.min(0, map.height - 1 - box.bottom));
  return dx || dy ? shifted(footprint.place, dx, dy) : footprint.place;
}

export const SHAPES = ['line', 'square', 'column'] as const;
export type Shape = (typeof SHAPES)[number];

/** `count` blocks in a shape about a spot, or none if the map cannot hold them. */
export function formUp(
  { count, blockSize }: { readonly count: number; readonly blockSize: number },
  shape: Shape,
  middle: Point,
  facing: Point,
  map: MapSize,
): readonly Point[] {
  const wanted = { line: count, square: Math.ceil(Math.sqrt(count)), column: 1 }[shape];
  const frontage = frontageOn(map, count, blockSize, wanted, facing);
  if (frontage === null) return [];
  const ranks = drawUp(count, blockSize, frontage, facing);
  const { x, y } = middleOf(boxOf({ place: ranks, blockSize }));
  const place = shifted(ranks, Math.round(middle.x - x), Math.round(middle.y - y));
  return slideOnto({ place, blockSize }, map);
}

export function without(place: readonly Point[], gone: readonly Point[]): Point[] {
  const keys = new Set(gone.map(({ x, y }) => keyOf(x, y)));
  return place.filter(({ x, y }) => !keys.has(keyOf(x, y)));
}
