import { areAllies, inOrderOfId, type MapSize, type Point } from '../../../core/battle';
import { enemiesOf, holderOf, isPresent, present, takesRoom } from '../../../map/board';
import type { Shift } from '../../../map/command';
import { blankMarks } from '../../../map/footprint-cache';
import type { Going } from '../../../map/going';
import { canStand, cellsIn, goingOf, halvesIn } from '../../../map/going';
import { hexDistance, hexesWithin, waysFrom } from '../../../map/hexes';
import { costTo, pathsFrom, trailOf } from '../../../map/paths';
import { pathsToward } from '../../../map/pursuit';
import { samePoint } from '../../../map/squares';
import type { Battle5e, Unit5e } from '../rules/battle';
import type { CommandOf } from '../rules/command';
import { hexesLeft } from '../rules/march';
import { RALLY_RANGE } from '../rules/morale';
import type { Board5e } from './map-rules';

/** A hex that a move can end in, and the hexes that it takes to get there. */
export interface Halt extends Point {
  readonly cost: number;
  /** For one that is asked for over terrain: the hexes on the way, or none if there is no way. */
  readonly route?: readonly Point[];
}

const [FRIEND, FOE, BESIDE_FOE, SEEN] = [1, 2, 4, 8];

/** Who stands in each hex within a move, and where the move must end (B16). */
function crowdAbout(
  board: Board5e,
  unit: Unit5e,
  start: Point,
  map: MapSize,
  hexes: number,
): Uint8Array {
  const ground = blankMarks(board, map);
  const mark = ({ x, y }: Point, what: number) => {
    ground[y * map.width + x] = (ground[y * map.width + x] ?? 0) | what;
  };
  const keepsSpace = board.battle.phase !== null && unit.morale !== 'routing';
  for (const other of board.battle.units) {
    const hex = other.place[0];
    if (
      !hex ||
      hexDistance(start, hex) > hexes + 1 ||
      other.id === unit.id ||
      !isPresent(other) ||
      !takesRoom(other)
    ) {
      continue;
    }
    const bars = isFoe(unit, other);
    mark(hex, bars ? FOE : FRIEND);
    if (bars && keepsSpace) for (const near of hexesWithin(hex, 1, map)) mark(near, BESIDE_FOE);
  }
  return ground;
}

/** An enemy that it could come to blows with, and so must reckon with as it moves (T5, T6). */
const isFoe = (unit: Unit5e, other: Unit5e): boolean =>
  !other.object && other.aloft === unit.aloft && !areAllies(unit, other);

/** Over terrain: tells of each hex that a move can end in, nearest first, until it is told to stop. */
function searchHalts(
  board: Board5e,
  unit: Unit5e,
  going: Going,
  hexes: number,
  isLast: (halt: Halt) => boolean,
) {
  const { survey } = going;
  const crowd = crowdAbout(board, unit, unit.place[0] ?? { x: 0, y: 0 }, survey, hexes);
  return pathsFrom(going, unit.place, {
    limit: hexes > 0 ? halvesIn(hexes) : 0,
    visit(x, y, cost) {
      const held = cost > 0 ? (crowd[y * survey.width + x] ?? 0) : 0;
      const halt = { x, y, cost: cellsIn(cost) };
      if (!(held & (FRIEND | FOE)) && (cost === 0 || canStand(going, halt)) && isLast(halt))
        return 'done';
      return held & (FOE | BESIDE_FOE) ? 'dead end' : undefined;
    },
  });
}

/**
 * Where a unit can get to, nearest first, starting with its own hex. It passes through friends and
 * goes round enemies. By sides, coming beside an enemy ends the move (B16).
 */
export function haltsOf(board: Board5e, unit: Unit5e, hexes = hexesLeft(unit)): Halt[] {
  const { map } = board.battle;
  const start = unit.place[0];
  if (!map || !start) return [];
  const going = goingOf(board, unit);
  if (going) {
    const halts: Halt[] = [];
    searchHalts(board, unit, going, hexes, (halt) => {
      halts.push(halt);
      return false;
    });
    return halts;
  }
  // Where every step costs the same, a plain queue is quicker.
  const { width, height } = map;
  const ground = crowdAbout(board, unit, start, map, hexes);
  const own: Halt = { x: start.x, y: start.y, cost: 0 };
  const halts = [own];
  const open = hexes > 0 ? [own] : [];
  ground[start.y * width + start.x] = SEEN;
  for (const from of open) {
    for (const way of waysFrom(from.y)) {
      const x = from.x + way.x;
      const y = from.y + way.y;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const held = ground[y * width + x] ?? 0;
      if (held & (SEEN | FOE)) continue;
      ground[y * width + x] = SEEN;
      const halt = { x, y, cost: from.cost + 1 };
      if (!(held & FRIEND)) halts.push(halt);
      if (halt.cost < hexes && !(held & BESIDE_FOE)) open.push(halt);
    }
  }
  return halts;
}

const away = (hex: Point, { place }: Unit5e): number =>
  place[0] ? hexDistance(hex, place[0]) : Infinity;

/** The unit's enemies within so many hexes of a hex. */
export const enemiesNear = (battle: Battle5e, unit: Unit5e, hex: Point, hexes: number): Unit5e[] =>
  inOrderOfId(
    battle.units.filter(
      (other) => away(hex, other) <= hexes && isPresent(other) && isFoe(unit, other),
    ),
  );

function best(halts: readonly Halt[], score: (halt: Halt) => number): Halt | null {
  let chosen: Halt | null = null;
  let most = -Infinity;
  for (const halt of halts) {
    const value = score(halt);
    if (value > most) {
      chosen = halt;
      most = value;
    }
  }
  return chosen;
}

/** Over terrain, the hexes still to go from a hex to within a gap of a target. Null with no way, or no terrain. */
export function wayToward(
  board: Board5e,
  unit: Unit5e,
  target: Unit5e,
  gap: number,
): ((hex: Point) => number) | null {
  const [going, start] = [goingOf(board, unit), unit.place[0]];
  if (!going || !start) return null;
  // It is worth a few hexes to go round to a free one.
  const queue = (hex: Point) =>
    gap <= 1 && (holderOf(board.battle, hex) ?? unit).id !== unit.id ? 6 : 0;
  const paths = pathsToward(board, unit, going, target, gap, queue);
  return costTo(paths, start.x, start.y) < Infinity ? ({ x, y }) => costTo(paths, x, y) / 2 : null;
}

/** The shortest move that ends as near as it can to `gap` hexes from a target. */
export function approach(
  board: Board5e,
  unit: Unit5e,
  target: Unit5e,
  gap = 1,
  halts = haltsOf(board, unit),
  way = wayToward(board, unit, target, gap),
): Halt | null {
  const row = target.place[0]?.y ?? 0;
  const others = board.battle.phase
    ? enemiesOf(board.battle, unit).filter((it) => isFoe(unit, it))
    : [];
  return best(halts, (halt) => {
    const distance = away(halt, target);
    const blunders = distance > 1 && halt.cost > 0 && others.some((it) => away(halt, it) === 1);
    if (blunders) return -Infinity;
    return (
      -1000 * (way ? way(halt) : Math.max(0, distance - gap)) -
      halt.cost -
      Math.abs(halt.y - row) / 1000
    );
  });
}

/** Where a routing unit would run: as far as it can from the nearest enemy, then from them all. */
export function flight(board: Board5e, unit: Unit5e, halts = haltsOf(board, unit)): Halt | null {
  const enemies = enemiesOf(board.battle, unit).map(({ place }) => place[0] ?? { x: 0, y: 0 });
  return best(halts, (halt) => {
    let nearest = 1000;
    let all = 0;
    for (const enemy of enemies) {
      const hexes = hexDistance(halt, enemy);
      if (hexes < nearest) nearest = hexes;
      all += hexes;
    }
    return nearest + all / 1e6;
  });
}

export function shiftTo(unit: Unit5e, hex: Point, target?: string): Shift {
  const { x, y } = unit.place[0] ?? hex;
  return { kind: 'shift', unit: unit.id, dx: hex.x - x, dy: hex.y - y, target };
}

/** The march that a move to a hex amounts to: its length, its charge, and who is near at its end. */
export function marchTo(
  battle: Battle5e,
  unit: Unit5e,
  halt: Halt,
  target?: string,
): CommandOf<'march'> {
  const near = enemiesNear(battle, unit, halt, RALLY_RANGE);
  const beside = near.filter((enemy) => away(halt, enemy) <= 1);
  const object = present(battle, target);
  const closedWith =
    object?.object && away(halt, object) <= 1 ? object : beside.find(({ id }) => id === target);
  const start = unit.place[0] ?? halt;
  return {
    kind: 'march',
    unit: unit.id,
    hexes: halt.cost,
    target: closedWith?.id,
    // B11. Sidling along an enemy neither makes a charge nor spoils one made earlier in the turn.
    charging:
      closedWith &&
      (away(start, closedWith) > 1 || (unit.thisTurn.charging && unit.engaged === target)),
    beside: beside.map(({ id }) => id),
    clear: near.length === 0,
  };
}

/** A hex with the cost of getting there. Where no way is open, that is more than the unit has. */
export function haltAt(board: Board5e, unit: Unit5e, hex: Point): Halt {
  const straight = away(hex, unit);
  const going = goingOf(board, unit);
  if (going) {
    let cost: number | undefined;
    const paths = searchHalts(board, unit, going, canStand(going, hex) ? Infinity : 0, (halt) => {
      if (samePoint(halt, hex)) cost = halt.cost;
      return cost !== undefined;
    });
    return {
      ...hex,
      cost: cost ?? straight,
      route: cost === undefined ? [] : trailOf(paths, hex).reverse(),
    };
  }
  const found = haltsOf(board, unit, 2 * straight + hexesLeft(unit)).find((halt) =>
    samePoint(halt, hex),
  );
  return found ?? { ...hex, cost: Math.max(straight, hexesLeft(unit) + 1) };
}
