import { evaluate } from '../app/formulas/evaluate';
import type { Formula } from '../app/formulas/formula';
import { sheetCalendar } from './calendar';

/** What the stub of every custom function calls. */
export const answerCell = (formula: Formula, given: ArrayLike<unknown>) =>
  evaluate(formula, Array.from(given), sheetCalendar());
