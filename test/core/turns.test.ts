import { emptyBattle, recruitOf } from '../../src/core/battle';
import { byInitiative, rollInitiative } from '../../src/core/initiative';
import { dnd35 } from '../../src/editions/dnd35';
import { scriptedDice } from '../support/dice';

const unit = (n, more = {}) => ({
  ...recruitOf(`Unit ${n}`, 'Red', 0),
  id: `U${n}`,
  hp: 1,
  ...more,
});

function rolled(battle, ...faces) {
  const play = { battle: { ...emptyBattle('3.5e', 1), ...battle }, events: [], rules: dnd35 };
  const dice = scriptedDice(...faces);
  const rolling = { ...play, dice };
  rollInitiative(rolling);
  dice.done();
  return [...rolling.battle.units].sort(byInitiative).map((u) => [u.id, u.initiative]);
}

test('ties are rolled off until they break, whatever the order of rows', () => {
  const units = [unit(1), unit(2, { initiativeBonus: 2 }), unit(10)];
  const expected = [
    ['U10', 20],
    ['U2', 14.0509],
    ['U1', 14.0503],
  ];
  expect(rolled({ units }, 14, 12, 20, 5, 5, 3, 9)).toEqual(expected);
  expect(rolled({ units: units.reverse() }, 14, 12, 20, 5, 5, 3, 9)).toEqual(expected);
});

test('a typed initiative is kept, and only a newcomer rolls in mid-battle', () => {
  const units = [unit(1, { initiative: 9 }), unit(2, { initiative: 9 }), unit(3)];
  expect(rolled({ round: 2, units }, 12)).toEqual([
    ['U3', 12],
    ['U1', 9],
    ['U2', 9],
  ]);
});
