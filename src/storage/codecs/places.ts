import { addressOf } from '../../cells/cell';
import type { MapSize, Point } from '../../core/battle';
import { MAX_MAP_BLOCKS, MAX_MAP_SIDE } from '../../core/limits';
import { refuse } from '../../core/problem';
import { MIN_MAP_SIDE } from '../../map/command';
import { pointNamed } from '../../map/point-name';

/** "C4 E4 G4": each block's top left square, or one hex, named as the map's edges name it. */
export const makePlace = (place: readonly Point[]): string =>
  place.map(({ x, y }) => addressOf(y, x)).join(' ');

export function parsePlace(text: string): Point[] {
  const names = text.split(/[\s,;]+/).filter(Boolean);
  if (names.length > MAX_MAP_BLOCKS) {
    refuse(`A place lists at most ${MAX_MAP_BLOCKS} blocks. Clear it to leave the map.`);
  }
  return names.map(parsePoint);
}

export function parsePoint(name: string): Point {
  const point = pointNamed(name);
  if (!point || point.x >= MAX_MAP_SIDE || point.y >= MAX_MAP_SIDE) {
    refuse(`"${name.slice(0, 20)}" is not on a map. Type a place such as C4, or leave it blank.`);
  }
  return point;
}

export const makeMapSize = (map: MapSize | null): string =>
  map ? `${map.width} x ${map.height}` : '';

export function parseMapSize(text: string): MapSize | null {
  if (/^(|none|no|off|-)$/i.test(text.trim())) return null;
  const [, across, down] =
    /^(\d+) ?(?:x|×|\*|by) ?(\d+)$/i.exec(text.trim().replace(/\s+/g, ' ')) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if ([width, height].every((side) => side >= MIN_MAP_SIDE && side <= MAX_MAP_SIDE)) {
    return { width, height };
  }
  return refuse(
    `Type the map's size as width x height, each from ${MIN_MAP_SIDE} to ${MAX_MAP_SIDE}, or leave it blank for no map.`,
  );
}
