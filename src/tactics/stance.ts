import type { Attack, DamageTerm } from '../core/attack';
import { meanOf } from '../core/dice/notation';

/** Archers stand off if their shots are worth this share of their blows. */
const WORTH_SHOOTING = 0.75;

export function weightOf(damage: readonly DamageTerm[]): number {
  let weight = 0;
  for (const term of damage) weight += meanOf(term);
  return weight;
}

/** How a unit likes to fight. */
export interface Stance {
  readonly hasMelee: boolean;
  /** All the damage of one creature's turn of melee, and of shooting. */
  readonly blows: readonly DamageTerm[];
  readonly shots: readonly DamageTerm[];
  /** How far it shoots well, and at all, in feet. Both are 0 if it cannot shoot. */
  readonly range: number;
  readonly longRange: number;
  /** It stops once in range, and lets the enemy come. */
  readonly standsOff: boolean;
}

/** From the attacks that a unit makes in a turn of melee, and in a turn of shooting. */
export function stanceOf(
  melee: readonly Attack[],
  ranged: readonly Attack[],
  reach: Pick<Stance, 'range' | 'longRange'> & { readonly thrown: boolean },
): Stance {
  const { range, longRange, thrown } = reach;
  const hasMelee = melee.length > 0;
  const blows = melee.flatMap(({ damage }) => damage);
  const shots = ranged.flatMap(({ damage }) => damage);
  const isArcher = !thrown && weightOf(shots) >= WORTH_SHOOTING * weightOf(blows);
  return {
    hasMelee,
    blows,
    shots,
    range,
    longRange,
    standsOff: range > 0 && (isArcher || !hasMelee),
  };
}

/** How near a unit wants to be to the enemy, in feet. One with no attack is content anywhere. */
export const haltOf = ({ standsOff, hasMelee, range }: Stance, contact: number): number =>
  standsOff ? range : hasMelee ? contact : Infinity;
