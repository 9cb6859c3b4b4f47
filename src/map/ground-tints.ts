import type { GroundKind } from './ground';

/** Each ground's colour wherever it is drawn, and the character that stands for it in a cell. */
export const TINTS: Readonly<
  Record<GroundKind, { readonly fill: string; readonly glyph: string }>
> = {
  open: { fill: '#f3eeda', glyph: '' },
  road: { fill: '#e2c99b', glyph: '·' },
  rough: { fill: '#ddd6ba', glyph: '∴' },
  wood: { fill: '#b4c995', glyph: '♧' },
  hill: { fill: '#e8d7a4', glyph: '∩' },
  water: { fill: '#a8d0e6', glyph: '≈' },
  wall: { fill: '#605b54', glyph: '▓' },
  rampart: { fill: '#cbc5b8', glyph: '╬' },
};
