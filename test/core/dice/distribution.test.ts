import fc from 'fast-check';
import {
  atLeast,
  certain,
  die,
  distributionOf,
  mapped,
  mean,
  mixture,
  outcomesOf,
  repeated,
  sum,
  weighted,
} from '../../../src/core/dice/distribution';
import { parseDice } from '../../../src/core/dice/notation';
import { rollDice } from '../../../src/core/dice/roll';
import { ifFeasible } from '../../../src/core/odds';
import { enumerate, expectSameChances } from '../../support/enumerate';

const handful = fc.record({
  count: fc.integer({ min: 1, max: 3 }),
  sides: fc.integer({ min: 1, max: 5 }),
});
const expression = fc.record({
  handfuls: fc.array(handful, { maxLength: 2 }),
  bonus: fc.integer({ min: -9, max: 9 }),
});

test('an expression matches every way of rolling it', () => {
  fc.assert(
    fc.property(expression, (dice) => {
      const rolled = enumerate((faces) => rollDice(faces, dice, {}).total);
      expectSameChances(outcomesOf(distributionOf(dice)), rolled);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a ceiling gives the same table as capping the whole total', () => {
  const part = fc.array(fc.tuple(fc.nat(12), fc.integer({ min: 1, max: 9 })), { minLength: 1 });
  fc.assert(
    fc.property(part, part, fc.nat(9), fc.nat(60), (first, second, times, ceiling) => {
      const [a, b] = [weighted(first), weighted(second)];
      const whole = mapped(sum(repeated(a, times), b), (total) => Math.min(total, ceiling));
      const capped = sum(repeated(a, times, ceiling), b, ceiling);
      expectSameChances(outcomesOf(capped), outcomesOf(whole));
    }),
    { seed: 2, numRuns: 200 },
  );
});

test('every total of 100d6 agrees with whole-number arithmetic to 12 figures', () => {
  let ways = [1n];
  for (let dice = 0; dice < 100; dice++) {
    const before = ways;
    ways = Array.from({ length: before.length + 5 }, (_, total) =>
      before.slice(Math.max(0, total - 5), total + 1).reduce((a, b) => a + b),
    );
  }
  const odds = distributionOf(parseDice('100d6'));
  expect([odds.least, odds.chances.length]).toEqual([100, 501]);
  for (const [i, count] of ways.entries()) {
    expect(odds.chances[i] / (Number(count) / 6 ** 100)).toBeCloseTo(1, 12);
  }
  expect(atLeast(odds, 599) / (101 / 6 ** 100)).toBeCloseTo(1, 12);
});

test('what cannot fail has a chance of exactly 1, and what cannot happen exactly 0', () => {
  const odds = distributionOf(parseDice('7d10'));
  expect([atLeast(odds, 7), atLeast(odds, 71)]).toEqual([1, 0]);
});

test('a mixture weighs its parts', () => {
  const attack = mixture([
    [0.25, sum(die(2), certain(3))],
    [0.75, certain(0)],
    [0, die(1000)],
  ]);
  expect(outcomesOf(attack)).toEqual([
    [0, 0.75],
    [4, 0.125],
    [5, 0.125],
  ]);
  expect(mean(attack)).toBe(1.125);
});

test('a thousand dice keep their mean, though the far tails are dropped', () => {
  expect(mean(distributionOf(parseDice('1000d6')))).toBeCloseTo(3500, 6);
});

test('a table too wide to work out is refused, unless a ceiling narrows it', () => {
  expect(() => distributionOf(parseDice('1000d1000'))).toThrow(/more than 20,000 possible totals/);
  expect(ifFeasible(() => repeated(die(12), 1e6))).toBeNull();
  expect(outcomesOf(repeated(die(12), 1e6, 500))).toEqual([[500, 1]]);
});
