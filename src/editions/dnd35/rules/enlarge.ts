import type { Attack, DamageTerm } from '../../../core/attack';
import { modifierOf } from '../../../core/creature';
import type { Handful } from '../../../core/dice/notation';

/** One size up, by the SRD's table: [count, sides] before and after. */
const LARGER_DICE = [
  [1, 2, 1, 3],
  [1, 3, 1, 4],
  [1, 4, 1, 6],
  [1, 6, 1, 8],
  [1, 8, 2, 6],
  [1, 10, 2, 8],
  [1, 12, 3, 6],
  [2, 4, 2, 6],
  [2, 10, 4, 8],
] as const;

function largerDice({ count, sides }: Handful): Handful {
  const row = LARGER_DICE.find(([n, d]) => n === count && d === sides);
  if (row) return { count: row[2], sides: row[3] };
  // The rest of the table runs 2, 3, 4, 6, 8, 12 dice.
  return { count: count % 3 === 0 ? (count * 4) / 3 : Math.ceil(count * 1.5), sides };
}

/** What +2 Strength adds: a bonus as large as one and a half times the modifier is two-handed. */
function strengthGain(bonus: number, strength: number | null): number {
  const modifier = modifierOf(strength ?? 10);
  const twoHanded = Math.floor(modifier * 1.5);
  if (twoHanded <= modifier || bonus < twoHanded) return 1;
  return Math.floor((modifier + 1) * 1.5) - twoHanded;
}

/** A6. In melee, Strength makes up for size; at range, size and Dexterity cost 1 each. */
export function enlarged(attack: Attack, strength: number | null, thrown: boolean): Attack {
  const [own, ...extras] = attack.damage;
  const melee = attack.kind === 'melee';
  const gain = melee ? strengthGain(own.bonus, strength) : Number(thrown);
  const term: DamageTerm = {
    type: own.type,
    // A thrown weapon shrinks back as it leaves the hand.
    handfuls: melee || !thrown ? own.handfuls.map(largerDice) : own.handfuls,
    bonus: own.bonus + gain,
  };
  const bonus = melee || attack.bonus === null ? attack.bonus : attack.bonus - 2;
  return { ...attack, bonus, damage: [term, ...extras] };
}
