import { makeChance, makeMargin, makeOdds, roundedShares } from '../../src/core/odds';

test('only the impossible is 0% and only the certain is 100%', () => {
  const chances = [0, 1e-9, 0.3825, 0.9999, 1];
  expect(chances.map(makeChance)).toEqual(['0%', '<1%', '38%', '>99%', '100%']);
});

test('odds read as one sentence, without what cannot happen', () => {
  const chances = [
    { label: 'remove a block', chance: 0.62 },
    { label: 'destroy it', chance: 0 },
  ];
  expect(makeOdds({ expected: 31.44, measure: 'damage', chances })).toBe(
    '31.4 damage on average; 62% to remove a block',
  );
});

test('shares of the battles are shown adding up to 100%, with a margin that is never 0', () => {
  expect(roundedShares([0.495, 0.505, 0]).map(makeChance)).toEqual(['50%', '50%', '0%']);
  expect(roundedShares([0.333, 0.333, 0.334]).map(makeChance)).toEqual(['33%', '33%', '34%']);
  expect(roundedShares([0.996, 0.004]).map(makeChance)).toEqual(['>99%', '<1%']);
  expect(makeMargin({ margin: 0.00004 })).toBe('± 0.1%');
});
