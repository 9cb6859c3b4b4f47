import fc from 'fast-check';
import { defineHex, distance, hexToPoint, Orientation, pointToCube, toCube } from 'honeycomb-grid';
import { nearestSquare } from '../../src/editions/dnd35/map/volley';
import { burst, cone, hexAreaAt, line } from '../../src/map/areas';
import { formUp, growBlocks, keepBlocks, piecesOf, SHAPES } from '../../src/map/formation';
import { HEXES } from '../../src/map/grid';
import { hexAt, hexCentre, hexDistance, hexesAround, hexesWithin } from '../../src/map/hexes';
import {
  coveredBlocks,
  gapBetween,
  NEIGHBOURS,
  occupancyOf,
  paces,
  sharedSquares,
  squaresWithin,
} from '../../src/map/squares';
import { outlineOf } from '../../src/ui/map/paths';
import { cellsOf, everyCell, footprints, groupsOf, holds, named, points, SMALL } from './brute';

/** Walks out from a square a step at a time, paying 5 and 10 ft for diagonals in turn. */
const walked = (() => {
  const costs = new Map([['0 0 0', 0]]);
  const queue = [{ x: 0, y: 0, odd: 0, cost: 0 }];
  for (const from of queue) {
    for (const way of NEIGHBOURS) {
      const diagonal = way.x && way.y ? 1 : 0;
      const to = {
        x: from.x + way.x,
        y: from.y + way.y,
        odd: from.odd ^ diagonal,
        cost: from.cost + 1 + (diagonal & from.odd),
      };
      const key = `${to.x} ${to.y} ${to.odd}`;
      if (Math.max(Math.abs(to.x), Math.abs(to.y)) > 30 || costs.get(key) <= to.cost) continue;
      costs.set(key, to.cost);
      queue.push(to);
    }
  }
  const least = (dx, dy) => Math.min(...[0, 1].map((odd) => costs.get(`${dx} ${dy} ${odd}`) ?? 99));
  const table = everyCell({ width: 31, height: 31 }).map(({ x, y }) => least(x, y));
  return (a, b) => table[Math.abs(a.y - b.y) * 31 + Math.abs(a.x - b.x)];
})();

const walkedTo = (square, footprint) =>
  Math.min(...cellsOf(footprint).map((it) => walked(it, square)));

describe('squares, against brute force', () => {
  test('diagonals cost 5, 10, 5', () => {
    holds([points, points], (a, b) => expect(paces(a.x - b.x, a.y - b.y)).toBe(walked(a, b)));
  });

  test('shared squares, the gap and the nearest square', () => {
    holds([footprints, footprints], (a, b) => {
      const theirs = named(cellsOf(b));
      const gap = Math.min(...cellsOf(b).map((square) => walkedTo(square, a)));
      expect(sharedSquares(occupancyOf(a), occupancyOf(b))).toBe(
        named(cellsOf(a)).filter((it) => theirs.includes(it)).length,
      );
      expect(gapBetween(a, b)).toBe(gap);
      expect(theirs).toContain(named([nearestSquare(a, b)])[0]);
      expect(walkedTo(nearestSquare(a, b), a)).toBe(gap);
    });
  });

  test('the squares within a distance', () => {
    holds(
      [footprints, fc.nat(8)],
      (footprint, most) => {
        const expected = everyCell(SMALL)
          .map((square) => ({ ...square, away: walkedTo(square, footprint) }))
          .filter(({ away }) => away <= most);
        const found = squaresWithin(footprint, most, SMALL).sort((a, b) => a.y - b.y || a.x - b.x);
        expect(found).toEqual(expected);
      },
      40,
    );
  });

  test('a burst holds the squares whose far corner is in range, and covers whole blocks only', () => {
    holds([points, fc.integer({ min: 1, max: 6 }), footprints], (corner, radius, footprint) => {
      const around = everyCell({ width: 14, height: 14 }).map(({ x, y }) => ({
        x: corner.x + x - 7,
        y: corner.y + y - 7,
      }));
      const corners = (square) => cellsOf({ place: [square], blockSize: 2 });
      const inside = named(
        around.filter((it) => corners(it).every((c) => walked(c, corner) <= radius)),
      );
      expect(named(burst(corner, radius))).toEqual(inside);
      expect(coveredBlocks(footprint, burst(corner, radius))).toEqual(
        footprint.place.filter((block) =>
          named(cellsOf({ ...footprint, place: [block] })).every((it) => inside.includes(it)),
        ),
      );
    });
  });

  test('a line holds the squares that fine steps along it land in', () => {
    holds(
      [points, points, fc.integer({ min: 1, max: 12 })],
      (corner, through, length) => {
        const [dx, dy] = [through.x + 0.5 - corner.x, through.y + 0.5 - corner.y];
        const stride = 1 / (499 * Math.hypot(dx, dy));
        const crossed = new Set();
        for (let t = stride / Math.PI; t < 499 * 14 * stride; t += stride) {
          crossed.add(`${Math.floor(corner.x + dx * t)} ${Math.floor(corner.y + dy * t)}`);
        }
        expect(named(line(corner, through, length))).toEqual(
          named(burst(corner, length)).filter((square) => crossed.has(square)),
        );
      },
      60,
    );
  });

  test('bursts and cones have the sizes of the SRD templates', () => {
    const origin = { x: 0, y: 0 };
    expect([1, 2, 3, 4].map((radius) => burst(origin, radius).length)).toEqual([4, 12, 24, 44]);
    const widths = (squares) =>
      [0, 1, 2, 3, 4, 5].map((x) => squares.filter((it) => it.x === x).length);
    expect(widths(cone(origin, { x: 9, y: 1 }, 6))).toEqual([2, 4, 6, 8, 6, 2]);
    expect(widths(cone(origin, { x: 9, y: -8 }, 6))).toEqual([6, 5, 5, 4, 3, 1]);
    expect(NEIGHBOURS.map((way) => cone(origin, way, 6).length)).toEqual([
      28, 28, 28, 28, 24, 24, 24, 24,
    ]);
  });
});

describe('formations', () => {
  const isSound = (footprint, count) => {
    const cells = named(cellsOf(footprint));
    expect(new Set(cells).size).toBe(count * footprint.blockSize ** 2);
    expect(groupsOf(cellsOf(footprint))).toBe(1);
    expect(named(everyCell(SMALL))).toEqual(expect.arrayContaining(cells));
  };

  test('pieces are counted as a flood fill of their squares counts them', () => {
    holds([fc.array(points, { maxLength: 9 }), fc.constantFrom(1, 2, 4)], (place, blockSize) =>
      expect(piecesOf({ place, blockSize })).toBe(groupsOf(cellsOf({ place, blockSize }))),
    );
  });

  test('losses never break a formation, whichever blocks are preferred', () => {
    holds([footprints, fc.nat(), fc.func(fc.nat(1e6))], (footprint, n, rank) => {
      const count = 1 + (n % footprint.place.length);
      const place = keepBlocks(footprint, count, rank);
      expect(footprint.place).toEqual(expect.arrayContaining(place));
      isSound({ ...footprint, place }, count);
    });
  });

  test('growing and forming up give sound formations on the map', () => {
    const facings = fc.constantFrom(...NEIGHBOURS.slice(0, 4));
    holds(
      [footprints, fc.constantFrom(...SHAPES), points, facings],
      (footprint, shape, middle, facing) => {
        const [count, blockSize] = [footprint.place.length + 3, footprint.blockSize];
        isSound({ blockSize, place: growBlocks(footprint, count, SMALL) }, count);
        isSound(
          { blockSize, place: formUp({ count, blockSize }, shape, middle, facing, SMALL) },
          count,
        );
      },
      50,
    );
  });
});

describe('hexes, against honeycomb-grid', () => {
  const Hex = defineHex({ dimensions: 1 / Math.sqrt(3), orientation: Orientation.POINTY });
  const hexOf = ({ x, y }) => new Hex({ col: x, row: y });
  const apart = (a, b) => distance(Hex.settings, hexOf(a), hexOf(b));
  const origin = hexCentre({ x: 0, y: 0 });

  test('distance, neighbours and the hexes within a distance', () => {
    holds(
      [points, points, fc.nat(5)],
      (a, b, most) => {
        expect(hexDistance(a, b)).toBe(apart(a, b));
        expect(hexesAround(a).map((it) => apart(a, it))).toEqual([1, 1, 1, 1, 1, 1]);
        expect(new Set(named(hexesAround(a))).size).toBe(6);
        expect(hexesWithin(a, most, SMALL)).toEqual(
          everyCell(SMALL).filter((it) => apart(a, it) <= most),
        );
      },
      40,
    );
  });

  test('centres, and the hex under a spot', () => {
    const inexact = fc.integer({ min: 0, max: 20_000 }).map((n) => n / 1000 + 1e-4 * Math.E);
    holds([points, inexact, inexact], (hex, x, y) => {
      expect(hexCentre(hex).x - origin.x).toBeCloseTo(hexToPoint(hexOf(hex)).x);
      expect(hexCentre(hex).y - origin.y).toBeCloseTo(hexToPoint(hexOf(hex)).y);
      const theirs = new Hex(toCube(Hex.settings, pointToCube(Hex.settings, { x, y })));
      expect(named([hexAt({ x: x + origin.x, y: y + origin.y })])).toEqual([
        `${theirs.col} ${theirs.row}`,
      ]);
    });
  });

  test('a line and a cone leave the caster out', () => {
    const [caster, spot] = [{ x: 4, y: 4 }, hexCentre({ x: 9, y: 4 })];
    expect(named(hexAreaAt('line', 3, caster, spot, SMALL))).toEqual(['5 4', '6 4', '7 4']);
    expect(named(hexAreaAt('cone', 3, caster, spot, SMALL))).toEqual([
      '5 4',
      '6 3',
      '6 4',
      '6 5',
      '7 4',
    ]);
  });

  test('an outline encloses the area of its hexes, less any holes', () => {
    holds(
      [fc.uniqueArray(points, { selector: (it) => named([it])[0], maxLength: 300, size: 'max' })],
      (hexes) => {
        let area = 0;
        for (const loop of outlineOf(HEXES, hexes).split('M').slice(1)) {
          const corners = loop
            .slice(0, -1)
            .split('L')
            .map((pair) => pair.split(' ').map(Number));
          corners.forEach(([x, y], i) => {
            area += (corners.at(i - 1)[0] * y - x * corners.at(i - 1)[1]) / 2;
          });
        }
        expect(area).toBeCloseTo((hexes.length * Math.sqrt(3)) / 2, 0);
      },
      20,
    );
  });
});
