import type { GroundKind } from '../../../map/ground';
import { TINTS } from '../../../map/ground-tints';

/** What is drawn: each kind of ground, a road or rough ground that crosses water, and a lone block of wall. */
export type Scenery = Exclude<GroundKind, 'open'> | 'bridge' | 'ford' | 'house';

interface Look {
  readonly fill: string;
  readonly edge: string;
  /** Its border follows the cells exactly, and its symbols stand in rows. */
  readonly built?: boolean;
  /** Dashes along the border, as SVG gives them: a hill's slope, or battlements. */
  readonly teeth?: string;
}

/** From the lowest to the highest. */
export const LOOKS: Readonly<Record<Scenery, Look>> = {
  hill: { fill: TINTS.hill.fill, edge: '#a5813f', teeth: '.05 .17' },
  rough: { fill: TINTS.rough.fill, edge: '#c4bb98' },
  wood: { fill: TINTS.wood.fill, edge: '#93ad72' },
  water: { fill: TINTS.water.fill, edge: '#5d97bb' },
  ford: { fill: '#cfe2e4', edge: TINTS.water.fill },
  road: { fill: TINTS.road.fill, edge: '#a88a58' },
  bridge: { fill: '#cda873', edge: '#5c4022', built: true },
  rampart: { fill: TINTS.rampart.fill, edge: '#4d4943', built: true, teeth: '.28 .22' },
  house: { fill: '#a9674b', edge: '#4a2a1c', built: true },
  wall: { fill: TINTS.wall.fill, edge: '#2f2c28', built: true },
};

// Object.keys forgets which keys they are.
export const SCENERY = Object.keys(LOOKS) as readonly Scenery[];
