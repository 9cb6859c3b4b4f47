import type { ComponentChildren } from 'preact';
import type { GroundKind } from '../../../map/ground';
import { TINTS } from '../../../map/ground-tints';
import type { Scenery } from './looks';

const lines = (d: string, stroke: string, width = 1.1) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} stroke-linecap="round" />
);

const CROWN = `M7 0${['4.4 5.5', '-1.6 6.8', '-6.3 3', '-6.3-3', '-1.6-6.8', '4.4-5.5', '7 0'].map((to) => `A3.1 3.1 0 0 1 ${to}`).join('')}Z`;

/** These tell the grounds apart without colour. Each fills one cell, as a box from -10 to 10. */
export const SYMBOLS: Readonly<Record<Scenery, ComponentChildren>> = {
  hill: lines('M-5 2Q0-5 5 2', '#b08f4d'),
  rough: (
    <>
      <path d="M-7 0l2-4 3 .5 1.5 3.5ZM3-4l1.5-2.5L7-4Z" fill="#8f876c" />
      {lines('M2 6 0 3M3 6V2M4 6l2-3', '#77704f', 0.9)}
    </>
  ),
  wood: (
    <>
      <path d={CROWN} transform="translate(1 1.5)" fill="#35522a" opacity=".3" />
      <path d={CROWN} fill="#7ba35f" stroke="#44693a" stroke-width=".9" />
      {lines('M-3-1a3 3 0 0 1 3-3', '#b9d69b', 1.2)}
    </>
  ),
  water: lines('M-6 0q1.5 2.5 3 0t3 0t3 0t3 0', '#4f8cb3'),
  ford: lines('M-5-4h1M4-2h1.5M-2 4h1.5', '#8b8a7c', 3.4),
  road: lines('M-5-3h.1M4-5h.1M1 4h.1', '#b39665', 1.6),
  bridge: lines('M-10-12v24M-5-12v24M0-12v24M5-12v24', '#8a6638', 0.8),
  rampart: lines('M-5 0H5M0-5V5', '#8f8879', 0.9),
  house: lines('M-10-5h20M-10 0h20M-10 5h20M-10 10h20', '#8a4f38', 0.8),
  wall: lines('M-10-5h20M-10 5h20M-5-5V5M5-10v5M5 5v5', '#9a948a', 0.8),
};

/** One cell of it, for a key. */
export const Swatch = ({ kind }: { readonly kind: GroundKind }) => (
  <svg class="icon ground-swatch" viewBox="-10 -10 20 20" aria-hidden="true">
    <rect x="-10" y="-10" width="20" height="20" fill={TINTS[kind].fill} />
    {kind !== 'open' && SYMBOLS[kind]}
  </svg>
);
