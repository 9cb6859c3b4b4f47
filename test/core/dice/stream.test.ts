import { seededDice } from '../../../src/core/dice/stream';

const rolls = (dice, sides, count) => Array.from({ length: count }, () => dice.roll(sides));

/** Pearson's statistic, in standard deviations from what fair dice give. */
function unfairness(faces, sides) {
  const counts = new Array(sides).fill(0);
  for (const face of faces) counts[face - 1]++;
  expect(counts).toHaveLength(sides);
  const due = faces.length / sides;
  const chiSquare = counts.reduce((total, count) => total + (count - due) ** 2 / due, 0);
  return (chiSquare - (sides - 1)) / Math.sqrt(2 * (sides - 1));
}

test('a key always gives these faces, which saved battles rely on', () => {
  expect(rolls(seededDice('7/U1/0'), 20, 8)).toEqual([6, 19, 14, 15, 17, 16, 17, 9]);
});

test.each([2, 3, 6, 20, 100, 1000])('a d%i is fair', (sides) => {
  expect(unfairness(rolls(seededDice('fair'), sides, 60_000), sides)).toBeLessThan(4);
});

test('each face is independent of the one before', () => {
  const dice = seededDice('pairs');
  const pairs = Array.from({ length: 40_000 }, () => (dice.roll(6) - 1) * 6 + dice.roll(6));
  expect(unfairness(pairs, 36)).toBeLessThan(4);
});

test('neighbouring keys open with unrelated faces', () => {
  const first = (acts) => seededDice(`1/U1/${acts}`).roll(6);
  const pairs = Array.from({ length: 8000 }, (_, i) => (first(2 * i) - 1) * 6 + first(2 * i + 1));
  expect(unfairness(pairs, 36)).toBeLessThan(4);
});
