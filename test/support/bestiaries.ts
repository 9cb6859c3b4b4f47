const MOODS = 'Grim Pale Elder Feral Iron Young Dread Lesser Ashen Gilded'.split(' ');
const HOMES = 'Marsh Hill Cave Frost Dune River Forest Crypt Cloud Reef'.split(' ');
const KINDS = 'Raider Troll Hound Archer Stalker Shaman Lancer Brute Drake Warden'.split(' ');

/** Made-up names, all different. */
export const troopNames = (count: number): string[] =>
  Array.from({ length: count }, (_, i) => {
    const [mood, home, kind] = [MOODS, HOMES, KINDS].map(
      (words, at) => words[Math.floor(i / 10 ** at) % 10],
    );
    return `${mood} ${home} ${kind}${i < 1000 ? '' : ` ${Math.floor(i / 1000)}`}`;
  });

export const PROSE_MARK = 'It waits under the water';

/** A table in the words of 3.5e stat blocks, whose figures differ from row to row. */
export const table35 = (count: number) => [
  [
    'Name',
    'Size',
    'Hit Dice',
    'Speed',
    'Armor Class',
    'Attack',
    'Full Attack',
    'Special Qualities',
    'Saves',
    'Abilities',
    'CR',
    'Traits',
  ],
  ...troopNames(count).map((name, i) => [
    name,
    'Medium',
    `${1 + (i % 9)}d8+${i % 13} (${5 + (i % 97)} hp)`,
    '30 ft. (6 squares), swim 20 ft.',
    `${12 + (i % 7)} (+1 Dex, +4 natural), touch 11, flat-footed 14`,
    `Club +${i % 11} melee (1d6+${i % 5}) or javelin +2 ranged (1d6+2)`,
    `Club +${i % 11} melee (1d6+${i % 5}) and 2 claws –2 melee (1d4+1/19–20); or javelin +2 ranged (1d6+2)`,
    'Darkvision 60 ft., damage reduction 5/magic, resistance to acid 5 and cold 5',
    `Fort +${i % 8}, Ref +1, Will –1`,
    `Str ${10 + (i % 9)}, Dex 12, Con 13, Int 9, Wis 8, Cha 10`,
    i % 3 === 0 ? '1/2' : i % 10,
    `${PROSE_MARK} for ${i} minutes.`,
  ]),
];

const action = (name: string, words: string) =>
  `<p><em><strong>${name}.</strong></em> ${words}</p>`;

/** A table of 5e stat blocks as a web page gives them. */
export const table5e = (count: number) => [
  ['name', 'meta', 'Armor Class', 'Hit Points', 'Speed', 'STR', 'Challenge', 'Traits', 'Actions'],
  ...troopNames(count).map((name, i) => [
    name,
    'Medium humanoid, neutral',
    `${12 + (i % 7)} (Natural Armor)`,
    `${5 + (i % 97)} (4d8 + 4)`,
    '30 ft., swim 30 ft.',
    10 + (i % 9),
    '1/2 (100 XP)',
    action('Ambusher', `${PROSE_MARK} for ${i} minutes. `.repeat(8)),
    action('Multiattack', 'It makes two attacks: one with its bite and one with its spear.') +
      action(
        'Bite',
        `<em>Melee Weapon Attack:</em> +${i % 11} to hit, reach 5 ft., one target. <em>Hit:</em> 5 (1d6 + ${i % 5}) piercing damage.`,
      ) +
      action(
        'Spear',
        '<em>Melee or Ranged Weapon Attack:</em> +4 to hit, reach 5 ft. or range 20/60 ft., one target. <em>Hit:</em> 5 (1d6 + 2) piercing damage.',
      ),
  ]),
];
