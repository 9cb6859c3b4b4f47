import fc from 'fast-check';
import { writeEntry } from '../../src/bestiary/write';
import { attempt, isProblem } from '../../src/core/problem';
import { RAIDER_5E, RAIDER_35, RAIDER_PATHFINDER, read } from './support';

/** Rows that are understood whole, with every kind of column that the reader claims. */
const ROWS = [
  {
    Size: 'Large giant, chaotic evil',
    'Hit Dice': '6d8+36 (63 hp)',
    AC: '16 (+5 natural), touch 11, flat-footed 14',
    CR: '5',
    Speed: '30 ft., swim 20 ft.',
    Init: '+2',
    'Base Attack/Grapple': '+4/+14',
    'Space/Reach': '10 ft./10 ft.',
    Abilities: 'Str 23, Dex 14, Con —, Int 6, Wis 9, Cha 6',
    Saves: 'Fort +11, Ref +4, Will +3',
    Attack: 'Claw +9 melee (1d6+6)',
    'Full Attack':
      '2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3 plus 1d6 fire) or sling +5 ranged (1d6/x3, range 50 ft.)',
    DR: '5/cold iron or good',
    Resist: 'acid 10, cold 5',
    'Special Qualities': 'Darkvision 90 ft., immunity to poison',
  },
  {
    Size: 'Medium',
    HP: '22 (4d8 + 4)',
    AC: '15 (natural armor)',
    Challenge: '1/2 (100 XP)',
    Walk: '30 ft.',
    Fly: '60 ft.',
    STR: '15 (+2)',
    'Saving Throws': 'Con +3, Wis +3',
    'Damage Immunities':
      "poison; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered",
    'Damage Vulnerabilities': 'fire',
    Actions: RAIDER_5E.split(/Actions\n|\nReactions/)[1],
    Traits: 'Reed Walker. Marsh does not slow it.',
  },
  {
    Edition: '5e',
    Size: 'S',
    HP: '7',
    AC: '12',
    Weapon: 'Spear',
    'To Hit': '+3',
    Damage: '1d6 + 1',
    'Damage Type': 'piercing',
    Range: '20/60 ft.',
    '# Attacks': '2',
    Caster: 'no',
    resist_fire: 'yes',
  },
  {
    Edition: '5e',
    Size: 'M',
    HP: '9',
    AC: '12',
    Actions:
      'Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage, and the target has the Prone condition.\n' +
      'Gust (Recharge 6). Strength Saving Throw: DC 12, each creature in a 15-foot Cone. Failure: 7 (2d6) Cold damage.\n' +
      'Spellcasting. It uses spell save DC 12:\nAt Will: Light, Fire Bolt\n1/Day Each: Sleep (level 2 version)',
    Reactions: 'Duck. It drops flat.',
    Spells: 'bless, cure wounds',
    'Condition Immunities': 'charmed, prone',
    Powers: 'Spit (1d6 acid, range 20 ft)',
  },
  { Block: RAIDER_35.replace(/Environment.*\n/, '') },
  { Block: RAIDER_PATHFINDER.replace(/XP 200\n|; CMD 14/g, '') },
  { Block: RAIDER_5E.replace(/Condition.*\n/, '').split('\nReactions')[0] },
];

const entryOf = (row) =>
  read([
    ['Name', ...Object.keys(row)],
    ['Raider', ...Object.values(row)],
  ])[0];

test.each(ROWS)('a row that is understood has no note (%#)', (row) => {
  expect(entryOf(row).notes).toEqual([]);
});

test('a strange word anywhere in a row is kept, or quoted, or its cell is refused aloud', () => {
  const anyPlace = fc.constantFrom(...ROWS).chain((row) =>
    fc
      .constantFrom(...Object.keys(row).filter((header) => header !== 'Edition'))
      .chain((header) => {
        // A block's first line is a name, which the row has already.
        const from = header === 'Block' ? row[header].indexOf('\n') : 0;
        const gaps = [...row[header].matchAll(/\s|$/g)]
          .map(({ index }) => index)
          .filter((at) => at > from);
        return fc.constantFrom(...gaps).map((at) => ({ row, header, at }));
      }),
  );
  const anyWord = fc.stringMatching(/^zq[a-z]{2,6}z$/);
  const anyForm = fc.constantFrom(' #', ', #', ' (#)', '; #', ' and #', ' or # 7', ' plus 3d12 #');
  fc.assert(
    fc.property(anyPlace, anyWord, anyForm, ({ row, header, at }, word, form) => {
      const text = row[header].slice(0, at) + form.replace('#', word) + row[header].slice(at);
      const entry = attempt(() => entryOf({ ...row, [header]: text }));
      if (isProblem(entry)) return;
      const isRefused = entry.notes.some(({ kind }) => kind === 'unreadable');
      // A quote that ends in dots stands for the rest of its passage.
      const isInLongQuote = entry.notes.some((note) => note.text.includes('…"'));
      if (!isRefused && !isInLongQuote)
        expect(writeEntry(entry).join().toLowerCase()).toContain(word);
    }),
    { seed: 16, numRuns: 2500 },
  );
});

test('a note points to its cell, and quotes nothing that is counted', () => {
  expect(entryOf({ ...ROWS[0], Attack: 'Claw +9 melee (1d6+6 plus slime)' }).notes).toEqual([
    { kind: 'unused', cell: 'L2', text: 'Attack: "slime" is not counted.' },
  ]);
});
