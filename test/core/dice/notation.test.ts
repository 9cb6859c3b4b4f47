import fc from 'fast-check';
import { makeDice, meanOf, parseDice, requireDice } from '../../../src/core/dice/notation';

test.each([
  ['2d4+4', '2d4+4'],
  ['1D4 − 1', '1d4-1'],
  ['d6', '1d6'],
  [' 1d8 + 1d6 + 2 - 1', '1d8+1d6+1'],
  ['2d4+4/18-20', '2d4+4'],
  ['1d10+6/19–20/×3', '1d10+6'],
  ['d%', '1d100'],
  ['7', '7'],
])('reads %s as %s', (typed, plain) => {
  expect(makeDice(parseDice(typed))).toBe(plain);
});

test.each(['', 'd', '2d', '2d0', '0d6', '1d6+', '1d6 2', '1d6-1d4', '1.5', 'fire', '1d6d6'])(
  'does not take "%s" for dice',
  (typed) => expect(parseDice(typed)).toBeNull(),
);

test('the mean of 2d4+4 is 9', () => expect(meanOf(parseDice('2d4+4'))).toBe(9));

test('dice past the limits are refused by the name of the field', () => {
  expect(makeDice(requireDice('1000d1000', 'Damage'))).toBe('1000d1000');
  expect(() => requireDice('600d6+401d4', 'Damage')).toThrow('Damage can have at most 1,000 dice');
  expect(() => requireDice('1d1001', 'Damage')).toThrow('1,000 sides');
  expect(() => requireDice('lots', 'Damage')).toThrow('Damage must be dice such as 2d4+4');
});

test('printed dice read back the same', () => {
  const upTo1000 = fc.integer({ min: 1, max: 1000 });
  const dice = fc.record({
    handfuls: fc.array(fc.record({ count: upTo1000, sides: upTo1000 }), { maxLength: 4 }),
    bonus: fc.integer({ min: -99, max: 99 }),
  });
  fc.assert(
    fc.property(dice, (given) => expect(parseDice(makeDice(given))).toEqual(given)),
    { seed: 1 },
  );
});
