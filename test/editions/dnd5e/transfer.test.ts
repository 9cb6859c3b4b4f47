import { lone5e } from '../../../src/editions/dnd5e/rules/muster';
import { rematch5e } from '../../../src/editions/dnd5e/rules/standing';
import { fighter, guard, orc, wizard } from '../../support/creatures5e';
import { fight, troops } from './play';

const name = wizard.creature.name;
const used = (owner = '') => [{ name: `${owner}level 3 slots`, times: 2 }];
const field = () =>
  fight([
    {
      ...troops('Town', guard, { count: 10, leaders: [fighter, wizard] }),
      spent: used(`${name}'s `),
    },
    troops('Town', guard, { count: 10, name: 'Reserve' }),
    troops('Horde', orc),
  ]);
const namesIn = ({ leaders }) => leaders.map(({ creature }) => creature.name);

test('a PC changes regiments, leaves the ranks and comes back, with their spent slots', () => {
  const game = field();
  expect(game.play({ kind: 'transfer', unit: 'U1', leader: 1, to: 'U2' })).toBe(
    `${name} leaves Guards for Reserve.`,
  );
  expect([namesIn(game.unit('U1')), game.unit('U1').spent]).toEqual([[fighter.creature.name], []]);
  expect([namesIn(game.unit('U2')), game.unit('U2').spent]).toEqual([[name], used(`${name}'s `)]);
  game.play({ kind: 'transfer', unit: 'U2', leader: 0 });
  expect(game.unit('U4')).toMatchObject({ name, lone: { pc: true }, spent: used() });
  game.play({ kind: 'damage', unit: 'U4', amount: 5 });
  game.play({ kind: 'transfer', unit: 'U4', to: 'U1' });
  expect(game.unit('U4')).toBeUndefined();
  expect(game.unit('U1').leaders[1].hp).toBe(wizard.creature.hp - 5);
});

test('one who outlived a regiment and joined another is in a rematch once', () => {
  const game = field();
  game.play({ kind: 'damage', unit: 'U1', amount: 10 });
  game.play({ kind: 'transfer', unit: 'U5', to: 'U2' });
  expect(rematch5e(game.battle).map(namesIn)).toEqual([[fighter.creature.name], [name], []]);
});

test('nobody joins the enemy or a lone creature', () => {
  const game = fight([lone5e(wizard, 'Town'), lone5e(fighter, 'Town'), troops('Horde', orc)]);
  for (const to of ['U2', 'U3', undefined])
    expect(game.refusal({ kind: 'transfer', unit: 'U1', to }).problem).toMatch(/same side/);
});
