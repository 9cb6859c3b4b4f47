import type { Battle, MapSize, Terrain, Unit } from '../core/battle';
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
  /** 1 for each cell that blocks shots. Null if none does. */
  readonly walls: Uint8Array | null;
}

const OBSTACLE: Ground = { sign: '', says: '', cost: Infinity };

export const SURFACES: readonly Ground[] = [...Object.values(GROUNDS), OBSTACLE];

function surfaceOf({ object }: Unit): Ground {
  const { solid, bears } = object ? OBJECTS[object.kind] : { solid: false, bears: false };
  if (bears) return GROUNDS.road;
  return solid ? GROUNDS.wall : OBSTACLE;
}

const isObstacle = (unit: Unit): boolean => isBuilt(unit) && isAfield(unit);

function surveyed(
  terrain: Terrain,
  obstacles: readonly Unit[],
  map: MapSize,
  staggered: boolean,
): Survey {
  const { width, height } = map;
  const cells = new Uint8Array(width * height);
  terrain.slice(0, height).forEach((row, y) => {
    for (let x = 0; x < width && x < row.length; x++)
      cells[y * width + x] = SIGNS.indexOf(row.charAt(x));
  });
  // A wagon may stand on a bridge.
  const objects = [...obstacles].sort(
    (a, b) => Number(surfaceOf(a).cost > 1) - Number(surfaceOf(b).cost > 1),
  );
  for (const unit of objects) {
    for (const cell of unit.place) {
      if (isOn(cell, map)) cells[cell.y * width + cell.x] = SURFACES.indexOf(surfaceOf(unit));
    }
  }
  const walls = cells.map((index) => Number(SURFACES[index]?.solid === true));
  return { width, height, staggered, cells, walls: walls.includes(1) ? walls : null };
}

/** A forecast breaks the same few gates again and again. */
const MOST_SURVEYS = 16;

const surveysOf = memoBy(
  ({ terrain }: Battle) => terrain,
  () => new Map<string, Survey>(),
);

/** The last survey that a board asked for, and what it was made from. */
export interface Surveyed {
  battle: Battle;
  readonly hasObjects: boolean;
  readonly obstacles: readonly Unit[];
  readonly survey: Survey | null;
}

function isCurrent({ battle: was, hasObjects, obstacles }: Surveyed, battle: Battle): boolean {
  const { map, terrain, units, lastId } = battle;
  if (was.map !== map || was.terrain !== terrain) return false;
  // Every step of a forecast asks, and most battles have no object until somebody joins.
  if (hasObjects ? was.units === units : was.lastId === lastId && was.units.length === units.length)
    return true;
  if (!hasObjects) return !units.some(({ object }) => object);
  let count = 0;
  for (const unit of units) {
    if (isObstacle(unit) && obstacles[count++]?.place !== unit.place) return false;
  }
  return count === obstacles.length;
}

function surveyFor(battle: Battle, obstacles: readonly Unit[], staggered: boolean): Survey | null {
  const { map, terrain } = battle;
  if (!map || (terrain.length === 0 && obstacles.length === 0)) return null;
  const key = JSON.stringify([
    map,
    staggered,
    obstacles.map(({ object, place }) => [object?.kind, place]),
  ]);
  const known = surveysOf(battle);
  if (known.size > MOST_SURVEYS) known.clear();
  const survey = known.get(key) ?? surveyed(terrain, obstacles, map, staggered);
  known.set(key, survey);
  return survey;
}

/** Null for a bare field, where nothing needs looking up. */
export function surveyOf({ battle, footprints }: Board): Survey | null {
  let last = footprints.surveyed;
  if (last && isCurrent(last, battle)) last.battle = battle;
  else {
    const obstacles = battle.units.filter(isObstacle);
    last = {
      battle,
      hasObjects: battle.units.some(({ object }) => object),
      obstacles,
      survey: surveyFor(battle, obstacles, footprints.rules.grid.staggered),
    };
    footprints.surveyed = last;
  }
  return last.survey;
}

export const surfaceAt = ({ cells, width }: Survey, x: number, y: number): Ground =>
  SURFACES[cells[y * width + x] ?? 0] ?? GROUNDS.open;
