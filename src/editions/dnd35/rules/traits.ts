// Figures from the System Reference Document, Open Game Content. See docs/credits.md.

import { traitTable } from '../../../core/powers/traits';
import type { Rule } from './does';
import { SPECIAL_ATTACKS } from './special-attacks';

const counted = (name: string, where: string, also?: RegExp): Rule => ({
  name,
  also,
  says: `It is counted in ${where}.`,
  does: {},
});

const RULES: readonly Rule[] = [
  {
    name: 'Regeneration',
    usual: '5, except fire or acid',
    says: 'Regains that much a turn, and a regiment four times it, unless one of those types has hurt it since its last (A19).',
    does: { mends: 'regenerates' },
  },
  {
    name: 'Fast Healing',
    usual: '2',
    says: 'Regains that much a turn, and a regiment four times it (A19).',
    does: { mends: 'heals' },
  },
  {
    name: 'Spell Resistance',
    also: /^sr$/,
    says: 'A hostile spell needs a caster level check of that much (A20).',
    does: { resistsSpells: true, figures: ({ cr }) => `${11 + Math.floor(cr ?? 1)}` },
  },
  {
    name: 'Immunity to Magic',
    also: /^magic immunity$|^immune to magic$/,
    says: 'No spell that allows spell resistance touches it.',
    does: { resistsSpells: true },
  },
  {
    name: 'Evasion',
    says: 'A Reflex save for half damage stops it all.',
    does: { evades: 'on a save' },
  },
  {
    name: 'Improved Evasion',
    says: 'Of damage that a Reflex save would halve it takes half, or none on a save.',
    does: { evades: 'always' },
  },
  ...SPECIAL_ATTACKS,
  {
    name: 'Earth Mastery',
    says: '+1 to attack and damage against those on the ground, and -4 against flyers.',
    does: { masters: 'earth' },
  },
  {
    name: 'Air Mastery',
    says: 'Flyers attack it at -1, for 1 less damage.',
    does: { masters: 'air' },
  },
  {
    name: 'Rage',
    also: /^blood frenzy$/,
    usual: '+2 attack, +2 damage, -2 AC',
    says: 'It has these modifiers from its first turn after a wound.',
    does: { rages: true },
  },
  {
    name: 'Ferocity',
    usual: '10',
    says: 'A lone creature stays at 1 hp until it has taken that much more.',
    does: { endures: true },
  },
  {
    name: 'Rock Catching',
    says: "A Reflex save, with any number as a bonus, stops each rock that hits it. The DC is 15, 20 or 25 by the thrower's size.",
    does: { catches: true },
  },
  {
    name: 'Pounce',
    says: 'A lone creature has a full attack after a move.',
    does: { pounces: true },
  },
  {
    name: 'Single Actions Only',
    also: /^staggered$/,
    says: 'A lone creature has one attack, which may end a charge.',
    does: { staggers: true },
  },
  {
    name: 'Incorporeal Traits',
    also: /^incorporeal( subtype)?$/,
    usual: 'except magic',
    says: 'Only magic weapons hurt it, for half (A24). It cannot be grappled or tripped.',
    does: { screens: [0, 0.5], ignores: ['grappling', 'prone'] },
  },
  {
    name: 'Natural Invisibility',
    also: /^(shadow blend|displacement|greater invisibility)$/,
    says: 'Weapons deal it half (A24).',
    does: { screens: [0.5, 0.5] },
  },
  {
    name: 'Constant Blur',
    says: 'Weapons deal it a fifth less (A24).',
    does: { screens: [0.8, 0.8] },
  },
  {
    name: 'Half Damage from Slashing and Piercing',
    also: /^half damage from/,
    usual: 'except bludgeoning',
    says: 'Only bludgeoning weapons deal it their whole damage.',
    does: { screens: [0.5, 1] },
  },
  {
    name: 'Immune to Weapon Damage',
    says: 'No weapon hurts it.',
    does: { screens: [0, 0] },
  },
  {
    name: 'Swarm Traits',
    says: 'A spell with one target does nothing, and an area deals half as much again.',
    does: { swarms: true, ignores: ['grappling', 'prone'] },
  },
  {
    name: 'Freedom of Movement',
    says: 'It cannot be grappled, entangled, paralyzed or slowed.',
    does: { ignores: ['grappling', 'entangled', 'paralysis', 'slowed'] },
  },
  {
    name: 'Condition Immunities',
    says: 'Those conditions do nothing to it.',
    does: { ignores: [] },
  },
  counted(
    'Type Traits',
    'its Resistances (A20)',
    /^(undead|construct|ooze|plant|elemental|dragon|vermin|elven) traits$|^(mindless|amorphous)$/,
  ),
  counted(
    'Resistances',
    'its Resistances',
    /^(immun|resistan|vulnerab)\w*( to (?!sunlight|psionics|protection)|$)/,
  ),
  counted('Damage Reduction', 'its DR'),
  counted('Deflecting Force', 'its AC'),
  counted('Light Sensitivity', 'the Daylight switch', /^light blindness$/),
  counted(
    'Heat',
    'the figures of its attacks',
    /^(acid|cold|rock throwing|augmented critical|oversized? weapon|flaming hooves|fiery bite|freezing bite|superior two-?weapon.*|spikes|acid sting)$/,
  ),
];

/** Senses, habits, ways of getting about, and harms that take days to come on. */
const PEACEFUL = new RegExp(
  [
    'vision|sight$|sense$|senses$|scent$|^see in darkness|^true seeing|telepathy|^tongues|empathy$|^speak with|^hive mind',
    'amphibious|breath$|breathing$|^aquatic|^water dependent|^freshwater|^tree dependent',
    'walking$|^spider climb|^earth glide|^flight$|^jet$|^sprint$|^planewalk',
    '^alternate form|^change shape|^mimic|^sound imitation|^camouflage|^transparent|^freeze$|^guarded thoughts|tracking$|^natural cunning',
    'turn resistance|^create spawn|^curse of lycanthropy|^disease|^ghoul fever|^implant|^dream haunting|^poison use|^find (master|target)',
    '^create/destroy water|^detect |^make whole|^stone shape',
  ].join('|'),
);

export const TRAITS_35 = traitTable(RULES, PEACEFUL);
