import { parseResistances } from '../../../src/bestiary/notation/resistances';
import { oddsOf } from '../../../src/ui/edition-page';
import { battle35, creature35, melee, ORC, play35, troop, WIZARD } from '../../support/battle35';

const warded = (members, resistances, more = {}) =>
  troop({ ...ORC, hp: 100, resistances: parseResistances(resistances), ...more }, members, {
    side: 'Other',
  });
const lossOf = (battle, command, faces) =>
  battle.units[1].hp - play35(battle, command, faces).units[1].hp;
const blast = (damageType, saved = false) => ({
  ...{ kind: 'spell', unit: 'U1', name: 'Blast', form: 'blast', damage: '20', damageType },
  targets: [{ id: 'U2', saved }],
});
const wizard = troop(WIZARD, 1);
const armed = (name, damage, more) =>
  troop(creature35('Hero', 'Medium', 9, 9, [[{ ...melee(name, 30, damage), ...more }]]), 1);
const STRIKE = { kind: 'strike', unit: 'U1', target: 'U2' };

test.each([
  [1, 15],
  [8, 45],
])('case 67: resistance comes off before vulnerability (%s of them)', (members, loss) => {
  const battle = battle35(wizard, warded(members, 'resistant to fire 10; vulnerable to fire'));
  expect(lossOf(battle, blast('fire'))).toBe(loss);
});

test.each([
  ['lightning', 'electricity'],
  ['electricity', 'lightning'],
  ['thunder', 'sonic'],
])('case 68: %s is %s', (dealt, immunity) => {
  expect(lossOf(battle35(wizard, warded(1, `immune to ${immunity}`)), blast(dealt))).toBe(0);
});

test('case 69: the undead take no critical, and none is rolled for', () => {
  const battle = battle35(
    armed('greataxe', '1d12+5', { multiplier: 3 }),
    warded(1, '', { prose: { type: 'Undead' } }),
  );
  expect(lossOf(battle, STRIKE, [20, 7])).toBe(12);
  expect(oddsOf(battle, STRIKE)[0].expected).toBeCloseTo(0.95 * 11.5);
});

test.each([
  ['+1 holy sword', 'good', true],
  ['+1 unholy sword', 'good', false],
  ['holy silver mace', 'good and silver', true],
  ['silvered axe', 'good and silver', false],
  ['longsword +2', 'magic', true],
  ['+2 spear', '+1', true],
  ['+1 spear', 'epic', false],
  ['cold iron pick', 'cold iron or good', true],
  ['devil claw', 'evil', false],
])('a %s against DR 10/%s: %s', (name, except, passes) => {
  const battle = battle35(
    armed(name, '15'),
    warded(1, '', { damageReduction: { amount: 10, except } }),
  );
  expect(lossOf(battle, STRIKE, [10])).toBe(passes ? 15 : 5);
});
