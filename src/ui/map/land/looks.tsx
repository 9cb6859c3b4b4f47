import type { ComponentChildren } from 'preact';
import type { GroundKind } from '../../../map/ground';
import { TINTS } from '../../../map/ground-tints';

/** What is drawn: each kind of ground, and a road or rough ground where it crosses water. */
export type Scenery = Exclude<GroundKind, 'open'> | 'bridge' | 'ford';

interface Look {
  readonly fill: string;
  readonly edge: string;
  /** Its border follows the cells exactly, and its symbols stand in rows. */
  readonly built?: boolean;
  /** Dashes along the border, as SVG gives them: a hill's slope, or battlements. */
  readonly teeth?: string;
  /** Tells it from the others without colour. It is drawn in each cell, in a box from -10 to 10. */
  readonly symbol: ComponentChildren;
}

const lines = (d: string, stroke: string, width = 1.1) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} stroke-linecap="round" />
);

const WAVE = lines('M-6 0q1.5 2.5 3 0t3 0t3 0t3 0', '#4f8cb3');
const CROWN = `M7 0${['4.4 5.5', '-1.6 6.8', '-6.3 3', '-6.3-3', '-1.6-6.8', '4.4-5.5', '7 0'].map((to) => `A3.1 3.1 0 0 1 ${to}`).join('')}Z`;

/** From the lowest to the highest. */
export const LOOKS: Readonly<Record<Scenery, Look>> = {
  hill: {
    fill: TINTS.hill.fill,
    edge: '#a5813f',
    teeth: '.05 .17',
    symbol: lines('M-5 2Q0-5 5 2', '#bd9f5f'),
  },
  rough: {
    fill: TINTS.rough.fill,
    edge: '#c4bb98',
    symbol: (
      <>
        <path d="M-7 0l2-4 3 .5 1.5 3.5ZM3-4l1.5-2.5L7-4Z" fill="#8f876c" />
        {lines('M2 6 0 3M3 6V2M4 6l2-3', '#77704f', 0.9)}
      </>
    ),
  },
  wood: {
    fill: TINTS.wood.fill,
    edge: '#93ad72',
    symbol: (
      <>
        <path d={CROWN} transform="translate(1 1.5)" fill="#35522a" opacity=".3" />
        <path d={CROWN} fill="#7ba35f" stroke="#44693a" stroke-width=".9" />
        {lines('M-3-1a3 3 0 0 1 3-3', '#b9d69b', 1.2)}
      </>
    ),
  },
  water: { fill: TINTS.water.fill, edge: '#5d97bb', symbol: WAVE },
  ford: {
    fill: '#cfe2e4',
    edge: '#a8d0e6',
    symbol: lines('M-5-4h1M4-2h1.5M-2 4h1.5', '#8b8a7c', 3.4),
  },
  road: {
    fill: TINTS.road.fill,
    edge: '#a88a58',
    symbol: lines('M-5-3h.1M4-5h.1M1 4h.1', '#b39665', 1.6),
  },
  bridge: {
    fill: '#cda873',
    edge: '#5c4022',
    built: true,
    symbol: lines('M-10-12v24M-5-12v24M0-12v24M5-12v24', '#8a6638', 0.8),
  },
  rampart: {
    fill: TINTS.rampart.fill,
    edge: '#4d4943',
    built: true,
    teeth: '.28 .22',
    symbol: lines('M-5 0H5M0-5V5', '#a39c8d', 0.9),
  },
  wall: {
    fill: TINTS.wall.fill,
    edge: '#2f2c28',
    built: true,
    symbol: lines('M-10-5h20M-10 5h20M-5-5V5M5-10v5M5 5v5', '#9a948a', 0.8),
  },
};

// Object.keys forgets which keys they are.
export const SCENERY = Object.keys(LOOKS) as readonly Scenery[];

/** One cell of it, for a key. */
export const Swatch = ({ kind }: { readonly kind: GroundKind }) => (
  <svg class="icon ground-swatch" viewBox="-10 -10 20 20" aria-hidden="true">
    <rect x="-10" y="-10" width="20" height="20" fill={TINTS[kind].fill} />
    {kind !== 'open' && LOOKS[kind].symbol}
  </svg>
);
