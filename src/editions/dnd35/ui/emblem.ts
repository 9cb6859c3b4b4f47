import { emblemFor } from '../../../ui/map/emblems';
import type { Emblem } from '../../edition-ui';
import type { Unit35 } from '../rules/battle';
import { isCaster } from '../rules/unit';
import { stanceFor } from '../stance';

export const emblemOf = (unit: Unit35): Emblem =>
  emblemFor({
    name: `${unit.name} ${unit.base.creature}`,
    size: unit.base.size,
    routines: unit.base.routines,
    pc: unit.role === 'pc',
    mounted: false,
    casts: isCaster(unit),
    shoots: stanceFor(unit).standsOff,
  });
