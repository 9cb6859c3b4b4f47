import { fitRow } from '../../src/bestiary/new-row';
import { makeRoutines } from '../../src/bestiary/notation/attack-line';
import { readPasted } from '../../src/bestiary/pasted';
import { writeBestiary } from '../../src/bestiary/write';
import { calendar, RAIDER_5E, RAIDER_35, RAIDER_PATHFINDER, read } from './support';

const creatureIn = (text) => readPasted(text, calendar).entry.creature;

const RAIDER_2024 = `Marsh Raider
Medium Humanoid, Neutral
AC 15 Initiative +0 (10)
HP 22 (4d8 + 4)
Speed 30 ft., Swim 30 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 15 +2 +2 Dex 10 +0 +0 Con 13 +1 +3
Int 7 −2 −2 Wis 12 +1 +1 Cha 7 −2 −2
Resistances Acid
Senses Passive Perception 11
CR 1/2 (XP 100; PB +2)
Actions
Multiattack. The raider makes one Bite attack and one Spear attack.
Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.
Spear. Melee or Ranged Attack Roll: +4, reach 5 ft. or range 20/60 ft. Hit: 5 (1d6 + 2) Piercing damage.`;

test.each([
  ['the 3.5e SRD', RAIDER_35],
  ['Pathfinder', RAIDER_PATHFINDER],
  ['3.5e on one line', RAIDER_35.split('\nCombat')[0].replace(/\s+/g, ' ')],
])('a block laid out as in %s is read whole', (_, text) => {
  const creature = creatureIn(text);
  expect(creature).toMatchObject({
    name: expect.stringMatching(/^Marsh Raider(, 1st-Level Warrior)?$/),
    edition: '3.5e',
    size: 'Medium',
    hp: 11,
    hitDice: 2,
    ac: 15,
    touchAc: 11,
    cr: 0.5,
    speed: 30,
    initiative: 1,
    baseAttack: 1,
    grapple: 3,
    space: 5,
    reach: 5,
    lightSensitive: true,
    abilities: { str: 14, cha: 10 },
    saves: { fort: 4, ref: 1, will: -1 },
    resistances: [{ type: 'acid', effect: 5 }],
  });
  expect(makeRoutines(creature.routines)).toBe(
    'club +3 melee (1d6+2) and bite -2 melee (1d4+1) or javelin +2 ranged (1d6+2, thrown, range 30 ft.)',
  );
});

const SCORES = /STR.*\n.*\n/;

test.each([
  ['the 2014 SRD', RAIDER_5E],
  ['the 2024 SRD', RAIDER_2024],
  [
    'a web page',
    RAIDER_5E.replace(
      SCORES,
      'STR\n15 (+2)\nDEX\n10 (+0)\nCON\n13 (+1)\nINT\n7 (-2)\nWIS\n12 (+1)\nCHA\n7 (-2)\n',
    ),
  ],
  [
    'Markdown',
    `## ${RAIDER_5E}`
      .replace(
        SCORES,
        '|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|\n|15 (+2)|10 (+0)|13 (+1)|7 (-2)|12 (+1)|7 (-2)|\n',
      )
      .replace(/^(Armor Class|Hit Points)/gm, '> - **$1**')
      .replace('Actions', '### Actions'),
  ],
  ['5e on one line', RAIDER_5E.replace(/\s+/g, ' ')],
])('a block laid out as in %s is read whole', (_, text) => {
  const creature = creatureIn(text);
  expect(creature).toMatchObject({
    name: 'Marsh Raider',
    edition: '5e',
    size: 'Medium',
    hp: 22,
    ac: 15,
    cr: 0.5,
    speed: 30,
    abilities: { str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7 },
    resistances: [{ type: 'acid', effect: 'resistant' }],
  });
  expect(creature.saves).toEqual({ con: 3 });
  expect(creature.routines[0].map(({ name }) => name)).toEqual(['bite', 'spear']);
});

test('anything but one whole block is refused', () => {
  expect(() => creatureIn('The orcs attack at dawn.')).toThrow('Paste a whole stat block');
  expect(() => creatureIn('Orc\nAC 12\nHP 9\nOgre\nAC 14\nHP 29')).toThrow('one at a time');
  expect(() => creatureIn('AC 12\nHP 9')).toThrow('name on the first line');
});

const hand = [
  ['Monster', 'AC', 'HP', 'Weapon', 'To Hit', 'Damage', 'Owner'],
  ['Guard', 16, 11, 'Spear', 3, '1d6+1', 'Ann'],
];
const TABLES = {
  'typed by hand': hand,
  'of 3.5e text': [
    ['name', 'size', 'hit_dice', 'armor_class', 'attack', 'full_attack', 'saves', 'environment'],
    [
      'Orc',
      'Medium',
      '1d8+1 (5 hp)',
      '13, touch 10',
      'Axe +4 melee (1d8)',
      'Axe +4 melee (1d8)',
      'Fort +3',
      'Hills',
    ],
  ],
  'of 5e text': [
    ['name', 'meta', 'Armor Class', 'Hit Points', 'STR', 'Challenge', 'Actions'],
    [
      'Rat',
      'Tiny beast, unaligned',
      '10',
      '1 (1d4)',
      2,
      '0 (10 XP)',
      'Bite. Melee Weapon Attack: +0 to hit. Hit: 1 damage.',
    ],
  ],
  'printed by BESTIARY': writeBestiary(read(hand)),
};

describe.each(Object.entries(TABLES))('in a table %s', (_, grid) => {
  test.each([RAIDER_35, RAIDER_5E])(
    'a pasted row loses nothing and changes no other (%#)',
    (text) => {
      const block = readPasted(text, calendar);
      const { cells, added } = fitRow(grid, block, calendar, []);
      const grown = [
        [...grid[0], ...added],
        ...grid.slice(1).map((row) => [...row, ...added.map(() => '')]),
        cells,
      ];
      expect(read(grown).map(({ creature }) => creature)).toEqual([
        read(grid)[0].creature,
        block.entry.creature,
      ]);
      for (const words of text.match(/Warm marshes|Raiders wait|Reed Walker|Duck|poisoned/g)) {
        expect(cells.join()).toContain(words);
      }
      expect(fitRow(grown, block, calendar, [])).toMatchObject({ entry: { row: 2 }, added: [] });
    },
  );
});

describe.each(Object.entries(TABLES))(
  'in a table %s, what cannot be read is kept and noted',
  (_, grid) => {
    test.each([
      [RAIDER_35.replace('bite –2 melee (1d4+1)', 'bite –2 melee (ld8+1)'), 'ld8'],
      [RAIDER_PATHFINDER.replace(/Melee.*/, 'Melee club +3 (ld8+2)'), 'ld8'],
      [RAIDER_PATHFINDER.replace('hp 11 (2d8+2)', 'hp 1O'), '1O'],
      [RAIDER_PATHFINDER.replace('Reach 5 ft.', 'Reach 5 ft. (10 ft. with tail)'), 'with tail'],
      [RAIDER_5E.replace('Resistances acid', 'Resistances acid, fier'), 'fier'],
    ])('%#', (text, slip) => {
      const { cells, entry } = fitRow(grid, readPasted(text, calendar), calendar, []);
      expect(cells.join()).toContain(slip);
      expect(entry.notes.map((note) => note.text).join()).toContain(slip);
    });
  },
);

test("a pasted row uses the table's own columns", () => {
  const { cells } = fitRow(hand, readPasted(RAIDER_5E, calendar), calendar, []);
  expect(cells.slice(0, 7)).toEqual(['Marsh Raider', 15, 22, 'bite', 4, '1d6+2', '']);
});
