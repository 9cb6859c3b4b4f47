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

export function hasTaking(victim: Profile, type: string, blow: Blow, taking: Taking): boolean {
  if (blow.takes) return blow.takes === taking;
  for (const { type: against, effect, except } of victim.resistances) {
    const passed = blow.magical && except.includes('magic');
    if (against === type && effect === taking && !passed) return true;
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
): number {
  const scaled = Math.max(0, doubled ? 2 * rolled : rolled);
  if (!blow.takes && victim.resistances.length === 0) return scaled;
  if (hasTaking(victim, type, blow, 'immune')) return 0;
  const resisted = hasTaking(victim, type, blow, 'resistant') ? Math.floor(scaled / 2) : scaled;
  return hasTaking(victim, type, blow, 'vulnerable') ? 2 * resisted : resisted;
}

/** B1: whether a point of damage or healing is a whole unit. */
export const countsUnits = (unit: Unit5e, everyCreature: boolean): boolean =>
  unit.lone === null && !everyCreature;

export function hpAfter(unit: Unit5e, hp: number, damage: number, inUnits: boolean): number {
  if (!inUnits) return Math.max(0, hp - damage);
  return damage === 0 ? hp : hpOfUnits(unit, Math.max(0, unitsAt(unit, hp) - damage));
}
