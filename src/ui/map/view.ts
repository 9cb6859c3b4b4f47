import { signal } from '@preact/signals';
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

/** The players' screen closes in on the armies when the DM does. */
export const framing = signal(asOpened);

/** Shows a part of the map, by default the same part as last time. */
export function frameMap(part = framing.peek()): void {
  const battle = scene.peek();
  framing.value = part;
  if (battle?.map) show(part(battle, battle.map));
}
