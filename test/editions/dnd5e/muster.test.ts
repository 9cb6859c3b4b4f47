import { attempt } from '../../../src/core/problem';
import { arithmeticOf, spendingOf } from '../../../src/editions/dnd5e/rules/arithmetic';
import { budgetOf } from '../../../src/editions/dnd5e/rules/budget';
import { mountSeats } from '../../../src/editions/dnd5e/rules/cost';
import { hexesOf } from '../../../src/editions/dnd5e/rules/march';
import { muster5e, regiment5e } from '../../../src/editions/dnd5e/rules/muster';
import {
  attackModifier,
  defenceModifier,
  lacking5e,
  profileOf,
} from '../../../src/editions/dnd5e/rules/profile';
import { regimentBlock, statBlock5e } from '../../../src/editions/dnd5e/rules/stat-block';
import {
  fighter,
  goblin,
  guard,
  horse,
  knight,
  mage,
  melee,
  ogre,
  orc,
  pikeman,
  ranged,
  spider,
  warhorse,
  wizard,
  worg,
} from '../../support/creatures5e';

const foot = (creature, leaders) => budgetOf({ troops: [{ creature }], leaders });
const mounted = (creature, mount, hardCap) => budgetOf({ troops: [{ creature, mount }] }, hardCap);
const problemOf = (work) => attempt(work).problem;

test('case 38: foot regiments round down to a five', () => {
  expect([guard, orc, ogre, goblin].map((creature) => foot(creature).units)).toEqual([
    90, 65, 15, 140,
  ]);
});

test('case 39: a caster costs double, and keeps its hit points', () => {
  expect(foot(mage)).toMatchObject({ troops: [{ cost: 80 }], units: 10 });
  expect(regiment5e(mage, 'Town').hp).toBe(400);
});

test('case 40: PCs and leaders are paid for first', () => {
  expect(foot(guard, [fighter])).toMatchObject({ units: 85, spent: 979 });
  expect(foot(guard, [wizard, { creature: knight }])).toMatchObject({ units: 80, spent: 996 });
});

test('case 41: mounted regiments round up past the cap, and say so', () => {
  const budget = mounted(knight, { creature: warhorse });
  expect(budget).toMatchObject({ troops: [{ cost: 71 }], units: 15, spent: 1065 });
  expect(spendingOf(budget)).toBe('1,065 of 1,000 hp, 65 over');
});

test('case 42: goblins on worgs', () => {
  expect(mounted(goblin, { creature: worg })).toMatchObject({
    troops: [{ cost: 33 }],
    units: 30,
    spent: 990,
  });
});

test('case 43: each rider is paid for', () => {
  expect(mounted(goblin, { creature: spider, riders: 3 })).toMatchObject({
    units: 25,
    spent: 1175,
  });
  expect(mounted(goblin, { creature: spider, riders: 2 })).toMatchObject({
    units: 25,
    spent: 1000,
  });
});

test('case 44: a mount that does not fight costs by speed', () => {
  expect(mounted(guard, { creature: horse, fights: false })).toMatchObject({
    troops: [{ cost: 35 }],
    units: 30,
    spent: 1050,
    notes: ['Riding Horse would be cheaper as a fighting mount: 13, not 24.'],
  });
});

test('case 45: fewer than five are not rounded, and none is refused', () => {
  expect([200, 256].map((hp) => foot({ ...guard, hp }).units)).toEqual([5, 3]);
  expect(problemOf(() => foot({ ...guard, hp: 1001 }))).toMatch(
    /none fit in 1,000 hp.*lone creature/,
  );
  expect(mounted(guard, { creature: horse, cost: 289 }).units).toBe(3);
});

test('case 46: one kind is fixed and the other fills the budget', () => {
  const budget = budgetOf({ troops: [{ creature: guard }, { creature: mage, count: 4 }] });
  expect(budget).toMatchObject({ troops: [{ count: 61 }, { count: 4 }], units: 65, spent: 991 });
  const reversed = budgetOf({ troops: [{ creature: mage, count: 4 }, { creature: guard }] });
  expect(reversed.troops.map(({ count }) => count)).toEqual([4, 61]);
  expect(arithmeticOf(budget)).toEqual([
    'Mage 40 × 2 (caster) = 80 a unit, × 4 = 320',
    'Guard 11 a unit',
    '(1,000 − 320) ÷ 11 = 61 units, + 4 = 65',
  ]);
});

test('case 47: seats go by primes', () => {
  const pairs = [
    ['Small', 'Large'],
    ['Medium', 'Large'],
    ['Small', 'Huge'],
    ['Small', 'Gargantuan'],
    ['Medium', 'Medium'],
  ];
  expect(pairs.map(([rider, mount]) => mountSeats(rider, mount))).toEqual([3, 2, 5, 7, 0]);
});

test('case 48: Armor Class is read as an ability score', () => {
  expect([8, 9, 11, 15, 16, 18].map(defenceModifier)).toEqual([-1, -1, 0, 2, 3, 4]);
});

test('case 62: a hex for each 10 feet', () => {
  const hexes = [25, 30, 50, 60].map((speed) => hexesOf(regiment5e({ ...guard, speed }, 'Town')));
  expect(hexes).toEqual([2, 3, 5, 6]);
});

test('house rule B3: under a hard cap mounted regiments round down', () => {
  expect(mounted(knight, { creature: warhorse }, true)).toMatchObject({ units: 10, spent: 710 });
  expect(mounted(goblin, { creature: spider, riders: 3 }, true).spent).toBe(940);
  expect(mounted(goblin, { creature: worg }, true).units).toBe(30);
});

test('fewer may be fielded, and more only if the DM overrules', () => {
  expect(regiment5e(guard, 'Town', 7).hp).toBe(77);
  expect(attempt(() => regiment5e(guard, 'Town', 91))).toEqual({
    problem: 'The 1,000 hp budget allows this regiment at most 90 units, not 91.',
    rule: 'B2',
  });
  expect(muster5e({ troops: [{ creature: guard, count: 200 }], overrule: true }, '').hp).toBe(2200);
});

test.each([
  [{ troops: [{ creature: guard, count: 2.5 }] }, /whole number/],
  [{ troops: [{ creature: guard, count: 10_001 }] }, /at most 10,000 units/],
  [{ troops: [{ creature: guard }, { creature: mage }] }, /Give a number for one/],
  [{ troops: [{ creature: guard }, { creature: mage, count: 13 }] }, /none fit in the 0 hp left/],
  [{ troops: [{ creature: guard, mount: { creature: orc } }] }, /must be larger/],
  [{ troops: [{ creature: guard, mount: { creature: spider, riders: 3 } }] }, /from 1 to 2/],
  [{ troops: [{ creature: { ...guard, size: null }, mount: { creature: worg } }] }, /no size/],
  [{ troops: [{ creature: { ...guard, hp: null, ac: null } }] }, /no hit points or Armor Class/],
])('a plan that cannot be fielded is refused with the reason: %#', (plan, why) => {
  expect(problemOf(() => muster5e(plan, 'Town'))).toMatch(why);
});

test('size is asked for only where there is a mount', () => {
  const bare = { ...guard, size: null, ac: null };
  expect([lacking5e(bare), lacking5e(bare, true)]).toEqual([['ac'], ['ac', 'size']]);
});

test('reach comes from the weapon, and can be switched', () => {
  const named = { ...guard, routines: [[melee('Halberd', 3, '1d10', '')]] };
  expect([guard, pikeman, named].map((creature) => regiment5e(creature, '').reach)).toEqual([
    false,
    true,
    true,
  ]);
  expect(muster5e({ troops: [{ creature: pikeman }], reach: false }, '').reach).toBe(false);
});

test('a mount gives the speed, and a mixed regiment has the slower', () => {
  const riders = { creature: knight, count: 2, mount: { creature: warhorse } };
  expect(hexesOf(muster5e({ troops: [riders] }, ''))).toBe(6);
  expect(hexesOf(muster5e({ troops: [riders, { creature: guard }] }, ''))).toBe(3);
});

describe('B8: the attack modifier', () => {
  const modifier = (creature, attack, printed = false) =>
    attackModifier(profileOf(creature), attack, printed);

  test('is the printed to-hit less proficiency, whichever ability gives it', () => {
    expect(modifier(goblin, melee('Scimitar', 4, '1d6', ''))).toBe(2);
    expect(modifier(mage, melee('Staff', 6, '1d6', ''))).toBe(3);
    expect(modifier({ ...orc, abilities: {} }, melee('Axe', 9, '1d6', ''))).toBe(7);
  });

  test('falls back on Strength or Dexterity when no ability explains it', () => {
    expect(modifier(orc, melee('Axe', 9, '1d6', ''))).toBe(3);
    expect(modifier(orc, ranged('Bow', 9, '1d6', '', 80, 320))).toBe(1);
    expect(modifier(orc, melee('Axe', null, '1d6', ''))).toBe(3);
  });

  test('house rule B8: is the printed to-hit', () => {
    expect(modifier(orc, melee('Axe', 9, '1d6', ''), true)).toBe(9);
    expect(modifier(orc, melee('Axe', null, '1d6', ''), true)).toBe(5);
  });
});

const linesOf = ({ sections }) =>
  Object.fromEntries(sections.flat().map(({ label, text }) => [label, text]));

test('a stat block with no count has the most allowed', () => {
  const block = statBlock5e(orc);
  expect(block).toMatchObject({ title: 'Orcs', rating: '65 units' });
  expect(linesOf(block)).toMatchObject({
    'Hit Points': '975 (15 a unit)',
    Defence: '+1 (AC 13)',
    Speed: '3 hexes (30 ft.)',
    Melee: 'Greataxe +3 (1d12+3 slashing)',
    Ranged: 'Javelin +3 (1d6+3 piercing, range 30/120 ft.)',
    Rout: expect.stringMatching(/^At 21 units or fewer: Charisma \+0/),
  });
});

test('a mounted block lists each seat and the mount', () => {
  const block = regimentBlock({
    troops: [{ creature: goblin, mount: { creature: spider, riders: 2 } }],
  });
  expect(linesOf(block)).toMatchObject({
    'Melee (Goblin)': '2 × Scimitar +2 (1d6+2 slashing)',
    'Melee (Giant Spider)': 'Bite +3 (1d8+3 piercing)',
    Charge: '+4 to attack and damage, rerolling 1s and 2s',
  });
});
