import { openFile } from '../../support/host';

const file = openFile();

test.each([
  ['REGIMENT_CR', [25], 6],
  ['REGIMENT_CR', ['100', '½'], 10],
  ['REGIMENT_CR', [1_000_000, 0], 709],
  ['REGIMENT_HP', [25, 5], 125],
  ['REGIMENT_FACTOR', [25, '', ''], 6],
  ['REGIMENT_FACTOR', [25, 5, 91], 5],
  ['ARMOR_PIERCING', ['+9', 2], 23],
  ['ARMOR_PENALTY', [16, 14], 2],
])('the built %s%j is %i', (name, args, expected) => {
  expect(file.call(name, ...args)).toBe(expected);
});

test('a range is broadcast, with a bad row explained in its place', () => {
  expect(file.call('REGIMENT_HP', [[25], [''], [3], [100]], 5)).toEqual([
    [125],
    [''],
    [expect.stringMatching(/members must be a whole number, 4 or more/)],
    [500],
  ]);
});

test('members are limited', () => {
  expect(() => file.call('REGIMENT_CR', 1_000_001)).toThrow(/at most 1,000,000/);
});
