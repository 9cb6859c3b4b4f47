import { startingUnits } from '../../../src/editions/dnd5e/rules/strength';
import { recruits5e } from '../../../src/editions/dnd5e/server/recruits';
import { orc } from '../../support/creatures5e';
import { openFile } from '../../support/host';

const file = openFile();

const BESTIARY = [
  ['Name', 'Edition', 'Size', 'HP', 'AC', 'CR', 'Speed', 'Melee', 'Melee Bonus', 'Melee Damage'],
  ['Orc', '3.5e', 'Medium', 5, 13, 0.5, 30, 'falchion', 4, '2d4+4'],
  ['Dwarf', '3.5e', 'Medium', 6, 16, 0.5, 20, 'waraxe', 3, '1d10+1'],
  ['Giant', '3.5e', 'Huge', 142, 23, 11, 50, 'morningstar', 22, '4d6+18'],
  ['Statue', '3.5e', 'Medium', 50, 40, 1, 20, 'slam', 0, '1d2'],
  ['Shade', '3.5e', 'Medium', 5, 10, 1, 20, 'touch', '', '1d6'],
  ['Rats', '3.5e', 'Tiny', 13, 14, 2, 15, 'swarm', '', '1d6'],
  ['Orc', '5e', 'Medium', 15, 13, 0.5, 30, 'greataxe', 5, '1d12+3'],
  ['Guard', '5e', 'Medium', 11, 16, 0.125, 30, 'spear', 3, '1d6+1'],
];

const FORD = [
  ['Horde', 'Orc', 40],
  ['Hold', 'Dwarf', 50],
];

const forecast = (armies, ...more) => file.call('REGIMENT_FORECAST', BESTIARY, armies, ...more);

test('it spills a header and a row a side, from 1,000 battles', () => {
  const [header, horde, hold, ...rest] = forecast(FORD);
  expect(header).toEqual(['Side', 'Win Chance', 'Margin', 'Survivors', 'Rounds']);
  expect([horde[0], hold[0], rest]).toEqual(['Horde', 'Hold', []]);
  expect(horde[1] + hold[1]).toBeCloseTo(1, 12);
  expect(horde[3]).toBeLessThan(40);
  expect(horde[4]).toBeGreaterThan(3);
  expect([header, horde, hold]).toEqual(forecast(FORD, 1000, 1));
});

test("by_unit gives each unit's chance to survive, and a PC's to fall", () => {
  const [header, ...rows] = forecast([...FORD, ['Hold', 'Statue', 'PC']], 50, 1, true);
  expect(header).toEqual(['Side', 'Unit', 'Survival Chance', 'Margin', 'Fall Chance']);
  const [orcs, pc] = ['Orcs', 'Statue'].map((name) => rows.find((row) => row[1] === name));
  expect(rows).toHaveLength(3);
  expect([orcs[2], orcs[4]]).toEqual([forecast([...FORD, ['Hold', 'Statue', 'PC']], 50)[1][1], '']);
  expect(pc[2] + pc[4]).toBeCloseTo(1, 12);
});

test('another seed gives another sample', () => {
  expect(forecast(FORD, 100, 'ford')).not.toEqual(forecast(FORD, 100, 2));
});

test('rows in another order give the very same figures', () => {
  const armies = [...FORD, ['Horde', 'Giant', 1], ['Hold', 'Dwarf', 200]];
  const [, ...sides] = forecast(armies, 50);
  expect(forecast([...armies].reverse(), 50).slice(1)).toEqual(sides.reverse());
});

test('mirror-image armies win equally, over 10,000 battles', () => {
  const [, [, chance, margin]] = forecast(
    [
      ['Red', 'Orc', 12],
      ['Blue', 'Orc', 12],
    ],
    10_000,
  );
  expect(margin).toBeCloseTo(0.0098, 3);
  expect(Math.abs(chance - 0.5)).toBeLessThan(margin);
});

test('armies as people type them read like clean ones', () => {
  const clean = forecast([...FORD, ['Hold', 'Dwarf', 8]], 50);
  const typed = [
    ['The ford', '', '', ''],
    ['Members', 'Side', 'Creature', 'Notes'],
    ['40', ' Horde ', 'orcs', 'angry'],
    ['', '', '', ''],
    [50, 'Hold', 'DWARF', ''],
    [8, '', 'Dwarves', 'same side'],
  ];
  expect(forecast(typed, 50)).toEqual(clean);
  expect(forecast([['Side', 'Creature', 'How many'], ...FORD, ['hold', 'Dwarf', 8]], 50)).toEqual(
    clean,
  );
});

test('the edition is the one that has every creature, and 5e members may be left out', () => {
  const armies = (orcs, guards) => [
    ['Horde', 'Orc', orcs],
    ['Town', 'Guard', guards],
  ];
  expect(forecast(armies('', ''), 50)).toEqual(forecast(armies(65, 90), 50));
});

test('a 5e row over the cap becomes regiments of even size', () => {
  const sizes = (members) =>
    recruits5e({ side: 'A', creature: orc, members }).own.map(startingUnits);
  expect([sizes(65), sizes(66), sizes(202)]).toEqual([[65], [33, 33], [50, 50, 51, 51]]);
});

test('a swarm needs no attack bonus, since it hits by itself', () => {
  const armies = [
    ['Vermin', 'Rats', 20],
    ['Hold', 'Dwarf', 1],
  ];
  expect(forecast(armies, 20).find(([side]) => side === 'Vermin')[1]).toBe(1);
});

test('a stalemate is reported as a draw', () => {
  const rows = forecast(
    [
      ['A', 'Statue', 8],
      ['B', 'Statue', 8],
    ],
    5,
  );
  expect(rows.slice(1).map((row) => row.slice(0, 2))).toEqual([
    ['A', 0],
    ['B', 0],
    ['Draw', 1],
  ]);
});

test('too much work is refused in advance, with a number of battles that would do', () => {
  const armies = ['A', 'B'].flatMap((side) => Array(5).fill([side, 'Orc', 10_000]));
  expect(() => forecast(armies, 10_000)).toThrow(
    /10,000 battles .* 30 seconds\. Set battles to [\d,]+ or fewer/,
  );
  const vast = ['A', 'B'].flatMap((side) => Array(200).fill([side, 'Orc', 10_000]));
  expect(() => forecast(vast)).toThrow(/Use fewer regiments/);
});

test.each([
  [
    [
      ['A', 'Orc', 40],
      ['a', 'Dwarf', 40],
    ],
    /two sides or more/,
  ],
  [
    [
      ['A', 'Orc', 40],
      ['B', 'Dwraf', 40],
    ],
    /^armies, row 2: .*Did you mean "Dwarf"/,
  ],
  [[['A', 'Orc', 'lots'], ...FORD], /^armies, row 1: Members must be a whole number .*"lots"/],
  [[...FORD, ['A', 'Orc', 10.5]], /^armies, row 3: Members must be a whole number/],
  [[...FORD, ['A', 'Orc', '#REF!']], /^armies, row 3: .* the error #REF!/],
  [[...FORD, ['A', 'Orc', '']], /^armies, row 3: A 3.5e regiment needs its number/],
  [[...FORD, ['A', 'Orc', 20_000]], /^armies, row 3: .*at most 10,000/],
  [[...FORD, ['A', 'Giant', 1e6]], /^armies, row 3: .*a battle holds 500/],
  [[...FORD, ['A', '', 4]], /^armies, row 3: The creature is blank/],
  [[['', 'Orc', 4], ...FORD], /^armies, row 1: The side is blank/],
  [[...FORD, ['A', 'Shade', 4]], /^armies, row 3: Shade has no attack bonus/],
  [[...FORD, ['A', 'Guard', 4]], /mixes 3.5e and 5e/],
  [[['A'], ['B']], /three columns/],
])('bad armies are refused with the row and the fix: %#', (armies, message) => {
  expect(() => forecast(armies)).toThrow(message);
});
