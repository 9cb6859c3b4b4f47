import type { Point } from '../core/battle';
import type { Going } from './going';
import { backOn, CLIMB, WAYS, waysOn } from './going';
import { boxOf } from './squares';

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
  const { survey, blockSize, steps } = going;
  const box = boxOf({ place: starts, blockSize: 1 });
  const radius = Math.floor(limit / 2);
  const left = Math.max(0, box.left - radius) | 0;
  const top = Math.max(0, box.top - radius) | 0;
  const across = Math.max(0, Math.min(survey.width - blockSize, box.right + radius) - left + 1) | 0;
  const down = Math.max(0, Math.min(survey.height - blockSize, box.bottom + radius) - top + 1) | 0;
  const area = across * down;
  const costs = new Int32Array(2 * area);
  // Each bucket is a chain through `queue`, which holds a position and then the entry before it.
  const buckets: number[] = [];
  const queue = [0, 0];
  function offer(at: number, cost: number, from: number): void {
    costs[at] = cost + 1;
    costs[area + at] = from + 1;
    while (buckets.length <= cost) buckets.push(0);
    buckets[cost] = queue.push(at, buckets[cost] ?? 0) - 2;
  }
  const paths = { left, top, across, down, costs };
  for (const { x, y, cost = 0 } of starts) {
    const inside = x >= left && y >= top && x < left + across && y < top + down;
    if (inside && cost < costTo(paths, x, y)) offer((y - top) * across + x - left, cost, -1);
  }
  const back = backOn(survey);
  const most = Math.min(limit, 1e9) | 0;
  const climb = Math.min(going.climb, most + 1) | 0;
  const { width, height } = survey;
  for (let cost = 0; cost < buckets.length; cost++) {
    for (let entry = buckets[cost] ?? 0; entry > 0; entry = queue[entry + 1] ?? 0) {
      const at = queue[entry] ?? 0;
      if (costs[at] !== cost + 1) continue;
      const row = (at / across) | 0;
      const x = left + at - row * across;
      const y = top + row;
      const verdict = visit?.(x, y, cost);
      if (verdict === 'done') return paths;
      if (verdict || cost + 2 > most) continue;
      const ways = waysOn(survey, y);
      for (let way = 0; way < ways.length; way++) {
        const dx = ways[way]?.x ?? 0;
        const dy = ways[way]?.y ?? 0;
        if (backwards && (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height))
          continue;
        const step =
          steps[
            backwards
              ? WAYS * ((y + dy) * width + x + dx) + (back[way] ?? 0)
              : WAYS * (y * width + x) + way
          ] ?? 0;
        const total = cost + (step === CLIMB ? climb : step);
        // No step costs under 2, so whatever is within the limit is within the box.
        if (step === 0 || total > most) continue;
        const next = at + dy * across + dx;
        const known = costs[next] ?? 0;
        if (known === 0 || known > total + 1) offer(next, total, at);
      }
    }
  }
  return paths;
}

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
