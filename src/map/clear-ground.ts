import type { Point, Unit } from '../core/battle';
import { areAllies } from '../core/battle';
import type { Board } from './board';
import { takesRoom } from './board';
import { placementsOf } from './footprint-cache';
import type { Going } from './going';
import { goingOf, standsOn } from './going';
import { settled } from './settle';
import type { Footprint, Occupancy } from './squares';
import { fitsOn, meet, occupancyOf, sharedSquares, shifted, slid } from './squares';

// T3: friends never share ground. Where a unit fills one cell, nobody does.

/** Whoever a unit would stand on, and may not, if it held these squares. */
export function inTheWayOf(board: Board, unit: Unit, at: Occupancy): Unit | null {
  const { singleCell } = board.footprints.rules;
  for (const { unit: other, present, occupancy } of placementsOf(board)) {
    if (!present || !meet(at, occupancy) || other.id === unit.id) continue;
    if (!(singleCell || areAllies(unit, other)) || !takesRoom(unit) || !takesRoom(other)) continue;
    if (sharedSquares(at, occupancy) > 0) return other;
  }
  return null;
}

/** A formation as it is if the ground allows, or else squeezed to fit. Null if it cannot stand there. */
export function fitted(
  board: Board,
  unit: Unit,
  going: Going | null,
  place: readonly Point[],
): readonly Point[] | null {
  if (!going || standsOn(going, place)) return place;
  const { blockSize } = going;
  return settled(
    going,
    place,
    (block) => !inTheWayOf(board, unit, occupancyOf({ place: [block], blockSize })),
  );
}

/** The same formation, moved or squeezed as little as it takes to stand clear. Empty if nowhere will do. */
export function nearestClearPlace(
  board: Board,
  unit: Unit,
  footprint: Footprint,
): readonly Point[] {
  const { map } = board.battle;
  const { grid } = board.footprints.rules;
  const own = occupancyOf(footprint);
  const [from] = own.place;
  if (!map || !from) return [];
  const going = goingOf(board, unit);
  const squeezed = standsOn(going, own.place) ? null : fitted(board, unit, going, own.place);
  if (squeezed) return squeezed;
  for (let ring = 0; ring < Math.max(map.width, map.height); ring++) {
    let nearest: readonly Point[] | null = null;
    let least = Infinity;
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const away = grid.nearness({ x: from.x + dx, y: from.y + dy }, from);
        if (away >= least) continue;
        const there = slid(own, dx, dy);
        if (!fitsOn(there, map) || inTheWayOf(board, unit, there)) continue;
        const place = fitted(board, unit, going, shifted(own.place, dx, dy));
        if (!place) continue;
        nearest = place;
        least = away;
      }
    }
    if (nearest) return nearest;
  }
  return [];
}
