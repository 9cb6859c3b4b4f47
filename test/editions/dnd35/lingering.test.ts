import { openLibrary } from '../../../src/bestiary/library';
import { readEntries } from '../../../src/bestiary/read';
import { creature35, melee, OGRE, ORC, play35, troop, WIZARD } from '../../support/battle35';
import { END, expectExactOdds, gifted, underWay, use, waysOf } from './gifted';

const strike = { kind: 'strike', unit: 'U1', target: 'U2' };
const biter = (traits, size = 'Large', damage = '2') =>
  troop(gifted(creature35('Worm', size, 50, 12, [[melee('bite', 5, damage)]]), traits), 1);
const under = (unit, terms) => ({
  ...unit,
  effects: [{ name: 'Hold', rounds: null, count: null, ...terms }],
});
const held = (creature) => under(troop(creature, 1), { states: ['grappled'] });
const STOUT = { ...ORC, hp: 40 };

test('only a smaller creature that is held is swallowed, and it is hurt as its turn starts', () => {
  const worm = biter('Swallow Whole');
  const swallowed = play35(underWay(worm, held(STOUT)), strike, [15, 1]);
  const digested = play35(swallowed.battle, END, [1, 2, 1]);
  expect(digested.line).toContain('Swallow Whole deals 19.');
  expect(digested.units[1].hp).toBe(40 - 2 - 19);
  expect(play35(underWay(worm, troop(STOUT, 1)), strike, [15]).units[1].effects).toEqual([]);
  expect(play35(underWay(worm, held(OGRE)), strike, [15]).units[1].effects).toHaveLength(1);
});

test('blood is drained from one who is held, until it breaks free', () => {
  const bitten = play35(underWay(biter('Blood Drain'), held(STOUT)), strike, [15]);
  const drained = play35(bitten.battle, END, [3, 20]);
  expect(drained.line).toMatch(/Blood Drain deals 3\..*Blood Drain ends/);
  expect(drained.units[1].hp).toBe(35);
});

test('one that bleeds to death has no turn', () => {
  const battle = underWay(biter('Wounding'), troop({ ...ORC, hp: 3 }, 1), troop(OGRE, 1));
  const bled = play35(play35(battle, strike, [15]).battle, END);
  expect([bled.units[1].hp, bled.battle.turn]).toEqual([0, 'U3']);
});

test('partial concealment takes a fifth off a hit', () => {
  const blurred = under(troop(STOUT, 1), { states: ['partial concealment'] });
  const battle = underWay(biter('', 'Large', '1d2+9'), blurred);
  const { units, line } = play35(battle, strike, [15, 1]);
  expect(units[1].hp).toBe(32);
  expect(line).toContain('cut a fifth by concealment');
  expectExactOdds(battle, strike);
  const constant = underWay(battle.units[0], troop(gifted(STOUT, 'Constant Blur'), 1));
  expect(play35(constant, strike, [15, 1]).line).toContain('cut a fifth by Constant Blur');
});

test('cloudkill slays the weak only', () => {
  const wizard = troop(gifted(WIZARD, '', 'Spells (caster level 9, DC 14); Cloudkill'), 1);
  const on = (creature, faces) => {
    const battle = underWay(wizard, troop(creature, 1));
    return play35(battle, use(battle, 'Cloudkill'), faces).units[1].hp;
  };
  expect([on(ORC, [2]), on(STOUT, [])]).toEqual([0, 40]);
});

test("a metallic dragon's breaths share a wait, and it has spells", () => {
  const { creature } = readEntries(openLibrary('3.5e', () => ({ month: 1, day: 1 }))).find(
    ({ creature }) => creature.name === 'Brass Dragon, Adult',
  );
  const battle = underWay(troop(creature, 1), troop(STOUT, 1));
  const { battle: after, line } = play35(battle, use(battle, 'Sleep Breath'), [3, 2, 1]);
  expect(line).toContain('asleep for 7 rounds');
  expect(waysOf(after, 'Fire Breath')[0].left).toBe(0);
  expect(waysOf(after, 'Magic Missile')[0]).toMatchObject({ left: 7, power: { missiles: 4 } });
});
