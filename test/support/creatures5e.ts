import { attackOf } from '../../src/core/attack';
import { ABILITIES, creatureOf } from '../../src/core/creature';
import { parseDice } from '../../src/core/dice/notation';

export const melee = (name, bonus, dice, type, more = {}) =>
  attackOf({ name, kind: 'melee', bonus, damage: [{ ...parseDice(dice), type }], ...more });

export const ranged = (name, bonus, dice, type, range, longRange) =>
  melee(name, bonus, dice, type, { kind: 'ranged', range, longRange });

function creature(name, size, hp, ac, speed, cr, scores, routines, more = {}) {
  const abilities = Object.fromEntries(ABILITIES.map((ability, i) => [ability, scores[i]]));
  const attacks = [...new Set(routines.flat())];
  const figures = { name, size, hp, ac, speed, cr, abilities, attacks, routines };
  return creatureOf({ edition: '5e', ...figures, ...more });
}

const GUARD_SCORES = [13, 12, 12, 10, 11, 10];
const greatsword = melee('Greatsword', 5, '2d6+3', 'slashing');
const longsword = melee('Longsword', 7, '1d8+4', 'slashing');

export const guard = creature('Guard', 'Medium', 11, 16, 30, 1 / 8, GUARD_SCORES, [
  [melee('Spear', 3, '1d6+1', 'piercing')],
]);
export const pikeman = creature('Pikeman', 'Medium', 11, 14, 30, 1 / 8, GUARD_SCORES, [
  [melee('Pike', 3, '1d10+1', 'piercing', { reach: 10 })],
]);
export const orc = creature(
  'Orc',
  'Medium',
  15,
  13,
  30,
  1 / 2,
  [16, 12, 16, 7, 11, 10],
  [
    [melee('Greataxe', 5, '1d12+3', 'slashing')],
    [ranged('Javelin', 5, '1d6+3', 'piercing', 30, 120)],
  ],
);
export const ogre = creature(
  'Ogre',
  'Large',
  59,
  11,
  40,
  2,
  [19, 8, 16, 5, 7, 7],
  [[melee('Greatclub', 6, '2d8+4', 'bludgeoning')]],
);
export const goblin = creature(
  'Goblin',
  'Small',
  7,
  15,
  30,
  1 / 4,
  [8, 14, 10, 10, 8, 8],
  [
    [melee('Scimitar', 4, '1d6+2', 'slashing')],
    [ranged('Shortbow', 4, '1d6+2', 'piercing', 80, 320)],
  ],
);
export const spider = creature(
  'Giant Spider',
  'Large',
  26,
  14,
  30,
  1,
  [14, 16, 12, 2, 11, 4],
  [[melee('Bite', 5, '1d8+3', 'piercing')]],
);
export const worg = creature(
  'Worg',
  'Large',
  26,
  13,
  50,
  1 / 2,
  [16, 13, 13, 7, 11, 8],
  [[melee('Bite', 5, '2d6+3', 'piercing')]],
);
export const knight = creature(
  'Knight',
  'Medium',
  52,
  18,
  30,
  3,
  [16, 11, 14, 11, 11, 15],
  [[greatsword, greatsword]],
);
export const warhorse = creature(
  'Warhorse',
  'Large',
  19,
  11,
  60,
  1 / 2,
  [18, 12, 13, 2, 12, 7],
  [[melee('Hooves', 6, '2d6+4', 'bludgeoning')]],
);
export const horse = creature(
  'Riding Horse',
  'Large',
  13,
  10,
  60,
  1 / 4,
  [16, 10, 12, 2, 11, 7],
  [[melee('Hooves', 5, '2d4+3', 'bludgeoning')]],
);
export const mage = creature(
  'Mage',
  'Medium',
  40,
  12,
  30,
  6,
  [9, 14, 11, 17, 12, 11],
  [[melee('Dagger', 5, '1d4+2', 'piercing')]],
  { caster: true, saves: { int: 6, wis: 4 } },
);
export const skeleton = creature(
  'Skeleton',
  'Medium',
  13,
  13,
  30,
  1 / 4,
  [10, 14, 15, 6, 8, 5],
  [[melee('Shortsword', 4, '1d6+2', 'piercing')]],
  {
    resistances: [
      { type: 'bludgeoning', effect: 'vulnerable', except: '' },
      { type: 'poison', effect: 'immune', except: '' },
      { type: 'piercing', effect: 'resistant', except: 'magic' },
    ],
  },
);

const bryn = creature('Bryn', 'Medium', 44, 18, 30, null, [18, 12, 14, 10, 10, 12], [[longsword]]);
export const fighter = { creature: bryn, pc: true, proficiency: 3 };
export const wizard = {
  creature: { ...mage, name: 'Ilse', hp: 32, cr: null },
  pc: true,
  proficiency: 3,
};
