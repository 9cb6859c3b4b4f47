import { addressOf } from '../../src/cells/cell';
import { seededDice } from '../../src/core/dice/stream';
import { attempt } from '../../src/core/problem';
import { HEXES, SQUARES } from '../../src/map/grid';
import { GROUND_KINDS, GROUNDS } from '../../src/map/ground';
import { hexDistance } from '../../src/map/hexes';
import { cellsOfStroke } from '../../src/map/strokes';
import { painted, plotsOf } from '../../src/map/terrain';
import { parsePlace } from '../../src/storage/codecs/places';
import { labelsCodec, terrainCodec } from '../../src/storage/codecs/terrain';
import { drawLot } from '../../src/tactics/simulation';
import { DWARF, ORC, troop } from '../support/battle35';
import { openFile } from '../support/host';
import { at, click, hexField, MAP, refusalOf, saveField, squareField } from './field';

const paint = (ground, tool, points, width?) => ({
  kind: 'paint',
  ground,
  tool,
  points: parsePlace(points),
  width,
});
const played = (battle, ...commands) =>
  commands.reduce((it, command) => click(it, command).battle, battle);

describe('painting', () => {
  test('a walled yard is an outline, a gap and a fill', () => {
    const walled = played(
      squareField(),
      paint('wall', 'rectangle', 'F5 B1', 1),
      paint('road', 'brush', 'B3'),
    );
    expect(played(walled, paint('wood', 'fill', 'D3')).terrain).toEqual([
      '.#####',
      '.#***#',
      '.=***#',
      '.#***#',
      '.#####',
    ]);
  });

  test('a brush leaves no gap where the pointer jumped, and open ground rubs it out', () => {
    const river = played(squareField(), paint('water', 'brush', 'A1 D1 D3'));
    expect(river.terrain).toEqual(['~~~~', '...~', '...~']);
    expect(played(river, paint('open', 'line', 'A2 E2', 3)).terrain).toEqual([]);
  });

  test.each([
    ['squares', SQUARES, (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))],
    ['hexes', HEXES, hexDistance],
  ])('a line of %s is unbroken, and the same from either end', (_, grid, steps) => {
    const from = { x: 9, y: 8 };
    for (let i = 0; i < 400; i++) {
      const to = { x: i % 20, y: Math.floor(i / 20) };
      const cells = cellsOfStroke(grid, MAP, [], { tool: 'line', points: [from, to] });
      expect(cells.map((cell, n) => steps(cell, cells[n - 1] ?? from))).toEqual(
        cells.map((_, n) => Math.min(n, 1)),
      );
      expect(grid.line(to, from).reverse()).toEqual(cells);
    }
  });

  test.each([squareField(), hexField()])('a slanting wall holds a fill in $rules', (field) => {
    const { terrain } = played(field, paint('wall', 'line', 'A9 I1'), paint('hill', 'fill', 'A1'));
    expect(terrain).toHaveLength(9);
    expect(terrain[0]).toMatch(/^\^+#+$/);
  });

  test('a label takes the place of the one that is there, and a blank removes it', () => {
    const label = (text) => ({ kind: 'label', at: { x: 2, y: 3 }, text });
    const named = played(hexField(), label('Ford'), label(' Old\nmill '));
    expect(named.labels).toEqual([{ x: 2, y: 3, text: 'Old mill' }]);
    expect(played(named, label('')).labels).toEqual([]);
  });

  test('a stroke off the map is refused', () => {
    expect(refusalOf(squareField(), paint('wood', 'fill', 'A99')).problem).toMatch(
      /beyond the edge/,
    );
  });
});

describe('in its cell', () => {
  test('any terrain reads back the same', () => {
    const dice = seededDice('terrain');
    for (let i = 0; i < 100; i++) {
      const plots = Array.from({ length: i }, () => {
        const [left, top] = [drawLot(dice, 30), drawLot(dice, 30)];
        return {
          ground: GROUND_KINDS[drawLot(dice, 8)],
          left,
          top,
          right: left + drawLot(dice, 5),
          bottom: top + drawLot(dice, 5),
        };
      });
      const terrain = painted([], plots);
      expect(terrainCodec.parse(terrainCodec.make(terrain))).toEqual(terrain);
    }
  });

  test.each(['wood A1:B2; wall D1', 'Woods: b2 - a1\nWALL: d1', 'wood A1:D2, open C1:D2, wall D1'])(
    '%j is understood',
    (typed) => {
      expect(terrainCodec.make(terrainCodec.parse(typed))).toBe('wood A1:B2; wall D1');
    },
  );

  test.each([
    ['lava A1', /"lava" is not a kind of ground/],
    ['A1:B2', /"A1:B2" is not a kind of ground/],
    ['wood A1:B999', /"B999" is not on a map/],
  ])('%j is refused', (typed, why) => {
    expect(attempt(() => terrainCodec.parse(typed)).problem).toMatch(why);
  });

  test('the most broken ground that is allowed fits a cell, and one stroke more is refused', () => {
    const speckled = (y) => `${'.'.repeat(100)}${(y % 4 < 2 ? '*~' : '~*').repeat(50)}`;
    const terrain = Array.from({ length: 200 }, (_, y) => (y < 120 ? '' : speckled(y)));
    expect(plotsOf(terrain)).toHaveLength(4000);
    expect(terrainCodec.make(terrain).length).toBeLessThan(50_000);
    expect(refusalOf({ ...squareField(), terrain }, paint('hill', 'brush', 'A1')).problem).toMatch(
      /too finely broken up/,
    );
  });

  test('labels keep their marks', () => {
    const labels = [
      { x: 2, y: 3, text: '=Gate; north, \\ 1/2' },
      { x: 0, y: 0, text: 'B2 Ford' },
    ];
    expect(labelsCodec.parse(labelsCodec.make(labels))).toEqual(labels);
  });

  test('each kind of ground has its own sign', () => {
    expect(new Set(Object.values(GROUNDS).map(({ sign }) => sign)).size).toBe(GROUND_KINDS.length);
  });
});

describe('in a file', () => {
  const armies = squareField(
    at('C3', troop(ORC, 4, { side: 'Horde' })),
    at('K3', troop(DWARF, 4, { side: 'Hold' })),
  );

  test('a whole field of 200 x 200 adds no service call to an action', () => {
    const callsWith = (command) => {
      const file = openFile();
      const { sheetId } = saveField(file, { ...armies, map: { width: 200, height: 200 } }, command);
      const action = {
        type: 'order',
        order: { commands: [{ kind: 'damage', unit: 'U2', amount: 1 }] },
      };
      expect(file.request('act', { sheetId, requestId: 'a', seenCount: 0, action }).outcome).toBe(
        'done',
      );
      return file.calls.total;
    };
    expect(callsWith({ kind: 'setField', field: 'rolled' })).toBe(callsWith({ kind: 'deploy' }));
  });

  test('what is typed in the Terrain cell is played on, and a slip names the cell', () => {
    const file = openFile();
    const { sheetId } = saveField(file, armies);
    const tab = file.tab(sheetId);
    const cell = addressOf(1, tab.values()[0].indexOf('Terrain'));
    const typed = (text) => {
      tab.type(cell, text);
      return file.request('viewBattle', { sheetId }).battle;
    };
    expect(typed('Wall b1:c1').terrain).toEqual(['.##']);
    expect(typed('lava B1')).toMatchObject({
      cell,
      problem: expect.stringMatching(/not a kind of ground/),
    });
  });
});
