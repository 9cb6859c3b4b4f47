import fc from 'fast-check';
import { seededDice } from '../../../src/core/dice/stream';
import { isProblem, orRefuse } from '../../../src/core/problem';
import { lone5e, muster5e, regiment5e } from '../../../src/editions/dnd5e/rules/muster';
import { autoPlay } from '../../../src/engine/auto-play';
import { balance } from '../../../src/engine/forecast/balance';
import {
  fightUntil,
  finish,
  forecastOf,
  QUIET_ROUNDS,
} from '../../../src/engine/forecast/forecast';
import { estimateOf, outlookOf } from '../../../src/engine/forecast/tally';
import { perform } from '../../../src/engine/order';
import { victorOf } from '../../../src/engine/report';
import { hasEnemies } from '../../../src/engine/simulate';
import { deployed, mirrored } from '../../support/armies';
import {
  battle35,
  creature35,
  DWARF,
  HILL_GIANT,
  melee,
  OGRE,
  ORC,
  troop,
} from '../../support/battle35';
import { aim5e, battleOf5e, battles5e, intents5e } from '../../support/battles5e';
import { fighter, goblin, guard, ogre, orc } from '../../support/creatures5e';
import { battles35, choices35, commandFor } from '../../support/generate35';

const tallyOf = (battle, battles, terms = undefined) =>
  finish(fightUntil(forecastOf(battle, seededDice('test'), terms), battles));
const outlook = (battle, battles, terms = undefined) => outlookOf(tallyOf(battle, battles, terms));
const after = (battle, ...commands) => orRefuse(perform(battle, { commands })).battle;

const horde = (side) => [troop(ORC, 40, { side })];
const host35 = (side) => [
  troop(DWARF, 24, { side }),
  troop(OGRE, 4, { side }),
  troop(HILL_GIANT, 1, { side }),
];
const band = (side) => [regiment5e(orc, side, 30)];
const host5e = (side) => [
  muster5e({ troops: [{ creature: guard, count: 15 }], leaders: [fighter] }, side),
  regiment5e(goblin, side, 15),
  lone5e({ creature: ogre }, side),
];
const THREE = ['A', 'B', 'C'];

test.each([
  ['3.5e', battle35(...mirrored(horde))],
  ['3.5e, mixed armies', battle35(...mirrored(host35))],
  ['3.5e, three sides', battle35(...mirrored(horde, THREE))],
  ['3.5e, four sides', battle35(...mirrored(horde, [...THREE, 'D']))],
  ['3.5e, on the map', deployed(battle35(...mirrored(host35)))],
  ['5e', battleOf5e(mirrored(band))],
  ['5e, mixed armies', battleOf5e(mirrored(host5e))],
  ['5e, a roll a creature', battleOf5e(mirrored(band), { everyCreature: true })],
  ['5e, three sides by sides', battleOf5e(mirrored(band, THREE), { bySides: true })],
  ['5e, on the map', deployed(battleOf5e(mirrored(host5e)))],
  ['5e, on the map by sides', deployed(battleOf5e(mirrored(host5e), { bySides: true }))],
])('mirror-image armies win equally: %s', (_, battle) => {
  const { sides, draws } = outlook(battle, 400);
  expect(draws.chance).toBe(0);
  // The margin alone is missed one time in 20, and there are many cases here.
  for (const { chance, margin } of sides) {
    expect(Math.abs(chance - 1 / sides.length)).toBeLessThan(1.5 * margin);
  }
});

test('the forecast agrees with battles that are auto-played on their own dice', () => {
  const start = battle35(troop(ORC, 44), troop(DWARF, 40));
  const played = Array.from({ length: 300 }, (_, seed) => {
    const battle = { ...start, seed };
    return victorOf(after(battle, ...orRefuse(autoPlay(battle, 'battle')).order.commands));
  });
  const real = estimateOf(played.filter((victor) => victor === 'Orc').length, played.length);
  expect(real.chance).toBeGreaterThan(0.1);
  expect(real.chance).toBeLessThan(0.9);
  expect(Math.abs(outlook(start, 3000).sides[0].chance - real.chance)).toBeLessThan(
    1.5 * real.margin,
  );
});

test.each([
  ['3.5e', battles35, choices35, commandFor],
  ['5e', battles5e, intents5e, aim5e],
])('it takes up a %s battle from wherever a DM has left it', (_, battles, choices, commandOf) => {
  const played = fc.array(choices, { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(battles, played, fc.boolean(), fc.boolean(), (start, chosen, onMap, overrule) => {
      let battle = onMap ? deployed(start) : start;
      for (const choice of chosen) {
        const done = perform(battle, { commands: [commandOf(battle, choice)], overrule });
        if (!isProblem(done)) battle = done.battle;
      }
      fc.pre(hasEnemies(battle));
      expect(tallyOf(battle, 1).rounds[0]).toBeGreaterThan(0);
      expect(autoPlay(battle, 'round')).not.toHaveProperty('problem');
    }),
    { seed: 10, numRuns: 100 },
  );
});

test('the order of rows changes nothing', () => {
  const battle = battle35(...mirrored(host35));
  const sorted = { ...battle, units: [...battle.units].reverse() };
  expect(tallyOf(sorted, 30)).toEqual(tallyOf(battle, 30));
});

test('it starts from the battle as it stands, without the withdrawn', () => {
  const start = battle35(...mirrored(horde), troop(ORC, 400, { side: 'Red', withdrawn: true }));
  const battle = after(start, { kind: 'begin' }, { kind: 'damage', unit: 'U1', amount: 170 });
  const [red, blue] = outlook(battle, 100).sides;
  expect([red.chance, red.survivors, blue.chance]).toEqual([0, 0, 1]);
  expect(blue.survivors).toBeGreaterThan(30);
});

test('a small regiment can be mobbed by more enemies than it has squares', () => {
  const mob = Array(12).fill(troop(ORC, 4));
  expect(outlook(battle35(troop({ ...DWARF, hp: 90 }, 4), ...mob), 20).draws.chance).toBe(0);
});

test('a longer approach favours the better shots', () => {
  const battle = battleOf5e([regiment5e(goblin, 'Bows', 60), regiment5e(orc, 'Axes', 40)]);
  const chanceAt = (distance) => outlook(battle, 400, { distance, ranks: 1 }).sides[0].chance;
  expect(chanceAt(600)).toBeGreaterThan(chanceAt(10) + 0.1);
});

test('armies that cannot hurt each other draw', () => {
  const ironclad = (side) => [troop({ ...ORC, ac: 60 }, 8, { side })];
  const { draws, sides, rounds } = outlook(battle35(...mirrored(ironclad)), 3);
  expect([draws.chance, sides[0].chance, sides[0].survivors]).toEqual([1, 0, 8]);
  expect(rounds).toBe(QUIET_ROUNDS);
});

test("the margin is that of Wilson's interval", () => {
  expect(estimateOf(500, 1000).margin).toBeCloseTo(0.0309, 4);
  expect(estimateOf(1000, 1000).margin).toBeCloseTo(0.0038, 4);
});

describe('Balance', () => {
  const even = (battle) => finish(balance(battle, { unit: 'U2', chance: 0.5 }));

  test.each([
    ['3.5e', battle35(troop(ORC, 60), troop(DWARF, 8)), 0.5],
    ['3.5e on the map', deployed(battle35(troop(ORC, 40), troop(DWARF, 100))), 0.75],
    ['5e', battleOf5e([regiment5e(orc, 'Horde', 20), regiment5e(guard, 'Town', 10)]), 0.25],
  ])('finds a head count that holds up on other dice: %s', (_, battle, chance) => {
    const { members, limit } = finish(balance(battle, { unit: 'U2', chance }));
    const resized = after(battle, { kind: 'resize', unit: 'U2', members });
    expect(limit).toBeNull();
    expect(Math.abs(outlook(resized, 1000).sides[1].chance - chance)).toBeLessThan(0.08);
  });

  test('says when no head count will do', () => {
    const easy = battle35(troop(ORC, 4), troop(OGRE, 40));
    expect(even(easy)).toMatchObject({ members: 4, limit: 'fewest' });
    const titan = creature35('Titan', 'Large', 99, 60, [[melee('maul', 20, '99999')]]);
    const hopeless = battle35(troop(titan, 4), troop({ ...ORC, routines: [] }, 40));
    expect(even(hopeless)).toMatchObject({ members: 10_000, limit: 'most' });
  });

  test('refuses a lone creature', () => {
    expect(() => even(battle35(troop(ORC, 40), troop(HILL_GIANT, 1)))).toThrow(/one creature/);
  });
});
