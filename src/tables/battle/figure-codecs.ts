// The figures of a creature that both editions keep alike.
import type { Routine } from '../../core/attack';
import { makeCr, type Resistance } from '../../core/creature';
import { withinDiceLimits } from '../../core/dice/notation';
import { makeRoutines, parseRoutines } from '../attack-line';
import { parseCr } from '../figures';
import { makeResistances, parseResistances } from '../resistances';
import { notation } from './codec';

const isRollable = (routines: readonly Routine[]): boolean =>
  routines.every((routine) => routine.every(({ damage }) => damage.every(withinDiceLimits)));

export const attacksCodec = notation<readonly Routine[]>(
  'attacks of at most 1,000 dice of 1,000 sides',
  makeRoutines,
  (line) => {
    const routines = parseRoutines(line);
    return isRollable(routines) ? routines : null;
  },
);

export const resistancesCodec = notation<readonly Resistance[]>(
  'like "immune to fire"',
  makeResistances,
  parseResistances,
);

/** Never asked: a date reaches a codec as text. */
const noCalendar = () => ({ month: 0, day: 0 });

export const crCodec = notation('a challenge rating such as 3 or 1/2', makeCr, (cr) =>
  parseCr(cr, noCalendar),
);
