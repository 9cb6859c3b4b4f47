import fc from 'fast-check';
import { readPasted } from '../../src/bestiary/pasted';
import { BESTIARY_HEADERS, writeBestiary } from '../../src/bestiary/write';
import { makePowers, parsePowers } from '../../src/core/powers/notation';
import { coverageOf } from '../support/coverage';
import { calendar, RAIDER_5E, RAIDER_35, RAIDER_PATHFINDER, read, readOne } from './support';

const withoutWords = ({ words: _, ...power }) => power;
const shown = (list) => makePowers(list.map(withoutWords));
const giftsOf = ({ traits, powers }) => [shown(traits), shown(powers)];
const pasted = (text) => readPasted(text, calendar).entry;

const BITE =
  'Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage';
const of5e = (cells) => readOne({ Edition: '5e', Actions: `${BITE}.`, ...cells });
const of35 = (cells) => readOne({ Edition: '3.5e', Attack: 'Bite +4 melee (1d6+2)', ...cells });

const POWERS = [
  [
    'Fire Breath (Recharge 5–6). It looses a 30-foot cone of flame. All there must make a DC 17 Dexterity saving throw, taking 56 (16d6) fire damage on a failure, or half as much otherwise.',
    'Fire Breath (16d6 fire, 30-ft cone, Dex DC 17 half, recharge 5-6)',
  ],
  [
    'Spark (2/Day). Dexterity Saving Throw: DC 12, each creature in a 40-foot-long, 5-foot-wide Line. Failure: 11 (2d10) Lightning damage. The target has the Prone condition. Success: Half damage.',
    'Spark (2d10 lightning, 40-ft line, Dex DC 12 half, prone, 2/day)',
  ],
  [
    'Rime (recharge 6, 15ft cone CON DC 12 half 4d8 cold).',
    'Rime (4d8 cold, 15-ft cone, Con DC 12 half, recharge 6)',
  ],
  [
    'Bomb. It lobs a pot at a point within 60 feet. Every creature in a 10-foot-radius sphere takes 7 (2d6) fire damage plus 3 (1d6) thunder damage, or half with a successful DC 13 Dexterity saving throw. Anyone who later falls prone there takes 2 (1d4) piercing damage.',
    'Bomb (2d6 fire plus 1d6 thunder, 10-ft burst, range 60 ft, Dex DC 13 half)',
  ],
  [
    "Howl (Recharges after a Short or Long Rest). Each creature within 30 feet that isn't undead must succeed on a DC 11 Wisdom saving throw or be frightened for 1 minute. It repeats the save as each of its turns ends. If it fails by 5 or more, it is paralyzed too.",
    'Howl (30-ft burst, self, except undead, Wis DC 11, frightened, 1 minute, save ends, 1/day)',
  ],
  [
    'Gale. All in a 30-foot cone must pass a DC 12 Strength saving throw or be pushed 40 feet away.',
    'Gale (pushes 40 ft, 30-ft cone, Str DC 12)',
  ],
  [
    'Glare. One foe within 30 feet must pass a DC 12 Constitution saving throw or be restrained. It repeats the save as its next turn ends, and is petrified if it fails.',
    'Glare (range 30 ft, Con DC 12, restrained, turning to stone, save ends)',
  ],
  [
    'Thrash. Constitution Saving Throw: DC 14, each creature Grappled by the beast. Failure: 7 (2d6) Bludgeoning damage. Success: Half damage.',
    'Thrash (2d6 bludgeoning, touch, only grappled, Con DC 14 half)',
  ],
  [
    'Mold. Constitution Saving Throw: DC 13, each creature in a 10-foot Emanation. Failure: The target has the Poisoned condition and repeats the save as each of its turns ends. Meanwhile it takes 3 (1d6) Poison damage at the start of each of its turns.',
    'Mold (10-ft burst, self, Con DC 13, poisoned, 1d6 poison a turn, save ends)',
  ],
  [
    'Blast {@recharge 5}. {@actSave dex} {@dc 13}, each creature in a 15-foot {@variantrule Cone [Area of Effect]|XPHB|Cone}. {@actSaveFail} 7 ({@damage 2d6}) Fire damage. {@actSaveSuccess} The target has the {@condition Prone|XPHB} condition.',
    'Blast (2d6 fire, 15-ft cone, Dex DC 13, recharge 5-6)',
  ],
  [
    'Net. Ranged Weapon Attack: +3 to hit, range 5/15 ft., one creature. Hit: The target is restrained by the mesh.',
    'Net (touch, attack roll, +3 to hit, restrained)',
  ],
  [
    'Mend (3/Day). It touches a friend. The target regains 9 (2d8) hit points.',
    'Mend (heals 2d8, touch, 3/day)',
  ],
  [
    'Rally. For 1 minute, when a friend within 30 feet makes an attack roll or a saving throw, that friend may add a d4.',
    'Rally (30-ft burst, self, only allies, +1d4 attack and saves, 1 minute)',
  ],
  [
    'Breath Weapons (Recharge 5-6). It picks from the following.\nAcid Breath. All in a line that is 20 ft. long must pass a DC 11 Dexterity saving throw or take 9 (2d8) acid damage.\nDrowsy Breath. All in a 15-foot cone must pass a DC 11 Constitution saving throw or fall unconscious for 1 minute.',
    'Acid Breath (2d8 acid, 20-ft line, Dex DC 11, recharge 5-6); Drowsy Breath (15-ft cone, Con DC 11, unconscious, 1 minute, recharge 5-6)',
  ],
];

test.each(POWERS)('a 5e action is a power, and has no note: %#', (text, power) => {
  const creature = of5e({ Actions: `${BITE}.\n${text}` });
  expect([shown(creature.powers), creature.notes]).toEqual([power, '']);
});

const RIDERS = [
  [
    ', and the victim must make a DC 11 Constitution saving throw, taking 9 (2d8) poison damage, or half if it passes.',
    '2d8 poison, Con DC 11 half',
  ],
  [
    '. If the target is a creature other than an elf, it must pass a DC 10 Constitution saving throw or be paralyzed for 1 minute.',
    'except elf, Con DC 10, paralyzed, 1 minute',
  ],
  [
    ', and the target is grappled (escape DC 13). While held, it is restrained.',
    'DC 13, grappled, restrained',
  ],
  ['. If the target is a Medium or smaller creature, it has the Prone condition.', 'prone'],
  [
    '. The victim must pass a DC 13 Constitution saving throw or its hit point maximum is reduced by an amount equal to the damage taken.',
    'lowers max hp, Con DC 13',
  ],
  [' + STR save DC 11 or prone.', 'Str DC 11, prone'],
];

test.each(RIDERS)('what follows the damage rides on the hit: %#', (text, terms) => {
  const creature = of5e({ Actions: BITE + text });
  expect([shown(creature.traits), creature.notes]).toEqual([`Bite (on bite, ${terms})`, '']);
});

test.each([
  [
    'Gulp. One creature charmed by it must pass a DC 12 Strength saving throw or take 7 (2d6) acid damage.',
    'Gulp (Str DC 12)',
  ],
  [
    'Rot. One foe must pass a DC 12 Constitution saving throw or lose heart. It takes 3 (1d6) necrotic damage at the start of each of its turns.',
    'Rot (Con DC 12)',
  ],
  [
    'Gulp. It swallows one it is grappling. If it takes 20 damage from inside, it must pass a DC 12 Constitution saving throw or spit out 1 creature.',
    'Gulp (Con DC 12)',
  ],
  ['Blink. It steps to a free space nearby.', 'Blink'],
])('what cannot be played is a reminder in its own words, and is quoted: %#', (text, power) => {
  const { powers, notes } = of5e({ Actions: `${BITE}.\n${text}` });
  expect(shown(powers)).toBe(power);
  expect(text).toContain(powers[0].words);
  expect(notes).toContain(`"${text.slice(0, 20)}`);
});

test('bonus and legendary actions leave the action free, and a reaction is a reminder', () => {
  const GLARE = 'One foe within 30 feet must pass a DC 12 Wisdom saving throw or be frightened.';
  const { powers } = of5e({
    'Bonus Actions': `Glare. ${GLARE}`,
    'Legendary Actions': 'Snap. The beast makes a bite attack.',
    Reactions: `Scowl. ${GLARE}`,
  });
  expect(shown(powers).split('; ')).toEqual([
    'Glare (range 30 ft, Wis DC 12, frightened, bonus action)',
    'Snap (1d6+2 piercing, touch, attack roll, +4 to hit, weapon, 1 legendary action)',
    'Scowl',
  ]);
});

test('legendary actions have their cost, and their number if it is not three', () => {
  const QUAKE =
    'Each creature within 10 feet must pass a DC 12 Dexterity saving throw or fall prone.';
  const { traits, powers } = of5e({
    'Legendary Actions': `It can take two legendary actions.
Quake (Costs 2 Actions). ${QUAKE}
Rumble. ${QUAKE} It can't take this action again until its turn.
Lunge (Costs 2 Actions). The beast makes a bite attack.`,
  });
  expect(shown(traits)).toBe('Legendary Actions (2)');
  expect(powers.map(({ legendary, wait }) => [legendary, wait?.bonus])).toEqual([
    [2, undefined],
    [1, 1],
    [2, undefined],
  ]);
});

const MAGE = `${RAIDER_5E.replace(
  'Actions\n',
  `Spellcasting. It is a 5th-level spellcaster (spell save DC 13, +5 to hit with spells):
Cantrips (at will): fire bolt, light
1st level (4 slots): magic missile,
shield
2nd level (3 slots): blindness/deafness*
Innate Spellcasting. Its own magic has spell save DC 11.
3/day each: darkness, fly (self only)
Regeneration. It regains 5 hit points a turn, unless it takes fire damage.
Legendary Resistance (2/Day). It may shrug off a failed save.
Actions
`,
)}`;

const BOG_WYRM = `${RAIDER_35.replace(
  'Special Attacks:\t—',
  'Special Attacks:\tBreath weapon, paralysis, rend 2d6+3, spell-like abilities',
)
  .replace(
    'light sensitivity',
    'regeneration 5, immunity to sleep, and paralysis, spell resistance 14',
  )
  .replace('(1d4+1)', '(1d4+1 plus paralysis)')}
Breath Weapon (Su): 20-foot line, once every 1d4 rounds, damage 4d6 acid, Reflex DC 14 half.
Paralysis (Ex): A victim needs a DC 12 Fortitude save or is paralyzed for 1d4+1 rounds.
Regeneration (Ex): Fire and cold deal normal damage to it.
Spell-Like Abilities: At will—blur, sleep (DC 12); 2/day—web (DC 13). Caster level 6th.
Spells: It casts as a 4th-level sorcerer.
Typical Spells Known (6/7/4; save DC 12 + spell level): 0—daze; 1st—magic missile; 2nd—scorching ray.`;

const BOG_WITCH = RAIDER_PATHFINDER.replace('(2d8+2)', '(2d8+2); fast healing 2')
  .replace('Resist acid 5;', 'Immune fear; SR 13;')
  .replace('(1d4+1)', '(1d4+1 plus grab)')
  .replace(
    'STATISTICS',
    `Special Attacks breath weapon (30-ft. cone, 6d6 fire damage, Reflex DC 15 for half, usable every 1d4 rounds)
Druid Spells Prepared (CL 3rd)
2nd—barkskin
1st—entangle (DC 13), cure light wounds (2)
STATISTICS`,
  );

test.each([
  [
    MAGE,
    'Reed Walker; Legendary Resistance (2/day); Regeneration (5, except fire); Condition Immunities (poisoned)',
    'Duck; Spellcasting (caster level 5, +5 to hit, DC 13, slots 4/3); Fire Bolt; Light; Magic Missile; Shield; Blindness/Deafness; ' +
      'Innate Spellcasting (DC 11); Darkness (3/day); Fly (3/day)',
  ],
  [
    BOG_WYRM,
    'Rend (2d6+3); Regeneration (5, except fire or cold); Spell Resistance (14); Paralysis (on bite, Fort DC 12, paralyzed, 1d4+1 rounds); ' +
      'Condition Immunities (asleep, paralyzed)',
    'Breath Weapon (4d6 acid, 20-ft line, Ref DC 14 half, every 1d4 rounds); Spell-Like Abilities (caster level 6); Blur (at will); ' +
      'Sleep (DC 12, at will); Web (DC 13, 2/day); Spells (caster level 4, DC 12, slots 7/4); Daze (level 0); Magic Missile (level 1); Scorching Ray (level 2)',
  ],
  [
    BOG_WITCH,
    'Spell Resistance (13); Fast Healing (2); Grab (on bite); Condition Immunities (frightened)',
    'Breath Weapon (6d6 fire, 30-ft cone, Ref DC 15 half, every 1d4 rounds); Spells (caster level 3); Barkskin (level 2, 1/day); ' +
      'Entangle (level 1, DC 13, 1/day); Cure Light Wounds (level 1, 2/day)',
  ],
])(
  'a pasted block gives its traits, powers and spells, which read back: %#',
  (block, traits, powers) => {
    const entry = pasted(block);
    expect(giftsOf(entry.creature)).toEqual([traits, powers]);
    expect(read(writeBestiary([entry]))[0].creature).toEqual(entry.creature);
  },
);

test.each([
  ['Red Dragon, Young', 'Large', '6d10 fire, 40-ft cone'],
  ['Old Blue Dragon', 'Huge', '6d10 electricity, 100-ft line'],
])("a 3.5e dragon's colour and size complete its breath: %s", (Name, Size, terms) => {
  const { powers, notes } = of35({ Name, Size, 'Special Attacks': 'Breath Weapon (6d10/DC 19)' });
  expect(shown(powers)).toBe(`Breath Weapon (${terms}, Ref DC 19 half, every 1d4 rounds)`);
  expect(notes).toContain('colour and size');
});

describe('the typed notation', () => {
  const Traits = 'Pack Tactics; Regeneration (3, except radiant)';
  const Powers =
    'Gust (2d6 cold, 15-ft cone, Str DC 12 half, 2/day); Spellcasting (DC 13, slots 2); Sleep';

  test('is read under Traits and Powers', () => {
    const creature = of5e({ Traits, Powers: `${Powers}; Venom (on bite, 1d4 poison)` });
    expect(giftsOf(creature)).toEqual([`${Traits}; Venom (on bite, 1d4 poison)`, Powers]);
    expect(creature).toMatchObject({ caster: true, notes: '' });
    expect(BESTIARY_HEADERS.at(-1)).toBe('Powers');
  });

  test('overrules what an action says', () => {
    const { powers } = of5e({
      Actions: `${BITE}.\n${POWERS[0][0]}`,
      Powers: 'fire breath (2d6 fire)',
    });
    expect(shown(powers)).toBe('fire breath (2d6 fire)');
  });

  test('gives way to paragraphs', () => {
    expect(shown(of5e({ Powers: POWERS[0][0] }).powers)).toBe(POWERS[0][1]);
  });

  test('has a note for a slip, and the rest is kept', () => {
    const { powers, notes } = of5e({ Powers: 'Gust (2d6 cold, wide); Sleep' });
    expect(shown(powers)).toBe('Sleep');
    expect(notes).toMatch(/^Powers: "wide" cannot be read/);
  });
});

test('whatever is read from any prose can be written in a cell and parsed again', () => {
  const words = [...POWERS.map(([text]) => text), MAGE, BOG_WYRM].join(' ').split(' ');
  const word = fc.constantFrom(...words, '\n', '"', '\\', '0', '99999d99999', '0d0', '(', ';', 'é');
  const anyRun = fc
    .tuple(fc.nat(words.length), fc.nat(40), word)
    .map(([at, length, odd]) => [...words.slice(at, at + length), odd].join(' '));
  const anyProse = fc.array(anyRun, { maxLength: 5 }).map((runs) => runs.join(' '));
  fc.assert(
    fc.property(anyProse, fc.constantFrom(of5e, of35), (text, of) => {
      const { traits, powers } = of({
        Traits: text,
        Actions: `${BITE}. ${text}`,
        'Special Attacks': text,
        Spells: text,
      });
      for (const list of [traits, powers]) expect(parsePowers(makePowers(list))).toEqual(list);
    }),
    { seed: 17, numRuns: 300 },
  );
});

test('coverage tells what is played from what is peaceful and what is left', () => {
  const [creature] = coverageOf([
    ['Name', 'Edition', 'HP', 'Traits', 'Powers'],
    [
      'Imp',
      '5e',
      9,
      'Pack Tactics, Keen Smell, Odd Luck',
      'Spellcasting (DC 12); Fireball; Odd Spell',
    ],
  ]);
  expect(creature).toEqual({
    abilities: ['Odd Luck'],
    spells: ['Odd Spell'],
    peaceful: ['Keen Smell'],
  });
});

test.each([
  ['5e', '', 'Woo (Wis DC 12, charmed)', 'Woo (only shown)'],
  ['3.5e', '', 'Gale (pushes 30 ft, Fort DC 12)', 'Gale (only shown)'],
  ['3.5e', 'Heat', '', 'Heat (in no attack)'],
  ['3.5e', 'Vulnerability to Sunlight', '', 'Vulnerability to Sunlight'],
])('coverage does not count what is only named: %s %s%s', (edition, traits, powers, left) => {
  const [{ abilities }] = coverageOf([
    ['Name', 'Edition', 'HP', 'Traits', 'Powers'],
    ['Imp', edition, 9, traits, powers],
  ]);
  expect(abilities).toEqual([left]);
});

test('a power that speaks its own name is not said to be left out', () => {
  const { notes } = readOne({
    Actions:
      'Dread Gaze. Each creature within 30 feet must succeed on a DC 12 Wisdom saving throw or become frightened for 1 minute. One that succeeds is immune to Dread Gaze for a day.',
  });
  expect(notes).not.toMatch(/not counted/);
});

test.each(['has half of its hit points or fewer', 'is Bloodied'])(
  'a swarm deals half if it %s',
  (words) => {
    const { traits, notes } = readOne({
      Traits: 'Swarm. It can fill any gap.',
      Actions: `Stings. Melee Weapon Attack: +3 to hit, reach 0 ft., one target. Hit: 10 (4d4) piercing damage, or 5 (2d4) piercing damage if the swarm ${words}.`,
    });
    expect(traits).toMatchObject([{ name: 'Swarm', effect: { states: ['half damage'] } }]);
    expect(notes).not.toMatch(/not counted/);
  },
);

test.each([
  [
    'If the target is a Large or smaller creature, it has the Grappled condition (escape DC 13).',
    { dc: 13, effect: { states: ['grappled'] } },
  ],
  ['The crab pulls the target up to 15 feet straight toward itself.', { push: -15 }],
  ['The target dies if it has the Poisoned condition.', {}],
  ['If this damage reduces the target to 0 Hit Points, it has the Paralyzed condition.', {}],
])('in the 2024 wording, a hit does what it says and no more: %s', (words, terms) => {
  const { traits } = readOne({
    Actions: `Pincer. Melee Attack Roll: +4, reach 5 ft. Hit: 6 (1d8 + 2) Slashing damage. ${words}`,
  });
  expect(traits.map(withoutWords)).toEqual([{ name: 'Pincer', on: 'pincer', ...terms }]);
});
