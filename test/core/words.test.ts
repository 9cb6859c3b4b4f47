import { grouped, listed, troopName } from '../../src/core/words';

test.each([
  ['Orc', 'Orcs'],
  ['Dwarf, 1st-Level Warrior', 'Dwarves'],
  ['Human (warrior)', 'Humans'],
  ['Pikeman', 'Pikemen'],
  ['Sphinx of Lore', 'Sphinxes of Lore'],
  ['Harpy', 'Harpies'],
  ['Lizardfolk', 'Lizardfolk'],
  ['Pegasus', 'Pegasuses'],
  ['Guards', 'Guards'],
])('a troop of %s is called %s', (one, many) => expect(troopName(one)).toBe(many));

test('numbers and lists read as English', () => {
  expect([grouped(999), grouped(-1234567), grouped(1000.1234)]).toEqual([
    '999',
    '-1,234,567',
    '1,000.1234',
  ]);
  expect(listed(['a', 'b', 'c'])).toBe('a, b and c');
});
