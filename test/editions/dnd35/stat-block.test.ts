import { statBlock35 } from '../../../src/editions/dnd35/rules/stat-block';
import { creature35, ORC, TROLL } from '../../support/battle35';

const orc = {
  ...ORC,
  name: 'Orc, 1st-Level Warrior',
  speed: 30,
  flatFootedAc: 13,
  grapple: 4,
  prose: {
    alignment: 'Often chaotic evil',
    type: 'Humanoid (Orc)',
    armor: '+3 studded leather armor',
    languages: 'Common, Orc',
    specialQualities: 'Darkvision 60 ft., light sensitivity',
    feats: 'Alertness',
    skills: 'Listen +1, Spot +1',
  },
};

const linesOf = (block) =>
  Object.fromEntries(block.sections.flat().map(({ label, text }) => [label, text]));

test("25 orcs have every line of the template's sample", () => {
  const block = statBlock35(orc, 25);
  expect(block).toMatchObject({
    title: 'Orc Regiment (25)',
    rating: 'CR 6',
    subtitle: 'CE Medium Humanoid (Orc)',
  });
  expect(linesOf(block)).toEqual({
    'Init/Senses': '+0/Darkvision 60 ft.; Listen +1, Spot +1',
    Languages: 'Common, Orc',
    AC: '13, touch 10, flat-footed 13 (+3 studded leather armor)',
    hp: '125 (1 HD)',
    'Fort/Ref/Will': '+3/+0/-2',
    Speed: '30 ft. (6 squares)',
    Melee: 'Sharing a square (2d4+4, 14 Armor Piercing)',
    Ranged:
      '6 adjacent 5 ft. squares using javelin (1d6+3, 11 Armor Piercing, 30 ft. range increment, thrown)',
    'Space/Reach': '6 10 ft. squares/0 ft.',
    'Base Atk/Grp': '+1/+4',
    'Special Actions': '—',
    Abilities: 'Str 17, Dex 11, Con 12, Int 8, Wis 7, Cha 6',
    SQ: 'Darkvision 60 ft., light sensitivity',
    Feats: 'Alertness',
    Skills: 'Listen +1, Spot +1',
    Advancement: '—',
    'Regiment Blocks': '6 blocks of 20 hp; the first to fall has 25 hp',
    'Regiment Factor': expect.stringMatching(/^6,/),
    'Opposing Armor Penalty (Ex)': expect.stringContaining('Armor Piercing'),
    'Regiment Critical (Ex)': expect.stringContaining('bonus roll'),
    'Light Sensitivity (Ex)': expect.stringMatching(/^Orcs take -1/),
  });
});

test('notes say why the figures differ from the samples', () => {
  const block = statBlock35(orc, 500);
  expect([block.rating, linesOf(block).hp]).toEqual(['CR 19', '2500 (1 HD)']);
  expect(block.ratingNote).toContain('Base CR 1/2, rounded up, +18 for Factor 125 (A2)');
  const noted = block.sections.flat().filter(({ note }) => note?.includes('(A1)'));
  expect(noted.map(({ label }) => label)).toEqual(['Melee', 'Ranged']);
});

test('the primary attack can be chosen, and Large blocks have reach', () => {
  expect(linesOf(statBlock35(TROLL, 8))).toMatchObject({
    Melee: 'Sharing a square (1d6+14, 23 Armor Piercing)',
    Ranged: '—',
    'Space/Reach': '2 20 ft. squares/5 ft.',
  });
  expect(linesOf(statBlock35(TROLL, 8, { melee: 'bite' })).Melee).toContain('1d6+11, 18 ');
});

test('what cannot be a regiment is refused with the reason', () => {
  expect(() => statBlock35(creature35('Roc', 'Gargantuan', 207, 17, []), 8)).toThrow(
    /lone creature/,
  );
  expect(() => statBlock35({ ...ORC, hp: null, ac: null }, 8)).toThrow(
    'Orc has no hit points or AC.',
  );
});
