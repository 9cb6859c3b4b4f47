import type { Battle, MapSize, Point } from '../../core/battle';
import { HEX_ROW, hexAt, hexCentre, hexesAround } from '../../core/hexes';
import { type Footprint, keyOf, NEIGHBOURS } from '../../core/squares';

/** How cells lie on the drawing, where each is 1 wide. A spot is any point on it. */
export interface Grid {
  centre(cell: Point): Point;
  cellAt(spot: Point): Point;
  /** From the centre, clockwise. The edge after each corner faces the same entry of `around`. */
  readonly corners: readonly Point[];
  around(cell: Point): Point[];
  extent(map: MapSize): MapSize;
}

const SQUARES: Grid = {
  centre: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
  cellAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  corners: [
    { x: -0.5, y: -0.5 },
    { x: 0.5, y: -0.5 },
    { x: 0.5, y: 0.5 },
    { x: -0.5, y: 0.5 },
  ],
  around: ({ x, y }) => NEIGHBOURS.slice(0, 4).map((way) => ({ x: x + way.x, y: y + way.y })),
  extent: (map) => map,
};

export const HEXES: Grid = {
  centre: hexCentre,
  cellAt: hexAt,
  corners: [0, 1, 2, 3, 4, 5].map((i) => ({
    x: Math.sin((i * Math.PI) / 3) / Math.sqrt(3),
    y: -Math.cos((i * Math.PI) / 3) / Math.sqrt(3),
  })),
  around: hexesAround,
  extent: ({ width, height }) => ({ width: width + 0.5, height: (height + 1 / 3) * HEX_ROW }),
};

export const gridOf = ({ rules }: Battle): Grid => (rules === '5e' ? HEXES : SQUARES);

const pair = (x: number, y: number) => `${Math.round(x * 1e3) / 1e3} ${Math.round(y * 1e3) / 1e3}`;

/** An SVG path around a set of cells, which can be both filled and stroked. */
export function outlineOf(grid: Grid, cells: readonly Point[]): string {
  const inside = new Set(cells.map(({ x, y }) => keyOf(x, y)));
  const edges = new Map<string, string[]>();
  for (const cell of cells) {
    grid.around(cell).forEach((other, i) => {
      if (inside.has(keyOf(other.x, other.y))) return;
      const { x, y } = grid.centre(cell);
      const [from = '', to = ''] = [i, i + 1].map((n) => {
        const corner = grid.corners[n % grid.corners.length] ?? cell;
        return pair(x + corner.x, y + corner.y);
      });
      edges.set(from, [...(edges.get(from) ?? []), to]);
    });
  }
  let path = '';
  for (const [start, onward] of edges) {
    if (onward.length === 0) continue;
    path += `M${start}`;
    for (let at = onward.pop(); at; at = edges.get(at)?.pop()) path += `L${at}`;
    path += 'Z';
  }
  return path;
}

/** A counter for each block, drawn a little inside its cells. */
export function countersOf(grid: Grid, { place, side }: Footprint, inset = 0.08): string {
  const scale = side - 2 * inset;
  return place
    .map((block) => {
      const { x, y } = centreOf(grid, block, side);
      return `M${grid.corners.map((c) => pair(x + c.x * scale, y + c.y * scale)).join('L')}Z`;
    })
    .join('');
}

export function centreOf(grid: Grid, block: Point, side: number): Point {
  const { x, y } = grid.centre(block);
  return { x: x + (side - 1) / 2, y: y + (side - 1) / 2 };
}

export function middleOn(grid: Grid, { place, side }: Footprint): Point {
  const centres = place.map((block) => centreOf(grid, block, side));
  const mean = (axis: 'x' | 'y') => centres.reduce((sum, it) => sum + it[axis], 0) / centres.length;
  return { x: mean('x'), y: mean('y') };
}
