import { evaluate } from '../app/formulas/evaluate';
import type { Formula } from '../app/formulas/formula';
import type { Cell } from '../cells/cell';
import { sheetCalendar } from './calendar';
import { cellOf } from './values';

type Given = Cell | undefined | Given[];

/** In place, since a range may have 100,000 rows. */
function blankPictures(given: Given[]): Given[] {
  for (let i = 0; i < given.length; i++) {
    const each = given[i];
    if (typeof each === 'object' && each)
      given[i] = Array.isArray(each) ? blankPictures(each) : cellOf(each);
  }
  return given;
}

/** What the stub of every custom function calls. */
export const answerCell = (formula: Formula, given: ArrayLike<Given>) =>
  evaluate(formula, blankPictures(Array.from(given)), sheetCalendar());
