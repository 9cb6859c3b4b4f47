import { odds35 } from '../../../src/editions/dnd35/rules/odds';
import { creature35, play35, ranged, troop } from '../../support/battle35';
import { expectExactOdds, gifted, underWay } from './gifted';

const thrower = (size, weapon = 'rock') =>
  creature35('Hurler', size, 100, 10, [[ranged(weapon, 30, '9', { range: 120 })]]);
const giant = (trait = 'Rock Catching') =>
  gifted(creature35('Giant', 'Large', 100, 10, [], { saves: { fort: 0, ref: 4, will: 0 } }), trait);
const hurl = { kind: 'strike', unit: 'U1', target: 'U2', distance: 60 };

test.each([
  ['Large', 'Rock Catching', 11],
  ['Huge', 'Rock Catching', 16],
  ['Huge', 'Rock Catching (4)', 12],
])("a %s thrower's rock is stopped by %s on %i", (size, trait, face) => {
  const battle = underWay(troop(thrower(size), 1), troop(giant(trait), 1));
  const caught = play35(battle, hurl, [10, face]);
  expect(caught.line).toContain('Rock Catching stops 1 of 1, and 9 of that damage.');
  expect(caught.units[1].hp).toBe(100);
  expect(play35(battle, hurl, [10, face - 1]).units[1].hp).toBe(91);
});

test('a javelin is not caught', () => {
  const battle = underWay(troop(thrower('Large', 'javelin'), 1), troop(giant(), 1));
  expect(play35(battle, hurl, [10]).units[1].hp).toBe(91);
});

test('each hit of a volley has its save, and the odds count them', () => {
  const battle = underWay(troop(thrower('Large'), 8), troop(giant(), 8));
  const volley = { kind: 'volley', unit: 'U1', distance: 60, targets: [{ id: 'U2', squares: 2 }] };
  expect(play35(battle, volley, [11, 10]).units[1].hp).toBe(791);
  expect(odds35(battle, volley)[0].expected).toBeCloseTo(9);
  expectExactOdds(underWay(troop(thrower('Large'), 1), troop(giant(), 1)), hurl);
});
