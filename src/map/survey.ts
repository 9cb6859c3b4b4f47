import type { Battle, MapSize, Point, Unit } from '../core/battle';
import { isAfield } from '../core/battle';
import { memoBy } from '../core/memo';
import { OBJECTS } from '../core/objects';
import type { Board } from './board';
import { isBuilt } from './board';
import type { Ground } from './ground';
import { GROUNDS, SIGNS } from './ground';
import { isOn } from './squares';

/** The ground of each cell of a map as the rules meet it, with the objects that stand on it. */
export interface Survey extends MapSize {
  readonly staggered: boolean;
  /** By row and then column, a place in `SURFACES`. */
  readonly cells: Uint8Array;
  readonly hasWalls: boolean;
}

const OBSTACLE: Ground = { sign: '', says: '', cost: Infinity };

export const SURFACES: readonly Ground[] = [...Object.values(GROUNDS), OBSTACLE];

function surfaceOf({ object }: Unit): Ground {
  const { solid, bears } = object ? OBJECTS[object.kind] : { solid: false, bears: false };
  if (bears) return GROUNDS.road;
  return solid ? GROUNDS.wall : OBSTACLE;
}

const isObstacle = (unit: Unit): boolean => isBuilt(unit) && isAfield(unit);

function surveyed({ terrain, units }: Battle, map: MapSize, staggered: boolean): Survey {
  const { width, height } = map;
  const cells = new Uint8Array(width * height);
  terrain.slice(0, height).forEach((row, y) => {
    for (let x = 0; x < width && x < row.length; x++)
      cells[y * width + x] = SIGNS.indexOf(row.charAt(x));
  });
  // A wagon may stand on a bridge.
  const objects = units
    .filter(isObstacle)
    .sort((a, b) => Number(surfaceOf(a).cost > 1) - Number(surfaceOf(b).cost > 1));
  for (const unit of objects) {
    for (const cell of unit.place) {
      if (isOn(cell, map)) cells[cell.y * width + cell.x] = SURFACES.indexOf(surfaceOf(unit));
    }
  }
  return {
    width,
    height,
    staggered,
    cells,
    hasWalls: cells.some((index) => SURFACES[index]?.solid),
  };
}

/** A forecast breaks the same few gates again and again. */
const MOST_SURVEYS = 16;

const surveysOf = memoBy(
  ({ terrain }: Battle) => terrain,
  () => new Map<string, Survey>(),
);

const placeKey = memoBy(
  (place: readonly Point[]) => place,
  (place) => ({ text: place.map(({ x, y }) => `${x},${y}`).join(' ') }),
);

/** Null for a bare field, where nothing needs looking up. */
export function surveyOf({ battle, footprints }: Board): Survey | null {
  const { map, terrain, units } = battle;
  let objects = '';
  for (const unit of units) {
    if (isObstacle(unit)) objects += `/${unit.object?.kind} ${placeKey(unit.place).text}`;
  }
  if (!map || (terrain.length === 0 && objects === '')) return null;
  const { staggered } = footprints.rules.grid;
  const [known, key] = [surveysOf(battle), `${map.width} ${map.height} ${staggered}${objects}`];
  if (known.size > MOST_SURVEYS) known.clear();
  const survey = known.get(key) ?? surveyed(battle, map, staggered);
  known.set(key, survey);
  return survey;
}

export const surfaceAt = ({ cells, width }: Survey, x: number, y: number): Ground =>
  SURFACES[cells[y * width + x] ?? 0] ?? GROUNDS.open;
