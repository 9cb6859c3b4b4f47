import { makeChance, makeOdds } from '../../src/core/odds';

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
