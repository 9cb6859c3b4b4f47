import type { State } from '../../../core/effects/effect';
import type { Terms } from '../../../core/powers/power';
import { type TraitRule, traitTable } from '../../../core/powers/traits';
import type { Does } from './does';

/** For a creature whose row gives no number. */
export const LEGENDARY_ACTIONS = 3;

const MIND: readonly State[] = [
  'blinded',
  'charmed',
  'deafened',
  'frightened',
  'stunned',
  'unconscious',
];

const regeneration = (words: string): Terms => ({
  except:
    /(?:takes|took) ([a-z, ]+?) damage/i
      .exec(words)?.[1]
      ?.toLowerCase()
      .split(/,? or |, /) ?? [],
  ...(/at least 1 hit/i.test(words) && { only: ['standing'] }),
});

const absorption = (type: string): TraitRule<Does> => ({
  name: `${type} Absorption`,
  usual: `only ${type}`,
  says: `${type} damage heals it.`,
  does: { absorbs: true },
});

const frailty = (name: string, type: string, effect: string): TraitRule<Does> => ({
  name,
  usual: `only ${type}, ${effect}`,
  says: `After ${type} damage it is under this for a round.`,
  does: { suffers: true },
});

const aura = (name: string, usual: string): TraitRule<Does> => ({
  name,
  usual,
  says: 'As its turn starts, enemies near it save or are under this for a round.',
  does: { strikesAround: 'turn' },
});

const RULES: readonly TraitRule<Does>[] = [
  {
    name: 'Pack Tactics',
    says: 'Advantage with an ally beside the target, as a regiment has in melee (B19).',
    does: { when: 'flanking', edge: 'advantage' },
  },
  {
    name: 'Martial Advantage',
    usual: '2d6',
    says: 'Extra damage once a turn, with an ally beside the target (B19).',
    does: { when: 'flanking', adds: true },
  },
  {
    name: 'Sneak Attack',
    usual: '2d6',
    says: 'Extra damage once a turn, with advantage, or with an ally beside the target and no disadvantage (B19).',
    does: { when: 'sneaking', adds: true },
  },
  {
    name: 'Charge',
    also: /^(\w+ )?charge$|^pounce$/,
    says: 'On a charge, adds its dice once and may knock a lone creature down. Reach cancels it (B22).',
    does: { when: 'charging', adds: true },
  },
  {
    name: 'Surprise Attack',
    usual: '2d6',
    says: 'Extra damage once against a surprised target.',
    does: { when: 'surprise', adds: true },
  },
  {
    name: 'Ambusher',
    says: 'Advantage against a surprised target.',
    does: { when: 'surprise', edge: 'advantage' },
  },
  {
    name: 'Assassinate',
    says: 'Advantage in the first round against those who have not had a turn.',
    does: { when: 'first', edge: 'advantage' },
  },
  {
    name: 'Reckless',
    says: 'Advantage in melee, and its attackers have it too until its next turn. It may hold back.',
    does: { when: 'reckless', edge: 'advantage' },
  },
  {
    name: 'Blood Frenzy',
    says: 'Advantage in melee against a target that is short of full strength.',
    does: { when: 'bloodied', edge: 'advantage' },
  },
  {
    name: 'Grappler',
    says: 'Advantage against a grappled target.',
    does: { when: 'grappling', edge: 'advantage' },
  },
  {
    name: 'Sunlight Sensitivity',
    also: /^(sun)?light (hyper)?(sensitivity|weakness)$/,
    says: "Disadvantage on attacks while the battle's Light is Sunlight.",
    does: { when: 'sunlight', edge: 'disadvantage' },
  },
  {
    name: 'Magic Weapons',
    also: /^(angelic|hellish|demonic|infernal|holy|magical) weapons$/,
    says: 'Its weapons get past resistance to nonmagical ones.',
    does: { magicWeapons: true },
  },
  {
    name: 'Brute',
    also: /^heated weapons$/,
    says: "It is counted in the attack's printed damage.",
    does: {},
  },
  { name: 'Siege Monster', says: 'Its weapons deal objects double.', does: { sieges: true } },
  {
    name: 'Parry',
    usual: '2',
    says: 'Once between its turns, adds that much to its defence to turn a melee hit. Under One a creature a regiment does so every time.',
    does: { parries: true },
  },
  {
    name: 'Legendary Actions',
    usual: `${LEGENDARY_ACTIONS}`,
    says: 'It has that many to spend on the powers that cost them, and gets them back as its turn starts.',
    does: { allots: true },
  },
  {
    name: 'Aggressive',
    says: 'Moves twice as far, unless routing. The extra hexes are for closing with an enemy.',
    does: { dashes: true },
  },
  { name: 'Cunning Action', says: 'Moves twice as far, unless routing.', does: { dashes: true } },
  {
    name: 'Magic Resistance',
    says: 'Advantage on saves against spells.',
    does: { braves: ['magic'] },
  },
  {
    name: 'Limited Magic Immunity',
    usual: '6',
    says: 'Hostile spells up to its level do nothing, and it has advantage against the rest.',
    does: { braves: ['magic'], shrugsSpells: true },
  },
  {
    name: 'Gnome Cunning',
    says: 'Advantage on Int, Wis and Cha saves against spells.',
    does: { braves: ['magic'], bravesWith: ['int', 'wis', 'cha'] },
  },
  {
    name: 'Duergar Resilience',
    says: 'Advantage on saves against spells, poison, charm and paralysis.',
    does: { braves: ['magic', 'poison', 'poisoned', 'charmed', 'paralyzed'] },
  },
  {
    name: 'Dwarven Resilience',
    says: 'Advantage on saves against poison.',
    does: { braves: ['poison', 'poisoned'] },
  },
  {
    name: 'Brave',
    says: 'Advantage on saves against fright, and on rout tests (B23).',
    does: { braves: ['frightened'] },
  },
  {
    name: 'Dark Devotion',
    says: 'Advantage on saves against charm and fright, and on rout tests (B23).',
    does: { braves: ['charmed', 'frightened'] },
  },
  {
    name: 'Two Heads',
    also: /^(two-headed|multiple heads)$/,
    says: 'Advantage on saves against what blinds, charms, frightens or stuns, and on rout tests.',
    does: { braves: MIND },
  },
  {
    name: 'Fey Ancestry',
    says: 'Advantage on saves against charm, and cannot be put to sleep.',
    does: { braves: ['charmed'], ignores: ['asleep'] },
  },
  {
    name: 'Sure-Footed',
    says: 'Advantage on saves against being knocked prone.',
    does: { braves: ['prone'] },
  },
  {
    name: 'Condition Immunities',
    says: 'Those conditions do nothing. One that cannot be frightened never tests for rout (B23).',
    does: { ignores: [] },
  },
  {
    name: 'Steadfast',
    says: 'Cannot be frightened, and never tests for rout (B23).',
    does: { ignores: ['frightened'] },
  },
  {
    name: 'Freedom of Movement',
    says: 'Cannot be grappled or restrained.',
    does: { ignores: ['grappled', 'restrained'] },
  },
  { name: 'Invisibility', says: 'It is always invisible.', does: { is: ['invisible'] } },
  {
    name: 'Swarm',
    says: 'It cannot be healed. With the term "half damage", a lone one deals half once it is down to half its hit points.',
    does: { is: ['no healing'], dwindles: true },
  },
  {
    name: 'Rock Catching',
    usual: 'Dex DC 10',
    says: 'A save stops each rock that hits it.',
    does: { catches: true },
  },
  frailty('Freeze', 'cold', '-20 speed'),
  { ...frailty('Aversion of Fire', 'fire', 'disadvantage'), also: /^aversion to fire$/ },
  {
    name: 'Evasion',
    says: 'Of damage that a Dex save would halve it takes half, or none on a save.',
    does: { evades: true },
  },
  {
    name: 'Legendary Resistance',
    usual: '3/day',
    says: 'A failed save against a power other than a cantrip succeeds, while uses last.',
    does: { legendary: true },
  },
  {
    name: 'Regeneration',
    usual: '10, except fire or acid',
    read: regeneration,
    says: 'Regains that much as its turn starts, unless one of those types has hurt it since its last (B20).',
    does: { regenerates: true },
  },
  absorption('Acid'),
  absorption('Fire'),
  absorption('Lightning'),
  {
    name: 'Undead Fortitude',
    usual: 'except radiant',
    says: "A Con save at DC 5 + the damage halves a regiment's losses, or keeps a lone creature up (B21).",
    does: { endures: 'save' },
  },
  {
    name: 'Relentless',
    usual: '7',
    says: 'Once, a lone creature that a hit of no more than this would fell keeps 1 hp.',
    does: { endures: 'once' },
  },
  {
    name: 'Heated Body',
    also: /^(fire|corrosive) form$/,
    usual: '1d10 fire',
    says: 'Each melee hit on it costs the attacker that damage.',
    does: { retaliates: true },
  },
  {
    name: 'Fire Aura',
    usual: '3d6 fire',
    says: 'Burns enemies beside it as its turn starts, and whoever hits it in melee.',
    does: { retaliates: true, strikesAround: 'turn' },
  },
  {
    name: 'Heat Aura',
    usual: '1d10 fire',
    says: 'Burns enemies beside it as its turn starts.',
    does: { strikesAround: 'turn' },
  },
  {
    name: 'Death Burst',
    also: /^death throes$/,
    says: 'Falls on all around it when an attack or a power kills any of them.',
    does: { strikesAround: 'death' },
  },
  {
    name: 'Stench',
    usual: 'Con DC 10, poisoned, 1 round',
    says: 'As its turn starts, enemies beside it save, until they succeed.',
    does: { strikesAround: 'until saved' },
  },
  {
    name: 'Petrifying Gaze',
    usual: '30-ft burst, Con DC 12, restrained, save ends',
    says: 'As its turn starts, enemies near it save or are restrained. One that is turning to stone and fails again is petrified.',
    does: { strikesAround: 'turn' },
  },
  aura('Gibbering', '20-ft burst, Wis DC 10, confused, 1 round'),
  aura('Aberrant Ground', '10-ft burst, Str DC 10, no speed, 1 round'),
  {
    name: 'Fear Aura',
    also: /^(horrific|vile) appearance$/,
    usual: '20-ft burst, Wis DC 13, frightened, 1 round',
    says: 'As its turn starts, enemies near it save, until they succeed.',
    does: { strikesAround: 'until saved' },
  },
];

/** Senses, habits and ways of getting about that these rules have no use for. */
const PEACEFUL = new RegExp(
  [
    '^keen |amphib|breath(ing)?$|camouflage|telepath|illumination|sight$|sense|scent$|awareness$|rejuvenation$|restoration$',
    'shapechanger|false appearance|spider climb|(web|ice) walk|echolocation|leap$|amorphous|immutable form|inscrutable',
    'flyby|nimble escape|wakeful|mimicry|elemental demise|shielded mind|speak with|tracker|recall|beast of burden',
    '^curse of lycanthropy',
    'tunneler|regrowth|night hag items|stealth$|ephemeral|transparent|^turn (defiance|resistance)|^(air|water) form|^reactive',
  ].join('|'),
);

export const TRAITS_5E = traitTable(RULES, PEACEFUL);
