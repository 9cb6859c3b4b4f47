import { answerRoll, nextDueRoll, withTypedRolls } from '../../../src/core/dice/physical';
import { seededDice } from '../../../src/core/dice/stream';

const by = { id: 'U1', name: 'Orcs' };

/** Four d4, each maximum rolled again: enough of a rule to need dice in two stages. */
function swing(table) {
  const dice = table(seededDice('swing'));
  const roll = { purpose: 'damage', by };
  return Array.from({ length: 4 }, () => {
    const face = dice.roll(4, roll);
    const again = face === 4 && !dice.isTotal(4, roll);
    return again ? face + dice.roll(4, { purpose: 'bonus', by }) : face;
  });
}

const answer = (typed, text) => answerRoll(typed, nextDueRoll(typed, swing), text);

test('asks for the dice, then for the bonus dice that their faces earn', () => {
  expect(nextDueRoll({}, swing)).toMatchObject({ purpose: 'damage', count: 4, sides: 4 });
  const damage = answer({}, '4 1, 4 2');
  expect(nextDueRoll(damage, swing)).toMatchObject({ purpose: 'bonus', count: 2 });
  const all = answer(damage, '3 2');
  expect(nextDueRoll(all, swing)).toBeNull();
  expect(swing(withTypedRolls(all))).toEqual([7, 1, 6, 2]);
});

test('a total is shared evenly and calls for no bonus dice', () => {
  const typed = answer({}, '15');
  expect(nextDueRoll(typed, swing)).toBeNull();
  expect(swing(withTypedRolls(typed))).toEqual([4, 4, 4, 3]);
});

test('a roll left to the add-on is the one that it would have rolled anyway', () => {
  const typed = { [nextDueRoll({}, swing).key]: 'auto' };
  expect(swing(withTypedRolls(typed))).toEqual(swing((dice) => dice));
});

test.each([
  ['1 2 3', 'That is 3 of the 4 dice needed.'],
  ['1 2 3 5', 'A d4 cannot show 5.'],
  ['3', '4d4 cannot total 3.'],
  ['four', 'Type whole numbers'],
  ['', 'Type whole numbers'],
])('refuses "%s"', (text, message) => expect(() => answer({}, text)).toThrow(message));

test.each([
  [undefined, 42],
  ['reroll', 42],
  ['bonus', 84],
])('a total of 7d6 with %s extras is at most %s', (extras, most) => {
  const due = { key: 'k', purpose: 'damage', by: { id: '', name: '' }, count: 7, sides: 6, extras };
  expect(answerRoll({}, due, `${most}`)).toEqual({ k: { total: most, count: 7 } });
  expect(() => answerRoll({}, due, `${most + 1}`)).toThrow(`7d6 cannot total ${most + 1}.`);
});
