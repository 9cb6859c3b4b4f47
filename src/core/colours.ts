import { type Battle, sideKey, sidesOf } from './battle';

/** Ink passes contrast on white and on its own wash. The mark tells sides apart without colour. */
export interface Livery {
  readonly ink: string;
  readonly wash: string;
  readonly mark: string;
}

export const LIVERIES = [
  { ink: '#b3261e', wash: '#fce8e6', mark: '▲' },
  { ink: '#0b57d0', wash: '#e8f0fe', mark: '●' },
  { ink: '#146c2e', wash: '#e6f4ea', mark: '■' },
  { ink: '#7627bb', wash: '#f3e8fd', mark: '◆' },
  { ink: '#8a4b00', wash: '#fef0db', mark: '★' },
  { ink: '#00696f', wash: '#e0f5f5', mark: '▼' },
] as const;

/** Gives each side's livery, the same in the sheet, the sidebar and the map. */
export function liveriesOf(battle: Battle): (side: string) => Livery {
  const sides = sidesOf(battle).map(sideKey);
  return (side) => LIVERIES[sides.indexOf(sideKey(side)) % LIVERIES.length] ?? LIVERIES[0];
}
