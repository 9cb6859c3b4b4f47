import fc from 'fast-check';
import { findCreature } from '../../src/bestiary/find';
import { makeRoutines, parseRoutines } from '../../src/bestiary/notation/attack-line';
import { makeResistances } from '../../src/bestiary/notation/resistances';
import { openBestiary } from '../../src/bestiary/table';
import { BESTIARY_HEADERS, MATCHABLE_HEADERS, writeBestiary } from '../../src/bestiary/write';
import { attempt } from '../../src/core/problem';
import { anyResistance, anyRoutine } from './arbitraries';
import { calendar, RAIDER_5E, RAIDER_35, read, readOne } from './support';

const summary = (grid, match?) =>
  read(grid, match).map(({ creature: { name, hp, ac } }) => `${name} ${hp} ${ac}`);

describe('a layout', () => {
  test('may have a title, gaps, and headers that come again in another order', () => {
    const grid = [
      ['', 'Monsters of the marsh', '', '', ''],
      ['', '', '', '', ''],
      ['', 'ARMOUR CLASS (AC)', '', 'Monster Name', 'hit_points'],
      ['', 13, '', 'Orc', 5],
      ['', '', '', '', ''],
      ['', 'ARMOUR CLASS (AC)', '', 'Monster Name', 'hit_points'],
      ['', 15, '', 'Goblin', 4],
      ['Name', 'HP', 'AC', '', ''],
      ['Ogre', 29, 16, '', ''],
    ];
    expect(summary(grid)).toEqual(['Orc 5 13', 'Goblin 4 15', 'Ogre 29 16']);
  });

  test.each([
    [[['Name', 'HP', 'Melee', 'Bonus', 'Damage', 'Ranged', 'Bonus', 'Damage']]],
    [[['Name', 'HP', 'Weapon', 'To Hit', 'Damage', 'Weapon', 'To Hit', 'Damage']]],
    [
      [
        ['Name', 'HP', 'Melee', '', '', 'Ranged', '', ''],
        ['', '', 'Weapon', 'Bonus', 'Damage', 'Weapon', 'Bonus', 'Damage'],
      ],
    ],
  ])('may group the columns of each attack: %j', (headers) => {
    const [{ creature }] = read([...headers, ['Orc', 5, 'Axe', 4, '1d8', 'Sling', 1, '1d4']]);
    expect(makeRoutines(creature.routines)).toBe(
      'axe +4 melee (1d8) or sling +1 ranged (1d4, range 50 ft.)',
    );
  });

  test('may leave the header of the names blank', () => {
    expect(
      summary([
        ['', 'AC', 'HP'],
        ['Orc', 13, 5],
      ]),
    ).toEqual(['Orc 5 13']);
  });

  const dutch = [
    ['Beestenboek', '', '', ''],
    ['Naam', 'Leven', 'PK', 'Maat'],
    ['Orque', 5, 13, 'M'],
  ];

  test('with no known headers is refused with those seen and those needed', () => {
    expect(() => read(dutch)).toThrow(/with Name and .* HP, AC.*"Naam", "Leven", "PK" and "Maat"/);
  });

  test('can be matched by hand', () => {
    const match = [
      ['Naam', 'Name'],
      ['Leven', 'HP'],
      ['PK', 'AC'],
      ['Maat', 'Size'],
    ];
    expect(read(dutch, match)[0].creature).toMatchObject({
      name: 'Orque',
      hp: 5,
      ac: 13,
      size: 'Medium',
    });
  });

  test.each([
    ['Nom', 'Taille', 'PV', 'CA', 'FP', 'VD', 'For', 'Corps à corps'],
    ['Name', 'Größe', 'TP', 'RK', 'HG', 'Bewegungsrate', 'ST', 'Nahkampf'],
    ['Nombre', 'Tamaño', 'PG', 'CA', 'VD', 'Velocidad', 'Fue', 'Ataque'],
    ['Nome', 'Taglia', 'Punti Ferita', 'CA', 'GS', 'Velocità', 'For', 'Attacco'],
    ['Nome', 'Tamanho', 'Pontos de Vida', 'CA', 'ND', 'Deslocamento', 'Força', 'Ataques'],
  ])('may be in another language: %s %s %s', (...headers) => {
    const [{ creature }] = read([headers, ['Ogro', 'G', 29, 16, 3, '9 m', 21, 'clava +8 (2d8+7)']]);
    expect(creature).toMatchObject({
      name: 'Ogro',
      size: 'Large',
      hp: 29,
      ac: 16,
      cr: 3,
      speed: 30,
      abilities: { str: 21 },
      attacks: [{ bonus: 8 }],
    });
  });

  test('in English keeps its own abbreviations', () => {
    expect(readOne({ HP: undefined, HD: '2d8 (9 hp)', PG: 212 }).hp).toBe(9);
  });

  test('reads every header that is offered for matching', () => {
    const { layout } = openBestiary([MATCHABLE_HEADERS], calendar);
    expect(layout.columns.map(({ header }) => header)).toEqual(MATCHABLE_HEADERS);
  });

  test('is refused past 50,000 creatures, but not for blank rows', () => {
    const rows = (count, row) => [['Name', 'HP'], ...Array(count).fill(row)];
    expect(() => read(rows(50_001, ['Orc', 5]))).toThrow('at most 50,000');
    expect(read(rows(60_000, ['', '']))).toEqual([]);
  });

  test('keeps every row, each with notes that name its cell', () => {
    const entries = read([
      ['Name', 'Size', 'HP', 'AC', 'Attack', 'Edition'],
      ['Orcs and kin', '', '', '', '', ''],
      ['Orc', 'M', '#N/A', 13, 'Axe +1 (1d8)', 3.5],
      ['', 'M', 5, 13, 'Axe +1 (1d8)', 3.5],
      ['orc', 'M', 5, 13, 'Axe +1 (1d8)', 3.5],
      ['Orc', 'M', 15, 13, 'Axe +5 (1d12)', '5th'],
    ]);
    expect(entries.map(({ notes }) => notes.map(({ cell, text }) => `${cell} ${text}`))).toEqual([
      [expect.stringMatching(/^A2 .*heading/)],
      ['C3 HP: the cell shows the error "#N/A".'],
      ['A4 Name: the cell is blank.'],
      [expect.stringMatching(/^A5 .*same name/)],
      [],
    ]);
  });
});

test.each([
  [{ Actions: 'Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 1 Piercing damage.' }, '5e'],
  [{ Type: 'monstrosity' }, '5e'],
  [{ CR: 2, XP: 450 }, '5e'],
  [{ 'Legendary Actions': '' }, '5e'],
  [{ CR: 2, XP: 600 }, '3.5e'],
  [{ Fort: 3 }, '3.5e'],
  [{ Type: 'Magical Beast' }, '3.5e'],
  [{ Fort: 3, Edition: 'D&D 5E' }, '5e'],
  [{ Senses: 'passive Perception 10', System: 'Pathfinder' }, '3.5e'],
])('%j is a sign of %s', (cells, edition) => {
  expect(readOne(cells)).toMatchObject({ edition, notes: expect.not.stringContaining('Edition') });
});

describe('the signs of an edition are weighed', () => {
  const editionsOf = (headers, rows) =>
    read([['Name', 'HP', ...headers], ...rows.map((row, i) => [`Troop ${i}`, 5, ...row])]).map(
      ({ creature, notes }) =>
        creature.edition + (notes.some(({ text }) => text.startsWith('Edition')) ? '?' : ''),
    );

  test.each(['Beast', 'Fiend'])('one %s turns no table', (type) => {
    expect(editionsOf(['Type'], [['Humanoid'], [type], ['Giant']])).toEqual([
      '3.5e?',
      '3.5e?',
      '3.5e?',
    ]);
  });

  test('hints decide, with a note', () => {
    expect(editionsOf(['Type'], [['Beast'], ['Beast'], ['Giant']])).toEqual(['5e?', '5e?', '5e?']);
    expect(editionsOf(['Feats'], [['Dodge']])).toEqual(['3.5e?']);
  });

  test('what the rows say outweighs a header that hints', () => {
    expect(
      editionsOf(
        ['Feats', 'Saves'],
        [
          ['Keen Smell', 'CON, WIS'],
          ['', 'Dex +4'],
        ],
      ),
    ).toEqual(['5e', '5e']);
  });

  test('signs of both are thin', () => {
    expect(editionsOf(['Fort', 'Type'], [[3, 'Fiend']])).toEqual(['5e?']);
  });
});

test('a table with no sign is taken as 3.5e, with a note', () => {
  expect(readOne({})).toMatchObject({
    edition: '3.5e',
    notes: expect.stringContaining('3.5e is assumed'),
  });
});

describe('finding a creature by name', () => {
  const names = ['Orc, 1st-Level Warrior', 'Giant, Hill', 'Giant, Frost', 'Dwarf', 'Goblin'];
  const rows = [...names.map((name) => [name, 5, '3.5e']), ['Goblin', 7, '5e']];
  const bestiary = openBestiary([['Name', 'HP', 'Edition'], ...rows], calendar);
  const find = (name, edition?) => findCreature(bestiary, name, edition).row;

  test('forgives case, order, a plural and a subtitle', () => {
    expect([' ORC ', 'hill giant', 'Dwarves', 'Goblin'].map((name) => find(name))).toEqual([
      1, 2, 4, 5,
    ]);
  });

  test('chooses between editions', () => {
    expect([find('Goblin (5e)'), find('Goblin', '5e'), find('Dwarf', '5e')]).toEqual([6, 6, 4]);
  });

  test('suggests, and never guesses', () => {
    expect(() => find('Gobiln')).toThrow('Did you mean "Goblin"?');
    expect(() => find('Giant')).toThrow('"Giant, Hill" or "Giant, Frost"');
    expect(() => find('Dragon')).toThrow('no creature named "Dragon". Check');
  });
});

describe('what BESTIARY prints', () => {
  const maybe = (arbitrary) => fc.oneof(fc.constant(''), arbitrary);
  const anyRow = fc.record({
    Name: fc.string({ minLength: 1 }).map((text) => `A${text}`),
    Edition: fc.constantFrom('3.5e', '5e'),
    Size: maybe(fc.constantFrom('Small', 'Large giant, neutral')),
    HP: maybe(fc.constantFrom(7, '2d8+3', 'lots')),
    AC: maybe(fc.constantFrom(12, '15 (+2 hide), touch 9, flat-footed 14')),
    CR: maybe(fc.constantFrom(0, '1/3', 12)),
    Speed: maybe(fc.constantFrom(30, '9 m', 'fly 60 ft.')),
    Str: maybe(fc.integer({ min: 1, max: 30 })),
    Saves: maybe(fc.constantFrom('Fort +3, Will -1', 'Dex +5')),
    Attack: fc.array(anyRoutine, { maxLength: 3 }).map(makeRoutines),
    Actions: maybe(fc.constant(RAIDER_5E.split('Actions\n')[1].replace(/\n(?=[a-z\d])/g, ' '))),
    Resistances: fc.array(anyResistance, { maxLength: 3 }).map(makeResistances),
    SQ: maybe(
      fc.constantFrom('DR 5/magic, scent', 'immunity to fire, light sensitivity', 'Spells'),
    ),
  });

  test('reads back as the same creature, and its attacks fit a battle cell', () => {
    fc.assert(
      fc.property(anyRow, (row) => {
        const entries = read([Object.keys(row), Object.values(row)]);
        const { creature } = entries[0];
        expect(read(writeBestiary(entries))[0].creature).toEqual(creature);
        expect(parseRoutines(makeRoutines(creature.routines))).toEqual(creature.routines);
      }),
      { seed: 6, numRuns: 400 },
    );
  });

  test('can be edited by hand: a figure in its own column wins, with a note', () => {
    const entries = read([
      ['Name', 'HP', 'Attack'],
      ['Giant', 99, 'Club +16/+11 melee (2d8+10)'],
    ]);
    const [headers, row] = writeBestiary(entries);
    row[headers.indexOf('Melee Bonus')] = 18;
    const [{ creature, notes }] = read([headers, row]);
    expect(makeRoutines(creature.routines)).toBe('club +18/+13 melee (2d8+10)');
    expect(notes.map(({ text }) => text).join()).toContain('the separate columns are used');
  });
});

test('no text makes the reader throw, or give a figure that is not finite', () => {
  const words =
    `${RAIDER_35} ${RAIDER_5E} [{' '}] " {@hit <p> &#0; 1/0 99999999999d99999999999 __proto__`.split(
      /(?=[\s(),])/,
    );
  const anyCell = fc.oneof(
    fc.array(fc.constantFrom(...words), { maxLength: 25 }).map((some) => some.join('')),
    fc.string({ unit: 'binary', maxLength: 12 }),
    fc.double(),
    fc.boolean(),
    fc.date({ noInvalidDate: true }),
  );
  const headers = [...new Set([...BESTIARY_HEADERS, ...MATCHABLE_HEADERS])];
  fc.assert(
    fc.property(
      fc.array(anyCell, { minLength: headers.length, maxLength: headers.length }),
      (row) => {
        const cells = attempt(() => writeBestiary(read([headers, row]))).flat();
        expect(cells.filter((cell) => typeof cell === 'number' && !Number.isFinite(cell))).toEqual(
          [],
        );
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});
