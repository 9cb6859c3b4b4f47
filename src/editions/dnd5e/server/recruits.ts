import type { Mode } from '../../../core/battle';
import { creatureOf } from '../../../core/creature';
import { makeSpeeds } from '../../../core/pace';
import type { Kind, Levy } from '../../levy';
import { several } from '../../levy';
import type { Battle5e, Troop, Unit5e } from '../rules/battle';
import { budgetOf, costOf, type RegimentPlan, type TroopPlan } from '../rules/budget';
import { affordable } from '../rules/cost';
import { lone5e, muster5e } from '../rules/muster';
import { levelFor, type Profile, profileOf } from '../rules/profile';
import { isInRanks } from '../rules/strength';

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

/** A PC's level is the lowest that gives their proficiency. */
const creatureFrom = (
  { type, proficiency, ...figures }: Profile,
  pc = false,
  modes: readonly Mode[] = [],
) =>
  creatureOf({
    ...figures,
    edition: '5e',
    hitDice: pc ? levelFor(proficiency) : null,
    attacks: figures.routines.flat(),
    prose: { type, speeds: makeSpeeds(modes, figures.speed) },
  });

export function levyOf5e({ side, troops: [front, rear], leaders, lone, modes }: Unit5e): Levy {
  const kindOf = ({ creature, count, mount }: Troop): Kind => ({
    creature: creatureFrom(creature, lone?.pc, mount ? [] : modes),
    members: count,
    mount: mount ? { ...mount, creature: creatureFrom(mount.creature, false, modes) } : undefined,
    pc: lone?.pc,
  });
  return {
    ...kindOf(front),
    side,
    second: rear && kindOf(rear),
    leaders: leaders
      .filter(isInRanks)
      .map(({ creature, pc }) => ({ creature: creatureFrom(creature, pc), pc })),
  };
}
