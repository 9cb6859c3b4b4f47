// The figures of a creature that both editions keep alike.

import { makeRoutines, parseRoutines } from '../../bestiary/notation/attack-line';
import { makeResistances, parseResistances } from '../../bestiary/notation/resistances';
import { parseCr } from '../../cells/figures';
import type { Routine } from '../../core/attack';
import { makeCr, type Resistance } from '../../core/creature';
import { withinDiceLimits } from '../../core/dice/notation';
import { blankFor, notation, whole, yesNo } from './codec';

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

/** The parts of `thisTurn` that every edition has. */
export const THIS_TURN = { moved: blankFor(whole(0), 0), attacked: yesNo, cast: yesNo };
