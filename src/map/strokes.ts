import type { MapSize, Point, Terrain } from '../core/battle';
import type { Grid } from './grid';
import { groundAt } from './ground';
import { boxOf, isOn, keyOf, squaresOf } from './squares';

export const TOOLS = ['brush', 'line', 'rectangle', 'fill'] as const;
export type Tool = (typeof TOOLS)[number];
export const MAX_STROKE_WIDTH = 9;
export const MAX_STROKE_POINTS = 2_000;

/** One use of a tool, from pressing the button to letting it go. */
export interface Stroke {
  readonly tool: Tool;
  /** The cells that the pointer passed over. A line or a rectangle uses the first and last, and a fill the last. */
  readonly points: readonly Point[];
  /** Of a brush or a line, in cells. A rectangle with a width is an outline, and without one is solid. */
  readonly width?: number;
}

function flooded(grid: Grid, map: MapSize, terrain: Terrain, from: Point): Point[] {
  const kind = groundAt(terrain, from);
  const cells = [from];
  const seen = new Set([keyOf(from.x, from.y)]);
  for (const cell of cells) {
    for (const near of grid.around(cell)) {
      const key = keyOf(near.x, near.y);
      if (seen.has(key) || !isOn(near, map) || groundAt(terrain, near) !== kind) continue;
      seen.add(key);
      cells.push(near);
    }
  }
  return cells;
}

function rectangle(corners: readonly Point[], width: number): Point[] {
  const { left, top, right, bottom } = boxOf({ place: corners, blockSize: 1 });
  const cells: Point[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (Math.min(x - left, right - x, y - top, bottom - y) < width) cells.push({ x, y });
    }
  }
  return cells;
}

const distinct = (cells: readonly Point[]): Point[] => [
  ...new Map(cells.map((cell) => [keyOf(cell.x, cell.y), cell])).values(),
];

/** The cells of a map that a stroke covers, each once. */
export function cellsOfStroke(grid: Grid, map: MapSize, terrain: Terrain, stroke: Stroke): Point[] {
  const { tool, points, width } = stroke;
  const [first, last] = [points[0], points[points.length - 1]];
  if (!first || !last) return [];
  const onMap = (cells: Point[]) => cells.filter((cell) => isOn(cell, map));
  if (tool === 'fill') return isOn(last, map) ? flooded(grid, map, terrain, last) : [];
  if (tool === 'rectangle') return onMap(rectangle([first, last], width ?? Infinity));
  const stops = tool === 'line' ? [first, last] : points;
  const spine = distinct(stops.flatMap((stop, i) => grid.line(stops[i - 1] ?? stop, stop)));
  const blockSize = width ?? 1;
  const back = (blockSize - 1) >> 1;
  const place = spine.map(({ x, y }) => ({ x: x - back, y: y - back }));
  return onMap(distinct(squaresOf({ place, blockSize })));
}
