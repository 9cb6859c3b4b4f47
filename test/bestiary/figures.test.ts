import { makeResistances } from '../../src/bestiary/notation/resistances';
import { readOne } from './support';

const WEAPONS = 'bludgeoning, piercing, slashing';
const quiet = { Edition: '3.5e', Attack: 'Slam +1 melee (1d4)' };

test.each([
  [{ HP: '39(6d8+12)' }, { hp: 39, hitDice: 6 }],
  [{ HP: '1.050' }, { hp: 1050 }],
  [{ HP: '1 050' }, { hp: 1050 }],
  [
    { HP: undefined, HD: '2d8+4 plus 1d10+2 (20 hp)' },
    { hp: 20, hitDice: 3 },
  ],
  [
    { HP: undefined, 'Hit Dice': '½ d8 (2 hp)' },
    { hp: 2, hitDice: 0.5 },
  ],
  [{ HP: "{'average': 13, 'formula': '3d8'}" }, { hp: 13, hitDice: 3 }],
  [
    { AC: '16 (+4 mail), touch 10, flat-footed 15' },
    { ac: 16, touchAc: 10, flatFootedAc: 15, prose: { armor: '+4 mail' } },
  ],
  [{ AC: "[{'type': 'natural', 'value': 17}]" }, { ac: 17 }],
  [{ AC: undefined, Armour: 14 }, { ac: 14 }],
  [{ AC: "['13']" }, { ac: 13 }],
  [
    { Size: undefined, Type: 'Large giant (hill), chaotic evil' },
    { size: 'Large', prose: { type: 'giant (hill)', alignment: 'chaotic evil' } },
  ],
  [{ Size: undefined, Blurb: 'CE Small humanoid' }, { size: 'Small' }],
  [{ Size: 'Lg' }, { size: 'Large' }],
  [{ Size: "['M']" }, { size: 'Medium' }],
  [{ Speed: 'fly 60 ft. (poor), 20 ft.' }, { speed: 20 }],
  [{ Speed: '7,5 m, swim 9 m' }, { speed: 25 }],
  [{ 'Speed (m)': 9 }, { speed: 30 }],
  [{ Speed: "{'swim': 40, 'walk': '10 ft.', 'hover': False}" }, { speed: 10 }],
  [
    { 'speed.walk': 30, 'speed.fly': 60 },
    { speed: 30, prose: { speeds: '30 ft., fly 60 ft.' } },
  ],
  [{ CR: new Date('2027-04-01Z') }, { cr: 0.25 }],
  [{ 'Space/Reach': '2-1/2 ft./0 ft.' }, { space: 2.5, reach: 0 }],
  [
    { Space: new Date('2002-02-01Z'), Reach: '10' },
    { space: 2.5, reach: 10 },
  ],
  [{ 'Base Attack/Grapple': '+1/−3' }, { baseAttack: 1, grapple: -3 }],
  [{ Abilities: 'Str 17, Dex 11, Con —, Int 8' }, { abilities: { str: 17, dex: 11, int: 8 } }],
  [{ Stats: '8/14/10/10/8/9' }, { abilities: { str: 8, cha: 9 } }],
  [{ STR: '16 (+3)', STR_mod: '(+3)' }, { abilities: { str: 16 } }],
  [{ Saves: 'Fort +14, Ref –2*, Will +0' }, { saves: { fort: 14, ref: -2, will: 0 } }],
  [{ dexterity_save: 5, 'WIS Save': true }, { saves: { dex: 5 } }],
  [
    { SQ: 'Damage reduction 5/cold iron and good, scent, light sensitivity' },
    {
      damageReduction: { amount: 5, except: 'cold iron and good' },
      lightSensitive: true,
      prose: { senses: 'scent' },
    },
  ],
  [{ DR: '10/magic' }, { damageReduction: { amount: 10, except: 'magic' } }],
  [{ Traits: 'Innate Spellcasting. It casts fog.' }, { caster: true }],
  [{ Traits: "Dispel it against the caster's spell save DC." }, { caster: false }],
  [{ Tags: 'Humanoid, Spellcaster' }, { caster: true }],
  [{ 'Spellcasting?': 'NO', Traits: 'Spellcasting.' }, { caster: false }],
  [{ 'Caster Level': 5 }, { caster: true }],
])('%j is read with no note', (cells, figures) => {
  expect(readOne({ ...quiet, ...cells })).toMatchObject({ ...figures, notes: '' });
});

test.each([
  [{ HP: '84 (8d8+48); in water' }, { hp: 84 }, 'HP: "in water" is not counted.'],
  [
    { 'Space/Reach': '5 ft./0 ft. (5 ft. with tail)' },
    { reach: 0 },
    'Space/Reach: "5 ft. with tail" is not counted.',
  ],
  [
    { Saves: 'Fort +14 (+18 against poison), Ref +1' },
    { saves: { fort: 14, ref: 1 } },
    'Saves: "+18 against poison" is not counted.',
  ],
  [{ Will: '2-' }, { saves: { will: -2 } }, 'Will: "2-" was taken as -2.'],
  [{ Will: '(2)' }, { saves: { will: 2 } }, 'Will: "(2)" was taken as +2.'],
  [{ HP: '1O' }, { hp: null }, 'HP: "1O" is not a number of hit points.'],
  [{ HP: '2b' }, { hp: null }, 'HP: "2b" is not a number of hit points.'],
  [{ AC: '1S (hide)' }, { ac: null }, 'AC: "1S (hide)" is not an armor class.'],
  [{ Speed: '3O ft.' }, { speed: null }, 'Speed: "3O ft." is not a speed.'],
  [{ Speed: 'l0 ft.' }, { speed: null }, 'Speed: "l0 ft." is not a speed.'],
  [
    { Abilities: 'Str 1O, Dex 12' },
    { abilities: { dex: 12 } },
    'Abilities: "Str 1O" is not counted.',
  ],
  [
    { Stats: 'Str +3, Dex -1' },
    { abilities: { str: 16, dex: 8 } },
    'Abilities: the scores were worked out from modifiers.',
  ],
  [
    { Attack: 'Axe +4 (1d1O+2)' },
    { attacks: [] },
    'Attack: no attack with damage was found in "Axe +4 (1d1O+2)".',
  ],
  [
    { Resist: 'cold 5; piercing and slashing while in darkness' },
    { resistances: [{ type: 'cold' }] },
    'Resist: "piercing and slashing while in darkness" is not counted.',
  ],
  [
    { Immune: 'fire, disease' },
    { resistances: [{ type: 'fire' }] },
    'Immune: "disease" is not counted.',
  ],
  [
    { DR: '10/magic, 5/silver' },
    { damageReduction: { amount: 10 } },
    'DR: "5/silver" is not counted.',
  ],
  [
    { SQ: 'scent, immune to fire underwater' },
    { resistances: [] },
    'SQ: "immune to fire underwater" is not counted.',
  ],
  [
    { Attack: 'Claw +6 (1d6) plus rend (2d6)' },
    { attacks: [{ damage: [{ bonus: 0 }] }] },
    'Attack: "rend (2d6)" is not counted.',
  ],
  [
    { Attack: 'Claw +6 (1d6) and rend +6 (2d6)' },
    { attacks: [{ name: 'claw' }] },
    'Attack: "rend +6 (2d6)" is not counted.',
  ],
  [{ Speed: '30 ft., fly 6O ft.' }, { speed: 30 }, 'Speed: "fly 6O ft" is not counted.'],
  [{ Caster: 'maybe' }, { caster: true }, 'Caster: "maybe" was taken as yes.'],
  [
    { Resist: 'cold and fire 10' },
    {},
    'Resistances: no amount is given for cold, so the damage is halved.',
  ],
  [{ HP: 'VARIES' }, { hp: null }, 'HP: "VARIES" is not a number of hit points.'],
  [{ HP: '10-20' }, { hp: null }, 'HP: "10-20" is not a number of hit points.'],
  [{ HP: 0 }, { hp: null }, 'HP: "0" is not a number of hit points.'],
  [{ HP: '' }, { hp: null }, 'HP: the cell is blank.'],
  [{ HP: undefined }, { hp: null }, 'HP: the table has no such column.'],
  [{ HP: '5d8+5' }, { hp: 27 }, 'HP: hit points are the average of "5d8+5".'],
  [{ HP: '40 + 10 a level' }, { hp: 40 }, 'HP: 40 was taken from "40 + 10 a level".'],
  [{ AC: '#REF!' }, { ac: null }, 'AC: the cell shows the error "#REF!".'],
  [{ AC: '15 or 17' }, { ac: 15 }, 'AC: 15 was taken from "15 or 17".'],
  [
    { CR: new Date('2027-05-06Z') },
    { cr: null },
    'CR: Sheets made this a date, which is not a challenge rating.',
  ],
  [{ CR: 45293 }, { cr: 0.5 }, 'CR: 45293 was taken as the date that 1/2 became.'],
  [{ HP: undefined, HD: 'many' }, { hp: null }, 'HD: "many" is not a number of hit points.'],
  [{ CR: 125 }, { cr: null }, 'CR: "125" is not a challenge rating.'],
  [{ Size: 'Small or Medium' }, { size: 'Small' }, 'Size: Small was taken from "Small or Medium".'],
  [
    { Speed: 'Fly 90 ft.' },
    { speed: 0 },
    'Speed: it has no walking speed, and flies or swims 90 ft. in a battle.',
  ],
  [{ Speed: 6 }, { speed: 6 }, 'Speed: "6" was taken as 6 feet.'],
  [{ Speed: 'swim' }, { speed: null }, 'Speed: "swim" is not a speed.'],
  [
    { Str: 3, Dex: -1, Con: 2 },
    { abilities: { str: 16, dex: 8 } },
    'Abilities: the scores were worked out from modifiers.',
  ],
])('%j has a note', (cells, figures, notes) => {
  expect(readOne({ ...quiet, ...cells })).toMatchObject({ ...figures, notes });
});

test.each([
  [
    {
      SQ: 'Immunity to sleep, fire and poison, acid spray, resistance to cold 10, spell resistance 19',
    },
    'immune to fire, poison; resistant to cold 10',
  ],
  [
    { SQ: 'Fire resistance 5, vulnerability to cold, fire subtype' },
    'resistant to fire 5; vulnerable to cold',
  ],
  [
    {
      'Damage Resistances':
        "Cold, Piercing, and Slashing from Nonmagical Attacks that aren't Silvered",
    },
    'resistant to cold; resistant to piercing, slashing except magic or silver',
  ],
  [
    { Resistances: 'Fire, Nonmagical' },
    'resistant to fire; resistant to bludgeoning, piercing, slashing except magic',
  ],
  [
    { Immunities: "['poison', 'prone']", Weaknesses: 'fire' },
    'immune to poison; vulnerable to fire',
  ],
  [{ resist_fire: 1, immune_cold: 0 }, 'resistant to fire'],
  [{ 'Fire Resistance': 10, coldImmunity: 'yes' }, 'resistant to fire 10; immune to cold'],
  [{ resist_nonmagical_attacks: 1 }, `resistant to ${WEAPONS} except magic`],
  [
    { Resist: 'bludgeoning, piercing and slashing from nonmagical effects' },
    `resistant to ${WEAPONS} except magic`,
  ],
  [
    { Resist: 'nonmagical bludgeoning, piercing, and slashing' },
    `resistant to ${WEAPONS} except magic`,
  ],
  [
    { Resist: 'cold, non-magical B/P/S' },
    `resistant to cold; resistant to ${WEAPONS} except magic`,
  ],
  [
    { Resist: 'b/p/s (nonmagical, non-silvered)' },
    `resistant to ${WEAPONS} except magic or silver`,
  ],
  [
    { Resist: 'nonmagic B/P/S attacks not made w/silvered weapons' },
    `resistant to ${WEAPONS} except magic or silver`,
  ],
  [{ Resist: 'b/p/s' }, `resistant to ${WEAPONS}`],
  [
    { Immune: 'nonmagical attacks not made with cold iron' },
    `immune to ${WEAPONS} except magic or cold iron`,
  ],
  [
    { DR: '5/silver Immune acid, cold Resist fire 10' },
    'immune to acid, cold; resistant to fire 10',
  ],
  [{ SQ: 'DR 5/silver Immune acid SR 15 Weakness fire' }, 'immune to acid; vulnerable to fire'],
  [{ SQ: 'Half damage from slashing and piercing' }, 'resistant to slashing, piercing'],
])('the resistances in %j', (cells, line) => {
  expect(makeResistances(readOne(cells).resistances)).toBe(line);
});
