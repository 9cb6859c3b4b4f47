// Figures from the System Reference Document, Open Game Content. See docs/credits.md.

import { type Ability, type Creature, modifierOf } from '../../../core/creature';
import { type TraitRule, traitTable } from '../../../core/powers/traits';
import { type Size, sizeStep } from '../../../core/size';
import { signed } from '../../../core/words';

/** The mechanics that a trait is made of. Its own terms give the numbers, and `on` makes it a rider. */
export interface Does {
  /** At muster: the ability behind its DC, or the check that its victim must beat. */
  readonly dcBy?: Ability | 'grapple' | 'trip';
  /** At muster: the attacks that are likeliest to carry it, in order. */
  readonly carriers?: readonly string[];
  /** At muster: terms that depend on the creature. */
  readonly figures?: (creature: Creature) => string;
  /** Regains its amount each turn. One that regenerates also rises from 0, and can be stopped. */
  readonly mends?: 'heals' | 'regenerates';
  readonly resistsSpells?: true;
  readonly evades?: 'on a save' | 'always';
  /** A rider of a lone creature only, which needs so many hits. */
  readonly afterHits?: number;
  /** It is a power, with a button. */
  readonly used?: true;
  /** Each enemy in its area saves against it, once in a battle. */
  readonly radiates?: true;
  /** Its effect comes on once it has been hurt. */
  readonly rages?: true;
  /** A lone creature fights on through its amount of damage past its last hit point. */
  readonly endures?: true;
  readonly pounces?: true;
  readonly staggers?: true;
  /** The share of a weapon's damage that reaches it, unless the weapon is what it excepts. */
  readonly screens?: readonly [usual: number, excepted: number];
  readonly swarms?: true;
  /** As the Resistances column names them. */
  readonly ignores?: readonly string[];
}

type Rule = TraitRule<Does>;

const mighty = ({ abilities }: Creature): string =>
  signed(Math.floor(1.5 * modifierOf(abilities.str ?? 10)));

const SLAMS = ['1d4', '1d6', '1d8', '2d6', '2d8'];
const slam = (creature: Creature): string =>
  `${SLAMS[Math.max(0, sizeStep(creature.size ?? 'Medium'))]}${mighty(creature)}`;

const bySize =
  (terms: Partial<Record<Size, string>>, usual: string) =>
  (creature: Creature): string =>
    (terms[creature.size ?? 'Medium'] ?? usual).replace('#', mighty(creature));

const GRABBERS = ['tentacle', 'claw', 'bite', 'slam'];

const rider = (name: string, usual: string, says: string, does: Does, also?: RegExp): Rule => ({
  name,
  also,
  usual: `on hit, ${usual}`,
  says,
  does,
});

const power = (name: string, usual: string, does: Does, also?: RegExp): Rule => ({
  name,
  also,
  usual,
  says: 'A power, with a button on its turn.',
  does: { ...does, used: true },
});

const aura = (name: string, usual: string, dcBy: Ability, also?: RegExp): Rule => ({
  name,
  also,
  usual,
  says: 'As its turn starts, each enemy near it saves, once in a battle (A26).',
  does: { dcBy, radiates: true },
});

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
  rider('Rend', '2d6', 'A lone creature deals this too when both claws hit (A21).', {
    carriers: ['claw'],
    afterHits: 2,
    figures: (creature) => `2d6${mighty(creature)}`,
  }),
  rider(
    'Poison',
    'Fort negates, poisoned, 1 minute',
    'A lone target saves or is poisoned, which stands in for the ability damage (A21, A25).',
    { dcBy: 'con', carriers: ['sting', 'bite'] },
  ),
  rider(
    'Improved Grab',
    'Str negates, grappled, save ends',
    'A lone target that fails a grapple check is held until it makes one (A21).',
    { dcBy: 'grapple', carriers: GRABBERS },
    /^(grab|attach|adhesive|snatch)$/,
  ),
  rider('Constrict', 'Str negates', 'A lone target that fails the grapple check takes this.', {
    dcBy: 'grapple',
    carriers: GRABBERS,
    figures: slam,
  }),
  rider(
    'Rake',
    'Str negates',
    "A lone creature's victim that fails the grapple check takes this.",
    {
      dcBy: 'grapple',
      carriers: GRABBERS,
      afterHits: 1,
      figures: slam,
    },
  ),
  rider('Trip', 'Str negates, prone', 'A lone target that fails a Strength check falls (A21).', {
    dcBy: 'trip',
    carriers: ['bite'],
  }),
  rider(
    'Paralysis',
    'Fort negates, paralyzed, 1d4+1 rounds',
    'A lone target saves or is paralyzed (A21).',
    { dcBy: 'con', figures: ({ prose }) => (/undead/i.test(prose.type ?? '') ? 'except elf' : '') },
    /^paraly(tic tentacles|zing touch)$/,
  ),
  rider(
    'Petrification',
    'Fort negates, petrified',
    'A lone target saves or is turned to stone (A21).',
    { dcBy: 'con', carriers: ['bite'] },
  ),
  rider('Stun', 'Fort negates, stunned, 1 round', 'A lone target saves or is stunned (A21).', {
    dcBy: 'con',
  }),
  rider(
    'Distraction',
    'Fort negates, nauseated, 1 round',
    'A lone target saves or is nauseated (A21).',
    { dcBy: 'con' },
  ),
  rider(
    'Energy Drain',
    '-1 attack, -1 saves, except undead or construct',
    'A lone target has a negative level. The DM adds any more (A21).',
    {},
  ),
  rider('Burn', '1d6 fire, Ref negates', 'The target saves or catches fire, for a round.', {
    dcBy: 'con',
  }),
  power('Trample', '30-ft line, Ref half', { dcBy: 'str', figures: slam }),
  power('Crush', '10-ft burst, range 20 ft, Ref negates', {
    dcBy: 'con',
    figures: bySize({ Gargantuan: '4d6#', Colossal: '4d8#' }, '2d8#'),
  }),
  power('Tail Sweep', 'Ref half', {
    dcBy: 'con',
    figures: bySize({ Colossal: '2d8#, 40-ft cone' }, '2d6#, 30-ft cone'),
  }),
  power('Web', 'range 50 ft, attack roll, entangled, no speed, save ends, 8/day', { dcBy: 'con' }),
  power('Petrifying Gaze', '30-ft cone, Fort negates, petrified', { dcBy: 'cha' }),
  power('Paralyzing Gaze', '30-ft cone, Will negates, paralyzed, 1d4 rounds', { dcBy: 'cha' }),
  power('Death Gaze', 'slays, range 30 ft, Fort negates', { dcBy: 'cha' }),
  power(
    'Captivating Song',
    '300-ft burst, self, only enemies, Will negates, fascinated, 2 rounds',
    {
      dcBy: 'cha',
    },
  ),
  power('Bay', '300-ft burst, self, only enemies, Will negates, panicked, 2d4 rounds', {
    dcBy: 'cha',
  }),
  power('Electricity Ray', 'range 50 ft, attack roll', {
    figures: bySize({ Small: '2d6 electricity' }, '2d8 electricity'),
  }),
  power('Stunning Shock', '2d8 electricity, touch, Ref half', { dcBy: 'con' }),
  aura('Frightful Presence', '150-ft burst, Will negates, shaken, 4d6 rounds', 'cha'),
  aura('Fear Aura', '20-ft burst, Will negates, frightened, 1 minute', 'cha'),
  aura('Despair', '60-ft burst, Will negates, cowering, 1d4 rounds', 'cha'),
  aura('Stench', '30-ft burst, Fort negates, sickened, 10 rounds', 'con'),
  aura('Aura of Menace', '20-ft burst, Will negates, -2 attack, -2 AC, -2 saves', 'cha'),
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
    also: /^(shadow blend|displacement)$/,
    says: 'Weapons deal it half (A24).',
    does: { screens: [0.5, 0.5] },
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
  counted('Resistances', 'its Resistances', /^(immun|resistan|vulnerab)\w*( to |$)/),
  counted('Damage Reduction', 'its DR'),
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
    'amphibious|breath$|breathing$|^aquatic|^water dependent|^freshwater|^tree dependent|walking$|^spider climb|^earth glide|^flight$',
    '^alternate form|^change shape|^mimic|^sound imitation|^camouflage|^transparent|^freeze$|^guarded thoughts|tracking$|^natural cunning',
    'turn resistance|^create spawn|^curse of lycanthropy|^disease|^ghoul fever|^implant|^dream haunting|^poison use|^find (master|target)',
    '^create/destroy water|^detect |^make whole|^stone shape',
  ].join('|'),
);

export const TRAITS_35 = traitTable(RULES, PEACEFUL);
