import type { Point } from '../core/battle';
import type { Going } from './going';
import { stepCost } from './going';
import { waysFrom } from './hexes';
import { boxOf, NEIGHBOURS } from './squares';

/** The cheapest ways from some blocks' positions to all the others in a part of the map. */
export interface Paths {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
  /** One more than each cost, so that 0 is unreached. Then the place of the position before it, likewise. */
  readonly costs: Int32Array;
}

export interface Start extends Point {
  readonly cost?: number;
}

export interface Search {
  /** The dearest way that is of interest, in halves. */
  readonly limit?: number;
  /** Finds the ways to the starts, not from them. Climbing makes those differ. */
  readonly backwards?: boolean;
  /** Hears of each position once, the cheapest first, and may keep the ways from leading on, or end the search. */
  visit?(x: number, y: number, cost: number): 'dead end' | 'done' | undefined;
}

/** Dijkstra's search, with a bucket for each cost. */
export function pathsFrom(going: Going, starts: readonly Start[], search: Search = {}): Paths {
  const { limit = Infinity, backwards, visit } = search;
  const { survey, blockSize } = going;
  const box = boxOf({ place: starts, blockSize: 1 });
  const radius = Math.floor(limit / 2);
  const left = Math.max(0, box.left - radius) | 0;
  const top = Math.max(0, box.top - radius) | 0;
  const across = Math.max(0, Math.min(survey.width - blockSize, box.right + radius) - left + 1) | 0;
  const down = Math.max(0, Math.min(survey.height - blockSize, box.bottom + radius) - top + 1) | 0;
  const area = across * down;
  const costs = new Int32Array(2 * area);
  const buckets: (number[] | undefined)[] = [];
  const offer = (column: number, row: number, cost: number, from: number) => {
    const at = row * across + column;
    const known = costs[at] ?? 0;
    if (cost > limit || cost === Infinity || (known > 0 && known <= cost + 1)) return;
    costs[at] = cost + 1;
    costs[area + at] = from + 1;
    while (buckets.length <= cost) buckets.push(undefined);
    const bucket = buckets[cost];
    if (bucket) bucket.push(at);
    else buckets[cost] = [at];
  };
  const isInside = (column: number, row: number) =>
    column >= 0 && row >= 0 && column < across && row < down;
  for (const { x, y, cost = 0 } of starts)
    if (isInside(x - left, y - top)) offer(x - left, y - top, cost, -1);
  const paths = { left, top, across, down, costs };
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const at of buckets[cost] ?? NONE) {
      if (costs[at] !== cost + 1) continue;
      const row = (at / across) | 0;
      const column = at - row * across;
      const x = left + column;
      const y = top + row;
      const verdict = visit?.(x, y, cost);
      if (verdict === 'done') return paths;
      if (verdict) continue;
      for (const { x: dx, y: dy } of survey.staggered ? waysFrom(y) : NEIGHBOURS) {
        if (!isInside(column + dx, row + dy)) continue;
        const known = costs[at + dy * across + dx] ?? 0;
        if (known > 0 && known <= cost + 3) continue;
        const step = backwards
          ? stepCost(going, x + dx, y + dy, -dx, -dy)
          : stepCost(going, x, y, dx, dy);
        offer(column + dx, row + dy, cost + step, at);
      }
    }
  }
  return paths;
}

const NONE: readonly number[] = [];

/** In halves. Infinity where the search did not get to. */
export function costTo({ left, top, across, down, costs }: Paths, x: number, y: number): number {
  if (x < left || y < top || x >= left + across || y >= top + down) return Infinity;
  return (costs[(y - top) * across + x - left] || Infinity) - 1;
}

/** The positions from this one back to its start. Empty if it was not reached. */
export function trailOf(paths: Paths, { x, y }: Point): Point[] {
  const { left, top, across, down, costs } = paths;
  const trail: Point[] = [];
  if (costTo(paths, x, y) === Infinity) return trail;
  for (let at = (y - top) * across + x - left; at >= 0; at = (costs[across * down + at] ?? 0) - 1) {
    trail.push({ x: left + (at % across), y: top + Math.floor(at / across) });
  }
  return trail;
}

/** Searches until every one of some positions is reached, and then for a margin more. */
export function untilAll(
  wanted: readonly Point[],
  { width }: Going['survey'],
  margin = 0,
): Search['visit'] {
  const left = new Set(wanted.map(({ x, y }) => y * width + x));
  const box = boxOf({ place: wanted, blockSize: 1 });
  let last = Infinity;
  return (x, y, cost) => {
    const near = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    if (near && left.delete(y * width + x) && left.size === 0) last = cost + margin;
    return cost >= last ? 'done' : undefined;
  };
}
