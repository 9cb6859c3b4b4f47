import { counted, grouped } from '../../../core/words';
import { type Budget, costOf, type PricedTroop } from './budget';
import { BUDGET } from './cost';
import type { Profile } from './profile';

const priceOf = (creature: Profile): string =>
  `${creature.name} ${grouped(creature.hp)}${creature.caster ? ' × 2 (caster)' : ''}`;

function unitPrice({ creature, mount, mountCost, cost }: PricedTroop): string {
  if (!mount)
    return creature.caster ? `${priceOf(creature)} = ${grouped(cost)}` : priceOf(creature);
  const riders = mount.riders > 1 ? ` × ${mount.riders} riders` : '';
  const steed = `${mount.creature.name} ${grouped(mountCost)}${mount.fights ? '' : ' (not fighting)'}`;
  return `${priceOf(creature)}${riders} + ${steed} = ${grouped(cost)}`;
}

/** "979 of 1,000 hp", with any overage (B3). */
export const spendingOf = ({ spent }: Budget): string =>
  `${grouped(spent)} of 1,000 hp${spent > BUDGET ? `, ${grouped(spent - BUDGET)} over` : ''}`;

/** How the most units allowed were worked out, a step a line. */
export function arithmeticOf(budget: Budget): string[] {
  const { leaders, leadersCost, troops, paidFor, unrounded, most } = budget;
  const filling = troops[budget.filler] ?? troops[0];
  const fixed = troops.find((troop) => troop !== filling);
  const fixedCost = fixed ? fixed.count * fixed.cost : 0;
  const paid = [leadersCost, fixedCost].filter(Boolean).map(grouped);
  const purse = paid.length > 0 ? `(1,000 − ${paid.join(' − ')})` : '1,000';
  const both = fixed ? `, + ${fixed.count} = ${unrounded}` : '';
  const rounded =
    most === unrounded || most === 0
      ? ''
      : `, rounded ${most > unrounded ? 'up' : 'down'} to ${most}`;
  return [
    ...leaders.map(({ creature }) =>
      creature.caster
        ? `${priceOf(creature)} = ${grouped(costOf(creature))}, paid first`
        : `${priceOf(creature)}, paid first`,
    ),
    ...(fixed ? [`${unitPrice(fixed)} a unit, × ${fixed.count} = ${grouped(fixedCost)}`] : []),
    `${unitPrice(filling)} a unit`,
    `${purse} ÷ ${grouped(filling.cost)} = ${counted(paidFor, 'unit')}${both}${rounded}`,
  ];
}
