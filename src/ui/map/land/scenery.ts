import type { MapSize, Point, Terrain } from '../../../core/battle';
import type { Grid } from '../../../map/grid';
import { groundAt } from '../../../map/ground';
import { isOn, keyOf } from '../../../map/squares';
import { cellsByGround } from '../../../map/terrain';
import { outlineOf, shoreOf } from '../paths';
import { LOOKS, SCENERY, type Scenery } from './looks';

/** One kind of scenery as two paths: the border that is coloured in, and its very cells. */
export interface Layer {
  readonly kind: Scenery;
  readonly border: string;
  readonly cells: string;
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

export function layersOf(grid: Grid, map: MapSize, terrain: Terrain): Layer[] {
  const cellsOf = new Map<Scenery, Point[]>(SCENERY.map((kind) => [kind, []]));
  const kinds = new Array<Scenery | undefined>(map.width * map.height);
  for (const [ground, cells] of cellsByGround(terrain, map)) {
    if (ground === 'open') continue;
    const crossing = ground === 'road' ? 'bridge' : ground === 'rough' && 'ford';
    for (const cell of cells) {
      const kind = crossing && crossesWater(terrain, cell) ? crossing : ground;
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
    return { kind, cells, border: LOOKS[kind].built ? cells : shoreOf(grid, tucked(own, kind)) };
  });
}
