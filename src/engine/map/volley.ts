import { areAllies, type Battle, byId, type Point, type Unit } from '../../core/battle';
import {
  apart,
  boxGap,
  boxOf,
  type Footprint,
  NEIGHBOURS,
  paces,
  sharedSquares,
} from '../../core/squares';
import { footprintOf, isPresent } from './figures';

export interface Under<U extends Unit = Unit> {
  readonly unit: U;
  readonly squares: number;
}

/** Everyone who stands on any square of a footprint, in the order that they are rolled for. */
export function unitsUnder<B extends Battle>(
  battle: B,
  footprint: Footprint,
): Under<B['units'][number]>[] {
  const under: Under<B['units'][number]>[] = [];
  const box = boxOf(footprint);
  for (const unit of battle.units) {
    if (!isPresent(unit)) continue;
    const other = footprintOf(unit);
    const squares = boxGap(box, boxOf(other)) > 0 ? 0 : sharedSquares(footprint, other);
    if (squares > 0) under.push({ unit, squares });
  }
  return under.sort((a, b) => byId(a.unit, b.unit));
}

/** The square of a target that is nearest to a shooter. */
export function nearestSquare(from: Footprint, target: Footprint): Point {
  let nearest = { x: 0, y: 0 };
  let least = Infinity;
  for (const own of from.place) {
    for (const block of target.place) {
      const x = Math.max(block.x, Math.min(block.x + target.side - 1, own.x));
      const y = Math.max(block.y, Math.min(block.y + target.side - 1, own.y));
      const dx = apart(x, x, own.x, own.x + from.side - 1);
      const dy = apart(y, y, own.y, own.y + from.side - 1);
      const away = paces(dx, dy) + (dx + dy) / 1000;
      if (away < least) [nearest, least] = [{ x, y }, away];
    }
  }
  return nearest;
}

const [EMPTY, ENEMY, ALLY, SEEN] = [0, 1, 2, 3];

/** `count` touching squares spread from an aim: over enemies first, and over allies last (A12). */
export function volleyPattern(battle: Battle, shooter: Unit, aim: Point, count: number): Point[] {
  const { width = 0, height = 0 } = battle.map ?? {};
  const left = Math.max(0, aim.x - count);
  const top = Math.max(0, aim.y - count);
  const across = Math.min(width, aim.x + count) - left;
  const down = Math.min(height, aim.y + count) - top;
  if (aim.x - left >= across || aim.y - top >= down || aim.x < 0 || aim.y < 0) return [];
  const ground = new Uint8Array(across * down);
  for (const unit of battle.units) {
    if (!isPresent(unit)) continue;
    const { place, side } = footprintOf(unit);
    const mark = areAllies(unit, shooter) ? ALLY : ENEMY;
    for (const block of place) {
      const right = Math.min(across, block.x + side - left);
      const bottom = Math.min(down, block.y + side - top);
      for (let y = Math.max(0, block.y - top); y < bottom; y++) {
        for (let x = Math.max(0, block.x - left); x < right; x++) {
          ground[y * across + x] = Math.max(ground[y * across + x] ?? EMPTY, mark);
        }
      }
    }
  }
  const waiting: [Point[], Point[], Point[]] = [[], [], []];
  const pattern: Point[] = [];
  ground[(aim.y - top) * across + aim.x - left] = SEEN;
  for (let next: Point | undefined = aim; next && pattern.push(next) < count; ) {
    for (const way of NEIGHBOURS) {
      const x: number = next.x + way.x - left;
      const y: number = next.y + way.y - top;
      if (x < 0 || y < 0 || x >= across || y >= down) continue;
      waiting[ground[y * across + x] ?? SEEN]?.push({ x: x + left, y: y + top });
      ground[y * across + x] = SEEN;
    }
    next = waiting[ENEMY]?.shift() ?? waiting[EMPTY]?.shift() ?? waiting[ALLY]?.shift();
  }
  return pattern;
}
