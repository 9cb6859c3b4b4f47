import { openFile } from '../../support/host';

const file = openFile();

test.each([
  ['REGIMENT_SIZE', [11], 90],
  ['REGIMENT_SIZE', [40, true], 10],
  ['REGIMENT_SIZE', ['52', 'no', 19], 15],
  ['REGIMENT_SIZE', [7, false, 26, 3], 25],
  ['REGIMENT_SIZE', [11, '', '', '', 116], 80],
  ['REGIMENT_SIZE', [256], 3],
  ['REGIMENT_SIZE', [1.1 * 100], 5],
  ['MOUNT_COST', [19], 19],
  ['MOUNT_COST', [13, false, 60, 30], 24],
  ['MOUNT_COST', [13, false, '60 ft.', '9 m'], 24],
  ['MOUNT_COST', [13, false, 90, 5], 0],
  ['MOUNT_SEATS', ['small', 'Large'], 3],
  ['MOUNT_SEATS', ['Large', 'Medium'], 0],
])('%s of %j is %p', (name, args, expected) => {
  expect(file.call(name, ...args)).toBe(expected);
});

test.each([
  ['REGIMENT_SIZE', [1001], /costs 1001.*lone creature/],
  ['REGIMENT_SIZE', [11, false, 0, 1, 995], /only 5\. Lower leaders_cost/],
  ['REGIMENT_SIZE', [7, false, 0, 3], /need a mount_cost/],
  ['REGIMENT_SIZE', [0], /hp must be/],
  ['MOUNT_COST', [13, false], /mount_speed is needed/],
  ['MOUNT_SEATS', ['Small', 'pony'], /mount_size must be a size/],
])('%s of %j names the fix', (name, args, why) => {
  expect(() => file.call(name, ...args)).toThrow(why);
});

test('a range gives a row each, and a bad row stays in its own', () => {
  expect(file.call('REGIMENT_SIZE', [[11], [''], [2000], [15]])).toEqual([
    [90],
    [''],
    [expect.stringContaining('costs 2000')],
    [65],
  ]);
});
