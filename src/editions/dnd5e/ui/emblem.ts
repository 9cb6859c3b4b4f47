import { emblemFor } from '../../../ui/map/emblems';
import type { Emblem } from '../../edition-ui';
import type { Unit5e } from '../rules/battle';
import { frontOf } from '../rules/strength';
import { stanceFor } from '../stance';

export function emblemOf(unit: Unit5e): Emblem {
  const { creature, mount } = frontOf(unit);
  return emblemFor({
    name: unit.name,
    size: creature.size,
    routines: creature.routines,
    pc: unit.lone?.pc === true,
    mounted: mount !== null,
    casts: creature.caster,
    shoots: stanceFor(unit).standsOff,
  });
}
