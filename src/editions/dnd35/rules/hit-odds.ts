import {
  certain,
  type Distribution,
  distributionOf,
  mapped,
  mixture,
  sum,
  weighted,
} from '../../../core/dice/distribution';
import type { DiceExpression } from '../../../core/dice/notation';
import { throughWard } from './defence';
import { type HitPlan, hitDamage } from './hit';
import { armorPenalty } from './regiment';
import { chanceOf } from './saves';

/** A chain of bonus rolls is followed until it is rarer than this. */
const RAREST_CHAIN = 1e-18;

/** A9: one die with its bonus rolls. */
function criticalDie(sides: number, chain: boolean): Distribution {
  const results: [number, number][] = [];
  let chance = 1 / sides;
  for (let face = 1; face < sides; face++) results.push([face, chance]);
  let rolled = sides;
  do {
    chance /= sides;
    for (let face = 1; face < sides; face++) results.push([rolled + (face > 1 ? face : 0), chance]);
    rolled += sides;
  } while (chain && sides > 1 && chance > RAREST_CHAIN);
  results.push([sides > 1 ? rolled : 1, chance]);
  return weighted(results);
}

/** What one hit deals. */
export function planDistribution(plan: HitPlan): Distribution {
  const terms = plan.damage.map((term, index) =>
    mapped(
      distributionOf(term, (sides) => criticalDie(sides, plan.chain)),
      (rolled) => throughWard(rolled, plan.wards[index] ?? null),
    ),
  );
  return mapped(
    terms.reduce((a, b) => sum(a, b)),
    (rolled) => hitDamage(plan, rolled),
  );
}

/** One plain melee or volley hit, under the default rule for criticals. */
export const hitDistribution = (
  damage: DiceExpression,
  piercing: number,
  ac: number,
): Distribution =>
  planDistribution({
    damage: [{ ...damage, type: '' }],
    wards: [],
    extraDamage: 0,
    halved: false,
    penalty: armorPenalty(ac, piercing),
    reduction: 0,
    chain: false,
  });

/** An attack roll's chance to hit, and its damage if it does. `deals` rolls its dice so many times. */
export function hitOf(
  { bonus, ac }: { readonly bonus: number; readonly ac: number },
  { threat, multiplier }: { readonly threat: number; readonly multiplier: number },
  deals: (times: number) => Distribution,
): [chance: number, damage: Distribution] {
  const hit = chanceOf(bonus, ac);
  const critical = chanceOf(bonus, ac, threat) * hit;
  return [
    hit,
    mixture([
      [hit - critical, deals(1)],
      [critical, deals(multiplier)],
    ]),
  ];
}

export function attackDistribution(...attack: Parameters<typeof hitOf>): Distribution {
  const hit = hitOf(...attack);
  return mixture([[1 - hit[0], certain(0)], hit]);
}
