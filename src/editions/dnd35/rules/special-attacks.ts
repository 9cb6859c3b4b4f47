// Figures from the System Reference Document, Open Game Content. See docs/credits.md.

import { makeDamage } from '../../../core/attack';
import { type Ability, type Creature, modifierOf } from '../../../core/creature';
import { SIZES, type Size, sizeStep } from '../../../core/size';
import { signed } from '../../../core/words';
import type { Does, Rule } from './does';

const mighty = ({ abilities }: Creature): string =>
  signed(Math.floor(1.5 * modifierOf(abilities.str ?? 10)));

const SLAMS = ['1d4', '1d6', '1d8', '2d6', '2d8'];
const slam = (creature: Creature): string =>
  `${SLAMS[Math.max(0, sizeStep(creature.size ?? 'Medium'))]}${mighty(creature)}`;

const bySize =
  (terms: Partial<Record<Size, string>>, usual: string) =>
  (creature: Creature): string =>
    (terms[creature.size ?? 'Medium'] ?? usual).replace('#', mighty(creature));

/** A swallower takes only those smaller than itself. */
const tooBig = ({ size }: Creature): string =>
  `except ${SIZES.slice(SIZES.indexOf(size ?? 'Medium')).join(' or ')}`;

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

/** The traits that ride on a hit, that are used as powers, or that fall on those around. */
export const SPECIAL_ATTACKS: readonly Rule[] = [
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
  rider(
    'Swallow Whole',
    'only grappled, Str negates, grappled, 2d8+8 bludgeoning a turn, 8 acid a turn, save ends',
    'A smaller lone target that is already held and fails a grapple check takes this until it makes one.',
    { dcBy: 'grapple', carriers: GRABBERS, figures: tooBig },
  ),
  rider(
    'Wounding',
    '1 damage a turn, except undead or construct',
    'A lone target bleeds until the DM ends it, as any healing does.',
    {},
  ),
  rider(
    'Blood Drain',
    'only grappled, except undead or construct, grappled, 1d4 damage a turn, save ends',
    'A lone target that is already held takes this until it breaks free, which stands in for the ability damage.',
    { dcBy: 'grapple', carriers: ['bite'] },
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
    /^paraly(is|tic tentacles|zing touch)$/,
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
  rider('Powerful Charge', '1d8', 'A lone creature that has moved 10 ft adds this to its gore.', {
    carriers: ['gore'],
    charges: true,
    figures: ({ attacks }) =>
      makeDamage(
        (attacks.find(({ name }) => /gore/i.test(name)) ?? attacks[0])?.damage ?? [],
      ).replace(/^\d+$/, '$& damage'),
  }),
  rider(
    'Strength Damage',
    '-2 attack, -2 damage, except undead or construct',
    'A lone target is weakened, which stands in for the ability damage (A21).',
    {},
  ),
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
  power('Whirlwind', '5-ft burst, range 100 ft, Ref negates', {
    dcBy: 'str',
    figures: bySize({ Small: '1d4', Medium: '1d6', Large: '2d6' }, '2d8'),
  }),
  power('Acid Spray', '4d8 acid, 20-ft cone, Ref half, every 1d4 rounds', { dcBy: 'con' }),
  power('Spit Acid', '4d4 acid, 30-ft line, Ref half, 1/day', { dcBy: 'con' }),
  power('Black Cloud', '2d6, 10-ft burst, self, Fort partial, confused, 3/day', { dcBy: 'con' }),
  power('Destructive Harmonics', '4d6 sonic, 80-ft cone, Ref half', { dcBy: 'cha' }),
  power('Sonic Lance', '6d6 sonic, range 60 ft, attack roll, every 2 rounds', {}),
  power('Stampede', '1d12, 40-ft line, Ref half', { dcBy: 'str' }),
  power('Trill', '100-ft burst, self, only enemies, Will negates, stunned, 1d4 rounds', {
    dcBy: 'cha',
  }),
  power(
    'Ink Cloud',
    'self, invisible, until it attacks, 1 minute, bonus action, every 10 rounds',
    {},
  ),
  power('Stunning Roar', '60-ft burst, self, Fort negates, stunned, 1d4 rounds, every 1d4 rounds', {
    dcBy: 'con',
  }),
  aura('Babble', '60-ft burst, Will negates, fascinated, 2d4 rounds', 'cha'),
  {
    ...aura('Frightful Presence', '150-ft burst, Will negates, shaken, 4d6 rounds', 'cha'),
    does: {
      dcBy: 'cha',
      radiates: true,
      figures: ({ hitDice }) => (hitDice ? `${Math.ceil(hitDice) - 1} HD` : ''),
    },
  },
  aura('Fear Aura', '20-ft burst, Will negates, frightened, 1 minute', 'cha'),
  aura(
    'Horrific Appearance',
    '60-ft burst, Fort negates, -3 attack, -3 damage, except undead or construct',
    'cha',
  ),
  aura('Despair', '60-ft burst, Will negates, cowering, 1d4 rounds', 'cha'),
  aura('Stench', '30-ft burst, Fort negates, sickened, 10 rounds', 'con'),
  aura('Aura of Menace', '20-ft burst, Will negates, -2 attack, -2 AC, -2 saves', 'cha'),
];
