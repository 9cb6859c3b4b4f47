import type { Battle, MapSize, Point } from '../../core/battle';
import { mapRulesOf } from '../../engine/edition';
import { isPresent } from '../../map/board';
import { type Box, meet } from '../../map/squares';
import { centreOf } from './paths';

// Finds room for words where they cover no counter. Boxes here are on the drawing, not in cells.

export const boxAround = ({ x, y }: Point, { width, height }: MapSize): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** A box for each block and each lone counter. */
export function counterBoxes(battle: Battle): Box[] {
  const { grid, blockSizeOf } = mapRulesOf(battle);
  const tall = 2 * Math.max(...grid.corners.map(({ y }) => y));
  return battle.units.filter(isPresent).flatMap((unit) => {
    const size = blockSizeOf(unit);
    const shape = { width: size, height: size * tall };
    return unit.place.map((block) => boxAround(centreOf(grid, block, size), shape));
  });
}

const WAYS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;

interface Search {
  /** Where its middle would best be. */
  readonly near: Point;
  readonly size: MapSize;
  readonly within: Box;
  readonly clearOf: readonly Box[];
  /** How far apart the spots that are tried lie, and how many there are in each direction. */
  readonly step: number;
  readonly steps: number;
}

/** The middle of the nearest clear spot, or null if there is none. */
export function berthFor({ near, size, within, clearOf, step, steps }: Search): Point | null {
  const kept = (at: number, least: number, most: number, span: number) =>
    Math.max(least + span / 2, Math.min(most - span / 2, at));
  for (let ring = 0; ring <= steps; ring++) {
    for (const [dx, dy] of ring === 0 ? WAYS.slice(0, 1) : WAYS) {
      const spot = {
        x: kept(near.x + dx * ring * step, within.left, within.right, size.width),
        y: kept(near.y + dy * ring * step, within.top, within.bottom, size.height),
      };
      const box = boxAround(spot, size);
      if (!clearOf.some((other) => meet(box, other))) return spot;
    }
  }
  return null;
}
