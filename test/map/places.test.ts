import fc from 'fast-check';
import { attempt, isProblem } from '../../src/core/problem';
import { MAP_5E } from '../../src/editions/dnd5e/map/map-rules';
import { muster5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { MAP_35 } from '../../src/editions/dnd35/map/map-rules';
import { boardOf, soundBoardOf } from '../../src/engine/edition';
import { perform } from '../../src/engine/order';
import { isPresent } from '../../src/map/board';
import { suggestedMap } from '../../src/map/deploy';
import { makeMapSize, makePlace, parseMapSize, parsePlace } from '../../src/storage/codecs/places';
import { ordersFor, withFacts } from '../../src/ui/edition-page';
import { battle35, DWARF, HILL_GIANT, OGRE, ORC, troop } from '../support/battle35';
import { battleOf5e } from '../support/battles5e';
import { fighter, guard, orc, wizard } from '../support/creatures5e';
import { cellsOf, groupsOf, holds, named } from './brute';
import { at, click, hexField, refusalOf, squareField } from './field';

const [horde, hold] = [{ side: 'Horde' }, { side: 'Hold' }];
const placesAfter = (battle, command) =>
  click(battle, command).battle.units.map((unit) => makePlace(unit.place));
const rulesFor = (unit) => (unit.troops ? MAP_5E : MAP_35);
const footprintOf = (unit) => rulesFor(unit).footprintOf(unit);
const gapOf = (a, b) => rulesFor(a).gapOf(a, b);

const deployed = (battle, map = suggestedMap(boardOf(battle))) =>
  click(battle, { kind: 'setMap', ...map }).battle;
const line = () =>
  squareField(at('C5 E5 G5 I5', troop(ORC, 16, horde)), at('P5', troop(DWARF, 4, hold)));

function expectSound({ map, units }) {
  for (const unit of units.filter(isPresent)) {
    const cells = cellsOf(footprintOf(unit));
    expect(unit.place).toHaveLength(rulesFor(unit).blocksOf(unit));
    expect(new Set(named(cells)).size).toBe(cells.length);
    expect(cells.filter(({ x, y }) => x < 0 || y < 0 || x >= map.width || y >= map.height)).toEqual(
      [],
    );
  }
}

const armies = fc
  .array(
    fc.tuple(
      fc.constantFrom(ORC, DWARF, OGRE),
      fc.integer({ min: 4, max: 120 }),
      fc.constantFrom('A', 'B', 'A', 'B', 'C', 'D', 'E'),
    ),
    { minLength: 2, maxLength: 12 },
  )
  .map((rows) =>
    battle35(...rows.map(([creature, members, side]) => troop(creature, members, { side }))),
  );

describe('deploying', () => {
  test('puts every army on the suggested map, whole and with nobody touching', () => {
    holds(
      [armies],
      (armed) => {
        const battle = deployed(armed);
        expectSound(battle);
        for (const unit of battle.units) {
          expect(groupsOf(cellsOf(footprintOf(unit)))).toBe(1);
          expect(battle.units.filter((other) => gapOf(unit, other) <= 1)).toEqual([unit]);
        }
      },
      40,
    );
  });

  test('opens two armies 120 ft apart, on either grid', () => {
    expect(gapOf(...deployed(battle35(troop(ORC, 25), troop(DWARF, 40))).units)).toBe(24);
    expect(
      gapOf(...deployed(battleOf5e([regiment5e(orc, 'A'), regiment5e(guard, 'B')])).units),
    ).toBe(12);
  });

  test('takes 500 blocks, and leaves a larger regiment off with a reason', () => {
    const battle = battle35(troop(ORC, 2003), troop(DWARF, 2004));
    const done = click(battle, { kind: 'setMap', width: 200, height: 200 });
    expect(done.battle.units.map(({ place }) => place.length)).toEqual([500, 0]);
    expect(done.story.line).toMatch(/No room on the map for Dwarves.*500 blocks/);
  });

  test('takes in joiners, and those whom a smaller map cuts off', () => {
    const joined = click(line(), { kind: 'join', units: [troop(HILL_GIANT, 1, horde)] }).battle;
    expect(joined.units.every(isPresent)).toBe(true);
    const smaller = deployed(joined, { width: 12, height: 12 });
    expectSound(smaller);
    expect(smaller.units[0].place).toEqual(joined.units[0].place);
    expect(gapOf(smaller.units[0], smaller.units[1])).toBeGreaterThan(1);
  });
});

describe('places follow hit points', () => {
  test('losses come off the rear', () => {
    expect(placesAfter(line(), { kind: 'damage', unit: 'U1', amount: 40 })[0]).toBe('G5 I5');
  });

  test('a break-up leaves its survivors in the last block', () => {
    expect(placesAfter(line(), { kind: 'damage', unit: 'U1', amount: 72 }).slice(2)).toEqual([
      'I5',
      'J5',
    ]);
  });

  test('a regiment off the map breaks up off the map', () => {
    const battle = squareField(troop(ORC, 16, horde));
    expect(placesAfter(battle, { kind: 'damage', unit: 'U1', amount: 72 })).toEqual(['', '', '']);
  });

  test('enlarging keeps the shape, and merging keeps the ground', () => {
    const enlarge = { kind: 'addEffect', unit: 'U1', name: 'Big', terms: 'enlarged' };
    expect(placesAfter(line(), enlarge)[0]).toBe('A4 E4 I4 M4');
    const pair = squareField(at('C5 E5', troop(ORC, 8, horde)), at('F7 F9', troop(ORC, 8, horde)));
    expect(placesAfter(pair, { kind: 'merge', unit: 'U1', other: 'U2' })).toEqual(['C5 E5 F7 F9']);
  });

  test('typed hit points and places are mended, on screen and by the next action alike', () => {
    for (const edit of [
      { hp: 30 },
      { place: parsePlace('K9') },
      { place: parsePlace('GR200') },
      { place: parsePlace('BA5 BC5 BE5 BG5') },
    ]) {
      const battle = line();
      battle.units[0] = { ...battle.units[0], ...edit };
      expectSound(soundBoardOf(battle).battle);
      expect(click(battle, { kind: 'endTurn' }).battle.units[0].place).toEqual(
        soundBoardOf(battle).battle.units[0].place,
      );
    }
  });

  test('blocks typed on top of each other are mended, and stay so after a move', () => {
    const battle = line();
    battle.units[0] = at('C5 C5 D5 D6', battle.units[0]);
    expectSound(soundBoardOf(battle).battle);
    expectSound(click(battle, { kind: 'shift', unit: 'U1', dx: 1, dy: 0 }).battle);
  });

  test("a 5e regiment's survivors each get a hex", () => {
    const regiment = muster5e(
      { troops: [{ creature: guard, count: 5 }], leaders: [fighter, wizard] },
      'Town',
    );
    const places = placesAfter(hexField(at('E5', regiment)), {
      kind: 'damage',
      unit: 'U1',
      amount: 5,
    });
    expect(places[1]).toBe('E5');
    expect(new Set(places.slice(1)).size).toBe(2);
  });

  test('formations stay sound through generated battles', () => {
    const offset = fc.integer({ min: -14, max: 14 });
    const thisTurn = fc.array(fc.tuple(fc.nat(6), fc.nat(), fc.nat(), offset, offset), {
      maxLength: 25,
      size: 'max',
    });
    holds(
      [armies, thisTurn],
      (armed, steps) => {
        let battle = click(deployed(armed), { kind: 'begin' }).battle;
        for (const [kind, a, b, dx, dy] of steps) {
          const [unit, other] = [a, b].map((n) => battle.units[n % battle.units.length].id);
          const command = [
            { kind: 'shift', unit, dx, dy },
            { kind: 'damage', unit, amount: 9 * Math.abs(dx) },
            { kind: 'setHp', unit, hp: 9 * Math.abs(dx) },
            { kind: 'merge', unit, other },
            { kind: 'addEffect', unit, name: 'Big', terms: 'enlarged, 1 round' },
            {
              kind: 'spell',
              name: 'Sleep',
              form: 'area',
              effect: { state: 'asleep' },
              targets: [{ id: unit }],
            },
            { kind: 'endTurn' },
          ][kind];
          const done = perform(battle, { commands: ordersFor(battle, withFacts(battle, command)) });
          if (!isProblem(done)) battle = done.battle;
          expectSound(battle);
        }
      },
      40,
    );
  });
});

test('a bad place is refused', () => {
  const refusal = (place) =>
    refusalOf(line(), { kind: 'place', unit: 'U1', place: parsePlace(place) });
  expect(refusal('C5 E5').problem).toMatch(/all 4 blocks/);
  expect(refusal('C5 D5 G5 I5').problem).toMatch(/cannot share a square/);
  expect(refusal('C5 E5 G5 K5')).toMatchObject({ rule: 'A6' });
  expect(refusal('AR1 AR3 AR5 AR7').problem).toMatch(/beyond the edge/);
});

describe('cells', () => {
  test('a place and a size read back as written', () => {
    const [index, side] = [fc.nat(199), fc.integer({ min: 4, max: 200 })];
    holds([fc.array(fc.record({ x: index, y: index })), side, side], (place, width, height) => {
      expect(parsePlace(makePlace(place))).toEqual(place);
      expect(parseMapSize(makeMapSize({ width, height }))).toEqual({ width, height });
    });
  });

  test('they read as people type them, or are refused with the fix', () => {
    expect(makePlace(parsePlace(' c4,e4;  aa10 '))).toBe('C4 E4 AA10');
    expect(['40x30', '40 × 30', '40 by 30'].map(parseMapSize)).toEqual(
      Array(3).fill({ width: 40, height: 30 }),
    );
    for (const text of ['4C', 'C0', 'C201', 'GS1'])
      expect(attempt(() => parsePlace(text)).problem).toMatch(/such as C4/);
    expect(attempt(() => parseMapSize('201 x 5')).problem).toMatch(/from 4 to 200/);
  });
});
