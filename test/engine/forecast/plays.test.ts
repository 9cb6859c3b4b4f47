import { parseArrival } from '../../../src/core/arrival';
import { seededDice } from '../../../src/core/dice/stream';
import { parsePowers } from '../../../src/core/powers/notation';
import { lone5e, muster5e, regiment5e } from '../../../src/editions/dnd5e/rules/muster';
import { fightUntil, finish, forecastOf } from '../../../src/engine/forecast/forecast';
import { alone, armed, gifted, troll } from '../../editions/dnd5e/gifted';
import { deployed } from '../../support/armies';
import { battle35, ORC, troop } from '../../support/battle35';
import { battleOf5e } from '../../support/battles5e';
import { fighter, guard, melee, orc } from '../../support/creatures5e';

const BATTLES = 20;
const tallyOf = (battle, watch = undefined) =>
  finish(fightUntil(forecastOf(battle, seededDice('test'), undefined, watch), BATTLES));
const redWins = (battle) => tallyOf(battle).sides[0].wins / BATTLES;

describe.each([
  {
    rules: '3.5e',
    creature: ORC,
    trait: 'Venom (on hit, 6d6 acid)',
    power: 'Breath (30d6 fire, 60-ft cone, Ref DC 20 half)',
    unitOf: (creature, side, members) => troop(creature, members, { side }),
    battleOf: (...units) => battle35(...units),
  },
  {
    rules: '5e',
    creature: orc,
    trait: 'Regeneration (10)',
    power: 'Breath (12d6 fire, 60-ft cone, Dex DC 20 half)',
    unitOf: (creature, side, members) => regiment5e(creature, side, members),
    battleOf: (...units) => battleOf5e(units),
  },
])('in $rules, the weaker side is saved by', ({ creature, trait, power, unitOf, battleOf }) => {
  const [red, blue] = [unitOf(creature, 'Red', 28), unitOf(creature, 'Blue', 60)];
  const giftedWith = (gifts) => battleOf(unitOf({ ...creature, ...gifts }, 'Red', 28), blue);

  test('nothing, if it has nothing', () => expect(redWins(battleOf(red, blue))).toBeLessThan(0.2));
  test('a trait', () =>
    expect(redWins(giftedWith({ traits: parsePowers(trait) }))).toBeGreaterThan(0.5));
  test('a power', () =>
    expect(redWins(giftedWith({ powers: parsePowers(power) }))).toBeGreaterThan(0.5));

  test('reinforcements, even after it has fallen', () => {
    const relief = {
      ...unitOf({ ...creature, ac: 40 }, 'Red', 60),
      arrival: parseArrival('30'),
      withdrawn: true,
      hidden: true,
    };
    expect(redWins(battleOf(red, blue, relief))).toBe(1);
  });

  test('orders to hold, or a wall, which keep the armies apart for a draw', () => {
    const mapped = deployed(battleOf(red, blue));
    const { width, height } = mapped.map;
    const holding = { ...mapped, units: mapped.units.map((unit) => ({ ...unit, orders: 'Hold' })) };
    const [left, right] = mapped.units.map(({ place }) => place[0].x);
    const row = `${'.'.repeat(Math.min(width - 2, (left + right) >> 1))}##`;
    const walled = { ...mapped, terrain: Array(height).fill(row) };
    const blueWins = (battle) =>
      finish(fightUntil(forecastOf(battle, seededDice('test')), 1)).sides[1].wins;
    expect([mapped, holding, walled].map(blueWins)).toEqual([1, 0, 0]);
  });
});

test('a troll that falls late in a round gets up in the next', () => {
  const slayer = gifted(armed('Slayer', melee('Axe', 30, '1d4+200', 'slashing')), '', '', {
    hp: 900,
  });
  const units = [
    alone('Red', troll, { initiative: 20 }),
    alone('Red', { ...guard, hp: 2000 }, { initiative: 15, orders: 'Hold' }),
    alone('Blue', slayer, { initiative: 10, orders: 'Attack Troll' }),
  ];
  const seen = [];
  tallyOf(battleOf5e(units), (battle) => seen.push(battle.units.find(({ id }) => id === 'U1')?.hp));
  expect(seen.some((hp, i) => hp === 10 && seen[i - 1] === 0)).toBe(true);
});

test('a PC is followed out of the ranks, and is no survivor of the regiment', () => {
  const hero = { ...fighter, creature: { ...fighter.creature, hp: 900 } };
  const { fates, sides } = tallyOf(
    battleOf5e([
      muster5e({ troops: [{ creature: guard, count: 1 }], leaders: [hero] }, 'Red'),
      {
        ...lone5e(
          { ...fighter, creature: { ...fighter.creature, name: 'Pip', hp: 1, ac: 1 } },
          'Red',
        ),
      },
      regiment5e(orc, 'Blue', 6),
    ]),
  );
  const [guards, bryn, pip, orcs] = fates;
  expect(fates.map(({ pc }) => pc)).toEqual([false, true, true, false]);
  expect([sides[0].wins, bryn.survived, bryn.fell, orcs.survived]).toEqual([
    BATTLES,
    BATTLES,
    0,
    0,
  ]);
  expect(guards.survived).toBeLessThan(BATTLES);
  expect(pip.fell).toBeGreaterThan(0);
  expect(pip.fell + pip.survived).toBe(BATTLES);
});
