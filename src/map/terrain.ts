import type { MapSize, Point, Terrain } from '../core/battle';
import { refuse } from '../core/problem';
import { grouped } from '../core/words';
import type { GroundKind } from './ground';
import { GROUNDS, groundAt } from './ground';
import type { Box } from './squares';

/** Each takes up to 12 of a cell's 50,000 characters. */
export const MAX_TERRAIN_PLOTS = 4_000;
export const MAX_MAP_LABELS = 100;
export const MAX_LABEL_LENGTH = 60;

/** A rectangle of one kind of ground. */
export interface Plot extends Box {
  readonly ground: GroundKind;
}

const OPEN = GROUNDS.open.sign;

export const plotAt = (ground: GroundKind, { x, y }: Point): Plot => ({
  ground,
  left: x,
  top: y,
  right: x,
  bottom: y,
});

function trimmed(row: string): string {
  let end = row.length;
  while (row[end - 1] === OPEN) end--;
  return row.slice(0, end);
}

/** Later plots cover earlier ones. */
export function painted(terrain: Terrain, plots: readonly Plot[]): Terrain {
  const rows = terrain.map((row) => row.split(''));
  for (const { ground, left, top, right, bottom } of plots) {
    while (rows.length <= bottom) rows.push([]);
    for (const row of rows.slice(top, bottom + 1)) {
      while (row.length <= right) row.push(OPEN);
      row.fill(GROUNDS[ground].sign, left, right + 1);
    }
  }
  const texts = rows.map((row) => trimmed(row.join('')));
  while (texts[texts.length - 1] === '') texts.pop();
  return texts;
}

/** All but the open ground, as rectangles that do not overlap, from the top down. */
export function plotsOf(terrain: Terrain): Plot[] {
  const plots: Plot[] = [];
  let above = new Map<number, number>();
  terrain.forEach((row, y) => {
    const here = new Map<number, number>();
    for (let left = 0, right = 0; left < row.length; left = ++right) {
      while (row[right + 1] === row[left]) right++;
      if (row[left] === OPEN) continue;
      const ground = groundAt(terrain, { x: left, y });
      const at = above.get(left) ?? plots.length;
      const upper = plots[at];
      const continues = upper?.ground === ground && upper.right === right;
      here.set(left, continues ? at : plots.length);
      if (continues) plots[at] = { ...upper, bottom: y };
      else plots.push({ ground, left, top: y, right, bottom: y });
    }
    above = here;
  });
  return plots;
}

/** The terrain, if its cell can hold it. */
export function withinLimit(terrain: Terrain): Terrain {
  if (plotsOf(terrain).length <= MAX_TERRAIN_PLOTS) return terrain;
  return refuse(
    `That ground is too finely broken up to keep: it makes over ${grouped(MAX_TERRAIN_PLOTS)} rectangles. Paint some of it plainer.`,
  );
}

/** The cells of a map that are not open, by their kind. */
export function cellsByGround(terrain: Terrain, map: MapSize): Map<GroundKind, Point[]> {
  const cells = new Map<GroundKind, Point[]>();
  for (const { ground, left, top, right, bottom } of plotsOf(terrain)) {
    const list = cells.get(ground) ?? [];
    for (let y = top; y <= Math.min(bottom, map.height - 1); y++) {
      for (let x = left; x <= Math.min(right, map.width - 1); x++) list.push({ x, y });
    }
    if (list.length > 0) cells.set(ground, list);
  }
  return cells;
}
