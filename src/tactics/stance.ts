import type { Attack } from '../core/attack';
import { meanOf } from '../core/dice/notation';

/** Archers stand off if their shots are worth this share of their blows. */
const WORTH_SHOOTING = 0.75;

const weightOf = (attacks: readonly Attack[]): number =>
  attacks.flatMap(({ damage }) => damage).reduce((sum, term) => sum + meanOf(term), 0);

/** How a unit likes to fight. */
export interface Stance {
  readonly hasMelee: boolean;
  /** How far it shoots well, and at all, in feet. Both are 0 if it cannot shoot. */
  readonly range: number;
  readonly longRange: number;
  /** It stops once in range, and lets the enemy come. */
  readonly standsOff: boolean;
}

/** From the attacks that a unit makes in a turn of melee, and in a turn of shooting. */
export function stanceOf(
  blows: readonly Attack[],
  shots: readonly Attack[],
  reach: Pick<Stance, 'range' | 'longRange'> & { readonly thrown: boolean },
): Stance {
  const { range, longRange, thrown } = reach;
  const hasMelee = blows.length > 0;
  const isArcher = !thrown && weightOf(shots) >= WORTH_SHOOTING * weightOf(blows);
  return { hasMelee, range, longRange, standsOff: range > 0 && (isArcher || !hasMelee) };
}

/** How near a unit wants to be to the enemy, in feet. One with no attack is content anywhere. */
export const haltOf = ({ standsOff, hasMelee, range }: Stance, contact: number): number =>
  standsOff ? range : hasMelee ? contact : Infinity;
