import type { Creature } from '../../../core/creature';
import { type Size, sizeStep } from '../../../core/size';

// The template's arithmetic, on plain numbers, for the formulas and the battle alike.

export const BLOCK_MEMBERS = 4;
/** The template's first sample, for when nobody has given a head count. */
export const USUAL_MEMBERS = 25;
const LONE_CR = 7;

export const canFormRegiment = (size: Size): boolean => Math.abs(sizeStep(size)) <= 1;

/** A horde of the small, a block of the Large, and the mighty alone. */
export function usualMembers({ size, cr }: Pick<Creature, 'size' | 'cr'>): number {
  if ((size && !canFormRegiment(size)) || (cr ?? 0) >= LONE_CR) return 1;
  return size === 'Large' ? BLOCK_MEMBERS : USUAL_MEMBERS;
}

export const startingFactor = (members: number): number => Math.floor(members / BLOCK_MEMBERS);

/** A4: the oversized first block dies first. */
export const factorAt = (members: number, baseHp: number, hp: number): number =>
  Math.max(0, Math.min(startingFactor(members), Math.ceil(hp / (BLOCK_MEMBERS * baseHp))));

export const aliveAt = (baseHp: number, hp: number): number => Math.max(0, Math.ceil(hp / baseHp));

/** A5: what is left fits two creatures. */
export const breaksUpAt = (baseHp: number, hp: number): boolean => hp <= 2 * baseHp;

/** A3: after Factors 1, 2 and 3, each band is one wider than the last, without end. */
export function crIncrease(factor: number): number {
  if (factor <= 3) return factor;
  const width = Math.ceil((Math.sqrt(8 * (factor - 2) + 1) - 1) / 2);
  return width + 2;
}

/** A2 */
export const regimentCr = (members: number, baseCr: number): number =>
  Math.ceil(baseCr) + crIncrease(startingFactor(members));

export const EXTRA_ATTACK_PIERCING = 2;
export const EXTRA_ATTACK_DAMAGE = 4;

/** A1, A10 */
export const armorPiercing = (attackBonus: number, extraAttacks = 0): number =>
  10 + attackBonus + EXTRA_ATTACK_PIERCING * extraAttacks;

export const armorPenalty = (ac: number, piercing: number): number => Math.max(0, ac - piercing);

/** Squares along one side of a creature. */
export function spaceOf(size: Size): number {
  return size === 'Colossal' ? 6 : Math.max(1, sizeStep(size) + 1);
}

/** A7 */
export const attacksFor = (sharedSquares: number, size: Size): number =>
  Math.max(1, Math.floor(sharedSquares / spaceOf(size) ** 2));

/** In feet, for a creature whose row gives none. */
export const usualReach = (size: Size): number => (sizeStep(size) < -1 ? 0 : 5 * spaceOf(size));

/** In feet, from the base creature's. */
export const regimentReach = (reach: number): number => Math.max(0, reach - 5);
