import type { Battle, MapSize, Point, UnitIn } from '../core/battle';
import { byId } from '../core/battle';
import type { ObjectFigures, ObjectKind } from '../core/objects';
import type { Play } from '../core/play';
import type { Board } from './board';
import { enemiesOf } from './board';
import type { Shift } from './command';
import type { Grid } from './grid';
import type { Box, Footprint } from './squares';
import { apart, boxOf } from './squares';

export type MapPlay<B extends Battle = Battle, E = unknown> = Play<B, E> & Board<B>;

/** How an edition's units stand on a map. */
interface Declared<B extends Battle, E> {
  readonly grid: Grid;
  /** Across one cell. */
  readonly feet: number;
  /** Each unit fills one cell and shares it with nobody. Otherwise enemies may overlap. */
  readonly singleCell: boolean;
  /** The smallest map that is suggested. */
  readonly leastMap: MapSize;
  /** The fallen keep one, so that whoever is healed gets up where they lay. */
  blocksOf(unit: UnitIn<B>): number;
  /** In cells along one edge. */
  blockSizeOf(unit: UnitIn<B>): number;
  /** The cells of a whole move. */
  strideOf(unit: UnitIn<B>): number;
  /** Mounts cannot climb a rampart. */
  isMounted?(unit: UnitIn<B>): boolean;
  /** T5: the usual figures of each kind of object, and one as a recruit. */
  readonly objects?: {
    readonly usual: Readonly<Record<ObjectKind, Omit<ObjectFigures, 'kind'>>>;
    /** What the edition calls hardness. */
    readonly hardness: string;
    recruit(figures: ObjectFigures, side: string): UnitIn<B>;
  };
  /** What the edition's sample battle on terrain is, such as "siege". */
  readonly sample?: string;
  /** Tells and counts a move that has been made, where no command of the edition's own does. */
  onShift?(play: Play<B, E>, unit: UnitIn<B>, shift: Shift): void;
  /** For a part that split off in this step, the blocks that it was said to take. */
  blocksTakenBy?(play: Play<B, E>, part: UnitIn<B>): readonly Point[] | undefined;
}

export interface MapRules<B extends Battle = Battle, E = unknown> extends Declared<B, E> {
  footprintOf(unit: UnitIn<B>): Footprint;
  /** In cells: 0 when sharing, 1 when adjacent, and Infinity if either is off the map. */
  gapOf(a: UnitIn<B>, b: UnitIn<B>): number;
  /** Ties go to the older unit, so that the order of rows never matters. */
  nearestEnemy(battle: B, unit: UnitIn<B>): UnitIn<B> | null;
}

/** No more than the gap between two boxes, on any grid. */
const leastGap = (a: Box, b: Box): number =>
  Math.max(apart(a.left, a.right, b.left, b.right), apart(a.top, a.bottom, b.top, b.bottom));

export function mapRules<B extends Battle, E>(declared: Declared<B, E>): MapRules<B, E> {
  const { grid, blockSizeOf } = declared;
  const footprintOf = (unit: UnitIn<B>) => ({ place: unit.place, blockSize: blockSizeOf(unit) });
  const gapOf = (a: UnitIn<B>, b: UnitIn<B>) => grid.gap(footprintOf(a), footprintOf(b));
  function nearestEnemy(battle: B, unit: UnitIn<B>): UnitIn<B> | null {
    const own = boxOf(footprintOf(unit));
    let nearest: UnitIn<B> | null = null;
    let least = Infinity;
    for (const enemy of enemiesOf(battle, unit)) {
      if (least < Infinity && leastGap(own, boxOf(footprintOf(enemy))) > least) continue;
      const gap = gapOf(unit, enemy);
      if (gap < least || (gap === least && nearest && byId(enemy, nearest) < 0)) {
        nearest = enemy;
        least = gap;
      }
    }
    return nearest;
  }
  return { ...declared, footprintOf, gapOf, nearestEnemy };
}

/** An offset cut down so that a footprint stays on the map. */
export function keptOnMap({ map }: Battle, footprint: Footprint, dx: number, dy: number): Point {
  const { width = 0, height = 0 } = map ?? {};
  const box = boxOf(footprint);
  return {
    x: Math.max(-box.left, Math.min(width - 1 - box.right, dx)) || 0,
    y: Math.max(-box.top, Math.min(height - 1 - box.bottom, dy)) || 0,
  };
}
