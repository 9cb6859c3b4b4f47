import type { Point } from '../../../core/battle';
import { crowdAbout, fitted } from '../../../map/clear-ground';
import type { Shift } from '../../../map/command';
import { occupancyIn } from '../../../map/footprint-cache';
import { middleOf } from '../../../map/formation';
import type { Going } from '../../../map/going';
import { canStand, goingOf, halvesIn } from '../../../map/going';
import { costTo, pathsFrom, trailOf, untilAll } from '../../../map/paths';
import type { Crossing, Rank } from '../../../map/pour';
import { advanceDown, crossingTo } from '../../../map/pour';
import { isEngaging, pathsToward, speltPursuit } from '../../../map/pursuit';
import { recaller, spelt } from '../../../map/recall';
import { boxOf, paces, shifted, squaresWithin } from '../../../map/squares';
import type { Unit35 } from '../rules/battle';
import type { Board35 } from './map-rules';
import { footprintOf } from './map-rules';

// Moves over terrain (T3).

/** What a drag by an offset comes to. Null on a bare field, where it is just that offset. */
export function crossingBy(board: Board35, unit: Unit35, by: Point): Crossing | null {
  const going = goingOf(board, unit);
  if (!going) return null;
  const wanted = shifted(unit.place, by.x, by.y);
  const place = by.x || by.y ? fitted(board, unit, going, wanted) : wanted;
  if (!place) return { place: wanted, cost: Infinity, route: [] };
  // Before initiative a counter is being set out, and needs no way there.
  if (board.battle.round === 0) return { place, cost: paces(by.x, by.y), route: [] };
  return crossingTo(going, unit.place, place);
}

export function shiftOf(unit: Unit35, by: Point, { place, cost }: Crossing): Shift {
  const way = cost < Infinity ? { cost } : { barred: true };
  return { kind: 'shift', unit: unit.id, dx: by.x, dy: by.y, place: [...place], ...way };
}

/** The squares that some block of a unit can end on, within so many squares' move. */
export function squaresInReach(board: Board35, unit: Unit35, squares: number): Point[] {
  const { map } = board.battle;
  const going = goingOf(board, unit);
  if (!going) return map ? squaresWithin(footprintOf(unit), squares, map) : [];
  const place: Point[] = [];
  pathsFrom(going, unit.place, {
    limit: halvesIn(squares),
    visit(x, y) {
      if (canStand(going, { x, y })) place.push({ x, y });
      return undefined;
    },
  });
  return squaresWithin({ place, blockSize: going.blockSize }, 0, going.survey);
}

/** For a position from which a search never came back. */
const LOST = 1e6;

/**
 * How far each position is from a fight, by the way that the unit's foremost block would take. If each
 * block took its own, a regiment would flow round both sides of a rock and stick there. Null with no way.
 */
function rankToward(
  board: Board35,
  unit: Unit35,
  going: Going,
  foe: Unit35,
  gap: number,
  squares: number,
): Rank | null {
  const heart = middleOf(occupancyIn(board, foe));
  const half = (going.blockSize - 1) / 2;
  // A regiment presses in until it covers its enemy.
  const depth = ({ x, y }: Point) =>
    gap > 0 ? 0 : Math.floor(2 * Math.hypot(x + half - heart.x, y + half - heart.y));
  const toward = pathsToward(board, unit, going, foe, gap, depth);
  const costOf = ({ x, y }: Point) => costTo(toward, x, y);
  const lead = unit.place.reduce((best, block) => (costOf(block) < costOf(best) ? block : best));
  if (costOf(lead) === Infinity) return null;
  const ahead = trailOf(toward, lead).find(
    (spot) => costOf(lead) - costOf(spot) > halvesIn(squares),
  );
  const visit = untilAll(unit.place, going.survey, halvesIn(squares));
  const paths =
    ahead && unit.place.length > 1 ? pathsFrom(going, [ahead], { backwards: true, visit }) : toward;
  return (x, y) => Math.min(LOST, costTo(paths, x, y));
}

const recallRank = recaller<Rank | null>();
const recallCrossing = recaller<Crossing | null>();

/** A move of at most `squares` towards the first of these gaps from a foe that there is a way to. Null if none helps. */
export function advanceOver(
  board: Board35,
  unit: Unit35,
  going: Going,
  foe: Unit35,
  squares: number,
  gaps: readonly number[],
) {
  for (const gap of gaps) {
    const arrives = (place: readonly Point[]) => isEngaging(board, unit, foe, gap, place);
    if (gap > 0 && arrives(unit.place)) return null;
    const question = `${squares} ${speltPursuit(board, unit, going, gap, [foe])}`;
    const rank = recallRank(board, going.survey, question, () =>
      rankToward(board, unit, going, foe, gap, squares),
    );
    if (!rank) continue;
    const crowd = crowdAbout(board, unit, squares).map(spelt).join('');
    const crossing = recallCrossing(board, going.survey, `${question} ${crowd}`, () =>
      advanceDown(board, unit, going, squares, rank, arrives),
    );
    if (!crossing) return null;
    const middle = (place: readonly Point[]) => middleOf(boxOf({ place, blockSize: 1 }));
    const [from, to] = [middle(unit.place), middle(crossing.place)];
    const by = { x: Math.round(to.x - from.x) || 0, y: Math.round(to.y - from.y) || 0 };
    return { shift: shiftOf(unit, by, crossing), crossing };
  }
  return null;
}
