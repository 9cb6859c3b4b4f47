import { type Battle, isSameSide, type SideColour, sideKey, sidesOf } from './battle';
import { MAX_NAME_LENGTH } from './limits';

/** Ink passes contrast on white and on its own wash. The mark tells sides apart without colour. */
export interface Livery {
  readonly colour: string;
  readonly ink: string;
  readonly wash: string;
  readonly mark: string;
}

export const LIVERIES = [
  { colour: 'red', ink: '#b3261e', wash: '#fce8e6', mark: '▲' },
  { colour: 'blue', ink: '#0b57d0', wash: '#e8f0fe', mark: '●' },
  { colour: 'green', ink: '#146c2e', wash: '#e6f4ea', mark: '■' },
  { colour: 'purple', ink: '#7627bb', wash: '#f3e8fd', mark: '◆' },
  { colour: 'brown', ink: '#8a4b00', wash: '#fef0db', mark: '★' },
  { colour: 'teal', ink: '#00696f', wash: '#e0f5f5', mark: '▼' },
] as const;

export const COLOURS = LIVERIES.map(({ colour }) => colour);
export const MAX_KEPT_COLOURS = 30;

/** A side has the colour that it has kept, if that is free. The rest take theirs as they joined. */
function liveriesBySide(battle: Battle): Map<string, Livery> {
  const [liveries, free] = [new Map<string, Livery>(), new Set<Livery>(LIVERIES)];
  const sides = sidesOf(battle).map(sideKey);
  for (const side of sides) {
    const kept = battle.colours.find((it) => sideKey(it.side) === side);
    const livery = LIVERIES.find(({ colour }) => colour === kept?.colour);
    if (livery && free.delete(livery)) liveries.set(side, livery);
  }
  const spare = [...free];
  sides
    .filter((side) => !liveries.has(side))
    .forEach((side, i) => {
      liveries.set(side, spare[i] ?? LIVERIES[(i - spare.length) % LIVERIES.length] ?? LIVERIES[0]);
    });
  return liveries;
}

/** Gives each side's livery, the same in the sheet, the sidebar and the map. */
export function liveriesOf(battle: Battle): (side: string) => Livery {
  const liveries = liveriesBySide(battle);
  return (side) => liveries.get(sideKey(side)) ?? LIVERIES[0];
}

/** What the next battle starts with: the colours worn in this one, then those of absent sides. */
export function coloursAfter(battle: Battle): SideColour[] {
  const liveryOf = liveriesOf(battle);
  const worn = sidesOf(battle).map((side) => ({ side, colour: liveryOf(side).colour }));
  const absent = battle.colours.filter(({ side }) => !worn.some((it) => isSameSide(it.side, side)));
  return [...worn, ...absent]
    .filter(({ side }) => side.length <= MAX_NAME_LENGTH)
    .slice(0, MAX_KEPT_COLOURS);
}
