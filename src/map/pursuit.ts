import type { Battle, Point, Unit, UnitIn } from '../core/battle';
import { areAllies, byId } from '../core/battle';
import { OBJECTS } from '../core/objects';
import type { Board } from './board';
import { takesRoom } from './board';
import { occupancyIn, placementsOf } from './footprint-cache';
import type { Going } from './going';
import { canStand, halvesIn } from './going';
import type { Paths, Start } from './paths';
import { pathsFrom, untilAll } from './paths';
import { hasLine, isShotClear } from './sight';
import type { Occupancy } from './squares';
import { apart } from './squares';

// Finding an enemy over terrain. A gap is in cells: 0 is on top of it, and 1 beside it.

/** Nobody stands on an object. */
const gapTo = ({ object }: Unit, gap: number): number => (object ? Math.max(1, gap) : gap);

/** Tells whether a block at a position is within a gap of an enemy, with a line to the nearest of it. */
function engagesBy(
  board: Board,
  unit: Unit,
  going: Going,
  enemy: Unit,
  box: Occupancy,
  wanted: number,
) {
  const { grid } = board.footprints.rules;
  const { blockSize, survey } = going;
  const gap = gapTo(enemy, wanted);
  const unseen = gap > 0 && survey.hasWalls && !unit.aloft && !enemy.aloft;
  const clamp = (value: number, from: number, size: number) =>
    Math.max(from, Math.min(from + size - 1, value));
  return (x: number, y: number): boolean => {
    if (
      apart(x, x + blockSize - 1, box.left, box.right) > gap ||
      apart(y, y + blockSize - 1, box.top, box.bottom) > gap
    )
      return false;
    const own = { place: [{ x, y }], blockSize };
    if (!canStand(going, { x, y })) return false;
    return box.place.some((block) => {
      if (grid.gap(own, { place: [block], blockSize: box.blockSize }) > gap) return false;
      const theirs = { x: clamp(x, block.x, box.blockSize), y: clamp(y, block.y, box.blockSize) };
      return (
        !unseen ||
        isShotClear(
          survey,
          { x: clamp(theirs.x, x, blockSize), y: clamp(theirs.y, y, blockSize) },
          theirs,
        )
      );
    });
  };
}

/** Whether a unit is within a gap of an enemy, and has a line to it. */
export function isEngaging(
  board: Board,
  unit: Unit,
  enemy: Unit,
  wanted: number,
  place = unit.place,
): boolean {
  const { grid, blockSizeOf } = board.footprints.rules;
  const [at, gap] = [{ place, blockSize: blockSizeOf(unit) }, gapTo(enemy, wanted)];
  return (
    grid.gap(at, occupancyIn(board, enemy)) <= gap &&
    (gap === 0 || hasLine(board, unit, enemy, gap, at))
  );
}

/**
 * The enemy that a unit can soonest get within a gap of. With no way to any, it is the enemy's gate,
 * or else another object of theirs that may be in the way.
 */
export function quarryOf<B extends Battle>(
  board: Board<B>,
  unit: Unit,
  going: Going,
  gap: number,
  mayFight: (enemy: Unit) => boolean,
): UnitIn<B> | null {
  const { gapOf } = board.footprints.rules;
  const enemies = placementsOf(board)
    .filter(
      ({ unit: it, present }) => present && !areAllies(unit, it) && mayFight(it) && takesRoom(it),
    )
    .map(({ unit: enemy, occupancy }) => ({
      enemy,
      away: gapOf(unit, enemy),
      engages: engagesBy(board, unit, going, enemy, occupancy, gap),
    }))
    .sort((a, b) => a.away - b.away || byId(a.enemy, b.enemy));
  const near = enemies.find(
    ({ enemy, away }) => !enemy.object && away <= gap && isEngaging(board, unit, enemy, gap),
  );
  if (near) return near.enemy;
  const worth = ({ object }: Unit) =>
    object ? 1 + Number(OBJECTS[object.kind].opens === true) : 3;
  let [quarry, most]: [UnitIn<B> | null, number] = [null, 0];
  pathsFrom(going, unit.place, {
    visit(x, y) {
      for (const { enemy, engages } of enemies) {
        if (!engages(x, y) || worth(enemy) <= most) continue;
        [quarry, most] = [enemy, worth(enemy)];
      }
      return most === 3 ? 'done' : undefined;
    },
  });
  return quarry;
}

/** How far each position near a unit is from being within a gap of an enemy. `extra` ranks the positions that are. */
export function pathsToward(
  board: Board,
  unit: Unit,
  going: Going,
  enemy: Unit,
  gap: number,
  extra: (at: Point) => number,
): Paths {
  const box = occupancyIn(board, enemy);
  const engages = engagesBy(board, unit, going, enemy, box, gap);
  const { width, height } = going.survey;
  const beyond = gapTo(enemy, gap) + going.blockSize;
  const starts: Start[] = [];
  for (let y = Math.max(0, box.top - beyond); y <= Math.min(height - 1, box.bottom + beyond); y++) {
    for (
      let x = Math.max(0, box.left - beyond);
      x <= Math.min(width - 1, box.right + beyond);
      x++
    ) {
      if (engages(x, y)) starts.push({ x, y, cost: extra({ x, y }) });
    }
  }
  const margin = halvesIn(board.footprints.rules.strideOf(unit));
  return pathsFrom(going, starts, {
    backwards: true,
    visit: untilAll(unit.place, going.survey, margin),
  });
}
