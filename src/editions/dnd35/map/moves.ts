import { areAllies, byId, type Point } from '../../../core/battle';
import { clearanceOf, inTheWayOf } from '../../../map/clear-ground';
import type { Shift } from '../../../map/command';
import { occupancyIn, placementsOf } from '../../../map/footprint-cache';
import { middleOf, without } from '../../../map/formation';
import { keptOnMap } from '../../../map/map-rules';
import { hasLine } from '../../../map/sight';
import {
  apart,
  type Box,
  boxOf,
  FEET_A_SQUARE,
  type Footprint,
  gapBetween,
  paces,
  reachPaces,
  sharedSquares,
  shifted,
  slid,
} from '../../../map/squares';
import { surveyOf } from '../../../map/survey';
import type { Unit35 } from '../rules/battle';
import type { Action, Command35 } from '../rules/command';
import { spentOn } from '../rules/melee';
import { isRegiment, reachOf } from '../rules/unit';
import { crossingBy } from './crossings';
import { threatOf, withVantage } from './facts';
import type { Board35 } from './map-rules';
import { footprintOf } from './map-rules';
import { nearestSquare } from './volley';

/** The offsets that a move leaves, along a route or else in a straight line. */
function stepsOf(by: Point, route: readonly Point[]): Point[] {
  const [start] = route;
  if (start) return shifted(route.slice(0, -1), -start.x, -start.y);
  const steps = Math.max(Math.abs(by.x), Math.abs(by.y));
  const offsets: Point[] = [];
  for (let step = 0; step < steps; step++) {
    offsets.push({ x: Math.round((by.x * step) / steps), y: Math.round((by.y * step) / steps) });
  }
  return offsets;
}

export interface Opportunity {
  readonly enemy: Unit35;
  readonly attack: Command35;
}

/** The attacks on a unit whose blocks leave a footprint at each of some offsets. */
function offered(
  board: Board35,
  unit: Unit35,
  from: Footprint,
  steps: readonly Point[],
): Opportunity[] {
  if (board.battle.round === 0 || unit.object) return [];
  const own = boxOf(from);
  const swept = boxOf({ place: steps, blockSize: 1 });
  const chances: Opportunity[] = [];
  for (const { unit: enemy, present, occupancy: other } of placementsOf(board)) {
    if (!present || enemy.aloft !== unit.aloft || areAllies(unit, enemy)) continue;
    const across = apart(own.left + swept.left, own.right + swept.right, other.left, other.right);
    const down = apart(own.top + swept.top, own.bottom + swept.bottom, other.top, other.bottom);
    if (Math.max(across, down) * FEET_A_SQUARE > reachOf(enemy)) continue;
    const reach = threatOf(enemy);
    if (reach === 0 || spentOn(board, enemy, unit, 'opportunity') !== null) continue;
    for (const { x, y } of steps) {
      if (apart(own.left + x, own.right + x, other.left, other.right) > reach) continue;
      if (apart(own.top + y, own.bottom + y, other.top, other.bottom) > reach) continue;
      const place = shifted(from.place, x, y);
      if (gapBetween({ place, blockSize: from.blockSize }, other, reachPaces) > reach) continue;
      const passing = surveyOf(board) ? { ...unit, place } : unit;
      if (!hasLine(board, enemy, passing, reach)) continue;
      const blow: Action = isRegiment(enemy)
        ? { kind: 'reach', unit: enemy.id, targets: [{ id: unit.id }], opportunity: true }
        : { kind: 'strike', unit: enemy.id, target: unit.id, single: true, opportunity: true };
      chances.push({ enemy, attack: withVantage(board, blow, [passing]) });
      break;
    }
  }
  return chances.length > 1 ? chances.sort((a, b) => byId(a.enemy, b.enemy)) : chances;
}

/**
 * The attacks of opportunity that a move gives. A 5-ft step gives none, unless the unit
 * has already moved this turn.
 */
export function opportunities(
  board: Board35,
  unit: Unit35,
  by: Point,
  crossing = crossingBy(board, unit, by),
): Opportunity[] {
  if (unit.thisTurn.moved + (crossing?.cost ?? paces(by.x, by.y)) <= 1) return [];
  return offered(board, unit, footprintOf(unit), stepsOf(by, crossing?.route ?? []));
}

/** Those that a change of formation gives, for the blocks that leave where they stood. */
export const reshapingOpportunities = (board: Board35, unit: Unit35, to: readonly Point[]) =>
  offered(board, unit, { ...footprintOf(unit), place: without(unit.place, to) }, [{ x: 0, y: 0 }]);

/** The offset that brings the nearest squares of two footprints together. */
function offsetToMeet(own: Footprint, other: Footprint): Point {
  const theirs = nearestSquare(own, other);
  const ours = nearestSquare({ place: [theirs], blockSize: 1 }, own);
  return { x: theirs.x - ours.x, y: theirs.y - ours.y };
}

/** The offset that puts one footprint squarely on another. */
function offsetToCover(own: Box, other: Box): Point {
  const from = middleOf(own);
  const to = middleOf(other);
  return { x: (to.x - from.x) | 0, y: (to.y - from.y) | 0 };
}

/** A move of at most `squares` that ends `gap` from a target: 0 is on top of it. Null if none helps. */
export function advance35(
  board: Board35,
  unit: Unit35,
  target: Unit35,
  squares: number,
  gap = 0,
): Shift | null {
  const own = occupancyIn(board, unit);
  const other = occupancyIn(board, target);
  let way = gap > 0 ? offsetToMeet(own, other) : offsetToCover(own, other);
  // The middle of a hollow or ragged formation may be empty ground.
  if (gap === 0 && paces(way.x, way.y) <= squares) {
    if (sharedSquares(slid(own, way.x, way.y), other, 1) === 0) way = offsetToMeet(own, other);
  }
  let dx = 0;
  let dy = 0;
  while (paces(way.x - dx, way.y - dy) > gap) {
    const left = way.x - dx;
    const down = way.y - dy;
    const x = 2 * Math.abs(left) > Math.abs(down) ? dx + Math.sign(left) : dx;
    const y = 2 * Math.abs(down) > Math.abs(left) ? dy + Math.sign(down) : dy;
    if (paces(x, y) > squares) break;
    dx = x;
    dy = y;
  }
  let by = keptOnMap(board.battle, own, dx, dy);
  if ((by.x || by.y) && inTheWayOf(board, unit, slid(own, by.x, by.y))) {
    if (sharedSquares(own, other, 1) > 0) return null;
    by = detour(board, unit, way, Math.min(squares, 2 * paces(way.x, way.y)), gap);
  }
  return by.x || by.y ? { kind: 'shift', unit: unit.id, dx: by.x, dy: by.y } : null;
}

/** T3: of the offsets that end clear of friends, the shortest that comes nearest to the way wanted. */
function detour(board: Board35, unit: Unit35, way: Point, squares: number, gap: number): Point {
  const isClear = clearanceOf(board, unit, squares);
  // The distance left counts first, and then the distance moved.
  const costOf = (x: number, y: number) =>
    1000 * Math.max(gap, paces(way.x - x, way.y - y)) + paces(x, y);
  let best = { x: 0, y: 0 };
  let least = costOf(0, 0);
  // From the far corner backwards, so that most offsets are ruled out by their cost alone.
  const [signX, signY] = [way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1];
  for (let across = squares; across >= -squares; across--) {
    const x = (across * signX) | 0;
    if (1000 * Math.abs(way.x - x) >= least) continue;
    for (let down = squares; down >= -squares; down--) {
      const y = (down * signY) | 0;
      const cost = costOf(x, y);
      if (cost >= least || paces(x, y) > squares || !isClear(x, y)) continue;
      best = { x, y };
      least = cost;
    }
  }
  return best;
}
