import { makeRoutines } from '../../src/bestiary/notation/attack-line';
import { readBestiary } from '../../src/bestiary/read';

export const calendar = (date) => ({ month: date.getUTCMonth() + 1, day: date.getUTCDate() });

export const read = (grid, match?) => readBestiary(grid, calendar, match);

/** Reads a table of one creature, given as header and cell. */
export function readOne(cells) {
  const row = { Name: 'Test', Size: 'Medium', HP: 10, AC: 12, ...cells };
  const given = Object.entries(row).filter(([, cell]) => cell !== undefined);
  const [{ creature, notes }] = read([
    given.map(([header]) => header),
    given.map(([, cell]) => cell),
  ]);
  return {
    ...creature,
    line: makeRoutines(creature.routines),
    notes: notes.map(({ text }) => text).join(' '),
  };
}

export const RAIDER_35 = `Marsh Raider, 1st-Level Warrior
Medium Humanoid (Reptilian)
Hit Dice:\t2d8+2 (11 hp)
Initiative:\t+1
Speed:\t30 ft. (6 squares), swim 20 ft.
Armor Class:\t15 (+1 Dex, +4 natural), touch 11, flat-footed 14
Base Attack/Grapple:\t+1/+3
Attack:\tClub +3 melee (1d6+2) or javelin +2 ranged (1d6+2)
Full Attack:\tClub +3 melee (1d6+2) and bite –2 melee (1d4+1);
or javelin +2 ranged (1d6+2)
Space/Reach:\t5 ft./5 ft.
Special Attacks:\t—
Special Qualities:\tDarkvision 60 ft., light sensitivity, resistance to acid 5
Saves:\tFort +4, Ref +1, Will –1
Abilities:\tStr 14, Dex 12, Con 13, Int 9, Wis 8, Cha 10
Skills:\tSwim +6
Feats:\tMultiattack
Environment:\tWarm marshes
Challenge Rating:\t½
Alignment:\tUsually neutral
Advancement:\tBy character class
Combat
Raiders wait under the water until a boat is overhead.`;

export const RAIDER_5E = `Marsh Raider
Medium humanoid (reptilian), neutral
Armor Class 15 (natural armor)
Hit Points 22 (4d8 + 4)
Speed 30 ft., swim 30 ft.
STR DEX CON INT WIS CHA
15 (+2) 10 (+0) 13 (+1) 7 (−2) 12 (+1) 7 (−2)
Saving Throws Con +3
Damage Resistances acid
Condition Immunities poisoned
Senses passive Perception 11
Languages Draconic
Challenge 1/2 (100 XP)
Reed Walker. Marsh does not slow the raider.
Actions
Multiattack. The raider makes two attacks: one with its bite and one
with its spear.
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target.
Hit: 5 (1d6 + 2) piercing damage.
Spear. Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range
20/60 ft., one target. Hit: 5 (1d6 + 2) piercing damage.
Reactions
Duck. The raider drops under the water.`;

export const RAIDER_PATHFINDER = `Marsh Raider CR 1/2
XP 200
N Medium humanoid (reptilian)
Init +1; Senses darkvision 60 ft.; Perception +1
DEFENSE
AC 15, touch 11, flat-footed 14 (+1 Dex, +4 natural)
hp 11 (2d8+2)
Fort +4, Ref +1, Will –1
Resist acid 5; Weaknesses light sensitivity
OFFENSE
Speed 30 ft., swim 20 ft.
Melee club +3 (1d6+2), bite –2 (1d4+1)
Ranged javelin +2 (1d6+2)
Space 5 ft.; Reach 5 ft.
STATISTICS
Str 14, Dex 12, Con 13, Int 9, Wis 8, Cha 10
Base Atk +1; CMB +3; CMD 14`;

export const TWO_TROLLS = `Trolls of the bog
\tBog Troll\tBog Troll Chief
\tLarge Giant\tLarge Giant
Hit Dice:\t6d8+30 (57 hp)\t11d8+55 (104 hp)
Speed:\t30 ft. (6 squares)\t20 ft. (4 squares)
Armor Class:\t15 (+5 natural), touch 10, flat-footed 14\t19 (+9 natural), touch 10, flat-footed 18
Full Attack:\t2 claws +8 melee (1d6+5) and bite +3 melee (1d6+2)\t2 claws +14 melee (1d6+7)
Special Qualities:\tDarkvision 60 ft., scent\tDarkvision 90 ft.
Abilities:\tStr 21, Dex 12, Con 20, Int 6, Wis 9, Cha 6\tStr 25, Dex 12, Con 20, Int 8, Wis 9, Cha 10
Challenge Rating:\t4\t8
They wallow.`;
