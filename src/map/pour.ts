import type { Point, Unit } from '../core/battle';
import type { Board } from './board';
import { inTheWayOf } from './clear-ground';
import { clash, piecesOf, touch } from './formation';
import type { Going } from './going';
import { canStand, cellsIn, halvesIn } from './going';
import type { Paths } from './paths';
import { costTo, pathsFrom, trailOf, untilAll } from './paths';
import { recaller } from './recall';
import { occupancyOf, shifted } from './squares';

// T3: each block finds its own way, and any block may take any other's place in the formation.

/** A move over terrain: where the blocks end, what it costs in cells, and the way of the farthest. */
export interface Crossing {
  readonly place: readonly Point[];
  /** Infinity where there is no way. */
  readonly cost: number;
  readonly route: readonly Point[];
}

/** Finds a block a place, moving others on to make room (Kuhn's method). `owners` has -1 for a free place. */
function seat(
  block: number,
  owners: number[],
  reaches: (block: number, place: number) => boolean,
  tried = new Set<number>(),
): boolean {
  let found = owners.findIndex((owner, place) => owner < 0 && reaches(block, place));
  for (let place = 0; found < 0 && place < owners.length; place++) {
    if (tried.has(place) || !reaches(block, place)) continue;
    tried.add(place);
    if (seat(owners[place] ?? 0, owners, reaches, tried)) found = place;
  }
  if (found >= 0) owners[found] = block;
  return found >= 0;
}

/** Positions that may be searched, block by block, at each step of a drag. */
const MOST_WORK = 30_000;

/** The least cost at which each block has a place of its own. Past the limit on work, the least not ruled out. */
function leastCost(
  going: Going,
  from: readonly Point[],
  to: readonly Point[],
  atLeast: number,
): number {
  const owners = to.map(() => -1);
  let [cells, searched] = [atLeast, -1];
  let costs: number[][] = [];
  const reaches = (block: number, place: number) =>
    (costs[block]?.[place] ?? Infinity) <= halvesIn(cells);
  for (let block = 0; block < Math.min(from.length, to.length); ) {
    if (cells > searched) {
      if (from.length * (2 * cells + 1) ** 2 > MOST_WORK) break;
      searched = cells + 2;
      costs = from.map((start) => {
        const paths = pathsFrom(going, [start], { limit: halvesIn(searched) });
        return to.map(({ x, y }) => costTo(paths, x, y));
      });
    }
    if (seat(block, owners, reaches)) block++;
    else cells++;
  }
  return cells;
}

/** Whether a regiment that a spell has cut in two has a part with no way to the new places. */
function isCutOff(going: Going, from: readonly Point[], place: readonly Point[]): boolean {
  if (piecesOf({ place: from, blockSize: going.blockSize }) === 1) return false;
  const back = pathsFrom(going, place, { backwards: true, visit: untilAll(from, going.survey) });
  return from.some(({ x, y }) => costTo(back, x, y) === Infinity);
}

/** What it takes for blocks to get from one formation to another. */
export function crossingTo(
  going: Going,
  from: readonly Point[],
  place: readonly Point[],
): Crossing {
  const paths = pathsFrom(going, from, { visit: untilAll(place, going.survey) });
  const costOf = ({ x, y }: Point) => costTo(paths, x, y);
  const farthest = place.reduce((worst, block) => (costOf(block) > costOf(worst) ? block : worst));
  const least = isCutOff(going, from, place) ? Infinity : cellsIn(costOf(farthest));
  const cost = place.length > 1 && least < Infinity ? leastCost(going, from, place, least) : least;
  return { place, cost, route: trailOf(paths, farthest).reverse() };
}

/** How far a block at a position still has to go, in halves. */
export type Rank = (x: number, y: number) => number;

interface Pouring {
  readonly going: Going;
  /** Where each block can get to. */
  readonly reach: readonly Paths[];
  readonly rank: Rank;
  isClear(place: readonly Point[]): boolean;
}

function eachReached(paths: Paths, visit: (x: number, y: number) => void): void {
  for (let y = paths.top; y < paths.top + paths.down; y++) {
    for (let x = paths.left; x < paths.left + paths.across; x++)
      if (costTo(paths, x, y) < Infinity) visit(x, y);
  }
}

const totalOf = (place: readonly Point[], rank: Rank): number =>
  place.reduce((sum, { x, y }) => sum + rank(x, y), 0);

/** The best move that keeps the formation as it is, and the shortest of equals. */
function inFormation(
  { going, reach, rank, isClear }: Pouring,
  from: readonly Point[],
): readonly Point[] {
  const [first, paths] = [from[0], reach[0]];
  if (!first || !paths) return from;
  const moves: (Point & { score: number })[] = [];
  const standing = totalOf(from, rank);
  eachReached(paths, (column, row) => {
    const [x, y] = [column - first.x, row - first.y];
    let score = 0;
    for (let i = 0; i < from.length && score < standing; i++) {
      const [block = first, own = paths] = [from[i], reach[i]];
      score += rank(block.x + x, block.y + y) + costTo(own, block.x + x, block.y + y) / 1e4;
    }
    if (score < standing) moves.push({ x, y, score });
  });
  for (const { x, y } of moves.sort((a, b) => a.score - b.score)) {
    const place = shifted(from, x, y);
    if (place.every((block) => canStand(going, block)) && isClear(place)) return place;
  }
  return from;
}

/** How many of the hindmost blocks are tried for each opening, and how often the openings are gone through. */
const [TAILS, PASSES] = [4, 8];

/** Takes blocks from the rear to openings at the front, as long as each has a way and they all touch. */
function poured(
  { going, reach, rank, isClear }: Pouring,
  start: readonly Point[],
): readonly Point[] {
  const { blockSize } = going;
  const openings = new Map<number, Point>();
  for (const paths of reach)
    eachReached(paths, (x, y) => openings.set(y * going.survey.width + x, { x, y }));
  const rankOf = ({ x, y }: Point) => rank(x, y);
  const spots = [...openings.values()]
    .filter((spot) => canStand(going, spot) && isClear([spot]))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const pieces = piecesOf({ place: start, blockSize });
  let place = start;
  let owners = start.map((_, block) => block);
  function fill(spot: Point): boolean {
    if (!place.some((block) => touch(block, spot, blockSize))) return false;
    const under = place.filter((block) => clash(block, spot, blockSize));
    if (under.length > 1) return false;
    const behind = (under.length > 0 ? under : place).filter(
      (block) => rankOf(block) > rankOf(spot),
    );
    return behind
      .sort((a, b) => rankOf(b) - rankOf(a))
      .slice(0, TAILS)
      .some((tail) => {
        const at = place.indexOf(tail);
        const next = place.map((block) => (block === tail ? spot : block));
        const seats = owners.map((owner, i) => (i === at ? -1 : owner));
        const reaches = (block: number, i: number) => {
          const [paths, to] = [reach[block], next[i]];
          return !!paths && !!to && costTo(paths, to.x, to.y) < Infinity;
        };
        if (!seat(owners[at] ?? 0, seats, reaches) || piecesOf({ place: next, blockSize }) > pieces)
          return false;
        [place, owners] = [next, seats];
        return true;
      });
  }
  for (let pass = 0; pass < PASSES && spots.filter(fill).length > 0; pass++);
  // In the order of the blocks that go there.
  return owners.map((_, block) => place[owners.indexOf(block)] ?? { x: 0, y: 0 });
}

const recallReach = recaller<Paths>();

/**
 * A move of at most so many cells that brings a unit's blocks down a ranking. It keeps its formation
 * if that gets it far enough, or into the fight. Null if no move helps.
 */
export function advanceDown(
  board: Board,
  unit: Unit,
  going: Going,
  cells: number,
  rank: Rank,
  arrives: (place: readonly Point[]) => boolean,
): Crossing | null {
  const from = unit.place;
  const reach = from.map((block) =>
    recallReach(board, going.survey, `${going.key} ${cells} ${block.x} ${block.y}`, () =>
      pathsFrom(going, [block], { limit: halvesIn(cells) }),
    ),
  );
  const isClear = (place: readonly Point[]) =>
    !inTheWayOf(board, unit, occupancyOf({ place, blockSize: going.blockSize }));
  const pouring = { going, reach, rank, isClear };
  let place = inFormation(pouring, from);
  const gain = totalOf(from, rank) - totalOf(place, rank);
  if (from.length > 1 && gain < from.length * cells && !arrives(place))
    place = poured(pouring, place);
  const ways = place.flatMap((to, i) => {
    const paths = reach[i];
    return paths ? { paths, to, cost: costTo(paths, to.x, to.y) } : [];
  });
  const { paths, to, cost } = ways.reduce((worst, way) => (way.cost > worst.cost ? way : worst));
  return cost > 0 ? { place, cost: cellsIn(cost), route: trailOf(paths, to).reverse() } : null;
}
