import { parseResistances } from '../../../src/bestiary/notation/resistances';
import { autoPlay } from '../../../src/engine/auto-play';
import { battleOf5e } from '../../support/battles5e';
import { guard, melee, orc } from '../../support/creatures5e';
import { fight, troops } from './play';

const WEREWOLF =
  "immune to bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered";
const armed = (...names) =>
  troops('Town', { ...guard, routines: names.map((name) => [melee(name, 3, '10', '')]) });
const warded = (text) => troops('Horde', { ...orc, resistances: parseResistances(text) });

test.each([
  ['silvered sword', WEREWOLF, 10],
  ['+1 sword', WEREWOLF, 10],
  ['sword', WEREWOLF, 0],
  ['odd thing', WEREWOLF, 0],
  ['longsword', 'resistant to slashing', 5],
  ['dagger', 'resistant to slashing', 10],
  ['mace', 'vulnerable to bludgeoning', 20],
])('a %s with no printed type, against one %s', (name, text, loss) => {
  const game = fight([armed(name), warded(text)]);
  game.attack({}, 20, 1);
  expect(65 - game.units('U2')).toBe(loss);
});

test('the tactics draw the weapon that gets through', () => {
  const { order } = autoPlay(
    battleOf5e([armed('sword', 'silvered dagger'), warded(WEREWOLF)]),
    'battle',
  );
  const weapons = order.commands
    .filter(({ kind, unit }) => kind === 'attack' && unit === 'U1')
    .map(({ weapon }) => weapon);
  expect([...new Set(weapons)]).toEqual(['silvered dagger']);
});
