// The exact damage of a power, and the chance that the rest of it takes hold.

import {
  atLeast,
  certain,
  type Distribution,
  distributionOf,
  mapped,
  mean,
  outcomesOf,
  repeated,
  sumOf,
  weighted,
} from '../../../core/dice/distribution';
import { effectOn } from './afflict';
import { either, enduredOdds, overItsThreshold } from './attack-odds';
import type { Unit5e } from './battle';
import { defenderOf } from './conditions';
import { enduranceOf } from './hit';
import { boonOf, opposedChance } from './hit-chance';
import { reachedBy } from './landing';
import { saveChance } from './saves';
import {
  aimOf,
  missilesAt,
  poolCost,
  type SpellPlan,
  saveOf,
  spellDamage,
  takesWhole,
} from './spell-plan';

function chancesOf(plan: SpellPlan, target: Unit5e) {
  const save = saveOf(plan, target);
  const aim = aimOf(plan, target);
  const hits = aim
    ? mean(boonOf(aim.dice), (boon) =>
        opposedChance(aim.modifier + boon - aim.defence, 0, aim.edge),
      )
    : 1;
  return { save, saves: save ? (save.legend ? 1 : saveChance(save.plan, plan.dc)) : 0, hits };
}

export const rollOdds = ({ terms }: SpellPlan): Distribution =>
  sumOf(terms.map((term) => mapped(distributionOf(term), (rolled) => Math.max(0, rolled))));

/** The chance that its effect, or its slaying, takes the target. */
export function takingChance(plan: SpellPlan, target: Unit5e): number {
  const { pool, damage, effect, slays, push } = plan.power;
  const reached = reachedBy(plan);
  if (
    !reached.includes(target) ||
    !takesWhole(plan, target) ||
    !(slays || (push && !target.object) || (effect && effectOn(target, effect)))
  )
    return 0;
  const { saves, hits } = chancesOf(plan, target);
  const cost = reached
    .slice(0, reached.indexOf(target) + 1)
    .reduce((sum, it) => sum + poolCost(plan, it), 0);
  return (
    (1 - saves) *
    (1 - (1 - hits) ** missilesAt(plan, target)) *
    (pool && !damage ? atLeast(rollOdds(plan), cost) : 1)
  );
}

/** The damage of one of its missiles that hits, or of the whole. */
export function hitDamage(plan: SpellPlan, target: Unit5e, saved: boolean): Distribution {
  const save = saveOf(plan, target);
  const terms = plan.terms.map((term) =>
    mapped(
      distributionOf(term),
      (rolled) => spellDamage(plan, target, save, saved, term.type, Math.max(0, rolled)).taken,
    ),
  );
  return overItsThreshold(target, sumOf(terms));
}

export function spellDamageOdds(plan: SpellPlan, target: Unit5e): Distribution {
  const slain = certain(poolCost(plan, target));
  if (!plan.power.damage)
    return either(plan.power.slays ? takingChance(plan, target) : 0, slain, certain(0));
  if (!reachedBy(plan).includes(target)) return certain(0);
  const { saves, hits } = chancesOf(plan, target);
  const defender = defenderOf(target);
  const endured = enduredOdds(
    enduranceOf(
      target,
      defender,
      plan.terms.map(({ type }) => type),
    ),
    target,
    defender,
  );
  const taken = (saved: boolean) => {
    const struck = repeated(
      either(hits, hitDamage(plan, target, saved), certain(0)),
      missilesAt(plan, target),
    );
    return weighted(
      outcomesOf(struck).flatMap(([damage, chance]) =>
        endured(target.hp, damage).map(([left, share]) => [left, chance * share] as const),
      ),
    );
  };
  const slays =
    plan.power.slays && takesWhole(plan, target) ? 1 - (1 - hits) ** missilesAt(plan, target) : 0;
  return either(saves, taken(true), either(slays, slain, slays > 0 ? certain(0) : taken(false)));
}
