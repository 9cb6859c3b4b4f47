import type { MapSize, Point, Terrain } from '../../../core/battle';
import type { Grid } from '../../../map/grid';
import { GROUNDS, groundAt } from '../../../map/ground';
import { type Box, isOn, keyOf, meet } from '../../../map/squares';
import { cellsByGround, plotsOf } from '../../../map/terrain';
import { outlineOf, shoreOf } from '../paths';
import { LOOKS, SCENERY, type Scenery } from './looks';

/** One kind of scenery as two paths: the border that is coloured in, and its very cells. */
export interface Layer {
  readonly kind: Scenery;
  readonly border: string;
  readonly cells: string;
  readonly ridges?: string;
}

const WIDEST_CROSSING = 6;

/** Whether there is water at both ends of a short run of this cell's ground, across or down. */
function crossesWater(terrain: Terrain, cell: Point): boolean {
  const own = groundAt(terrain, cell);
  const endsWet = (dx: number, dy: number) => {
    for (let n = 1; n <= WIDEST_CROSSING; n++) {
      const ground = groundAt(terrain, { x: cell.x + n * dx, y: cell.y + n * dy });
      if (ground !== own) return ground === 'water';
    }
    return false;
  };
  return (endsWet(0, 1) && endsWet(0, -1)) || (endsWet(1, 0) && endsWet(-1, 0));
}

const LARGEST_HOUSE = 8;

/** The small solid rectangles of wall that stand by themselves. */
const housesOf = (terrain: Terrain): Box[] =>
  plotsOf(terrain).filter(({ ground, left, top, right, bottom }) => {
    const sides = [right - left + 1, bottom - top + 1];
    if (ground !== 'wall' || sides.some((side) => side < 2 || side > LARGEST_HOUSE)) return false;
    const around = terrain
      .slice(Math.max(0, top - 1), bottom + 2)
      .map((row) => row.slice(Math.max(0, left - 1), right + 2));
    return around.join('').split(GROUNDS.wall.sign).length - 1 === sides.reduce((a, b) => a * b);
  });

/** The lines of a hipped roof. */
function ridgeOf({ left, top, right: lastX, bottom: lastY }: Box): string {
  const [right, bottom] = [lastX + 1, lastY + 1];
  const hip = Math.min(right - left, bottom - top) / 2;
  const [from, to] = [`${left + hip} ${top + hip}`, `${right - hip} ${bottom - hip}`];
  const wide = right - left > bottom - top;
  const ends = `M${left} ${bottom}L${wide ? from : to}M${right} ${top}L${wide ? to : from}`;
  return `M${left} ${top}L${from}L${to}L${right} ${bottom}${ends}`;
}

export function layersOf(grid: Grid, map: MapSize, terrain: Terrain): Layer[] {
  const cellsOf = new Map<Scenery, Point[]>(SCENERY.map((kind) => [kind, []]));
  const kinds = new Array<Scenery | undefined>(map.width * map.height);
  // Hexes make no rectangles.
  const houses = grid.staggered ? [] : housesOf(terrain);
  const isRoofed = ({ x, y }: Point) =>
    houses.some((it) => meet(it, { left: x, top: y, right: x, bottom: y }));
  for (const [ground, cells] of cellsByGround(terrain, map)) {
    if (ground === 'open') continue;
    const crossing = ground === 'road' ? 'bridge' : ground === 'rough' && 'ford';
    for (const cell of cells) {
      const plain = ground === 'wall' && isRoofed(cell) ? 'house' : ground;
      const kind = crossing && crossesWater(terrain, cell) ? crossing : plain;
      cellsOf.get(kind)?.push(cell);
      kinds[cell.y * map.width + cell.x] = kind;
    }
  }
  /** Curves would leave gaps, so each runs on under what lies higher, and past the map's edge. */
  function tucked(cells: readonly Point[], kind: Scenery): Point[] {
    // A hill's slope would show on the far side of a wall.
    const hides = (other: Scenery | undefined) =>
      other &&
      SCENERY.indexOf(other) > SCENERY.indexOf(kind) &&
      !(LOOKS[kind].teeth && LOOKS[other].built);
    const under = new Map<number, Point>();
    for (const cell of cells) {
      for (const near of grid.around(cell)) {
        const covered = isOn(near, map)
          ? hides(kinds[near.y * map.width + near.x])
          : near.y === cell.y || !isOn({ x: 0, y: near.y }, map);
        if (covered) under.set(keyOf(near.x, near.y), near);
      }
    }
    return [...cells, ...under.values()];
  }
  return [...cellsOf].flatMap(([kind, own]) => {
    if (own.length === 0) return [];
    const cells = outlineOf(grid, own);
    const ridges = kind === 'house' ? houses.map(ridgeOf).join('') : undefined;
    return {
      kind,
      cells,
      ridges,
      border: LOOKS[kind].built ? cells : shoreOf(grid, tucked(own, kind)),
    };
  });
}
