import type { MapSize, Point } from '../core/battle';
import type { AreaShape } from './areas';
import { areaAt, hexAreaAt } from './areas';
import { HEX_ROW, hexAt, hexCentre, hexDistance, hexesAround } from './hexes';
import type { Footprint } from './squares';
import { gapBetween, NEIGHBOURS, paces } from './squares';

/** The shape of a map's cells. On the drawing each is 1 wide, and a spot is any point there. */
export interface Grid {
  /** What one is called, and several. */
  readonly cell: string;
  readonly cells: string;
  /** Odd rows sit half a cell to the right. */
  readonly staggered: boolean;
  /** In cells: 0 when sharing one, and 1 when adjacent. */
  gap(a: Footprint, b: Footprint): number;
  /** The same, between two cells. */
  steps(from: Point, to: Point): number;
  /** Orders cells from the nearest to a given one outwards. */
  nearness(cell: Point, to: Point): number;
  /** The cells of an area of so many cells' radius or length, pointed at a spot. */
  area(shape: AreaShape, size: number, caster: Footprint, spot: Point, map: MapSize): Point[];
  centre(cell: Point): Point;
  cellAt(spot: Point): Point;
  /** From the centre, clockwise. The edge after each corner faces the same entry of `around`. */
  readonly corners: readonly Point[];
  around(cell: Point): Point[];
  /** The cells from one to another, both included, each touching the last. */
  line(from: Point, to: Point): Point[];
  extent(map: MapSize): MapSize;
}

function lineOn({ centre, cellAt }: Grid, from: Point, to: Point, steps: number): Point[] {
  const [a, b] = [centre(from), centre(to)];
  // The nudge settles a line that runs along an edge, the same way from either end.
  return Array.from({ length: steps + 1 }, (_, i) =>
    cellAt({
      x: a.x + ((b.x - a.x) * i) / (steps || 1) + 1e-6,
      y: a.y + ((b.y - a.y) * i) / (steps || 1) + 2e-6,
    }),
  );
}

export const SQUARES: Grid = {
  cell: 'square',
  cells: 'squares',
  staggered: false,
  gap: gapBetween,
  steps: (a, b) => paces(a.x - b.x, a.y - b.y),
  // The tenths settle ties towards the bottom right.
  nearness: (cell, to) => Math.hypot(cell.x - to.x - 0.1, cell.y - to.y - 0.1),
  area: areaAt,
  centre: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
  cellAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  corners: [
    { x: -0.5, y: -0.5 },
    { x: 0.5, y: -0.5 },
    { x: 0.5, y: 0.5 },
    { x: -0.5, y: 0.5 },
  ],
  around: ({ x, y }) => NEIGHBOURS.slice(0, 4).map((way) => ({ x: x + way.x, y: y + way.y })),
  line: (a, b) => lineOn(SQUARES, a, b, Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
  extent: (map) => map,
};

export const HEXES: Grid = {
  cell: 'hex',
  cells: 'hexes',
  staggered: true,
  gap: ({ place: a }, { place: b }) => (a[0] && b[0] ? hexDistance(a[0], b[0]) : Infinity),
  steps: hexDistance,
  nearness: hexDistance,
  area: (shape, size, { place: [caster] }, spot, map) =>
    caster ? hexAreaAt(shape, size, caster, spot, map) : [],
  centre: hexCentre,
  cellAt: hexAt,
  corners: [0, 1, 2, 3, 4, 5].map((i) => ({
    x: Math.sin((i * Math.PI) / 3) / Math.sqrt(3),
    y: -Math.cos((i * Math.PI) / 3) / Math.sqrt(3),
  })),
  around: hexesAround,
  line: (a, b) => lineOn(HEXES, a, b, hexDistance(a, b)),
  extent: ({ width, height }) => ({ width: width + 0.5, height: (height + 1 / 3) * HEX_ROW }),
};
