import { creatureOf } from '../../../core/creature';
import { makeSpeeds } from '../../../core/pace';
import { refuse } from '../../../core/problem';
import type { Levy } from '../../levy';
import { several } from '../../levy';
import type { Unit35 } from '../rules/battle';
import { baseOf, muster35 } from '../rules/muster';
import { BLOCK_MEMBERS, canFormRegiment, usualMembers } from '../rules/regiment';
import { isAutomatic } from '../rules/weapons';

/** Those too few or too large for a regiment fight as lone creatures (A4). */
function ownUnits({ side, creature, members, mount, pc }: Levy): Unit35[] {
  if (mount) refuse('A 3.5e regiment is of one creature. Give the mounts a row of their own.');
  if (members === null && !pc && usualMembers(creature) > 1)
    refuse('A 3.5e regiment needs its number of members.');
  const unarmed = creature.attacks.find((attack) => attack.bonus === null && !isAutomatic(attack));
  if (unarmed)
    refuse(`${creature.name} has no attack bonus for ${unarmed.name}. Add it to the bestiary.`);
  const count = members ?? 1;
  return !pc && count >= BLOCK_MEMBERS && canFormRegiment(baseOf(creature).size)
    ? [muster35(creature, { side, members: count })]
    : several(count, () => muster35(creature, { side, members: 1, role: pc ? 'pc' : 'lone' }));
}

/** The template mixes no kinds, so a second kind and leaders march beside the regiment. */
export function recruits35(levy: Levy) {
  const { side, second, leaders = [] } = levy;
  const others = [...(second ? [second] : []), ...leaders.map((it) => ({ ...it, members: 1 }))];
  return { own: ownUnits(levy), beside: others.flatMap((kind) => ownUnits({ ...kind, side })) };
}

/** A PC goes by their own name, not their class's. */
export function levyOf35({
  name,
  side,
  role,
  members,
  modes,
  initiativeBonus,
  base,
}: Unit35): Levy {
  const { creature: kind, strength, type, ...figures } = base;
  const pc = role === 'pc';
  const creature = creatureOf({
    ...figures,
    name: pc ? name : kind,
    edition: '3.5e',
    initiative: initiativeBonus,
    abilities: strength === null ? {} : { str: strength },
    attacks: base.routines.flat(),
    prose: { type, speeds: makeSpeeds(modes, base.speed) },
  });
  return { side, creature, members, pc };
}
