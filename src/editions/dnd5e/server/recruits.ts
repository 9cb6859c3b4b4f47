import type { Levy } from '../../levy';
import { several } from '../../levy';
import type { Unit5e } from '../rules/battle';
import { costOf } from '../rules/budget';
import { affordable, roundedToFive } from '../rules/cost';
import { lone5e, regiment5e } from '../rules/muster';
import { profileOf } from '../rules/profile';

/** More than the budget allows become regiments of even size (B2). One alone is a lone creature. */
export function recruits5e({ side, creature, members }: Levy): Unit5e[] {
  const most = roundedToFive(affordable(costOf(profileOf(creature)), 0), false);
  const count = members ?? Math.max(1, most);
  if (count === 1 || most <= 1) return several(count, () => lone5e({ creature }, side));
  const regiments = Math.ceil(count / most);
  return several(regiments, (i) => regiment5e(creature, side, Math.floor((count + i) / regiments)));
}
