import type { Point, Unit } from '../core/battle';
import { memoBy } from '../core/memo';
import type { Board } from './board';
import type { Ground } from './ground';
import { waysFrom } from './hexes';
import { NEIGHBOURS } from './squares';
import type { Survey } from './survey';
import { SURFACES, surveyOf } from './survey';

// Costs are counted in halves of a cell, so that a diagonal is 3 and every second one counts double.

/** The low bits are a cost in unary, so that or-ing several cells gives the worst of them. */
const [COST, RAISED, NO_STOP, NO_WAY] = [31, 32, 64, 128];

/** What the ground is to blocks of one size that move in one way. Each is by its top left cell. */
interface Footing {
  /** The worst of the ground under a block. */
  readonly blocks: Uint8Array;
  /** The cost of each of the `WAYS` on from there: 0 for none, and `CLIMB` onto a rampart. */
  readonly steps: Uint8Array;
}

/** The most ways that lead on from a cell, which are in the order of `waysOn`. */
export const WAYS = 8;
export const CLIMB = 1;

export const waysOn = ({ staggered }: Survey, row: number): readonly Point[] =>
  staggered ? waysFrom(row) : NEIGHBOURS;

/** The way back along each of those. */
export const backOn = ({ staggered }: Survey): readonly number[] =>
  staggered ? BACK_ON_HEXES : BACK_ON_SQUARES;

const BACK_ON_HEXES = [3, 4, 5, 0, 1, 2];
const BACK_ON_SQUARES = [2, 3, 0, 1, 6, 7, 4, 5];

/** How one unit gets about a field. */
export interface Going extends Footing {
  readonly survey: Survey;
  readonly blockSize: number;
  /** The cost of getting onto a rampart. */
  readonly climb: number;
  /** The same for all who get about one survey alike. */
  readonly key: string;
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

function footingOn(survey: Survey, gait: Gait, blockSize: number): Footing {
  const { cells, width, height, staggered } = survey;
  const bits = SURFACES.map((ground) => bitsOf(ground, gait));
  const single = cells.map((index) => bits[index] ?? 0);
  // The worst under a block's top row, and under its left column.
  const [rows, columns] = [spread(single, blockSize, 1), spread(single, blockSize, width)];
  const blocks = spread(rows, blockSize, width);

  /** T3: a step costs as the worst of the cells that it enters, and cuts no corner that bars the way. */
  function stepCost(from: number, dx: number, dy: number): number {
    const to = from + dy * width + dx;
    const front = dx > 0 ? blockSize - 1 : 0;
    const foot = dy > 0 ? (blockSize - 1) * width : 0;
    const entered = (dx ? (columns[to + front] ?? 0) : 0) | (dy ? (rows[to + foot] ?? 0) : 0);
    const diagonal = dx !== 0 && dy !== 0 && !staggered;
    const brushed = diagonal ? (columns[from + dx + front] ?? 0) | (rows[to - dx + foot] ?? 0) : 0;
    if ((entered | brushed) & NO_WAY) return 0;
    if ((entered | brushed) & RAISED & ~(blocks[from] ?? 0)) return entered & RAISED ? CLIMB : 0;
    return (diagonal ? 3 : 2) * (32 - Math.clz32(entered & COST));
  }

  const steps = new Uint8Array(WAYS * cells.length);
  const fits = (x: number, y: number) =>
    x >= 0 && y >= 0 && x + blockSize <= width && y + blockSize <= height;
  for (let y = 0; fits(0, y); y++) {
    waysOn(survey, y).forEach(({ x: dx, y: dy }, way) => {
      for (let x = 0; fits(x, y); x++) {
        if (fits(x + dx, y + dy))
          steps[WAYS * (y * width + x) + way] = stepCost(y * width + x, dx, dy);
      }
    });
  }
  return { blocks, steps };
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
  return {
    survey,
    blockSize,
    climb,
    key: `${key}/${climb}`,
    blocks: footing.blocks,
    steps: footing.steps,
  };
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

/** A number for each position, shared by any two that a way joins. It spares a search that would find none. */
export const regionsOf = memoBy(
  ({ steps }: Going) => steps,
  ({ survey, steps, blocks }) => {
    const { width } = survey;
    const regions = new Int32Array(blocks.length);
    for (let first = 0; first < regions.length; first++) {
      if (regions[first] || (blocks[first] ?? 0) & NO_WAY) continue;
      regions[first] = first + 1;
      const found = [first];
      for (const at of found) {
        waysOn(survey, Math.floor(at / width)).forEach(({ x, y }, way) => {
          const next = at + y * width + x;
          if (!steps[WAYS * at + way] || regions[next] === first + 1) return;
          regions[next] = first + 1;
          found.push(next);
        });
      }
    }
    return regions;
  },
);

/** The most that a move of so many cells may cost, and the cells that a cost comes to. */
export const halvesIn = (cells: number): number => 2 * cells + 1;
export const cellsIn = (halves: number): number => Math.floor(halves / 2);
