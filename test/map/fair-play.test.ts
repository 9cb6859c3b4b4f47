import { muster5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { landed } from '../../src/editions/dnd35/map/aiming';
import { gapOf } from '../../src/editions/dnd35/map/map-rules';
import { castOver } from '../../src/editions/dnd35/map/spells';
import { autoPlay } from '../../src/engine/auto-play';
import { boardOf } from '../../src/engine/edition';
import { hexDistance } from '../../src/map/hexes';
import { squaresOf } from '../../src/map/squares';
import { makePlace, parsePlace } from '../../src/storage/codecs/places';
import { oddsOf, previewMove, withFacts } from '../../src/ui/edition-page';
import { DWARF, HILL_GIANT, ORC, troop, WIZARD } from '../support/battle35';
import { goblin, guard, orc, pikeman } from '../support/creatures5e';
import { at, click, hexField, refusalOf, squareField } from './field';

const [horde, hold] = [{ side: 'Horde' }, { side: 'Hold' }];
const autoKinds = (battle) =>
  autoPlay(battle, { unit: 'U1' }).order.commands.map(({ kind }) => kind);
const played = (battle, ...commands) =>
  commands.reduce((now, command) => click(now, command).battle, battle);
const east = (dx) => ({ kind: 'shift', unit: 'U1', dx, dy: 0 });

describe('C2: auto-play only ends the turn', () => {
  const dwarves = at('R5 R7', troop(DWARF, 8, hold));

  test('after a move and a volley', () => {
    const moved = played(squareField(at('C5 C7', troop(ORC, 8, horde)), dwarves), east(4));
    const volley = withFacts(moved, {
      kind: 'volley',
      unit: 'U1',
      distance: 0,
      targets: [{ id: 'U2', squares: 1 }],
    });
    expect(autoKinds(played(moved, volley))).toEqual(['endTurn']);
  });

  test('after a spell', () => {
    const spell = {
      kind: 'spell',
      unit: 'U1',
      name: 'Spark',
      form: 'missile',
      damage: '1',
      targets: [{ id: 'U2' }],
    };
    expect(
      autoKinds(played(squareField(at('Q5', troop(WIZARD, 1, horde)), dwarves), spell)),
    ).toEqual(['endTurn']);
  });

  test('after a double move', () => {
    expect(
      autoKinds(played(squareField(at('A5', troop(HILL_GIANT, 1, horde)), dwarves), east(15))),
    ).toEqual(['endTurn']);
  });
});

describe('on squares', () => {
  const field = squareField(
    at('C5 C7', troop(ORC, 8, horde)),
    at('E5 E7', troop(ORC, 8, horde)),
    at('Z5', troop(HILL_GIANT, 1, hold)),
  );

  test('a move onto a friend is refused, and a larger head count finds clear ground', () => {
    expect(refusalOf(field, east(1)).problem).toMatch(/^Orcs cannot stop on Orcs/);
    const grown = played(field, { kind: 'resize', unit: 'U1', members: 40 });
    expect(grown.units[0].place).toHaveLength(10);
    expect(gapOf(grown.units[0], grown.units[1])).toBeGreaterThan(0);
    expect(grown.units[1].place).toEqual(field.units[1].place);
  });

  test('a blow out of reach has no odds, and needs overruling', () => {
    const strike = { kind: 'strike', unit: 'U3', target: 'U1' };
    expect(oddsOf(field, withFacts(field, strike))).toEqual([]);
    expect(refusalOf(field, strike).rule).toBe('A8');
  });

  test('a buff says whom it covers only in part', () => {
    const bless = {
      kind: 'spell',
      unit: 'U1',
      name: 'Bless',
      form: 'buff',
      effect: { attack: 1 },
      targets: [],
    };
    const area = squaresOf({ place: parsePlace('C5 C7 E5'), blockSize: 2 });
    const { story, battle } = click(field, castOver(boardOf(field), bless, area));
    expect(story.line).toContain('Orcs get nothing: it covers 1 of 2 blocks');
    expect(battle.units.map(({ effects }) => effects.length)).toEqual([1, 0, 0]);
  });

  test("a volley's odds are the mean over every way that it can scatter", () => {
    const battle = squareField(
      at('A5 A7 A9', troop(ORC, 12, horde)),
      at('W5', troop(ORC, 4, hold)),
      at('Y5 Y7', troop(ORC, 8, hold)),
    );
    const volley = withFacts(battle, {
      kind: 'volley',
      unit: 'U1',
      distance: 0,
      targets: [{ id: 'U2', squares: 1 }],
    });
    const means = new Map();
    for (let way = 0; way < 32; way++) {
      const fallen = landed(boardOf(battle), volley, way >> 3, 1 + (way % 8));
      for (const { id, expected } of oddsOf(battle, fallen))
        means.set(id, (means.get(id) ?? 0) + expected / 32);
    }
    const odds = oddsOf(battle, volley);
    expect(odds.map(({ id }) => id)).toEqual(['U2', 'U3']);
    for (const { id, expected } of odds) expect(expected).toBeCloseTo(means.get(id), 9);
  });
});

describe('on hexes', () => {
  const orcs = at('C5', regiment5e(orc, 'Horde'));

  test('standing fast declares no attack on a far enemy, and a melee there has no odds', () => {
    const battle = {
      ...hexField(orcs, at('L5', regiment5e(guard, 'Hold'))),
      phase: 'move',
      side: 'Horde',
    };
    expect(() => click(battle, { kind: 'march', unit: 'U1', hexes: 0, target: 'U2' })).toThrow(
      /cannot be attacked from there/,
    );
    expect(oddsOf(battle, withFacts(battle, { kind: 'attack', unit: 'U1', target: 'U2' }))).toEqual(
      [],
    );
  });

  test('a flight of no hexes does not rally beside an enemy', () => {
    const battle = hexField({ ...orcs, morale: 'routing' }, at('D5', regiment5e(goblin, 'Hold')));
    const flight = withFacts(battle, { kind: 'march', unit: 'U1', hexes: 3 });
    expect(flight.clear).toBe(true);
    expect(played(battle, { ...flight, hexes: 0 }).units[0].morale).toBe('routing');
  });

  test.each([
    [{ withdrawn: true }, { kind: 'edit', unit: 'U1', withdrawn: false }],
    [{ hp: 0 }, { kind: 'heal', unit: 'U1', amount: 5 }],
  ])('one that comes back (%j) stands beside whoever has taken its hex', (away, command) => {
    const { units } = played(
      hexField({ ...orcs, ...away }, at('C5', regiment5e(guard, 'Hold'))),
      command,
    );
    expect([hexDistance(units[0].place[0], units[1].place[0]), makePlace(units[1].place)]).toEqual([
      1,
      'C5',
    ]);
  });

  test('dead pikes cancel no charge in the caption', () => {
    const mixed = muster5e(
      {
        troops: [
          { creature: pikeman, count: 10 },
          { creature: guard, count: 10 },
        ],
      },
      'Hold',
    );
    const captionAt = (hp) =>
      previewMove(boardOf(hexField(orcs, at('F5', { ...mixed, hp }))), 'U1', { x: 3, y: 0 })
        .lines[0];
    expect(captionAt(220)).toContain('(reach weapons cancel the charge)');
    expect(captionAt(110)).toContain('(charge)');
  });
});
