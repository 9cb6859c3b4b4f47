import type { MapSize, Point } from '../core/battle';

export const FEET_A_SQUARE = 5;

/** Equal square blocks, each given by its top left square. Size 1 is any set of squares. */
export interface Footprint {
  readonly place: readonly Point[];
  readonly blockSize: number;
}

/** Right and bottom are the last squares inside. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The steps to the eight squares that touch one, the straight ones first. */
export const NEIGHBOURS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

/** One number for a square or hex, for sets. It allows for points well off the map. */
export const keyOf = (x: number, y: number): number => (y + 8192) * 16384 + x + 8192;

export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export const shifted = (place: readonly Point[], dx: number, dy: number): Point[] =>
  place.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

/** The squares that a move costs, with every second diagonal counting double. */
export function paces(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return across > down ? across + (down >> 1) : down + (across >> 1);
}

export function boxOf({ place, blockSize }: Footprint): Box {
  let left = 1e6;
  let top = 1e6;
  let right = -1e6;
  let bottom = -1e6;
  for (const { x, y } of place) {
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return { left, top, right: right + blockSize - 1, bottom: bottom + blockSize - 1 };
}

export const fitsOn = (box: Box, map: MapSize): boolean =>
  box.left >= 0 && box.top >= 0 && box.right < map.width && box.bottom < map.height;

export const isOn = ({ x, y }: Point, map: MapSize): boolean =>
  x >= 0 && y >= 0 && x < map.width && y < map.height;

/** The steps from one run of squares to another along one axis: 0 if they overlap. */
export const apart = (from: number, to: number, otherFrom: number, otherTo: number): number =>
  otherFrom > to ? otherFrom - to : from > otherTo ? from - otherTo : 0;

export const boxGap = (a: Box, b: Box): number =>
  paces(apart(a.left, a.right, b.left, b.right), apart(a.top, a.bottom, b.top, b.bottom));

/** Squares between the nearest squares of two footprints: 0 when they share one, 1 when adjacent. */
export function gapBetween(a: Footprint, b: Footprint, measure = paces): number {
  let least = Infinity;
  for (const p of a.place) {
    for (const q of b.place) {
      const dx = apart(p.x, p.x + a.blockSize - 1, q.x, q.x + b.blockSize - 1);
      if (dx > least) continue;
      const gap = measure(dx, apart(p.y, p.y + a.blockSize - 1, q.y, q.y + b.blockSize - 1));
      if (gap === 0) return 0;
      if (gap < least) least = gap;
    }
  }
  return least;
}

/** A footprint with its box, and a flag for each square of the box that it holds. */
export interface Occupancy extends Footprint, Box {
  filled: readonly number[] | null;
}

export function occupancyOf(footprint: Footprint): Occupancy {
  const { left, top, right, bottom } = boxOf(footprint);
  return {
    place: footprint.place,
    blockSize: footprint.blockSize,
    left,
    top,
    right,
    bottom,
    filled: null,
  };
}

/** Worked out when first needed, since most occupancies are only ever asked for their box. */
function filledBy(occupancy: Occupancy): readonly number[] {
  if (occupancy.filled) return occupancy.filled;
  const { place, blockSize, left, top } = occupancy;
  const across = occupancy.right - left + 1;
  const filled = new Array<number>(across * (occupancy.bottom - top + 1)).fill(0);
  for (const block of place) {
    const corner = (block.y - top) * across + block.x - left;
    for (let y = 0; y < blockSize; y++)
      for (let x = 0; x < blockSize; x++) filled[corner + y * across + x] = 1;
  }
  occupancy.filled = filled;
  return filled;
}

/** For trying a move: the box and its squares at an offset. The blocks are left as they were. */
export const slid = (own: Occupancy, dx: number, dy: number): Occupancy => ({
  place: own.place,
  blockSize: own.blockSize,
  left: own.left + dx,
  top: own.top + dy,
  right: own.right + dx,
  bottom: own.bottom + dy,
  filled: filledBy(own),
});

export const holds = (occupancy: Occupancy, x: number, y: number): boolean =>
  x >= occupancy.left &&
  x <= occupancy.right &&
  y >= occupancy.top &&
  y <= occupancy.bottom &&
  filledBy(occupancy)[
    (y - occupancy.top) * (occupancy.right - occupancy.left + 1) + x - occupancy.left
  ] === 1;

export const meet = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** It stops counting once it has enough. */
export function sharedSquares(a: Occupancy, b: Occupancy, enough = 1e9): number {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const across = Math.min(a.right, b.right) - left + 1;
  const bottom = Math.min(a.bottom, b.bottom);
  if (across <= 0 || top > bottom) return 0;
  const ours = filledBy(a);
  const theirs = filledBy(b);
  let shared = 0;
  for (let y = top; y <= bottom && shared < enough; y++) {
    const i = (y - a.top) * (a.right - a.left + 1) + left - a.left;
    const j = (y - b.top) * (b.right - b.left + 1) + left - b.left;
    for (let x = 0; x < across; x++) shared += (ours[i + x] ?? 0) & (theirs[j + x] ?? 0);
  }
  return shared;
}

export function squaresOf({ place, blockSize }: Footprint): Point[] {
  const squares: Point[] = [];
  for (const { x, y } of place) {
    for (let i = 0; i < blockSize * blockSize; i++) {
      squares.push({ x: x + (i % blockSize), y: y + Math.floor(i / blockSize) });
    }
  }
  return squares;
}

/** Like `paces`, but for the SRD's exception that a 10-ft reach covers the second diagonal. */
export const reachPaces = (dx: number, dy: number): number =>
  dx === 2 && dy === 2 ? 2 : paces(dx, dy);

/** The squares within a distance of a footprint, its own among them, and how far away each is. */
export function squaresWithin(
  { place, blockSize }: Footprint,
  distance: number,
  map: MapSize,
  measure = paces,
): (Point & { away: number })[] {
  const found = new Array<(Point & { away: number }) | undefined>(map.width * map.height);
  const squares: (Point & { away: number })[] = [];
  for (const block of place) {
    const right = Math.min(map.width - 1, block.x + blockSize - 1 + distance);
    const bottom = Math.min(map.height - 1, block.y + blockSize - 1 + distance);
    for (let y = Math.max(0, block.y - distance); y <= bottom; y++) {
      const dy = apart(y, y, block.y, block.y + blockSize - 1);
      for (let x = Math.max(0, block.x - distance); x <= right; x++) {
        const away = measure(apart(x, x, block.x, block.x + blockSize - 1), dy);
        const known = found[y * map.width + x];
        if (known) known.away = Math.min(known.away, away);
        else if (away <= distance) {
          const square = { x, y, away };
          found[y * map.width + x] = square;
          squares.push(square);
        }
      }
    }
  }
  return squares;
}

/** The blocks that lie wholly inside an area. */
export function coveredBlocks({ place, blockSize }: Footprint, area: readonly Point[]): Point[] {
  const occupancy = occupancyOf({ place: area, blockSize: 1 });
  return place.filter(
    (block) =>
      sharedSquares(occupancy, occupancyOf({ place: [block], blockSize })) === blockSize ** 2,
  );
}
