import fc from 'fast-check';
import { isFighter } from '../../src/core/battle';
import { orRefuse } from '../../src/core/problem';
import { muster5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { autoPlay } from '../../src/engine/auto-play';
import { boardOf } from '../../src/engine/edition';
import { performOne } from '../../src/engine/order';
import { victorOf } from '../../src/engine/report';
import { hasEnemies } from '../../src/engine/simulate';
import { isPresent } from '../../src/map/board';
import { FIELD_KINDS } from '../../src/map/fields';
import { goingOf, standsOn } from '../../src/map/going';
import { crossingTo } from '../../src/map/pour';
import { nearestByPath } from '../../src/map/pursuit';
import { deployed, mirrored } from '../support/armies';
import { battle35, DWARF, OGRE, ORC, troop } from '../support/battle35';
import { battleOf5e, battles5e } from '../support/battles5e';
import { goblin, guard, knight, orc, warhorse } from '../support/creatures5e';
import { battles35 } from '../support/generate35';
import { openFile } from '../support/host';
import { at, click, hexField, saveField, squareField } from './field';
import { built, on, onWildGround } from './ground';

const ARMIES = [
  battle35(
    ...mirrored((side) => [
      troop(ORC, 40, { side }),
      troop(OGRE, 8, { side }),
      troop(DWARF, 24, { side }),
      troop(OGRE, 1, { side }),
    ]),
  ),
  battleOf5e(
    mirrored((side) => [
      regiment5e(orc, side),
      regiment5e(goblin, side),
      muster5e({ troops: [{ creature: knight, mount: { creature: warhorse } }] }, side),
    ]),
  ),
];

const laid = (battle, field, seed?) => click(battle, { kind: 'setField', field, seed }).battle;

/** Plays to the end, checking each move against a search of its own. */
function foughtOut(start) {
  const { order, cutShort } = orRefuse(autoPlay(start, 'battle'));
  let battle = start;
  for (const command of order.commands) {
    const board = boardOf(battle);
    const before = battle.units.find(({ id }) => id === command.unit);
    battle = orRefuse(performOne(board, command, (dice) => dice)).battle;
    if (command.kind !== 'shift') continue;
    const { place } = battle.units.find(({ id }) => id === command.unit);
    const going = goingOf(board, before);
    expect(standsOn(going, place)).toBe(true);
    expect(crossingTo(going, before.place, place).cost).toBeLessThanOrEqual(
      board.footprints.rules.strideOf(before),
    );
  }
  return { battle, cutShort };
}

describe.each(ARMIES)('in $rules', (armies) => {
  test('every field, at any size, has all deploy on firm ground with a way to the enemy or their gate', () => {
    const sizes = [
      deployed(armies).map,
      { width: 36, height: 24 },
      { width: 31, height: 60 },
      { width: 90, height: 24 },
    ];
    for (const [i, field] of [...FIELD_KINDS, ...Array(12).fill('rolled')].entries()) {
      for (const size of sizes) {
        const battle = laid(click(armies, { kind: 'setMap', ...size }).battle, field, i);
        const board = boardOf(battle);
        const lost = battle.units.filter(isFighter).filter((unit) => {
          const going = goingOf(board, unit);
          const shutIn = field === 'town' && unit.side === 'Blue';
          return (
            !isPresent(unit) ||
            !standsOn(going, unit.place) ||
            !(shutIn || nearestByPath(board, unit, going, 1, () => true))
          );
        });
        expect([field, i, size, lost.map(({ name }) => name)]).toEqual([field, i, size, []]);
      }
    }
  });

  test('a seed always rolls the same field, and another seed another', () => {
    const [a, b, c] = [1, 1, 2].map((seed) => laid(deployed(armies), 'rolled', seed).terrain);
    expect(a).toEqual(b);
    expect(a).not.toEqual(c);
  });

  test.each([...FIELD_KINDS, 'rolled', 'rolled'].map((field, seed) => [field, seed]))(
    'auto-play fights out %s (%i) by lawful moves',
    (field, seed) => {
      const { battle, cutShort } = foughtOut(laid(deployed({ ...armies, seed }), field, seed));
      expect([cutShort, victorOf(battle)]).toEqual([null, expect.any(String)]);
    },
  );

  test('the smallest and the largest map take every field', () => {
    for (const side of [4, 200]) {
      const { battle } = click(armies, { kind: 'setMap', width: side, height: side });
      for (const field of FIELD_KINDS)
        expect(laid(battle, field).terrain.length).toBeGreaterThan(0);
    }
  });
});

test.each([
  ['3.5e', battles35],
  ['5e', battles5e],
])('generated %s armies play on any ground by lawful moves, with nothing refused', (_, battles) => {
  let fought = 0;
  const property = fc.property(battles, fc.noBias(fc.nat(1e6)), (armies, seed) => {
    if (hasEnemies(armies) && victorOf(foughtOut(onWildGround(armies, seed)).battle)) fought++;
  });
  fc.assert(property, {
    seed: Number(process.env.SEED ?? 18),
    numRuns: Number(process.env.RUNS ?? 15),
    endOnFailure: true,
  });
  expect(fought).toBeGreaterThan(5);
});

describe('auto-play', () => {
  const unarmed = (creature) => ({ ...creature, routines: creature.routines.slice(0, 1) });
  const orcs = at('C9 C11 C13 E9 E11 E13 G9 G11 G13', troop(unarmed(ORC), 36, { side: 'Horde' }));
  const post = at('AE11', troop({ ...unarmed(DWARF), speed: 0 }, 4, { side: 'Hold' }));

  test.each([
    ['round a rock', 'wall L7:N16'],
    ['out of a dead end', 'wall L4:L19 F4:L4 F19:L19'],
    ['through a gap one block wide', 'wall L1:L30; open L20:L21'],
    ['along a winding lane', 'wall L1:Z30; open L3:R4 Q3:R20 Q19:Z20'],
    ['over a rampart', 'rampart L1:M30'],
    ['through a marsh by a lake', 'rough J1:Z30; water N5:T22'],
  ])('a regiment finds its way %s', (_, ground) => {
    expect(victorOf(foughtOut(on(ground, squareField(orcs, post))).battle)).toBe('Horde');
  });

  test.each([
    squareField(
      at('C9 C13', troop(unarmed(OGRE), 8, { side: 'Horde' })),
      post,
      built('3.5e', 'gate', 'Hold', 'L20:L23'),
    ),
    hexField(
      at('C9', regiment5e(orc, 'Horde')),
      at('P9', regiment5e(guard, 'Hold', 5)),
      built('5e', 'gate', 'Hold', 'L20'),
    ),
  ])('in $rules a besieger breaks the gate, and goes in', (field) => {
    const { battle } = foughtOut(
      on(`wall L1:L30; road L20:L${field.rules === '5e' ? 20 : 23}`, field),
    );
    expect([battle.units[2].hp <= 0, victorOf(battle)]).toEqual([true, 'Horde']);
  });

  test('those whose gate nobody can break come out in the end', () => {
    const field = hexField(
      at('C9', regiment5e(guard, 'Horde', 5)),
      at('P9', regiment5e(orc, 'Hold')),
      built('5e', 'gate', 'Hold', 'L9', { hardness: 99 }),
    );
    const { battle } = foughtOut(on('wall L1:L30; road L9', field));
    expect([battle.units[2].withdrawn, victorOf(battle)]).toEqual([true, 'Hold']);
  });
});

test('terrain is saved in its cell, is undone by the stroke, and goes to a rematch', () => {
  const file = openFile();
  const field = squareField(
    at('C3', troop(ORC, 4, { side: 'Horde' })),
    at('AE3', troop(DWARF, 4, { side: 'Hold' })),
  );
  const { sheetId, battle } = saveField(file, field, { kind: 'setField', field: 'town' });
  const act = (requestId, action) =>
    file.request('act', { sheetId, requestId, action, seenCount: battle.mapActs });
  const stroke = {
    kind: 'paint',
    ground: 'hill',
    tool: 'rectangle',
    points: [
      { x: 0, y: 9 },
      { x: 2, y: 11 },
    ],
  };
  act('a', { type: 'order', order: { commands: [stroke] } });
  const [labels, values] = file.tab(sheetId).values();
  expect(values[labels.indexOf('Terrain')]).toMatch(/; hill A10:C12; wall /);
  act('b', { type: 'undo', entry: file.request('viewBattle', { sheetId }).undo });
  expect(file.request('viewBattle', { sheetId }).battle.terrain).toEqual(battle.terrain);
  const next = file.request('nextBattle', { sheetId, mode: 'rematch' }).battle;
  expect(next).toMatchObject({
    terrain: battle.terrain,
    labels: battle.labels,
    units: [{}, {}, { object: { kind: 'gate' }, place: battle.units[2].place }],
  });
});
