import type { Point } from '../../core/battle';
import type { Grid } from '../../map/grid';
import { type Footprint, keyOf } from '../../map/squares';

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
