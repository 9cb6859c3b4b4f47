import { HEXES, SQUARES } from '../../src/map/grid';
import { layersOf } from '../../src/ui/map/land/scenery';
import { outlineOf } from '../../src/ui/map/paths';

const MAP = { width: 9, height: 9 };
const kindsOf = (grid, ...rows) => layersOf(grid, MAP, rows).map(({ kind }) => kind);

test('a road or rough ground is a bridge or a ford only where water lies on both sides', () => {
  expect(kindsOf(SQUARES, '.~', '===', '.~', ':::', '.~').join()).toBe(
    'rough,water,ford,road,bridge',
  );
  expect(kindsOf(SQUARES, '=~:', '=~:').join()).toBe('rough,water,road');
});

test('a block of wall has a roof only if it stands alone, on squares', () => {
  expect(kindsOf(SQUARES, '###', '###')).toEqual(['house']);
  expect(kindsOf(SQUARES, '###', '###', '...#')).toEqual(['wall']);
  expect(kindsOf(HEXES, '###', '###')).toEqual(['wall']);
});

test('cells that touch at a corner share a border, and a hole has its own', () => {
  const loops = (cells) =>
    outlineOf(
      SQUARES,
      cells.map(([x, y]) => ({ x, y })),
    ).match(/Z/g).length;
  expect(
    loops([
      [0, 0],
      [1, 1],
      [3, 1],
    ]),
  ).toBe(2);
  expect(loops([0, 1, 2, 3, 5, 6, 7, 8].map((i) => [i % 3, Math.floor(i / 3)]))).toBe(2);
});
