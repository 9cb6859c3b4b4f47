import fc from 'fast-check';
import { attempt } from '../../src/core/problem';
import { flight, haltsOf } from '../../src/editions/dnd5e/map/moves';
import { lone5e, regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { boardOf } from '../../src/engine/edition';
import { perform } from '../../src/engine/order';
import { hexDistance } from '../../src/map/hexes';
import { makePlace } from '../../src/storage/codecs/places';
import { ordersFor, withFacts, withTargets } from '../../src/ui/edition-page';
import { fighter, goblin, guard, ogre, orc } from '../support/creatures5e';
import { everyCell, holds, named } from './brute';
import { at, click, hexField, refusalOf } from './field';

const orcs = (place, more = {}) => at(place, { ...regiment5e(orc, 'Horde'), ...more });
const guards = (place) => at(place, regiment5e(guard, 'Town'));
const move = (dx, dy, target?) => ({ kind: 'shift', unit: 'U1', dx, dy, target });
const bySides = (battle) => ({
  ...battle,
  settings: { ...battle.settings, bySides: true },
  phase: 'move',
  side: 'Horde',
});
const END = { kind: 'endTurn' };

describe('against brute force', () => {
  const map = { width: 7, height: 7 };
  const crowds = fc
    .shuffledSubarray(everyCell(map), { minLength: 2, maxLength: 14 })
    .map((hexes) => hexes.map((hex, i) => (i % 3 ? guards : orcs)(makePlace([hex]))))
    .map((units) => ({ ...hexField(...units), map }));
  const hexesOf = (battle, side) =>
    battle.units.filter((it) => it.side === side).map((it) => it.place[0]);

  test('the hexes in reach of a move, in either order of play', () => {
    holds([crowds, fc.boolean(), fc.nat(4)], (field, sides, hexes) => {
      const battle = sides ? bySides(field) : field;
      const [[start, ...friends], foes] = [hexesOf(battle, 'Horde'), hexesOf(battle, 'Town')];
      const near = (hex, others, most) => others.some((it) => hexDistance(hex, it) <= most);
      const costs = new Map();
      const walk = (hex, cost) => {
        if (cost > hexes || near(hex, foes, 0) || costs.get(named([hex])[0]) <= cost) return;
        costs.set(named([hex])[0], cost);
        if (sides && cost > 0 && near(hex, foes, 1)) return;
        for (const next of everyCell(map)) if (hexDistance(hex, next) === 1) walk(next, cost + 1);
      };
      walk(start, 0);
      for (const name of named(friends)) costs.delete(name);
      const halts = haltsOf(boardOf(battle), battle.units[0], hexes);
      expect(new Map(halts.map((halt) => [named([halt])[0], halt.cost]))).toEqual(costs);
    });
  });

  test('no hex in reach is farther from the enemy than the suggested flight', () => {
    holds([crowds], (battle) => {
      const safety = (hex) =>
        Math.min(...hexesOf(battle, 'Town').map((it) => hexDistance(hex, it)));
      const [unit] = battle.units;
      expect(safety(flight(boardOf(battle), unit))).toBe(
        Math.max(...haltsOf(boardOf(battle), unit).map(safety)),
      );
    });
  });
});

test('moving into contact is a charge, and sidling along the enemy is not', () => {
  const charges = (from, dx, dy) =>
    click(hexField(orcs(from), guards('H5')), move(dx, dy, 'U2')).battle.units[0].thisTurn.charging;
  expect([charges('E5', 2, 0), charges('G5', 0, 1)]).toEqual([true, false]);
});

test('a move is refused past its speed, onto a held hex, or beside an enemy with no attack', () => {
  const battle = hexField(orcs('E5'), guards('H5'));
  expect(refusalOf(battle, move(-4, 0))).toMatchObject({ rule: 'B16' });
  expect(refusalOf(battle, move(3, 0)).problem).toMatch(/held by Guards/);
  expect(refusalOf(bySides(battle), move(2, 0)).problem).toMatch(/keep a hex of space/);
  expect(click(bySides(battle), move(2, 0, 'U2')).battle.units[0].thisTurn.declared).toBe(true);
});

test('a typed march moves the counter, or asks for a drag', () => {
  const battle = hexField(orcs('E5'), guards('H5'));
  const march = { kind: 'march', unit: 'U1', hexes: 3 };
  const [unit] = click(battle, withFacts(battle, { ...march, target: 'U2' })).battle.units;
  expect([makePlace(unit.place), unit.thisTurn.moved, unit.engaged]).toEqual(['G5', 2, 'U2']);
  expect(click(battle, { ...march, hexes: 1, target: 'U2' }).battle.units[0].engaged).toBeNull();
  expect(attempt(() => ordersFor(battle, march)).problem).toMatch(/^Drag Orcs/);
});

test('the rout test counts adjacent enemy regiments, and leaders within 4 hexes', () => {
  const leader = (place) => at(place, lone5e({ ...fighter, leads: true }, 'Horde'));
  const battle = hexField(
    orcs('H5'),
    guards('G5'),
    guards('H6'),
    guards('J5'),
    at('I5', lone5e({ creature: ogre }, 'Town')),
    leader('D5'),
    leader('C5'),
  );
  expect(withFacts(battle, { kind: 'routTest', unit: 'U1' })).toMatchObject({
    adjacent: 2,
    nearby: ['U6'],
  });
});

test('a routing regiment rallies once no enemy is within 2 hexes', () => {
  const routing = (place) => hexField(orcs(place, { morale: 'routing' }), guards('H5'));
  const moraleAfter = (place, command) => click(routing(place), command).battle.units[0].morale;
  expect([moraleAfter('G5', move(-1, 0)), moraleAfter('G5', move(-2, 0))]).toEqual([
    'routing',
    'steady',
  ]);
  expect([moraleAfter('F5', END), moraleAfter('E5', END)]).toEqual(['routing', 'steady']);
});

test('one routed from afar does not rally before its own move', () => {
  const battle = hexField(guards('P5'), orcs('E5', { morale: 'routing' }));
  const morale = ({ units }) => units[1].morale;
  const next = click(battle, END).battle;
  expect([morale(next), morale(click(next, END).battle)]).toEqual(['routing', 'steady']);
  const after = (phase, side) => morale(click({ ...bySides(battle), phase, side }, END).battle);
  expect([after('move', 'Town'), after('combat', 'Horde'), after('move', 'Horde')]).toEqual([
    'routing',
    'routing',
    'steady',
  ]);
});

test('the panel opens on the enemy that can be attacked, with its distance', () => {
  const opening = (...units) =>
    withTargets(hexField(...units), { kind: 'attack', unit: 'U1', target: 'U2' });
  expect(opening(orcs('E5'), guards('T5'), guards('F5'))).toMatchObject({
    target: 'U3',
    distance: 1,
  });
  expect(opening(orcs('E5'), guards('J5'))).toMatchObject({ ranged: true, distance: 5 });
});

test('a battle on the map deals the damage of the same battle with typed facts', () => {
  const onMap = hexField(orcs('E5'), guards('H5'), at('H14', regiment5e(goblin, 'Horde')));
  const attack = (unit, target, more = {}) => ({ kind: 'attack', unit, target, ...more });
  const round = (distance?) => [
    attack('U1', 'U2'),
    END,
    attack('U2', 'U1'),
    END,
    attack('U3', 'U2', { ranged: true, distance }),
    END,
  ];
  let battle = onMap;
  const lines = [move(2, 0, 'U2'), ...round(), ...round()].map((command) => {
    const done = click(battle, withFacts(battle, command));
    battle = done.battle;
    return done.story.line;
  });
  const bare = { ...onMap, map: null, units: onMap.units.map((unit) => ({ ...unit, place: [] })) };
  const byHand = perform(bare, {
    commands: [{ kind: 'march', unit: 'U1', hexes: 2, target: 'U2' }, ...round(9), ...round(9)],
  });
  expect(lines.join('\n')).toBe(byHand.story.line);
  expect(battle.units[1].hp).toBeLessThan(onMap.units[1].hp);
});
