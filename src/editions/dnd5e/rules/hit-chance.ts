import {
  atLeast,
  certain,
  type Distribution,
  die,
  mapped,
  mean,
  sum,
  weighted,
} from '../../../core/dice/distribution';
import type { Edge } from './command';
import { defenceModifier } from './profile';

const facesOf = (sides: number): number[] => Array.from({ length: sides }, (_, i) => i + 1);

/** B11: a die whose low faces are rerolled once. */
export function rerolledDie(sides: number, reroll: number): Distribution {
  if (reroll === 0) return die(sides);
  const again = Math.min(reroll, sides) / sides;
  return weighted(facesOf(sides).map((face) => [face, again + (face > reroll ? 1 : 0)]));
}

/** The chance that a d20 with these rerolls, and maybe a second one, shows at least `face`. */
export function chanceOfFace(face: number, edge: Edge | undefined, d20 = die(20)): number {
  const one = atLeast(d20, face);
  if (!edge) return one;
  return edge === 'advantage' ? 1 - (1 - one) ** 2 : one ** 2;
}

/** B10: the chance to beat the defence roll, where `lead` is the attack's modifier less the defence's. */
export function opposedChance(lead: number, reroll: number, edge?: Edge): number {
  if (lead >= 20) return 1;
  const d20 = rerolledDie(20, reroll);
  return mean(die(20), (defence) => chanceOfFace(defence - lead + 1, edge, d20));
}

/** What `rollBoon` may come to. */
export const boonOf = (dice: readonly number[]): Distribution =>
  dice.reduce(
    (total, sides) =>
      sum(
        total,
        mapped(die(Math.abs(sides)), (face) => Math.sign(sides) * face),
      ),
    certain(0),
  );

/** The chance of one hit. `charge` is the charge's bonus, which brings its rerolls with it. */
export const hitChance = (attackModifier: number, ac: number, charge = 0): number =>
  opposedChance(attackModifier + charge - defenceModifier(ac), charge / 2);
