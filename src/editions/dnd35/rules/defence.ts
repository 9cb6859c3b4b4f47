import type { Attack } from '../../../core/attack';
import type { Resistance } from '../../../core/creature';
import { getsPast, isSameType } from '../../../core/defences';
import { listed } from '../../../core/words';
import type { Unit35 } from './battle';
import type { Modifiers } from './command';

const ENERGY = /acid|cold|electric|lightning|fire|sonic|thunder|force|energy/;

/** Damage reduction stops weapons, not an attack that is all energy. Hardness stops both (T5). */
export function reductionOf(target: Unit35, attack: Attack, modifiers: Modifiers): number {
  if (target.object) return modifiers.bypass ? 0 : target.object.hardness;
  const reduction = target.base.damageReduction;
  if (!reduction || modifiers.bypass || ENERGY.test(attack.damage[0].type)) return 0;
  return getsPast(attack, reduction.except) ? 0 : reduction.amount;
}

/** Each way in which a target takes one type of damage, or null for none. */
export type Ward = readonly Resistance['effect'][] | null;

/** A shadow's 1d6 Strength is no loss of hit points, so everyone is immune to it here. */
const ABILITY = 'ability';

export function wardOf(target: Unit35, type: string): Ward {
  if (type === ABILITY) return ['immune'];
  const { resistances } = target.base;
  if (resistances.length === 0) return null;
  const ward = resistances.filter((it) => isSameType(it.type, type)).map(({ effect }) => effect);
  return ward.length > 0 ? ward : null;
}

export const isImmune = (target: Unit35, to: string): boolean =>
  wardOf(target, to)?.includes('immune') ?? false;

export const [SLEEP, DEATH, CRITICALS] = ['sleep', 'death effects', 'critical hits'];

const IMMUNE_TYPES = [
  [SLEEP, /^(undead|construct|ooze|plant|elemental|dragon|vermin)\b|\belf\b/i],
  [DEATH, /^(undead|construct)\b/i],
  [CRITICALS, /^(undead|construct|ooze|plant|elemental)\b|\bswarm\b/i],
] as const;

/** The immunities that come with a creature's type, which stat lines do not spell out. */
export const immunitiesOf = (type = ''): Resistance[] =>
  IMMUNE_TYPES.filter(([, types]) => types.test(type.trim())).map(([to]) => ({
    type: to,
    effect: 'immune',
    except: '',
  }));

/** A23: the best resistance comes off first, and then vulnerability adds half. */
export function throughWard(damage: number, ward: Ward): number {
  if (ward === null) return damage;
  let left = damage;
  for (const effect of ward) {
    if (effect === 'immune') return 0;
    if (effect === 'resistant') left = Math.min(left, Math.floor(damage / 2));
    else if (effect !== 'vulnerable') left = Math.min(left, damage - effect);
  }
  return Math.max(0, ward.includes('vulnerable') ? Math.floor(left * 1.5) : left);
}

export function makeWard(type: string, ward: NonNullable<Ward>): string {
  if (type === ABILITY) return 'ability damage takes no hp';
  return listed(
    ward.map((it) => (typeof it === 'number' ? `${type} resistance ${it}` : `${it} to ${type}`)),
  );
}
