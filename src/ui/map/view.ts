import type { Battle, MapSize } from '../../core/battle';
import type { Box } from '../../map/squares';
import { frame, roomOf, show } from './camera';
import { readableOf } from './framing';
import { scene } from './state';

type Framing = (battle: Battle, map: MapSize) => Box;

/** In pixels to a cell. On a map that would be smaller, no tag could be read. */
const READABLE = 9;

export const asOpened: Framing = (battle, map) =>
  readableOf(battle, map, roomOf(frame.peek()), READABLE);

let framing = asOpened;

/** Shows a part of the map, by default the same part as last time. */
export function frameMap(part = framing): void {
  const battle = scene.peek();
  framing = part;
  if (battle?.map) show(part(battle, battle.map));
}
