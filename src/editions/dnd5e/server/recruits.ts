import type { Kind, Levy } from '../../levy';
import { several } from '../../levy';
import type { Battle5e, Unit5e } from '../rules/battle';
import { budgetOf, costOf, type RegimentPlan, type TroopPlan } from '../rules/budget';
import { affordable } from '../rules/cost';
import { lone5e, muster5e } from '../rules/muster';
import { profileOf } from '../rules/profile';

const troopOf = ({ creature, members, mount }: Kind): TroopPlan => ({
  creature,
  mount,
  count: members ?? undefined,
});

/** More than the budget allows become regiments of even size (B2), and the first has the leaders. */
function regimentsOf(levy: Levy, hardCap: boolean): Unit5e[] {
  const { side, members, second, leaders } = levy;
  const muster = (plan: RegimentPlan) => muster5e(plan, side, hardCap);
  if (second) return [muster({ troops: [troopOf(levy), troopOf(second)], leaders })];
  const { most } = budgetOf({ troops: [troopOf({ ...levy, members: null })], leaders }, hardCap);
  const count = members ?? most;
  const regiments = Math.ceil(count / most);
  return several(regiments, (i) =>
    muster({
      troops: [troopOf({ ...levy, members: Math.floor((count + i) / regiments) })],
      leaders: i === 0 ? leaders : [],
    }),
  );
}

/** One alone on foot is a lone creature, as is one too dear to have company. */
export function recruits5e(levy: Levy, battle?: Battle5e) {
  const { side, creature, members, mount, second, leaders = [], pc } = levy;
  const isAlone = members === 1 || pc || affordable(costOf(profileOf(creature)), 0) <= 1;
  if (mount || second || !isAlone)
    return { own: regimentsOf(levy, battle?.settings.hardCap ?? false), beside: [] };
  return {
    own: several(members ?? 1, () => lone5e({ creature, pc, leads: pc }, side)),
    beside: leaders.map((leader) => lone5e({ ...leader, leads: true }, side)),
  };
}
