import type { Point, Unit } from '../core/battle';
import { areAllies } from '../core/battle';
import type { Board } from './board';
import { placementsOf } from './footprint-cache';
import type { Footprint, Occupancy } from './squares';
import { fitsOn, meet, occupancyOf, sharedSquares, shifted, slid } from './squares';

// T3: friends never share ground. Where a unit fills one cell, nobody does.

/** Whoever a unit would stand on, and may not, if it held these squares. */
export function inTheWayOf(board: Board, unit: Unit, at: Occupancy): Unit | null {
  const { singleCell } = board.footprints.rules;
  for (const { unit: other, present, occupancy } of placementsOf(board)) {
    if (!present || !meet(at, occupancy) || other.id === unit.id) continue;
    if ((singleCell || areAllies(unit, other)) && sharedSquares(at, occupancy) > 0) return other;
  }
  return null;
}

/** The same formation, moved as little as it takes to stand clear. Empty if nowhere will do. */
export function nearestClearPlace(board: Board, unit: Unit, footprint: Footprint): Point[] {
  const { map } = board.battle;
  const { grid } = board.footprints.rules;
  const own = occupancyOf(footprint);
  const [from] = own.place;
  if (!map || !from) return [];
  for (let ring = 0; ring < Math.max(map.width, map.height); ring++) {
    let nearest: Point | null = null;
    let least = Infinity;
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const away = grid.nearness({ x: from.x + dx, y: from.y + dy }, from);
        if (away >= least) continue;
        const there = slid(own, dx, dy);
        if (!fitsOn(there, map) || inTheWayOf(board, unit, there)) continue;
        nearest = { x: dx, y: dy };
        least = away;
      }
    }
    if (nearest) return shifted(own.place, nearest.x, nearest.y);
  }
  return [];
}
