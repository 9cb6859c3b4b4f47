import type { Battle, Point, Unit, UnitIn } from '../core/battle';
import { byId } from '../core/battle';
import type { Board } from './board';
import { enemiesOf } from './board';
import { recaller, spelt } from './recall';
import type { Footprint } from './squares';
import { boxOf, holds, isOn, occupancyOf, squaresOf } from './squares';
import type { Survey } from './survey';
import { surfaceAt, surveyOf } from './survey';

/**
 * T4: whether the line between the centres of two cells crosses no wall. It may graze walls on one
 * side, but not on both, so it never slips between two that touch.
 */
export function isClearLine(survey: Survey, from: Point, to: Point): boolean {
  // In units that put every centre and corner on whole numbers.
  const { staggered, width, walls } = survey;
  if (!walls) return true;
  const odd = staggered ? 1 : 0;
  const rowHeight = 2 + odd;
  const squash = 1 + 2 * odd;
  const start = 2 * from.x + (from.y & odd);
  const dx = 2 * to.x + (to.y & odd) - start;
  const dy = (to.y - from.y) * rowHeight;
  const edge = Math.max(Math.abs(dx) + Math.abs(dy), 2 * odd * Math.abs(dx));
  const length = squash * dx * dx + dy * dy;
  const spread = dy === 0 ? 2 * width : edge / Math.abs(dy) + 1;
  let grazed = 0;
  const bottom = Math.max(from.y, to.y);
  for (let y = Math.min(from.y, to.y); y <= bottom; y++) {
    const down = (y - from.y) * rowHeight;
    const middle = dy === 0 ? start : start + (dx * down) / dy;
    const first = Math.max(0, Math.min(from.x, to.x) - odd, Math.floor((middle - spread) / 2)) | 0;
    const last = Math.min(width - 1, Math.max(from.x, to.x) + odd, (middle + spread) / 2) | 0;
    for (let x = first; x <= last; x++) {
      if (!walls[y * width + x]) continue;
      const across = 2 * x + (y & odd) - start;
      const aside = dx * down - dy * across;
      const along = squash * dx * across + dy * down;
      if (Math.abs(aside) > edge || along <= 0 || along >= length) continue;
      grazed |= aside === edge ? 1 : aside === -edge ? 2 : 3;
      if (grazed === 3) return false;
    }
  }
  return true;
}

/** Shots to and from a rampart pass over walls. */
export const isShotClear = (survey: Survey, from: Point, to: Point): boolean =>
  surfaceAt(survey, from.x, from.y).raised ||
  surfaceAt(survey, to.x, to.y).raised ||
  isClearLine(survey, from, to);

function hasWallAbout(survey: Survey, a: readonly Point[], b: readonly Point[]): boolean {
  const { left, top, right, bottom } = boxOf({ place: a.concat(b), blockSize: 1 });
  for (let y = top; y <= bottom; y++) {
    for (let x = Math.max(0, left - 1); x <= right + 1; x++)
      if (survey.walls?.[y * survey.width + x]) return true;
  }
  return false;
}

/** Past this many squares, trying every pair of two regiments' squares would hold up the page. */
const MOST_EYES = 64;

/** The squares that lines are drawn from and to: all of them, or the outline of a large regiment. */
function eyesOf(footprint: Footprint): Point[] {
  const squares = squaresOf(footprint);
  if (squares.length <= MOST_EYES) return squares;
  const own = occupancyOf(footprint);
  return squares.filter(
    ({ x, y }) =>
      !(
        holds(own, x - 1, y) &&
        holds(own, x + 1, y) &&
        holds(own, x, y - 1) &&
        holds(own, x, y + 1)
      ),
  );
}

const [SEEN, UNSEEN] = [1, 2];

/** A footprint's eyes, and what they see of each cell that has been asked about. */
const recallView = recaller<{ readonly eyes: readonly Point[]; readonly seen: Uint8Array }>();

/** Tells which of some cells a unit has a line to, from any cell of its own `within` so many each way. Null if nothing is in its way. */
export function sightOf(
  board: Board,
  unit: Unit,
  cells: readonly Point[],
  at = board.footprints.rules.footprintOf(unit),
  within = Infinity,
) {
  const survey = surveyOf(board);
  if (!survey?.walls || unit.aloft) return null;
  const { eyes, seen } = recallView(board, survey, `${within} ${spelt(at)}`, () => ({
    eyes: eyesOf(at),
    seen: new Uint8Array(survey.cells.length),
  }));
  if (!hasWallAbout(survey, eyes, cells)) return null;
  const sees = (cell: Point) =>
    eyes.some(
      (eye) =>
        Math.abs(eye.x - cell.x) <= within &&
        Math.abs(eye.y - cell.y) <= within &&
        isShotClear(survey, eye, cell),
    );
  return (cell: Point): boolean => {
    if (!isOn(cell, survey)) return sees(cell);
    const index = cell.y * survey.width + cell.x;
    seen[index] ||= sees(cell) ? SEEN : UNSEEN;
    return seen[index] === SEEN;
  };
}

/** Whether a unit has a line to another, between cells no more than `within` apart each way. */
export function hasLine(
  board: Board,
  unit: Unit,
  target: Unit,
  within = Infinity,
  at?: Footprint,
): boolean {
  if (target.aloft || !surveyOf(board)?.walls) return true;
  const cells = eyesOf(board.footprints.rules.footprintOf(target));
  const sees = sightOf(board, unit, cells, at, within);
  return !sees || cells.some(sees);
}

/** The cells of an area that no wall shields from the cells where it starts. */
export function unshielded(
  board: Board,
  area: readonly Point[],
  heart: readonly Point[],
): readonly Point[] {
  const survey = surveyOf(board);
  if (!survey?.walls) return area;
  return area.filter((cell) => heart.some((start) => isClearLine(survey, start, cell)));
}

/** The nearest enemy that a unit has a line to, or else the nearest of all. */
export function nearestInSight<B extends Battle>(board: Board<B>, unit: Unit): UnitIn<B> | null {
  const { gapOf } = board.footprints.rules;
  const enemies = enemiesOf(board.battle, unit)
    .map((enemy) => ({ enemy, gap: gapOf(unit, enemy) }))
    .sort((a, b) => a.gap - b.gap || byId(a.enemy, b.enemy));
  return (enemies.find(({ enemy }) => hasLine(board, unit, enemy)) ?? enemies[0])?.enemy ?? null;
}
