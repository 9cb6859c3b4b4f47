import { attempt } from '../../../src/core/problem';
import { lone5e, muster5e } from '../../../src/editions/dnd5e/rules/muster';
import { unitsLeft } from '../../../src/editions/dnd5e/rules/strength';
import { layout5e } from '../../../src/editions/dnd5e/server/columns';
import { readUnit, sourceOf, writeUnit } from '../../../src/storage/tab/fields';
import { fighter, guard, mage, warhorse } from '../../support/creatures5e';

const mixed = {
  ...muster5e({ troops: [{ creature: guard }, { creature: mage, count: 4 }] }, 'Town'),
  id: 'U1',
};
const bryn = { ...lone5e(fighter, 'Town'), id: 'U2' };

const edited = (unit, cells) =>
  attempt(() =>
    readUnit(layout5e, sourceOf(new Map([...writeUnit(layout5e, unit), ...Object.entries(cells)]))),
  );

test('Left says what it counts', () => {
  const left = (unit) => writeUnit(layout5e, unit).get('Left');
  expect([mixed, { ...mixed, hp: 825 }, bryn].map(left)).toEqual([65, '825 hp', '44 hp']);
});

test.each([
  [10, 6 * 11 + 160],
  [3, 120],
  ['3 units', 120],
  ['500 HP', 500],
  ['1,000hp', 831],
  [-4, 0],
])('%p typed in Left leaves a regiment %p hit points', (typed, hp) => {
  expect(edited(mixed, { Left: typed }).hp).toBe(hp);
});

test('a plain number is a lone creature’s hit points', () => {
  expect(edited(bryn, { Left: 30 }).hp).toBe(30);
});

test('editing a creature’s hit points keeps the units left', () => {
  expect(unitsLeft(edited(mixed, { 'Base HP': 20 }))).toBe(65);
});

test.each([
  [{ Left: 800 }, /at most the 65 units at the Start, or written "800 hp"/],
  [{ Left: 'most' }, /Left is "most"/],
  [{ Start: 10_000 }, /within 10,000 units/],
  [{ Kind: 'PC' }, /Start is "61"/],
  [{ Abilities: 'Luck 12' }, /like "Str 13/],
  [{ Mount: 'a horse' }, /Mount is "a horse"/],
])('%j is refused with the fix', (cells, why) => {
  expect(edited(mixed, cells).problem).toMatch(why);
});

test('a row typed by hand needs few cells', () => {
  const cells = { ID: 'U9', Unit: 'Levy', Side: 'Town', Left: 40, Start: 50, 'Base HP': 4, AC: 10 };
  const typed = {
    ...cells,
    Attacks: 'club +2 melee (1d4)',
    Leaders: 'name: Reeve | hp: 9 | ac: 12',
  };
  expect(readUnit(layout5e, sourceOf(new Map(Object.entries(typed))))).toMatchObject({
    hp: 160,
    troops: [{ count: 50, creature: { name: 'Levy', speed: 30, proficiency: 2 } }],
    leaders: [{ hp: 9, leads: true, pc: false }],
  });
});

test.each(['=1+1', 'a | b; c, d: e', ' spaced ', '1/2', 'back\\slash'])(
  'a creature named %p keeps its name',
  (name) => {
    const troops = [
      { creature: guard },
      { creature: { ...guard, name }, count: 2, mount: { creature: { ...warhorse, name } } },
    ];
    const unit = {
      ...muster5e({ troops, leaders: [{ creature: { ...mage, name } }] }, 'Town'),
      id: 'U1',
    };
    expect(edited(unit, {})).toEqual(unit);
  },
);
