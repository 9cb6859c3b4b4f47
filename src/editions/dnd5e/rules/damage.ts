import type { Attack } from '../../../core/attack';
import { getsPast, isSameType, PHYSICAL_TYPES } from '../../../core/defences';
import type { Unit5e } from './battle';
import type { Taking } from './command';
import type { Profile } from './profile';
import { hpOfUnits, unitsAt } from './strength';

/** What is known of a blow that decides how its target takes it. */
export interface Blow {
  readonly fromRegiment: boolean;
  readonly magical: boolean;
  readonly takes: Taking | undefined;
}

/** B18 doubles a regiment's damage to a lone creature, and B15 all damage to a PC left alone. */
export const isDoubled = ({ lone, origin }: Unit5e, fromRegiment: boolean): boolean =>
  lone !== null && (fromRegiment || (lone.pc && origin !== null));

/** A weapon of no known type meets only a defence that holds against every weapon. */
export function hasTaking(
  victim: Profile,
  type: string,
  blow: Blow,
  taking: Taking,
  weapon?: Attack,
): boolean {
  if (blow.takes) return blow.takes === taking;
  if (type === '' && weapon)
    return PHYSICAL_TYPES.every((it) => hasTaking(victim, it, blow, taking, weapon));
  for (const { type: against, effect, except } of victim.resistances) {
    if (effect !== taking || !isSameType(against, type)) continue;
    const passed =
      (blow.magical && except.includes('magic')) || (weapon && getsPast(weapon, except));
    if (!passed) return true;
  }
  return false;
}

/** B15: doubling comes first, then resistance, then vulnerability. */
export function damageTaken(
  rolled: number,
  type: string,
  victim: Profile,
  blow: Blow,
  doubled: boolean,
  weapon?: Attack,
): number {
  const scaled = Math.max(0, doubled ? 2 * rolled : rolled);
  if (!blow.takes && victim.resistances.length === 0) return scaled;
  if (hasTaking(victim, type, blow, 'immune', weapon)) return 0;
  const resisted = hasTaking(victim, type, blow, 'resistant', weapon)
    ? Math.floor(scaled / 2)
    : scaled;
  return hasTaking(victim, type, blow, 'vulnerable', weapon) ? 2 * resisted : resisted;
}

/** B1: whether a point of damage or healing is a whole unit. */
export const countsUnits = (unit: Unit5e, everyCreature: boolean): boolean =>
  unit.lone === null && !everyCreature;

export function hpAfter(unit: Unit5e, hp: number, damage: number, inUnits: boolean): number {
  if (!inUnits) return Math.max(0, hp - damage);
  return damage === 0 ? hp : hpOfUnits(unit, Math.max(0, unitsAt(unit, hp) - damage));
}
