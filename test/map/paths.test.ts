import { regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { boardOf } from '../../src/engine/edition';
import { canStand, goingOf } from '../../src/map/going';
import { HEXES, SQUARES } from '../../src/map/grid';
import { groundAt } from '../../src/map/ground';
import { hexesAround } from '../../src/map/hexes';
import { costTo, pathsFrom, trailOf } from '../../src/map/paths';
import { crossingTo } from '../../src/map/pour';
import { isClearLine } from '../../src/map/sight';
import { isOn, NEIGHBOURS, squaresOf } from '../../src/map/squares';
import { surveyOf } from '../../src/map/survey';
import { ORC, troop } from '../support/battle35';
import { orc } from '../support/creatures5e';
import { at, hexField, squareField } from './field';
import { lotsOf, strewn } from './ground';

const map = { width: 11, height: 9 };
const CELLS = Array.from({ length: 99 }, (_, i) => ({ x: i % 11, y: Math.floor(i / 11) }));
const name = ({ x, y }) => `${x},${y}`;

/** The Terrain table, square by square, for a creature with a move of `stride` cells. */
function bruteStep({ terrain, hexes, size, mode, stride }, from, to) {
  const under = (block) => squaresOf({ place: [block], blockSize: size });
  const entering = (block) =>
    under(block).filter((cell) => !under(from).some((old) => name(old) === name(cell)));
  if (!under(to).every((cell) => isOn(cell, map))) return Infinity;
  const diagonal = !hexes && from.x !== to.x && from.y !== to.y;
  const length = diagonal ? 1.5 : 1;
  if (mode === 'fly') return length;
  const kinds = (cells) => cells.map((cell) => groundAt(terrain, cell));
  const entered = kinds(entering(to));
  const brushed = diagonal
    ? kinds(
        [
          { x: to.x, y: from.y },
          { x: from.x, y: to.y },
        ].flatMap(entering),
      )
    : [];
  const bars = (kind) => kind === 'wall' || (kind === 'water' && mode !== 'swim');
  if ([...entered, ...brushed].some(bars)) return Infinity;
  if (!kinds(under(from)).includes('rampart')) {
    if (entered.includes('rampart')) return stride;
    if (brushed.includes('rampart')) return Infinity;
  }
  return entered.includes('rough') || entered.includes('wood') ? 2 * length : length;
}

/** Tries every step again and again until nothing gets cheaper. */
function bruteCosts(terms, start) {
  const around = (cell) =>
    terms.hexes
      ? hexesAround(cell)
      : NEIGHBOURS.map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }));
  terms.steps ??= CELLS.flatMap((from) =>
    around(from).map((to) => [name(from), name(to), bruteStep(terms, from, to)]),
  );
  const costs = new Map([[name(start), 0]]);
  const costOf = (key) => costs.get(key) ?? Infinity;
  for (let better = true; better; ) {
    better = false;
    for (const [from, to, step] of terms.steps) {
      if (costOf(from) + step >= costOf(to)) continue;
      costs.set(to, costOf(from) + step);
      better = true;
    }
  }
  return (cell) => costOf(name(cell));
}

function generated(seed, hexes, members = seed % 2 ? 4 : 1) {
  const lot = lotsOf(seed);
  const mode = [null, null, null, 'swim', 'fly'][seed % 5];
  const recruit = hexes ? regiment5e(orc, 'Horde') : troop(ORC, members, { side: 'Horde' });
  const field = (hexes ? hexField : squareField)({
    ...at('A1', recruit),
    modes: mode ? [mode] : [],
  });
  const battle = { ...field, map, terrain: strewn(lot, map, hexes ? 25 : 10) };
  const going = goingOf(boardOf(battle), battle.units[0]);
  const terms = {
    terrain: battle.terrain,
    hexes,
    size: going.blockSize,
    mode,
    stride: hexes ? 3 : 6,
  };
  const spots = CELLS.filter((cell) => canStand(going, cell));
  return { going, terms, spots, anywhere: () => spots[lot(spots.length)] };
}

describe.each([
  ['squares', false, SQUARES],
  ['hexes', true, HEXES],
])('on generated fields of %s', (_, hexes, grid) => {
  test('the cost to every cell, and back, is that of brute force', () => {
    let barred = 0;
    for (let seed = 0; seed < 30; seed++) {
      const { going, terms, spots, anywhere } = generated(seed, hexes);
      const [start, end] = [anywhere(), anywhere()];
      const [paths, brute] = [pathsFrom(going, [start]), bruteCosts(terms, start)];
      expect(spots.map(({ x, y }) => costTo(paths, x, y) / 2)).toEqual(spots.map(brute));
      expect(costTo(pathsFrom(going, [end], { backwards: true }), start.x, start.y) / 2).toBe(
        brute(end),
      );
      const near = pathsFrom(going, [start], { limit: 7 });
      expect(spots.filter(({ x, y }) => costTo(near, x, y) < Infinity)).toEqual(
        spots.filter((cell) => brute(cell) < 4),
      );
      const trail = trailOf(paths, end).reverse();
      const walked = trail
        .slice(1)
        .reduce((sum, cell, i) => sum + bruteStep(terms, trail[i], cell), 0);
      expect(trail.length > 0 ? walked : Infinity).toBe(brute(end));
      barred += spots.filter((cell) => brute(cell) === Infinity).length;
    }
    expect(barred).toBeGreaterThan(0);
  });

  /** Clips the line, moved a hair to one side, to the cell's own outline. */
  function crosses(from, to, cell, hair) {
    const [a, b, middle] = [from, to, cell].map(grid.centre);
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    let [enters, leaves] = [0, 1];
    grid.corners.forEach((corner, i) => {
      const next = grid.corners[(i + 1) % grid.corners.length];
      const out = { x: next.y - corner.y, y: corner.x - next.x };
      const outside =
        out.x * (a.x - dy * hair - middle.x - corner.x) +
        out.y * (a.y + dx * hair - middle.y - corner.y);
      const rate = out.x * dx + out.y * dy;
      if (Math.abs(rate) < 1e-9) leaves = outside > 0 ? -1 : leaves;
      else if (rate < 0) enters = Math.max(enters, -outside / rate);
      else leaves = Math.min(leaves, -outside / rate);
    });
    return enters < leaves;
  }

  test('a line of fire is clear just when it can be drawn past every wall', () => {
    const seen = [0, 0];
    for (let seed = 0; seed < 40; seed++) {
      const lot = lotsOf(seed);
      const battle = {
        ...(hexes ? hexField() : squareField()),
        map,
        terrain: strewn(lot, map, 14, ['wall', 'open', 'wood']),
      };
      const survey = surveyOf(boardOf(battle));
      const from = CELLS[lot(CELLS.length)];
      const walls = CELLS.filter(
        (cell) => groundAt(battle.terrain, cell) === 'wall' && cell !== from,
      );
      const brute = CELLS.map(
        (to) =>
          to === from ||
          [1e-6, -1e-6].some(
            (hair) => !walls.some((wall) => wall !== to && crosses(from, to, wall, hair)),
          ),
      );
      expect(CELLS.map((to) => isClearLine(survey, from, to))).toEqual(brute);
      for (const clear of brute) seen[Number(clear)]++;
    }
    expect(Math.min(...seen)).toBeGreaterThan(500);
  });
});

test("a regiment's move costs as its slowest block, under the best sharing out of the places", () => {
  const orders = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
  ];
  for (let seed = 0; seed < 30; seed++) {
    const { going, terms, anywhere } = generated(seed, false, 12);
    const from = [anywhere(), anywhere(), anywhere()];
    const joined = bruteCosts(terms, anywhere());
    // The new places are never cut off from each other, though the old ones may be.
    const to = Array.from({ length: 200 }, anywhere)
      .filter((cell) => joined(cell) < Infinity)
      .slice(0, 3);
    const costs = from.map((start) => bruteCosts(terms, start));
    const best = Math.min(
      ...orders.map((order) => Math.max(...order.map((place, block) => costs[block](to[place])))),
    );
    expect([seed, crossingTo(going, from, to).cost]).toEqual([seed, Math.floor(best)]);
  }
});
