import fc from 'fast-check';
import { makeDice } from '../../../src/core/dice/notation';
import { seededDice } from '../../../src/core/dice/stream';
import { regiment5e } from '../../../src/editions/dnd5e/rules/muster';
import { step } from '../../../src/engine/step';
import { battle35, creature35, melee, troop } from '../../support/battle35';
import { battleOf5e } from '../../support/battles5e';
import * as creatures5e from '../../support/creatures5e';
import { enumerate, expectSameChances } from '../../support/enumerate';
import { openFile } from '../../support/host';

const file = openFile();
const meanOf = (outcomes) => outcomes.reduce((sum, [total, chance]) => sum + total * chance, 0);

/** What the engine's own melee deals on some dice. */
function meleeOf(damage, piercing, ac, attacks) {
  const battle = battle35(
    troop(creature35('Attacker', 'Medium', 5, 10, [[melee('axe', piercing - 10, damage)]]), 100),
    troop(creature35('Target', 'Medium', 100, ac, []), 100),
  );
  const command = { kind: 'melee', unit: 'U1', targets: [{ id: 'U2', squares: attacks }] };
  return (dice) => 10_000 - step(battle, command, dice).battle.units[1].hp;
}

/** Whether the engine's own 5e attack hits on some dice. */
function attackOf(modifier, ac, charge) {
  const { guard, warhorse } = creatures5e;
  const routines = [[creatures5e.melee('club', modifier, '1', 'bludgeoning')]];
  const rider = regiment5e({ ...guard, routines }, 'A');
  const mount = {
    creature: regiment5e(warhorse, 'A').troops[0].creature,
    fights: false,
    riders: 1,
  };
  const troops = [{ ...rider.troops[0], mount: charge === 4 ? mount : null }];
  const target = regiment5e({ ...guard, ac }, 'B');
  const battle = battleOf5e([{ ...rider, troops }, target], { printedToHit: true });
  const command = { kind: 'attack', unit: 'U1', target: 'U2', charging: charge > 0 };
  return (dice) => Number(step(battle, command, dice).battle.units[1].hp < target.hp);
}

test('an orc deals a dwarf 8.125 a hit', () => {
  expect(file.call('REGIMENT_DAMAGE', '2d4+4', 14, 16)).toBeCloseTo(8.125, 12);
  expect(file.call('REGIMENT_DAMAGE', '2d4+4', 14, 16, 8)).toBeCloseTo(65, 12);
});

describe('an attack line', () => {
  const TROLL = '2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)';
  const damage = (...args) => file.call('REGIMENT_DAMAGE', ...args);

  test('gives trolls 18.06 against AC 16, and brings its own Armor Piercing (A10)', () => {
    expect(damage(TROLL, '', 16)).toBeCloseTo(18.06, 2);
    expect(file.call('REGIMENT_ODDS', TROLL, '', 25, 2)).toEqual(
      file.call('REGIMENT_ODDS', '1d6+14', 23, 25, 2),
    );
  });

  test.each([
    ['Greatclub +16/+11 melee (2d8+10) or rock +8 ranged (2d6+7)', '2d8+14', 28],
    ['Longbow +6/+1 ranged (1d8/x3)', '1d8', 16],
    ['Bite +5 melee (1d8+1 plus 1d6 fire)', '1d8+1d6+1', 15],
    ['Sting +2 melee (1d4+1 plus poison)', '1d4+1', 12],
  ])('%s is %s at Armor Piercing %i', (line, dice, piercing) => {
    expect(damage(line, '', 20)).toBeCloseTo(damage(dice, piercing, 20), 12);
  });

  test('yields to an Armor Piercing that is given', () => {
    expect(damage(TROLL, 10, 16)).toBeCloseTo(damage('1d6+14', 10, 16), 12);
  });

  test('is refused if part of it cannot be read', () => {
    expect(() => damage('2 claws +9 (1d6+6) and bite +4 (ld6)', '', 16)).toThrow(/bite \+4/);
    expect(() => damage('claws', '', 16)).toThrow('damage must be dice');
  });

  test('is the only damage that needs no Armor Piercing', () => {
    expect(damage([['2d4+4'], [TROLL]], '', 16)).toEqual([[''], [expect.closeTo(18.06, 2)]]);
    expect(file.call('REGIMENT_ODDS', '2d4+4', '', 16)).toBe('');
    expect(file.call('REGIMENT_ODDS', [[1], [3]], [[''], [10]], 10)).toHaveLength(2);
  });
});

test('the odds and the mean match every way that the engine can roll a melee', () => {
  const between = (min, max) => fc.integer({ min, max });
  const attack = fc.tuple(
    between(1, 2),
    between(1, 4),
    between(-3, 5),
    between(8, 24),
    between(1, 2),
  );
  fc.assert(
    fc.property(attack, ([count, sides, bonus, ac, attacks]) => {
      const args = [makeDice({ handfuls: [{ count, sides }], bonus }), 14, ac, attacks];
      const rolled = enumerate(meleeOf(...args));
      const [header, ...rows] = file.call('REGIMENT_ODDS', ...args);
      expect(header).toEqual(['Total', 'Chance', 'At Least']);
      expectSameChances(rows, rolled);
      for (const [i, [, , tail]] of rows.entries()) {
        const due = rolled.slice(i).reduce((sum, [, chance]) => sum + chance, 0);
        expect(tail).toBeCloseTo(due, 12);
      }
      expect(file.call('REGIMENT_DAMAGE', ...args)).toBeCloseTo(meanOf(rolled), 10);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test("the odds of 20 attacks match the engine's sampled rolls", () => {
  const [roll, dice, samples] = [meleeOf('2d4+4', 14, 20, 20), seededDice('odds'), 5000];
  const totals = Array.from({ length: samples }, () => roll(dice));
  const gaps = file
    .call('REGIMENT_ODDS', '2d4+4', 14, 20, 20)
    .slice(1)
    .map(([least, , tail]) => Math.abs(totals.filter((t) => t >= least).length / samples - tail));
  // The Kolmogorov-Smirnov bound that true odds pass 999 times in 1,000.
  expect(Math.max(...gaps)).toBeLessThan(1.95 / Math.sqrt(samples));
});

test.each([
  [1, 16, 0],
  [3, 16, 2],
  [3, 15, 4],
  [-5, 30, 2],
  [25, 8, 0],
])('the hit chance at %i against AC %i, charge %i, matches every roll', (...args) => {
  const rolled = meanOf(enumerate(attackOf(...args)));
  expect(file.call('REGIMENT_HIT_CHANCE', ...args)).toBeCloseTo(rolled, 12);
});

test("the hit chance matches the engine's sampled rolls", () => {
  const [hits, dice, samples] = [attackOf(3, 15, 4), seededDice('hits'), 10_000];
  const share = Array.from({ length: samples }, () => hits(dice)).filter(Boolean).length / samples;
  expect(Math.abs(share - file.call('REGIMENT_HIT_CHANCE', 3, 15, 4))).toBeLessThan(0.015);
});

test('ranges are broadcast, with a message in the bad row alone', () => {
  expect(file.call('REGIMENT_HIT_CHANCE', 1, 16, [[0], [''], [3]])).toEqual([
    [expect.closeTo(0.3825, 12)],
    [expect.closeTo(0.3825, 12)],
    ['charge must be 0, 2 or 4, not 3.'],
  ]);
});

test('flat damage has one total, and armor can stop it all', () => {
  expect(file.call('REGIMENT_ODDS', 3, 10, 11, 4).slice(1)).toEqual([[8, 1, 1]]);
  expect(file.call('REGIMENT_DAMAGE', 3, 10, 30)).toBe(0);
});

test('the largest dice have a mean, though their table is refused', () => {
  expect(file.call('REGIMENT_DAMAGE', '1000d1000', 10, 10)).toBeCloseTo(501_000.499, 5);
  expect(() => file.call('REGIMENT_ODDS', '1000d1000', 10, 10)).toThrow(/fewer dice or attacks/);
  expect(() => file.call('REGIMENT_ODDS', '2d4+4', 14, 16, 1e6)).toThrow(/fewer dice or attacks/);
});

test('tables of odds that together pass the limit on results are refused', () => {
  const damages = Array.from({ length: 200 }, () => ['5d1000']);
  expect(() => file.call('REGIMENT_ODDS', damages, 10, 10)).toThrow('over 2,000,000 results');
});
