import type { Point, Terrain } from '../core/battle';

/** All that the rules know of one kind of ground. */
export interface Ground {
  /** Its character in a row of `Terrain`. */
  readonly sign: string;
  /** What it does, for the map's key. */
  readonly says: string;
  /** Squares or hexes of movement that it takes to enter on foot. */
  readonly cost: number;
  /** A swimmer's cost, where that is less. */
  readonly swum?: number;
  /** T1: against shots, or against everyone who is not on the same ground. */
  readonly cover?: 'shots' | 'outsiders';
  /** T2 */
  readonly high?: boolean;
  /** T4: it stops shots and areas, and not even a flyer can stop there. */
  readonly solid?: boolean;
  /** Getting onto it takes a whole move, and shots to or from it pass over walls. */
  readonly raised?: boolean;
}

const DECLARED = {
  open: { sign: '.', says: 'Normal going', cost: 1 },
  road: { sign: '=', says: 'Normal going, as on a bridge', cost: 1 },
  rough: { sign: ':', says: 'Costs double', cost: 2 },
  wood: { sign: '*', says: 'Costs double, and gives cover from shots', cost: 2, cover: 'shots' },
  hill: { sign: '^', says: 'High ground', cost: 1, high: true },
  water: { sign: '~', says: 'Only for swimmers and flyers', cost: Infinity, swum: 1 },
  wall: { sign: '#', says: 'Stops all but flyers, and blocks shots', cost: Infinity, solid: true },
  rampart: {
    sign: '+',
    says: 'A whole move to climb. Gives cover and high ground',
    cost: 1,
    cover: 'outsiders',
    high: true,
    raised: true,
  },
} satisfies Record<string, Ground>;

export type GroundKind = keyof typeof DECLARED;
export const GROUNDS: Readonly<Record<GroundKind, Ground>> = DECLARED;
// Object.keys forgets which keys they are.
export const GROUND_KINDS = Object.keys(GROUNDS) as readonly GroundKind[];

/** Their signs, in the same order. */
export const SIGNS = GROUND_KINDS.map((kind) => GROUNDS[kind].sign).join('');

/** What is painted there. An object may stand on it. */
export const groundAt = (terrain: Terrain, { x, y }: Point): GroundKind =>
  GROUND_KINDS[SIGNS.indexOf(terrain[y]?.[x] ?? GROUNDS.open.sign)] ?? 'open';
