import { candidatesOf, searchOver } from '../../src/ui/bestiary/search';

const names = [
  'Half-Orc',
  'Orca',
  'Orc, 1st-Level Warrior',
  'Sorcerer',
  'Giant, Hill',
  'Goblin',
  'Hobgoblin',
  'Élémentaire',
  'Гоблин',
  'Dwarf',
  'Wolf, Dire',
  'Wolf',
  'Hell Hound',
  'Stork',
];
const listed = [...names.map((name) => [name, '3.5e']), ['Goblin Boss', '5e']];
const search = searchOver(candidatesOf([{ listed }]));
const found = (typed, edition?) => search(typed, edition).best.map((each) => each.listed[0]);

test('the nearest name comes first', () => {
  expect(found('orc')).toEqual(['Orc, 1st-Level Warrior', 'Orca', 'Half-Orc', 'Sorcerer']);
});

test.each([
  ['hill giant', 'Giant, Hill'],
  ['gaint hil', 'Giant, Hill'],
  ['gobiln', 'Goblin'],
  ['boglin', undefined],
  ['hoblin', 'Goblin'],
  ['goblins', 'Goblin'],
  ['orcs', 'Orc, 1st-Level Warrior'],
  ['ork', 'Orc, 1st-Level Warrior'],
  ['dwarves', 'Dwarf'],
  ['wolves', 'Wolf'],
  ['dire wolves', 'Wolf, Dire'],
  ['direwolf', 'Wolf, Dire'],
  ['hellhound', 'Hell Hound'],
  ['hellhounds', 'Hell Hound'],
  ['element', 'Élémentaire'],
  ['гобл', 'Гоблин'],
  ['(*\\', 'Half-Orc'],
  ['dragon', undefined],
])('%s finds %s', (typed, name) => {
  expect(found(typed)[0]).toBe(name);
});

test("the battle's edition comes first, and the other is still listed", () => {
  expect(found('goblin', '5e')).toEqual(['Goblin Boss', 'Goblin', 'Hobgoblin']);
});
