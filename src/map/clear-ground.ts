import type { MapSize, Point, Unit } from '../core/battle';
import { areAllies } from '../core/battle';
import type { Board } from './board';
import { requireMap, takesRoom } from './board';
import { occupancyIn, placementsOf, unitsUnder } from './footprint-cache';
import type { Going } from './going';
import { goingOf, standsOn } from './going';
import { settled } from './settle';
import type { Footprint, Occupancy } from './squares';
import { fitsOn, meet, occupancyOf, sharedSquares, shifted, slid } from './squares';
import { surfaceAt, surveyOf } from './survey';

// T3: friends never share ground. Where a unit fills one cell, nobody does.

const mayNotShare = ({ footprints }: Board, unit: Unit, other: Unit): boolean =>
  other.id !== unit.id &&
  (footprints.rules.singleCell || areAllies(unit, other)) &&
  takesRoom(unit) &&
  takesRoom(other);

/** Whoever a unit would stand on, and may not, if it held these squares. */
export function inTheWayOf(board: Board, unit: Unit, at: Occupancy): Unit | null {
  for (const { unit: other, present, occupancy } of placementsOf(board)) {
    if (!present || !meet(at, occupancy) || !mayNotShare(board, unit, other)) continue;
    if (sharedSquares(at, occupancy, 1) > 0) return other;
  }
  return null;
}

/** The ground of all who could be in the way of a unit's move of up to so many cells each way. */
export function crowdAbout(board: Board, unit: Unit, cells: number): Occupancy[] {
  const own = occupancyIn(board, unit);
  const swept = {
    left: own.left - cells,
    top: own.top - cells,
    right: own.right + cells,
    bottom: own.bottom + cells,
  };
  const near: Occupancy[] = [];
  for (const { unit: other, present, occupancy } of placementsOf(board)) {
    if (present && meet(swept, occupancy) && mayNotShare(board, unit, other)) near.push(occupancy);
  }
  return near;
}

/** Tells whether a unit's formation would stand clear at an offset of up to so many cells each way. */
export function clearanceOf(
  board: Board,
  unit: Unit,
  cells: number,
): (dx: number, dy: number) => boolean {
  const own = occupancyIn(board, unit);
  const near = crowdAbout(board, unit, cells);
  const map = requireMap(board.battle);
  return (dx, dy) => {
    const there = slid(own, dx, dy);
    for (const other of near)
      if (meet(there, other) && sharedSquares(there, other, 1) > 0) return false;
    return fitsOn(there, map);
  };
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

/** What `attempt` first makes of an offset, trying them ring by ring and the nearest of each first. */
function nearestBy(
  board: Board,
  from: Point,
  attempt: (dx: number, dy: number) => readonly Point[] | null,
): readonly Point[] {
  const { width = 0, height = 0 } = board.battle.map ?? {};
  const { grid } = board.footprints.rules;
  for (let ring = 0; ring < Math.max(width, height); ring++) {
    let nearest: readonly Point[] | null = null;
    let least = Infinity;
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const away = grid.nearness({ x: from.x + dx, y: from.y + dy }, from);
        const place = away < least && attempt(dx, dy);
        if (!place) continue;
        nearest = place;
        least = away;
      }
    }
    if (nearest) return nearest;
  }
  return [];
}

/** The same formation, moved or squeezed as little as it takes to stand clear. Empty if nowhere will do. */
export function nearestClearPlace(
  board: Board,
  unit: Unit,
  footprint: Footprint,
): readonly Point[] {
  const { map } = board.battle;
  const own = occupancyOf(footprint);
  const [from] = own.place;
  if (!map || !from) return [];
  const going = goingOf(board, unit);
  return nearestBy(board, from, (dx, dy) => {
    const there = slid(own, dx, dy);
    if (!fitsOn(there, map) || inTheWayOf(board, unit, there)) return null;
    return fitted(board, unit, going, shifted(own.place, dx, dy));
  });
}

/** The cells of a rectangle near the middle of the map, on nobody and on no wall. Empty if there is none. */
export function vacantPlot(board: Board, { width, height }: MapSize): readonly Point[] {
  const map = requireMap(board.battle);
  const survey = surveyOf(board);
  const from = { x: (map.width - width) >> 1, y: (map.height - height) >> 1 };
  const cells = Array.from({ length: width * height }, (_, i) => ({
    x: from.x + (i % width),
    y: from.y + Math.floor(i / width),
  }));
  const own = occupancyOf({ place: cells, blockSize: 1 });
  return nearestBy(board, from, (dx, dy) => {
    const there = slid(own, dx, dy);
    if (!fitsOn(there, map) || unitsUnder(board, there).length > 0) return null;
    const place = shifted(cells, dx, dy);
    return survey && place.some(({ x, y }) => surfaceAt(survey, x, y).solid) ? null : place;
  });
}
