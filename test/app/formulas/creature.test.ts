import { starterRows } from '../../../src/app/sheets/starter';
import { openFile } from '../../support/host';

const file = openFile();
const bestiary = starterRows('3.5e');
const creature = (name, field) => file.call('CREATURE', bestiary, name, field);

test('a column of names and a row of headers give what BESTIARY does', () => {
  const [headers, ...rows] = file.call('BESTIARY', bestiary);
  const names = rows.map(([name]) => [name]);
  expect(creature(names, [headers])).toEqual(rows);
});

test("a field may be in any case, or go by another bestiary's header", () => {
  const fields = ['hp', 'Hit Points', 'Armour Class', 'touch ac', 'Challenge Rating', 'Strength'];
  expect(creature('troll', [fields])).toEqual([[63, 63, 16, 11, 5, 23]]);
});

test('a bad name or field is named in its own cell, and a blank stays blank', () => {
  expect(creature([['Trol'], [''], ['Orc']], 'HP')).toEqual([
    [expect.stringContaining('Did you mean "Troll"')],
    [''],
    [5],
  ]);
  expect(() => creature('Orc', 'Shoe size')).toThrow('field must be a header of BESTIARY');
});
