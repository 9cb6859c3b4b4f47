import { refuse } from '../../../core/problem';
import type { Levy } from '../../levy';
import { several } from '../../levy';
import type { Unit35 } from '../rules/battle';
import { baseOf, muster35 } from '../rules/muster';
import { BLOCK_MEMBERS, canFormRegiment } from '../rules/regiment';
import { isAutomatic } from '../rules/weapons';

/** Those too few or too large for a regiment fight as lone creatures (A4). */
export function recruits35({ side, creature, members }: Levy): Unit35[] {
  if (members === null) refuse('A 3.5e regiment needs its number of members.');
  const unarmed = creature.attacks.find((attack) => attack.bonus === null && !isAutomatic(attack));
  if (unarmed)
    refuse(`${creature.name} has no attack bonus for ${unarmed.name}. Add it to the bestiary.`);
  return members >= BLOCK_MEMBERS && canFormRegiment(baseOf(creature).size)
    ? [muster35(creature, { side, members })]
    : several(members, () => muster35(creature, { side, members: 1 }));
}
