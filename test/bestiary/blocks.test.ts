import { writeEntry } from '../../src/bestiary/write';
import { RAIDER_5E, RAIDER_35, RAIDER_PATHFINDER, read, TWO_TROLLS } from './support';

const entryOf = (block, name = 'Raider') =>
  read([
    ['Name', 'Block'],
    [name, block],
  ])[0];
const figuresOf = (block) => writeEntry({ ...entryOf(block), notes: [] });

const HOMEBREWERY = `{{monster,frame,wide\n## ${RAIDER_5E}\n}}`
  .replace(
    /^(Armor Class|Hit Points|Speed|Saving Throws|Damage Resistances|Senses|Challenge)/gm,
    '**$1** ::',
  )
  .replace('Actions', '\\column\n:\n### Actions');

test.each([
  ["Homebrewery's markup", HOMEBREWERY],
  [
    'labels against their figures',
    RAIDER_5E.replace(/(Class|Points|Speed|Challenge|Resistances) /g, '$1'),
  ],
  ['the challenge at the foot', `${RAIDER_5E.replace(/Challenge.*\n/, '')}\nCR 1/2\n100 XP`],
  ['scores in pairs', RAIDER_5E.replace(/STR.*\n.*/, 'STR 15 INT 7\nDEX 10 WIS 12\nCON 13 CHA 7')],
  [
    'scores in two tables',
    RAIDER_5E.replace(/STR.*\n.*/, 'STR CON WIS\n15 13 12\nDEX INT CHA\n10 7 7'),
  ],
  ['a name that starts like a label', RAIDER_5E.replace('Marsh Raider', 'Speed Demon')],
  ['no heading over its actions', RAIDER_5E.replace('Actions\n', '')],
])('a 5e block reads the same with %s', (_, block) => {
  expect(figuresOf(block)).toEqual(figuresOf(RAIDER_5E));
});

test.each([
  [
    'a line that wraps to "traits"',
    (text) => text.replace('Resist acid 5;', 'Immune plant\ntraits\nResist acid 5;'),
  ],
  [
    'a line that wraps to "Traits"',
    (text) => text.replace('Resist acid 5;', 'Immune Plant\nTraits\nResist acid 5;'),
  ],
  ['short labels', (text) => text.replace('Speed', 'Spd').replace('Weaknesses', 'Weakness')],
  ['an alignment that is only usual', (text) => text.replace('N Medium', 'Usually N Medium')],
  ['hit dice counted', (text) => text.replace('(2d8+2)', '(2 HD)')],
  ['defences run on', (text) => text.replace('5; Weak', '5 Weak')],
  ['a name that starts like a label', (text) => text.replace('Marsh Raider', 'Gear Hound')],
])('a Pathfinder block reads the same with %s', (_, change) => {
  expect(figuresOf(change(RAIDER_PATHFINDER))).toEqual(figuresOf(RAIDER_PATHFINDER));
});

test('a figure that a block lacks is not blamed on the columns', () => {
  const { notes } = entryOf(RAIDER_PATHFINDER.replace(/N Medium.*\n/, ''));
  expect(notes.map(({ text }) => text)).toContain('Size: none was found in the stat block.');
});

test('a defence is whole wherever its line wraps', () => {
  const words =
    "Bludgeoning, Piercing, and Slashing from Nonmagical Attacks That Aren't Silvered".split(' ');
  for (let at = 1; at < words.length; at++) {
    const line = `${words.slice(0, at).join(' ')}\n${words.slice(at).join(' ')}`;
    const { resistances } = entryOf(
      RAIDER_5E.replace('Resistances acid', `Immunities ${line}`),
    ).creature;
    expect(resistances.map(({ except }) => except)).toEqual(Array(3).fill('magic or silver'));
  }
});

test('a list of spells under a class makes a caster', () => {
  const block = RAIDER_PATHFINDER.replace(
    'STATISTICS',
    'Sorcerer Spells Known (CL 1st)\n1st (3/day)—sleep\nSTATISTICS',
  );
  expect(entryOf(block)).toMatchObject({ creature: { caster: true }, notes: [] });
});

const ADVENTURE =
  'Gate Sergeant, male human Ftr3: CR 3; Medium humanoid; HD 3d10+6; hp 26; Init +1; Spd 20 ft.; ' +
  'AC 17, touch 11, flat-footed 16; Base Atk +3; Grp +6; Atk +8 melee (1d10+4/x3, glaive) or +4 ranged (1d4, sling); ' +
  'SQ DR 2/-; AL LN; SV Fort +5, Ref +2, Will +1; Str 16, Dex 12, Con 14, Int 9, Wis 11, Cha 8. Skills: Climb +4.';

test.each([
  ['on one line', ADVENTURE],
  ['wrapped', ADVENTURE.replace(/(.{45,}?) /g, '$1\n')],
])("an adventure's block is read %s", (_, block) => {
  expect(entryOf(block)).toMatchObject({
    creature: {
      size: 'Medium',
      cr: 3,
      hp: 26,
      hitDice: 3,
      speed: 20,
      ac: 17,
      grapple: 6,
      damageReduction: { amount: 2 },
      saves: { fort: 5, will: 1 },
      abilities: { str: 16, cha: 8 },
      prose: { alignment: 'LN' },
      attacks: [
        { name: 'glaive', bonus: 8 },
        { name: 'sling', bonus: 4 },
      ],
    },
    notes: [],
  });
});

test('a line of shorthand is a block', () => {
  expect(
    entryOf('Goblin (CR 1/4) AC 15, HP 7, Speed 30 ft., Scimitar +4 (1d6+2)').creature,
  ).toMatchObject({ cr: 0.25, ac: 15, hp: 7, speed: 30, attacks: [{ name: 'scimitar' }] });
});

describe('a cell with two creatures', () => {
  test.each([
    ['tabs', TWO_TROLLS],
    ['tabs, with plain hit points', TWO_TROLLS.replace(/Hit Dice.*/, 'hp\t57\t104')],
    ['spaces', TWO_TROLLS.replace(/\t/g, ' ')],
    ['lines', TWO_TROLLS.replace(/:\t(.*)\t/g, ':\n$1\n')],
    ['Markdown', TWO_TROLLS.replace(/^.*\t.*$/gm, (line) => `| ${line.replace(/\t/g, ' | ')} |`)],
  ])('side by side, parted by %s, gives the first and says so', (_, block) => {
    const { creature, notes } = entryOf(block);
    expect(creature).toMatchObject({
      size: 'Large',
      hp: 57,
      ac: 15,
      cr: 4,
      abilities: { str: 21 },
    });
    expect(creature.routines.map(({ length }) => length)).toEqual([3]);
    expect(notes.map(({ text }) => text)).toEqual([expect.stringContaining('holds 2 creatures')]);
  });

  test("gives the one that has the row's name", () => {
    expect(entryOf(TWO_TROLLS, 'bog troll chief').creature).toMatchObject({ hp: 104, cr: 8 });
  });

  test('one below the other keeps their attacks apart', () => {
    expect(figuresOf(`${RAIDER_5E}\n\n${RAIDER_35}`)).toEqual(figuresOf(RAIDER_5E));
  });
});
