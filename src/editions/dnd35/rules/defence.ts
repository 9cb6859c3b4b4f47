import type { Attack } from '../../../core/attack';
import type { Creature, Resistance } from '../../../core/creature';
import { getsPast, isSameType } from '../../../core/defences';
import { isIn } from '../../../core/effects/effect';
import { listed } from '../../../core/words';
import type { Base35, Unit35 } from './battle';
import type { Modifiers } from './command';
import { burdenOf, MIND } from './conditions';
import { playedOf } from './kit';

const ENERGY = /acid|cold|electric|lightning|fire|sonic|thunder|force|energy/;

function isExcepted(attacker: Unit35, attack: Attack, except: string): boolean {
  const enchanted = isIn(attacker, 'magic weapons') && { ...attack, name: `+1 ${attack.name}` };
  return getsPast(enchanted || attack, except);
}

/** Damage reduction stops weapons, not an attack that is all energy. Hardness stops both (T5). */
export function reductionOf(
  attacker: Unit35,
  target: Unit35,
  attack: Attack,
  modifiers: Modifiers,
): number {
  if (target.object) return modifiers.bypass ? 0 : target.object.hardness;
  const { damageReduction: own } = target.base;
  const { resistances } = burdenOf(target);
  if ((!own && resistances.length === 0) || modifiers.bypass || ENERGY.test(attack.damage[0].type))
    return 0;
  let best = own && !isExcepted(attacker, attack, own.except) ? own.amount : 0;
  for (const { type, effect, except } of resistances) {
    if (type === 'weapons' && typeof effect === 'number' && !isExcepted(attacker, attack, except))
      best = Math.max(best, effect);
  }
  return best;
}

/** A24: what lets only a share of each hit through. */
export interface Screen {
  readonly name: string;
  readonly share: number;
}

export function screenOf(
  attacker: Unit35,
  target: Unit35,
  attack: Attack,
  modifiers: Modifiers,
): Screen | null {
  for (const { name, does, except = [] } of playedOf(target)) {
    if (!does.screens || ENERGY.test(attack.damage[0].type)) continue;
    const excepted = modifiers.bypass || isExcepted(attacker, attack, except.join(' or '));
    const share = does.screens[excepted ? 1 : 0];
    if (share < 1) return { name, share };
  }
  if (attacker.effects.length + target.effects.length === 0) return null;
  if (isIn(attacker, 'blinded')) return { name: 'blindness', share: 0.5 };
  const isHidden = isIn(target, 'invisible') || isIn(target, 'disadvantage against');
  if (isHidden) return { name: 'concealment', share: 0.5 };
  return isIn(target, 'partial concealment') ? { name: 'concealment', share: 0.8 } : null;
}

/** To the nearest point, and a half rounds down. */
export const throughScreen = (damage: number, screen?: Screen | null): number =>
  screen ? Math.floor(damage * screen.share + 0.45) : damage;

export const makeScreen = ({ name, share }: Screen): string =>
  `${share === 0 ? 'stopped' : share === 0.5 ? 'halved' : 'cut a fifth'} by ${name}`;

/** Each way in which a target takes one type of damage, or null for none. */
export type Ward = readonly Resistance['effect'][] | null;

/** A shadow's 1d6 Strength is no loss of hit points, so everyone is immune to it here. */
const ABILITY = 'ability';

export function wardOf(target: Unit35, type: string): Ward {
  if (type === ABILITY) return ['immune'];
  const { resistances } = target.base;
  const lent = burdenOf(target).resistances;
  if (resistances.length + lent.length === 0) return null;
  const ward = (lent.length > 0 ? [...resistances, ...lent] : resistances)
    .filter((it) => isSameType(it.type, type))
    .map(({ effect }) => effect);
  return ward.length > 0 ? ward : null;
}

export const isImmune = (target: Unit35, to: string): boolean =>
  wardOf(target, to)?.includes('immune') ?? false;

export const [SLEEP, DEATH, CRITICALS] = ['sleep', 'death effects', 'critical hits'];

const IMMUNE_TYPES = [
  [SLEEP, /^(undead|construct|ooze|plant|elemental|dragon|vermin)\b|\belf\b/i],
  [DEATH, /^(undead|construct)\b/i],
  [CRITICALS, /^(undead|construct|ooze|plant|elemental)\b|\bswarm\b/i],
  [MIND, /^(undead|construct|ooze|plant|vermin)\b/i],
  ['poison', /^(undead|construct|ooze|plant|elemental)\b/i],
  ['paralysis', /^(undead|construct|ooze|plant|elemental|dragon)\b/i],
  ['stunning', /^(undead|construct|ooze|plant|elemental)\b/i],
  ['fatigue', /^(undead|construct)\b/i],
] as const;

/** A20: with the immunities of its type, which stat lines do not spell out. */
export function resistancesOf({ resistances, prose: { type = '' } }: Creature): Resistance[] {
  const isListed = (to: string) =>
    resistances.some((it) => it.type === to && it.effect === 'immune');
  const inborn = IMMUNE_TYPES.filter(([to, types]) => types.test(type.trim()) && !isListed(to));
  return [
    ...resistances,
    ...inborn.map(([to]): Resistance => ({ type: to, effect: 'immune', except: '' })),
  ];
}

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

export function describeDefences({ damageReduction: reduction, resistances }: Base35): string {
  const immune = resistances.filter(({ effect }) => effect === 'immune');
  return [
    ...(reduction ? [`DR ${reduction.amount}/${reduction.except || '—'}`] : []),
    ...resistances.flatMap((it) => (immune.includes(it) ? [] : makeWard(it.type, [it.effect]))),
    ...(immune.length > 0 ? [`immune to ${listed(immune.map(({ type }) => type))}`] : []),
  ].join('; ');
}
