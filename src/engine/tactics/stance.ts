import type { Attack } from '../../core/attack';
import { meanOf } from '../../core/dice/notation';
import type { Stance } from './bout';

/** Archers stand off if their shots are worth this share of their blows. */
const WORTH_SHOOTING = 0.75;

const weightOf = (attacks: readonly Attack[]): number =>
  attacks.flatMap(({ damage }) => damage).reduce((sum, term) => sum + meanOf(term), 0);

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

/** Works a stance out once for each set of figures, which play never changes. */
export function rememberedBy<U, K extends object>(
  figuresOf: (unit: U) => K,
  work: (unit: U) => Stance,
): (unit: U) => Stance {
  const known = new WeakMap<K, Stance>();
  return (unit) => {
    const figures = figuresOf(unit);
    let stance = known.get(figures);
    if (!stance) {
      stance = work(unit);
      known.set(figures, stance);
    }
    return stance;
  };
}
