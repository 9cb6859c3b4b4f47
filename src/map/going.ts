import type { Point, Unit } from '../core/battle';
import { memoBy } from '../core/memo';
import type { Board } from './board';
import type { Ground } from './ground';
import type { Survey } from './survey';
import { SURFACES, surveyOf } from './survey';

// Costs are counted in halves of a cell, so that a diagonal is 3 and every second one counts double.

/** The low bits are a cost in unary, so that or-ing several cells gives the worst of them. */
const [COST, RAISED, NO_STOP, NO_WAY] = [31, 32, 64, 128];

/** What the ground is to blocks of one size that move in one way. Each is by its top left cell. */
interface Footing {
  /** The worst under a block, under its top row, and under its left column. */
  readonly blocks: Uint8Array;
  readonly rows: Uint8Array;
  readonly columns: Uint8Array;
}

/** How one unit gets about a field. */
export interface Going extends Footing {
  readonly survey: Survey;
  readonly blockSize: number;
  /** The cost of getting onto a rampart. */
  readonly climb: number;
}

type Gait = 'walk' | 'swim' | 'fly';

function bitsOf({ cost, swum = cost, solid, raised }: Ground, gait: Gait): number {
  if (gait === 'fly') return solid ? 1 | NO_STOP : 1;
  const cells = gait === 'swim' ? swum : cost;
  return cells === Infinity ? NO_WAY | NO_STOP : ((1 << cells) - 1) | (raised ? RAISED : 0);
}

/** Each cell with the next few, a stride apart. What runs off the edge is never asked for. */
function spread(cells: Uint8Array, count: number, stride: number): Uint8Array {
  const worst = cells.slice();
  for (let on = stride; on < count * stride; on += stride) {
    for (let i = 0; i + on < cells.length; i++) worst[i] = (worst[i] ?? 0) | (cells[i + on] ?? 0);
  }
  return worst;
}

function footingOn({ cells, width }: Survey, gait: Gait, blockSize: number): Footing {
  const bits = SURFACES.map((ground) => bitsOf(ground, gait));
  const single = cells.map((index) => bits[index] ?? 0);
  const rows = spread(single, blockSize, 1);
  return {
    rows,
    columns: spread(single, blockSize, width),
    blocks: spread(rows, blockSize, width),
  };
}

const footingsOf = memoBy(
  (survey: Survey) => survey,
  () => new Map<string, Footing>(),
);

/** Null on a bare field, and for an object, which is put wherever the DM likes. */
export function goingOf(board: Board, unit: Unit): Going | null {
  const survey = unit.object ? null : surveyOf(board);
  if (!survey) return null;
  const { blockSizeOf, strideOf, isMounted } = board.footprints.rules;
  const blockSize = blockSizeOf(unit);
  const gait = (['fly', 'swim'] as const).find((mode) => unit.modes.includes(mode)) ?? 'walk';
  const [known, key] = [footingsOf(survey), gait + blockSize];
  const footing = known.get(key) ?? footingOn(survey, gait, blockSize);
  known.set(key, footing);
  const climb = isMounted?.(unit) ? Infinity : 2 * Math.max(1, strideOf(unit));
  const { blocks, rows, columns } = footing;
  return { survey, blockSize, climb, blocks, rows, columns };
}

/** Whether a block may end a move there. */
export const canStand = (
  { survey: { width, height }, blockSize, blocks }: Going,
  { x, y }: Point,
): boolean =>
  x >= 0 &&
  y >= 0 &&
  x + blockSize <= width &&
  y + blockSize <= height &&
  !((blocks[y * width + x] ?? 0) & NO_STOP);

export const standsOn = (going: Going | null, place: readonly Point[]): boolean =>
  going === null || place.every((block) => canStand(going, block));

/** T3: a step costs as the worst of the cells that it enters, and cuts no corner that bars the way. */
export function stepCost(going: Going, x: number, y: number, dx: number, dy: number): number {
  const { survey, blockSize, blocks, rows, columns } = going;
  const { width } = survey;
  const from = y * width + x;
  const to = from + dy * width + dx;
  const front = dx > 0 ? blockSize - 1 : 0;
  const foot = dy > 0 ? (blockSize - 1) * width : 0;
  const entered = (dx ? (columns[to + front] ?? 0) : 0) | (dy ? (rows[to + foot] ?? 0) : 0);
  const diagonal = dx !== 0 && dy !== 0 && !survey.staggered;
  const brushed = diagonal ? (columns[from + dx + front] ?? 0) | (rows[to - dx + foot] ?? 0) : 0;
  if ((entered | brushed) & NO_WAY) return Infinity;
  if ((entered | brushed) & RAISED & ~(blocks[from] ?? 0))
    return entered & RAISED ? going.climb : Infinity;
  return (diagonal ? 3 : 2) * (32 - Math.clz32(entered & COST));
}

/** The most that a move of so many cells may cost, and the cells that a cost comes to. */
export const halvesIn = (cells: number): number => 2 * cells + 1;
export const cellsIn = (halves: number): number => Math.floor(halves / 2);
