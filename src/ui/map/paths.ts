import type { Point } from '../../core/battle';
import type { Grid } from '../../map/grid';
import { type Footprint, holds, keyOf, occupancyOf } from '../../map/squares';

const pair = (x: number, y: number) => `${Math.round(x * 1e3) / 1e3} ${Math.round(y * 1e3) / 1e3}`;

interface Edge {
  readonly from: Point;
  readonly to: number;
  readonly cell: Point;
}

/** No two corners of either grid are within a quarter of a cell. */
const cornerKey = ({ x, y }: Point) => keyOf(Math.round(x * 4), Math.round(y * 4));

/** The corners along each border of a set of cells. Cells that touch at a corner share a border. */
function loopsOf(grid: Grid, cells: readonly Point[]): Point[][] {
  const inside = occupancyOf({ place: cells, blockSize: 1 });
  const edges = new Map<number, Edge[]>();
  // A range may take in 40,000 cells, so the steps to a cell's neighbours are worked out once.
  const ways = [0, 1].map((y) =>
    grid.around({ x: 0, y }).map((near) => ({ x: near.x, y: near.y - y })),
  );
  for (const cell of cells) {
    ways[cell.y & 1]?.forEach((way, i) => {
      if (holds(inside, cell.x + way.x, cell.y + way.y)) return;
      const { x, y } = grid.centre(cell);
      const cornerAt = (n: number) => {
        const corner = grid.corners[n % grid.corners.length] ?? cell;
        return { x: x + corner.x, y: y + corner.y };
      };
      const edge = { from: cornerAt(i), to: cornerKey(cornerAt(i + 1)), cell };
      edges.set(cornerKey(edge.from), [...(edges.get(cornerKey(edge.from)) ?? []), edge]);
    });
  }
  const after = ({ to, cell }: Edge) => {
    const onward = edges.get(to) ?? [];
    return onward.find((edge) => edge.cell !== cell) ?? onward[0];
  };
  const walked = new Set<Edge>();
  return [...edges.values()].flat().flatMap((first) => {
    const loop: Point[] = [];
    for (let edge: Edge | undefined = first; edge && !walked.has(edge); edge = after(edge)) {
      walked.add(edge);
      loop.push(edge.from);
    }
    return loop.length > 0 ? [loop] : [];
  });
}

export const lineThrough = (spots: readonly Point[]): string =>
  `M${spots.map(({ x, y }) => pair(x, y)).join('L')}`;

/** An SVG path around a set of cells, which can be both filled and stroked. */
export const outlineOf = (grid: Grid, cells: readonly Point[]): string =>
  loopsOf(grid, cells)
    .map((loop) => `${lineThrough(loop)}Z`)
    .join('');

const halfways = (loop: readonly Point[]): Point[] =>
  loop.map((at, i) => {
    const next = loop[(i + 1) % loop.length] ?? at;
    return { x: (at.x + next.x) / 2, y: (at.y + next.y) / 2 };
  });

/** The same border in curves, as nature would have it. It never strays by more than a corner. */
export const shoreOf = (grid: Grid, cells: readonly Point[]): string =>
  loopsOf(grid, cells)
    .map((loop) => {
      const pulls = halfways(loop);
      const stops = halfways(pulls).map(({ x, y }) => pair(x, y));
      return `M${stops.at(-1)}${pulls.map(({ x, y }, i) => `Q${pair(x, y)} ${stops[i]}`).join('')}Z`;
    })
    .join('');

/** A counter for each block, drawn a little inside its cells. */
export function countersOf(grid: Grid, { place, blockSize }: Footprint, inset = 0.08): string {
  const scale = blockSize - 2 * inset;
  return place
    .map((block) => {
      const { x, y } = centreOf(grid, block, blockSize);
      return `M${grid.corners.map((c) => pair(x + c.x * scale, y + c.y * scale)).join('L')}Z`;
    })
    .join('');
}

export function centreOf(grid: Grid, block: Point, blockSize: number): Point {
  const { x, y } = grid.centre(block);
  return { x: x + (blockSize - 1) / 2, y: y + (blockSize - 1) / 2 };
}

export function middleOn(grid: Grid, { place, blockSize }: Footprint): Point {
  const centres = place.map((block) => centreOf(grid, block, blockSize));
  const mean = (axis: 'x' | 'y') => centres.reduce((sum, it) => sum + it[axis], 0) / centres.length;
  return { x: mean('x'), y: mean('y') };
}
