import { parsePowers } from '../../../src/core/powers/notation';
import { lone5e } from '../../../src/editions/dnd5e/rules/muster';
import { guard, mage, melee, ogre } from '../../support/creatures5e';

/** A creature with traits and powers, as a DM would type them. */
export const gifted = (creature, traits, powers = '', more = {}) => ({
  ...creature,
  traits: parsePowers(traits),
  powers: parsePowers(powers),
  ...more,
});

export const armed = (name, ...attacks) => ({ ...guard, name, abilities: {}, routines: [attacks] });
export const alone = (side, creature, more = {}) => ({ ...lone5e({ creature }, side), ...more });

export const wolf = gifted(
  armed('Wolf', melee('Bite', 4, '2d4+2', 'piercing')),
  'Pack Tactics; Bite (on bite, Str DC 11, prone)',
);
export const hobgoblin = gifted(
  armed('Hobgoblin', melee('Longsword', 3, '1d8+1', 'slashing')),
  'Martial Advantage (2d6)',
);
export const spider = gifted(
  armed('Spider', melee('Bite', 5, '1d8+3', 'piercing')),
  'Bite (on bite, 2d8 poison, Con DC 11 half)',
);
export const troll = gifted(ogre, 'Regeneration (10)', '', { name: 'Troll', hp: 84 });
export const zombie = gifted(guard, 'Undead Fortitude', '', {
  name: 'Zombie',
  hp: 22,
  ac: 8,
  abilities: { con: 16 },
  prose: { type: 'undead' },
});
export const dragon = gifted(
  ogre,
  'Legendary Resistance (1/day)',
  'Fire Breath (2d6 fire, 30-ft cone, Dex DC 17 half, recharge 5-6); Sleep Breath (30-ft cone, Con DC 17, unconscious, 1 minute, recharge 5-6)',
  { name: 'Dragon', hp: 178 },
);
export const caster = (spells, name = 'Mage') =>
  gifted(mage, '', `Spellcasting (caster level 9, +6 to hit, DC 14, slots 2/2/1/1); ${spells}`, {
    name,
  });
