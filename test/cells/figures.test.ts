import { isErrorCell, parseCr, parseFeet, parseNumber, parseYesNo } from '../../src/cells/figures';

const calendar = (date) => ({ month: date.getUTCMonth() + 1, day: date.getUTCDate() });

test.each([
  [25, 25],
  [' +3 ', 3],
  ['−1', -1],
  ['1,050', 1050],
  ['1 050', 1050],
  ['1.050,5', 1050.5],
  ['1.000.000', 1e6],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['10.000', 10],
  ['２５', 25],
  ['', null],
  ['12 orcs', null],
  ['1,2,3', null],
  ['#N/A', null],
  [true, null],
  [Number.NaN, null],
])('the number in %p is %p', (cell, number) => {
  expect(parseNumber(cell)).toBe(number);
});

test.each([
  ['1/2', 0.5],
  ['½', 0.5],
  ['0,25', 0.25],
  [0.13, 1 / 8],
  [0.12, 1 / 8],
  ['.33', 1 / 3],
  [0.17, 1 / 6],
  [0, 0],
  ['CR 4 Brute (1,100 XP)', 4],
  ['1/8 (25 XP)', 1 / 8],
  ['10.000', 10],
  [new Date('2027-01-04Z'), 0.25],
  [new Date('2027-04-01Z'), 0.25],
  [new Date('2027-05-06Z'), null],
  ['2-Jan', 0.5],
  ['Jan-08', 1 / 8],
  ['1/4/2019', 0.25],
  ['2019-01-02', 0.5],
  [43467, null],
  [-1, null],
  ['1/0', null],
  ['3-5', null],
  ['450 XP', null],
  ['varies', null],
  ['', null],
])('the challenge rating in %p is %p', (cell, cr) => {
  expect(parseCr(cell, calendar)).toBe(cr);
});

test.each([
  [30, 30],
  ['30 ft.', 30],
  ['25ft', 25],
  ["30'", 30],
  ['9 m', 30],
  ['1,5 m', 5],
  ['6 squares', 30],
  ['2-1/2 ft.', 2.5],
  ['2½ ft.', 2.5],
  ['1/2 ft.', 0.5],
  ['1,200 ft.', 1200],
  ['far', null],
  ['', null],
])('the distance in %p is %p feet', (cell, feet) => {
  expect(parseFeet(cell)).toBe(feet);
});

test('yes and no are told from anything else', () => {
  expect([true, 'Y', 1, '✓', 'No', 0, '', 'maybe'].map(parseYesNo)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    null,
    null,
  ]);
});

test('an error cell is told from a name that starts with #', () => {
  expect(['#REF!', '#DIV/0!', '#1 Guard', 3].map(isErrorCell)).toEqual([true, true, false, false]);
});
