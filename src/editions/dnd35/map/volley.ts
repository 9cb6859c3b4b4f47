import { areAllies, type Point, type Unit } from '../../../core/battle';
import { takesRoom } from '../../../map/board';
import { blankMarks, placementsOf } from '../../../map/footprint-cache';
import {
  apart,
  boxGap,
  boxOf,
  type Footprint,
  holds,
  isOn,
  meet,
  NEIGHBOURS,
  type Occupancy,
  paces,
} from '../../../map/squares';
import type { Board35 } from './map-rules';

/** The square of a target that is nearest to a shooter. */
export function nearestSquare(from: Footprint, target: Footprint): Point {
  let nearest = { x: 0, y: 0 };
  let least = Infinity;
  const box = boxOf(from);
  const { blockSize } = from;
  for (const block of target.place) {
    const right = block.x + target.blockSize - 1;
    const bottom = block.y + target.blockSize - 1;
    if (boxGap(box, { left: block.x, top: block.y, right, bottom }) > least) continue;
    for (const own of from.place) {
      const x = Math.max(block.x, Math.min(right, own.x));
      const dx = apart(x, x, own.x, own.x + blockSize - 1);
      if (dx > least) continue;
      const y = Math.max(block.y, Math.min(bottom, own.y));
      const dy = apart(y, y, own.y, own.y + blockSize - 1);
      const away = paces(dx, dy) + (dx + dy) / 1000;
      if (away >= least) continue;
      nearest = { x, y };
      least = away;
    }
  }
  return nearest;
}

/** `count` touching squares spread from an aim: over enemies first, and over allies last (A12). */
export function volleyPattern(board: Board35, shooter: Unit, aim: Point, count: number): Point[] {
  const { map } = board.battle;
  if (!map || !isOn(aim, map)) return [];
  const friends: Occupancy[] = [];
  const enemies: Occupancy[] = [];
  for (const { unit, occupancy, present } of placementsOf(board)) {
    // An object draws no arrows but those that are aimed at it.
    if (!present || (unit.object && (!takesRoom(unit) || !holds(occupancy, aim.x, aim.y))))
      continue;
    const dx = apart(aim.x, aim.x, occupancy.left, occupancy.right);
    if (dx >= count || apart(aim.y, aim.y, occupancy.top, occupancy.bottom) >= count) continue;
    (areAllies(unit, shooter) ? friends : enemies).push(occupancy);
  }
  // Most of a volley falls on the one that it is aimed at, so that is asked first.
  const mark = enemies.find((enemy) => holds(enemy, aim.x, aim.y));
  const amid = mark ? friends.filter((friend) => meet(friend, mark)) : friends;
  const { width, height } = map;
  const seen = blankMarks(board, map);
  // Squares are numbered as in `seen`. Each list is a queue.
  const edge: number[] = [];
  const overNobody: number[] = [];
  const overFriends: number[] = [];
  const pattern: Point[] = [];
  let examined = 0;
  let next: number | undefined = aim.y * width + aim.x;
  seen[next] = 1;
  while (next !== undefined) {
    const x = next % width;
    const y = (next / width) | 0;
    if (pattern.push({ x, y }) >= count) break;
    for (let way = 0; way < NEIGHBOURS.length; way++) {
      const column = x + (NEIGHBOURS[way]?.x ?? 0);
      const row = y + (NEIGHBOURS[way]?.y ?? 0);
      const square = row * width + column;
      if (column < 0 || row < 0 || column >= width || row >= height || seen[square]) continue;
      seen[square] = 1;
      edge.push(square);
    }
    next = undefined;
    // The edge is examined only as far as its next enemy, which is all that most volleys need.
    while (next === undefined && examined < edge.length) {
      const square = edge[examined++] ?? 0;
      const column = square % width;
      const row = (square / width) | 0;
      const onMark = mark !== undefined && holds(mark, column, row);
      if (anyHolds(onMark ? amid : friends, column, row)) overFriends.push(square);
      else if (onMark || anyHolds(enemies, column, row)) next = square;
      else overNobody.push(square);
    }
    next ??= overNobody.shift() ?? overFriends.shift();
  }
  return pattern;
}

function anyHolds(occupancies: readonly Occupancy[], x: number, y: number): boolean {
  for (const occupancy of occupancies) if (holds(occupancy, x, y)) return true;
  return false;
}
