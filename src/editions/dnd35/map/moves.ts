import { areAllies, inOrderOfId, type Point } from '../../../core/battle';
import { isPresent } from '../../../map/board';
import { inTheWayOf } from '../../../map/clear-ground';
import type { Shift } from '../../../map/command';
import { occupancyIn } from '../../../map/footprint-cache';
import { middleOf, without } from '../../../map/formation';
import { keptOnMap } from '../../../map/map-rules';
import {
  apart,
  type Box,
  boxOf,
  type Footprint,
  fitsOn,
  occupancyOf,
  paces,
  sharedSquares,
  shifted,
  slid,
} from '../../../map/squares';
import type { Battle35, Unit35 } from '../rules/battle';
import type { Command35 } from '../rules/command';
import { spentOn } from '../rules/melee';
import { isRegiment } from '../rules/unit';
import { isWithin, threatOf } from './facts';
import type { Board35 } from './map-rules';
import { footprintOf } from './map-rules';
import { nearestSquare } from './volley';

/** Whether a straight move leaves any square within an enemy's reach. */
function leavesReach(mover: Footprint, by: Point, enemy: Footprint, reach: number): boolean {
  const steps = Math.max(Math.abs(by.x), Math.abs(by.y));
  const [own, other] = [boxOf(mover), boxOf(enemy)];
  for (let step = 0; step < steps; step++) {
    const [dx, dy] = [Math.round((by.x * step) / steps), Math.round((by.y * step) / steps)];
    if (apart(own.left + dx, own.right + dx, other.left, other.right) > reach) continue;
    if (apart(own.top + dy, own.bottom + dy, other.top, other.bottom) > reach) continue;
    if (isWithin({ ...mover, place: shifted(mover.place, dx, dy) }, enemy, reach)) return true;
  }
  return false;
}

export interface Opportunity {
  readonly enemy: Unit35;
  readonly attack: Command35;
}

function offered(
  battle: Battle35,
  unit: Unit35,
  leaves: (enemy: Footprint, reach: number) => boolean,
): Opportunity[] {
  if (battle.round === 0) return [];
  const threatening = battle.units.filter((enemy) => {
    const reach = threatOf(enemy);
    if (reach === 0 || !isPresent(enemy) || areAllies(unit, enemy)) return false;
    if (spentOn({ battle }, enemy, unit, 'opportunity') !== null) return false;
    return leaves(footprintOf(enemy), reach);
  });
  return inOrderOfId(threatening).map((enemy) => ({
    enemy,
    attack: isRegiment(enemy)
      ? { kind: 'reach', unit: enemy.id, targets: [{ id: unit.id }], opportunity: true }
      : { kind: 'strike', unit: enemy.id, target: unit.id, single: true, opportunity: true },
  }));
}

/**
 * The attacks of opportunity that a move gives. A 5-ft step gives none, unless the unit
 * has already moved this turn.
 */
export function opportunities(battle: Battle35, unit: Unit35, by: Point): Opportunity[] {
  if (unit.thisTurn.moved + paces(by.x, by.y) <= 1) return [];
  const mover = footprintOf(unit);
  return offered(battle, unit, (enemy, reach) => leavesReach(mover, by, enemy, reach));
}

/** Those that a change of formation gives, for the blocks that leave where they stood. */
export function reshapingOpportunities(battle: Battle35, unit: Unit35, to: readonly Point[]) {
  const left = { ...footprintOf(unit), place: without(unit.place, to) };
  return offered(battle, unit, (enemy, reach) => isWithin(left, enemy, reach));
}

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
    const there = occupancyOf({
      place: shifted(own.place, way.x, way.y),
      blockSize: own.blockSize,
    });
    if (sharedSquares(there, other) === 0) way = offsetToMeet(own, other);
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
    if (sharedSquares(own, other) > 0) return null;
    by = detour(board, unit, way, Math.min(squares, 2 * paces(way.x, way.y)), gap);
  }
  return by.x || by.y ? { kind: 'shift', unit: unit.id, dx: by.x, dy: by.y } : null;
}

/** T3: of the offsets that end clear of friends, the shortest that comes nearest to the way wanted. */
function detour(board: Board35, unit: Unit35, way: Point, squares: number, gap: number): Point {
  const own = occupancyIn(board, unit);
  const { map } = board.battle;
  const costOf = (x: number, y: number) =>
    Math.max(gap, paces(way.x - x, way.y - y)) + paces(x, y) / 1000;
  let best = { x: 0, y: 0 };
  let least = costOf(0, 0);
  // From the far corner backwards, so that most offsets are ruled out by their cost alone.
  const [signX, signY] = [way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1];
  for (let across = squares; across >= -squares; across--) {
    for (let down = squares; down >= -squares; down--) {
      const x = across * signX || 0;
      const y = down * signY || 0;
      if (paces(x, y) > squares || costOf(x, y) >= least) continue;
      const there = slid(own, x, y);
      if (!map || !fitsOn(there, map) || inTheWayOf(board, unit, there)) continue;
      best = { x, y };
      least = costOf(x, y);
    }
  }
  return best;
}
