import { hexesOf } from '../../../src/editions/dnd5e/rules/march';
import { foesOf } from '../../../src/editions/dnd5e/rules/morale';
import { lone5e, muster5e } from '../../../src/editions/dnd5e/rules/muster';
import { survivors5e } from '../../../src/editions/dnd5e/rules/survivors';
import {
  fighter,
  goblin,
  guard,
  mage,
  ogre,
  orc,
  pikeman,
  warhorse,
  wizard,
} from '../../support/creatures5e';
import { fight, troops } from './play';

describe('B12: reach in a regiment of two kinds', () => {
  const mixed = (front, rear, plan = {}) =>
    muster5e(
      { troops: [front, rear].map((creature) => ({ creature, count: 5 })), ...plan },
      'Town',
    );

  test.each([
    ['pikes in front', mixed(pikeman, guard), 4, true],
    ['pikes that have died', mixed(pikeman, guard), 5, false],
    ['pikes behind', mixed(guard, pikeman), 0, true],
    ['reach that the DM gave', mixed(guard, orc, { reach: true }), 5, true],
    ['reach that the DM took away', mixed(pikeman, guard, { reach: false }), 0, false],
  ])('%s', (_, target, amount, cancels) => {
    const game = fight([troops('Horde', orc), target]);
    game.play({ kind: 'damage', unit: 'U2', amount });
    expect(game.attack({ charging: true }, 5, 20).startsWith('Reach weapons')).toBe(cancels);
    expect(survivors5e(game.battle)[1].reach).toBe(cancels);
  });
});

describe('B17', () => {
  const bolt = {
    kind: 'spell',
    unit: 'U1',
    target: 'U2',
    name: 'Fire bolt',
    damage: '1d10 fire',
    toHit: 3,
  };
  const against = (caster) => fight([caster, troops('Horde', goblin, { count: 25 })]);

  test('a spell attack is an opposed roll, and a miss rolls no damage', () => {
    const game = against(troops('Town', mage));
    expect(game.play(bolt, [10, 11])).toBe(
      'Mages cast Fire bolt. It misses Goblins (13 v 13; the defender wins ties).',
    );
    expect(game.play({ ...bolt, edge: 'advantage' }, [2, 11, 11, 6])).toBe(
      'Mages cast Fire bolt. It hits Goblins (14 v 13) for 6 damage = 6 units. Goblins 25 → 19.',
    );
  });

  test("a regiment's one caster is named", () => {
    const game = against(troops('Town', guard, { leaders: [wizard] }));
    expect(game.play(bolt, [1, 20])).toMatch(`${wizard.creature.name} casts Fire bolt.`);
  });

  test('a monster breathes without being a caster', () => {
    const breath = { ...bolt, name: 'Fire breath', toHit: undefined, save: 'dex', dc: 12 };
    expect(against(lone5e({ creature: ogre }, 'Town')).play(breath, [1, 8])).toMatch(
      /^Ogre uses Fire breath for 8\. Goblins fail the save .* 25 → 17\.$/,
    );
  });
});

test("B18: a survivor is in melee with the regiment's attackers, until they part", () => {
  const game = fight([
    troops('Horde', orc),
    troops('Town', guard, { leaders: [fighter], left: 1 }),
  ]);
  const foes = () => foesOf(game.battle, game.unit('U3')).map(({ name }) => name);
  game.attack({}, 20, 1, 5);
  expect(foes()).toEqual(['Orcs']);
  game.play({ kind: 'march', unit: 'U3', hexes: 3 });
  expect(foes()).toEqual([]);
});

test('B16: a flying mount sets the pace by its wings', () => {
  const creature = { ...warhorse, speed: 10, prose: { speeds: '10 ft., fly 80 ft.' } };
  expect(hexesOf(troops('Town', guard, { mount: { creature } }))).toBe(8);
});

test.each([
  ['The Watch', 'The Watch attacks Orcs and misses (6 v 21).'],
  ['Men of the North', 'Men of the North attack Orcs and miss (6 v 21).'],
])('verbs agree with %p', (name, line) => {
  expect(fight([troops('Town', guard, { name }), troops('Horde', orc)]).attack({}, 5, 20)).toBe(
    line,
  );
});

test('a spell of two types meets each resistance apart', () => {
  const resistances = [{ type: 'fire', effect: 'resistant', except: '' }];
  const game = fight([troops('Town', mage), troops('Horde', { ...orc, resistances })]);
  const strike = { kind: 'spell', unit: 'U1', target: 'U2', damage: '1d6 fire plus 1d6 radiant' };
  game.play(strike, [6, 4]);
  expect(game.units('U2')).toBe(65 - 3 - 4);
});
