import { counted } from '../../../core/words';
import type { Reckoning } from '../../edition-page';
import type { Battle5e } from '../rules/battle';
import { experienceFor } from '../rules/experience';
import { isFearless } from '../rules/harm';
import { hexesOf } from '../rules/march';
import { routLine, unitsLeft } from '../rules/strength';

export const RECKONING_5E: Reckoning<Battle5e> = {
  experienceFor,
  method: () =>
    'Each creature that fell, routed or was driven off gives the XP of its challenge rating.',
  pcsIn: ({ lone, leaders }) =>
    [lone, ...leaders.filter(({ alone }) => !alone)].flatMap((it) => (it?.pc ? [null] : [])),
  linesOf: (unit) => [{ label: 'Move', text: counted(hexesOf(unit), 'hex', 'hexes') }],
  boxesOf: (unit) =>
    unit.lone
      ? null
      : {
          label: 'Units',
          count: unitsLeft(unit),
          last: isFearless(unit) ? undefined : { count: routLine(unit), means: 'test for rout' },
        },
};
