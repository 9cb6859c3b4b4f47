import { creatureOf } from '../../src/core/creature';
import { paceOf } from '../../src/core/pace';

test.each([
  [0, '0 ft., fly 60 ft. (hover)', 60],
  [10, 'walk: 10, Fly: 80', 80],
  [40, '40 ft., fly 30 ft.', 40],
  [30, '30 ft., swim 60 ft.', 30],
  [5, '5 ft., swim 40 ft.', 40],
  [30, undefined, 30],
  [null, undefined, null],
])('walking %p with the speeds %p is a pace of %p', (speed, speeds, pace) => {
  const creature = creatureOf({ name: 'Beast', edition: '5e', speed, prose: { speeds } });
  expect(paceOf(creature)).toBe(pace);
});
