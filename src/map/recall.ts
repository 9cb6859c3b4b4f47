import { memoBy } from '../core/memo';
import type { Board } from './board';
import type { Footprint } from './squares';
import type { Survey } from './survey';

/** An answer takes a few bytes for each cell of the map, so this bounds a table's memory. */
const MOST_CELLS = 2_000_000;
const MOST_ANSWERS = 4000;

/**
 * A board's table of answers about the ground, since a forecast asks the same in battle after battle.
 * The question must spell out everything but the survey that decides its answer.
 */
export function recaller<T extends object | number | null>() {
  const tableOf = memoBy(
    ({ footprints }: Board) => footprints,
    () => ({ size: 0, bySurvey: new Map<Survey, Map<string, T>>() }),
  );
  return (board: Board, survey: Survey, question: string, work: () => T): T => {
    const table = tableOf(board);
    const known = table.bySurvey.get(survey)?.get(question);
    if (known !== undefined) return known;
    if (table.size++ >= Math.min(MOST_ANSWERS, MOST_CELLS / survey.cells.length)) {
      table.bySurvey.clear();
      table.size = 1;
    }
    const answer = work();
    table.bySurvey.set(survey, (table.bySurvey.get(survey) ?? new Map()).set(question, answer));
    return answer;
  };
}

/** A footprint as part of a question. */
export function spelt({ place, blockSize }: Footprint): string {
  const codes = [place.length, blockSize];
  for (const { x, y } of place) codes.push(x, y);
  return String.fromCharCode(...codes);
}
