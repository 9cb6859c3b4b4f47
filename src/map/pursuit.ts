import type { Battle, Point, Unit, UnitIn } from '../core/battle';
import { areAllies, byId } from '../core/battle';
import type { Board } from './board';
import { isGate, takesRoom } from './board';
import { occupancyIn, placementsOf } from './footprint-cache';
import type { Going } from './going';
import { canStand, halvesIn, regionsOf } from './going';
import type { Paths } from './paths';
import { pathsFrom, untilAll } from './paths';
import { recaller, spelt } from './recall';
import { hasLine, isShotClear } from './sight';
import { boxGap, paces } from './squares';

// Finding an enemy over terrain. A gap is in cells: 0 is on top of it, and 1 beside it.

/** Nobody stands on an object. */
const gapTo = ({ object }: Unit, gap: number): number => (object ? Math.max(1, gap) : gap);

/** Where a unit's blocks would be within a gap of an enemy, with a line to the nearest of it. */
function footholdsBy(board: Board, unit: Unit, going: Going, enemy: Unit, wanted: number) {
  const { grid } = board.footprints.rules;
  const { blockSize, survey } = going;
  const { width, height } = survey;
  const other = occupancyIn(board, enemy);
  const gap = gapTo(enemy, wanted);
  const unseen = gap > 0 && !unit.aloft && !enemy.aloft;
  const regions = regionsOf(going);
  const ours = unit.place.map(({ x, y }) => regions[y * width + x]);
  // One that the DM has put in a wall or a river belongs to no region, and may get out into any.
  const adrift = ours.includes(0);
  const box = {
    left: Math.max(0, other.left - gap - blockSize + 1),
    top: Math.max(0, other.top - gap - blockSize + 1),
    right: Math.min(width - blockSize, other.right + gap),
    bottom: Math.min(height - blockSize, other.bottom + gap),
  };
  function holds(x: number, y: number): boolean {
    if (!(adrift || ours.includes(regions[y * width + x])) || !canStand(going, { x, y }))
      return false;
    let theirs = { x, y };
    let least = Infinity;
    for (const block of other.place) {
      const column = clamp(x, block.x, other.blockSize);
      const row = clamp(y, block.y, other.blockSize);
      const away = paces(column - clamp(column, x, blockSize), row - clamp(row, y, blockSize));
      if (away >= least) continue;
      theirs = { x: column, y: row };
      least = away;
    }
    const own = { x: clamp(theirs.x, x, blockSize), y: clamp(theirs.y, y, blockSize) };
    return grid.steps(own, theirs) <= gap && (!unseen || isShotClear(survey, own, theirs));
  }
  function first(most = Infinity): Point[] {
    const found: Point[] = [];
    for (let y = box.top; y <= box.bottom; y++) {
      for (let x = box.left; x <= box.right; x++)
        if (holds(x, y) && found.push({ x, y }) >= most) return found;
    }
    return found;
  }
  return { enemy, box, holds, first };
}

const clamp = (value: number, from: number, size: number): number =>
  Math.max(from, Math.min(from + size - 1, value));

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
export function nearestByPath<B extends Battle>(
  board: Board<B>,
  unit: Unit,
  going: Going,
  gap: number,
  mayFight: (enemy: Unit) => boolean,
): UnitIn<B> | null {
  const own = occupancyIn(board, unit);
  const enemies = placementsOf(board)
    .filter(
      ({ unit: it, present }) => present && !areAllies(unit, it) && mayFight(it) && takesRoom(it),
    )
    .sort((a, b) => boxGap(own, a.occupancy) - boxGap(own, b.occupancy) || byId(a.unit, b.unit));
  const near = enemies.find(
    ({ unit: enemy }) => isCreature(enemy) && isEngaging(board, unit, enemy, gap),
  );
  if (near) return near.unit;
  for (const kind of [isCreature, isGate, isObject]) {
    const units = enemies.map((it) => it.unit).filter(kind);
    if (units.length === 0) continue;
    const question = speltPursuit(board, unit, going, gap, units);
    const row = recallSoonest(board, going.survey, question, () =>
      soonestOf(board, unit, going, gap, units),
    );
    const foe = units[row];
    if (foe) return foe;
  }
  return null;
}

const recallSoonest = recaller<number>();

/** The place in a list of the enemy that a unit can soonest get within a gap of, or -1. */
function soonestOf(
  board: Board,
  unit: Unit,
  going: Going,
  gap: number,
  enemies: readonly Unit[],
): number {
  const open = enemies
    .map((enemy) => footholdsBy(board, unit, going, enemy, gap))
    .filter(({ first }) => first(1).length > 0);
  let foe: Unit | undefined;
  // A mount may find a rampart in its way, so only for others is one foothold proof of a way.
  if (open.length === 1 && going.climb < Infinity) foe = open[0]?.enemy;
  else if (open.length > 0) {
    pathsFrom(going, unit.place, {
      visit(x, y) {
        for (const { enemy, box, holds } of open) {
          if (x < box.left || x > box.right || y < box.top || y > box.bottom || !holds(x, y))
            continue;
          foe = enemy;
          return 'done';
        }
        return undefined;
      },
    });
  }
  return foe ? enemies.indexOf(foe) : -1;
}

/** All that decides a unit's ways to within a gap of these enemies, as a question to recall. */
export function speltPursuit(
  board: Board,
  unit: Unit,
  going: Going,
  gap: number,
  enemies: readonly Unit[],
): string {
  const { footprintOf, strideOf } = board.footprints.rules;
  const party = (it: Unit) => `${+it.aloft}${+isObject(it)}${spelt(footprintOf(it))}`;
  return `${going.key} ${strideOf(unit)} ${gap} ${party(unit)}${enemies.map(party).join('')}`;
}

const isCreature = ({ object }: Unit): boolean => object === null;
const isObject = ({ object }: Unit): boolean => object !== null;

/** How far each position near a unit is from being within a gap of an enemy. `extra` ranks the positions that are. */
export function pathsToward(
  board: Board,
  unit: Unit,
  going: Going,
  enemy: Unit,
  gap: number,
  extra: (at: Point) => number,
): Paths {
  const starts = footholdsBy(board, unit, going, enemy, gap)
    .first()
    .map((at) => ({ x: at.x, y: at.y, cost: extra(at) }));
  const margin = halvesIn(board.footprints.rules.strideOf(unit));
  return pathsFrom(going, starts, {
    backwards: true,
    visit: untilAll(unit.place, going.survey, margin),
  });
}
