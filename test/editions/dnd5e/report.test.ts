import { reportOf } from '../../../src/engine/report';
import { fighter, guard, knight, orc } from '../../support/creatures5e';
import { fight, troops } from './play';

test('a side counts the same heads before and after its leaders fall or stand alone', () => {
  const leaders = [fighter, { creature: knight }];
  const game = fight([troops('Town', guard, { count: 50, leaders }), troops('Horde', orc)]);
  const lines = () => {
    const [town] = reportOf(game.battle);
    return [town, ...town.units].map(({ name, survivors, losses }) => [name, survivors, losses]);
  };
  expect(lines()).toEqual([
    ['Town', 52, 0],
    ['Guards', 50, 0],
    ['Bryn, with Guards', 1, 0],
    ['Knight, with Guards', 1, 0],
  ]);
  game.play({ kind: 'leaderFalls', unit: 'U1', leader: 1 });
  game.play({ kind: 'damage', unit: 'U1', amount: 50 });
  expect(lines()).toEqual([
    ['Town', 1, 51],
    ['Guards', 0, 50],
    ['Knight, with Guards', 0, 1],
    ['Bryn', 1, 0],
  ]);
});
