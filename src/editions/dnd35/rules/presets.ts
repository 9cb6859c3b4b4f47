import type { SpellArea } from '../../../map/areas';
import { ROUNDS_A_MINUTE } from './battle';
import type { Spell } from './spell';

export type SpellTerms = Omit<Spell, 'kind' | 'unit' | 'name' | 'targets'>;

/** An SRD spell. */
export interface Preset {
  readonly name: string;
  /** The lowest caster level, for a wizard or cleric. */
  readonly leastLevel: number;
  readonly shape?: SpellArea;
  missiles?(level: number): number;
  /** The DC and touch bonus are those of an ordinary caster, for the DM to change. */
  terms(level: number): SpellTerms;
}

const closeRange = (level: number) => 25 + 5 * Math.floor(level / 2);
const mediumRange = (level: number) => 100 + 10 * level;
const longRange = (level: number) => 400 + 40 * level;

const evocation = (name: string, damageType: string, shape: SpellArea): Preset => ({
  name,
  leastLevel: 5,
  shape,
  terms: (level) => ({
    form: 'blast',
    range: shape.kind === 'burst' ? longRange(level) : shape.feet,
    damage: `${Math.min(level, 10)}d6`,
    damageType,
    save: { kind: 'ref', dc: 16 },
  }),
});

const slumber = (
  name: string,
  leastLevel: number,
  hitDice: number,
  dc: number,
  range: typeof closeRange,
): Preset => ({
  name,
  leastLevel,
  shape: { kind: 'burst', feet: 10 },
  terms: (level) => ({
    form: 'area',
    range: range(level),
    hitDice,
    save: { kind: 'will', dc },
    effect: { state: 'asleep', rounds: level * ROUNDS_A_MINUTE },
  }),
});

export const FIREBALL = evocation('Fireball', 'fire', { kind: 'burst', feet: 20 });

export const PRESETS: readonly Preset[] = [
  {
    name: 'Magic Missile',
    leastLevel: 1,
    missiles: (level) => Math.min(5, Math.ceil(level / 2)),
    terms: (level) => ({
      form: 'missile',
      range: mediumRange(level),
      damage: '1d4+1',
      damageType: 'force',
    }),
  },
  {
    name: 'Scorching Ray',
    leastLevel: 3,
    missiles: (level) => Math.max(1, Math.min(3, Math.floor((level + 1) / 4))),
    terms: (level) => ({
      form: 'missile',
      range: closeRange(level),
      damage: '4d6',
      damageType: 'fire',
      touch: Math.floor(level / 2) + 2,
    }),
  },
  FIREBALL,
  evocation('Lightning Bolt', 'electricity', { kind: 'line', feet: 120 }),
  slumber('Sleep', 1, 4, 14, mediumRange),
  slumber('Deep Slumber', 5, 10, 16, closeRange),
  {
    name: 'Bless',
    leastLevel: 1,
    shape: { kind: 'burst', feet: 50 },
    terms: (level) => ({ form: 'buff', effect: { attack: 1, rounds: level * ROUNDS_A_MINUTE } }),
  },
  {
    name: 'Mass Enlarge Person',
    leastLevel: 7,
    terms: (level) => ({
      form: 'buff',
      range: closeRange(level),
      effect: { state: 'enlarged' },
      castings: [{ creatures: level, rounds: level * ROUNDS_A_MINUTE }],
    }),
  },
];

export const presetOf = (name: string): Preset | undefined =>
  PRESETS.find((preset) => preset.name.toLowerCase() === name.trim().toLowerCase());

export const shapeOf = (name: string): SpellArea | null => presetOf(name)?.shape ?? null;
