import { evaluate } from '../app/formulas/evaluate';
import type { Formula } from '../app/formulas/formula';
import type { Cell } from '../cells/cell';
import { sheetCalendar } from './calendar';
import { cellOf } from './values';

type Given = Cell | undefined | Given[];

const argumentOf = (given: Given): Given =>
  Array.isArray(given) ? given.map(argumentOf) : given && cellOf(given);

/** What the stub of every custom function calls. */
export const answerCell = (formula: Formula, given: ArrayLike<Given>) =>
  evaluate(formula, Array.from(given, argumentOf), sheetCalendar());
