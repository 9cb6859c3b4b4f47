import type { Battle, MapSize } from '../../core/battle';
import { mapRulesOf } from '../../engine/edition';
import type { Box } from '../../map/squares';
import { counterBoxes } from './berths';

// What part of the drawing to show.

/** In cells, around the armies. */
const MARGIN = 3;

export function wholeOf(battle: Battle, map: MapSize): Box {
  const { width, height } = mapRulesOf(battle).grid.extent(map);
  return { left: 0, top: 0, right: width, bottom: height };
}

export function armiesOf(battle: Battle, map: MapSize): Box {
  const [whole, [first, ...boxes]] = [wholeOf(battle, map), counterBoxes(battle)];
  if (!first) return whole;
  const edge = (side: keyof Box, pick: typeof Math.min) =>
    boxes.reduce((most, box) => pick(most, box[side]), first[side]);
  return {
    left: Math.max(0, edge('left', Math.min) - MARGIN),
    top: Math.max(0, edge('top', Math.min) - MARGIN),
    right: Math.min(whole.right, edge('right', Math.max) + MARGIN),
    bottom: Math.min(whole.bottom, edge('bottom', Math.max) + MARGIN),
  };
}

/** The pixels to a cell at which a box fills a frame. */
export const scaleFor = ({ left, top, right, bottom }: Box, { width, height }: MapSize): number =>
  Math.min(width / (right - left), height / (bottom - top));

/** The whole map, unless a cell would then have fewer pixels than `least`. */
export function readableOf(battle: Battle, map: MapSize, frame: MapSize, least: number): Box {
  const whole = wholeOf(battle, map);
  return scaleFor(whole, frame) >= least ? whole : armiesOf(battle, map);
}

/** The classes that leave out what would be too small to see. */
export const detailAt = (scale: number): string =>
  scale < 7 ? 'small far' : scale < 34 ? 'small' : '';
