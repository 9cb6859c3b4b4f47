import type { Attack } from '../../../core/attack';
import type { Resistance } from '../../../core/creature';
import type { Unit35 } from './battle';
import type { Modifiers } from './command';
import { getsPast } from './weapons';

const ENERGY = /acid|cold|electric|fire|sonic|force|energy/;

/** Damage reduction stops weapons, not an attack that is all energy. */
export function reductionOf(target: Unit35, attack: Attack, modifiers: Modifiers): number {
  const reduction = target.base.damageReduction;
  if (!reduction || modifiers.bypass || ENERGY.test(attack.damage[0].type)) return 0;
  return getsPast(attack, reduction.except) ? 0 : reduction.amount;
}

export type Ward = Resistance['effect'] | null;

/** A shadow's 1d6 Strength is no loss of hit points, so everyone is immune to it here. */
const ABILITY = 'ability';

export function wardOf(target: Unit35, type: string): Ward {
  if (type === ABILITY) return 'immune';
  for (const resistance of target.base.resistances) {
    if (resistance.type === type) return resistance.effect;
  }
  return null;
}

export const [SLEEP, DEATH] = ['sleep', 'death effects'];

const IMMUNE_TYPES = [
  [SLEEP, /^(undead|construct|ooze|plant|elemental|dragon|vermin)\b|\belf\b/i],
  [DEATH, /^(undead|construct)\b/i],
] as const;

/** The immunities to spells that come with a creature's type, which stat lines do not spell out. */
export const immunitiesOf = (type = ''): Resistance[] =>
  IMMUNE_TYPES.filter(([, types]) => types.test(type.trim())).map(([to]) => ({
    type: to,
    effect: 'immune',
    except: '',
  }));

/** What gets through a resistance, immunity or vulnerability. */
export function throughWard(damage: number, ward: Ward): number {
  if (ward === null) return damage;
  if (ward === 'immune') return 0;
  if (ward === 'vulnerable') return Math.floor(damage * 1.5);
  return Math.max(0, ward === 'resistant' ? Math.floor(damage / 2) : damage - ward);
}

export function makeWard(type: string, ward: Ward): string {
  if (type === ABILITY) return 'ability damage takes no hp';
  return typeof ward === 'number' ? `${type} resistance ${ward}` : `${ward} to ${type}`;
}
