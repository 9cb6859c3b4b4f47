import type { MapSize, Point } from '../core/battle';

// Hexes stand on a point, and odd rows sit half a hex to the right.

export function hexDistance(a: Point, b: Point): number {
  const rows = b.y - a.y;
  const slant = b.x - (b.y >> 1) - (a.x - (a.y >> 1));
  return (Math.abs(slant) + Math.abs(rows) + Math.abs(slant + rows)) >> 1;
}

const WAYS = [
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const EVEN_WAYS = WAYS.map(({ x, y }) => ({ x: y === 0 ? x : x - 1, y }));

/** The steps from a hex in this row to the six that touch it, clockwise from north-east. */
export const waysFrom = (row: number): readonly Point[] => (row & 1 ? WAYS : EVEN_WAYS);

/** Some may be off the map. */
export const hexesAround = ({ x, y }: Point): Point[] =>
  waysFrom(y).map((way) => ({ x: x + way.x, y: y + way.y }));

export function hexesWithin(centre: Point, distance: number, map: MapSize): Point[] {
  const hexes: Point[] = [];
  const right = Math.min(map.width - 1, centre.x + distance);
  const bottom = Math.min(map.height - 1, centre.y + distance);
  for (let y = Math.max(0, centre.y - distance); y <= bottom; y++) {
    for (let x = Math.max(0, centre.x - distance); x <= right; x++) {
      const hex = { x, y };
      if (hexDistance(centre, hex) <= distance) hexes.push(hex);
    }
  }
  return hexes;
}

/** Rows are this far apart, when a hex is 1 wide. */
export const HEX_ROW = Math.sqrt(3) / 2;

export const hexCentre = ({ x, y }: Point): Point => ({
  x: x + 0.5 + (y & 1) / 2,
  y: (y + 2 / 3) * HEX_ROW,
});

/** The hex under a spot on the drawing, which is the one with the nearest centre. */
export function hexAt(spot: Point): Point {
  const inRow = (y: number) => ({ x: Math.floor(spot.x - (y & 1) / 2), y });
  const away = (hex: Point) => Math.hypot(hexCentre(hex).x - spot.x, hexCentre(hex).y - spot.y);
  const row = Math.floor(spot.y / HEX_ROW - 2 / 3);
  const [upper, lower] = [inRow(row), inRow(row + 1)];
  return away(upper) <= away(lower) ? upper : lower;
}
