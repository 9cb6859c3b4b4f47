import { amend } from '../core/amend';
import { type Battle, findUnit, type MapSize, type Point, type Unit } from '../core/battle';
import { isAwaited } from '../core/reinforcements';
import type { Board } from './board';
import { takesRoom } from './board';
import { deploy } from './deploy';
import { unitsUnder } from './footprint-cache';
import { hasClash, keepBlocks, piecesOf, without } from './formation';
import { goingOf, standsOn } from './going';
import type { MapPlay } from './map-rules';
import { byNearnessToEnemy } from './repair-place';
import { boxOf, fitsOn, samePoint, squaresWithin } from './squares';

/** A newcomer that holds another unit's place has come out of it. One with no place deploys. */
export function placeNewcomers(play: MapPlay, map: MapSize, before: Battle): void {
  const known = new Set(before.units.map(({ id }) => id));
  const newcomers = play.battle.units
    .filter(({ id }) => !known.has(id))
    .map((unit) => ({
      unit,
      parent: before.units.find(({ place }) => !unit.object && samePlace(place, unit.place)),
    }));
  const joiners: Unit[] = [];
  for (const { unit, parent } of newcomers) if (parent) amend(play, unit).place = [];
  for (const { unit, parent } of newcomers) {
    if (!parent && unit.place.length === 0 && !isAwaited(unit)) joiners.push(unit);
    else if (parent && parent.place.length > 0) separate(play, map, parent, unit);
  }
  if (joiners.length > 0) deploy(play, map, joiners);
  const gone = before.units.find(({ id, object }) => !object && !findUnit(play.battle, id));
  if (gone) for (const unit of play.battle.units) absorb(play, unit, gone);
}

const samePlace = (a: readonly Point[], b: readonly Point[]): boolean =>
  a === b || (a.length > 0 && a.length === b.length && a.every((p, i) => samePoint(p, b[i] ?? p)));

function separate(play: MapPlay, map: MapSize, parent: Unit, child: Unit): void {
  const { rules } = play.footprints;
  const rest = findUnit(play.battle, parent.id) ?? parent;
  const ground = { place: rest.place, blockSize: rules.blockSizeOf(parent) };
  const rank = byNearnessToEnemy(play, rest, ground.blockSize);
  const taken = rules.blocksTakenBy?.(play, child);
  if (!taken) {
    const [spot = { x: 0, y: 0 }] = keepBlocks(ground, 1, rank);
    const free = freeSpotNear(play, map, spot, child);
    amend(play, child).place = [free];
    return;
  }
  const uncovered = without(rest.place, taken);
  const staying = Math.max(1, rest.place.length - rules.blocksOf(child));
  const stays = uncovered.length === staying ? uncovered : keepBlocks(ground, staying, rank);
  const leaves = without(rest.place, stays);
  amend(play, rest).place = stays;
  amend(play, child).place = leaves.length > 0 ? leaves : stays;
}

/** Survivors stand on their last block, where an enemy may too. A hex holds only one. */
function freeSpotNear(board: Board, map: MapSize, spot: Point, survivor: Unit): Point {
  const { grid, blockSizeOf } = board.footprints.rules;
  const [blockSize, going] = [blockSizeOf(survivor), goingOf(board, survivor)];
  const isFree = (at: Point) => {
    const footprint = { place: [at], blockSize };
    const isInTheWay = ({ unit }: { unit: Unit }) =>
      takesRoom(unit) && blockSizeOf(unit) <= blockSize;
    return (
      fitsOn(boxOf(footprint), map) &&
      standsOn(going, [at]) &&
      !unitsUnder(board, footprint).some(isInTheWay)
    );
  };
  if (isFree(spot)) return spot;
  const spots = squaresWithin({ place: [spot], blockSize: 1 }, 2 * blockSize + 2, map, Math.max)
    .map(({ x, y }) => ({ x, y }))
    .sort((a, b) => grid.nearness(a, spot) - grid.nearness(b, spot));
  return spots.find(isFree) ?? spot;
}

/** After a merge the blocks of the part that has gone stay where they stood, if they touch. */
function absorb(play: MapPlay, unit: Unit, gone: Unit): void {
  const { blocksOf, footprintOf } = play.footprints.rules;
  if (unit.place.length === 0 || unit.place.length >= blocksOf(unit)) return;
  const joined = { ...footprintOf(unit), place: [...unit.place, ...gone.place] };
  if (!hasClash(joined) && piecesOf(joined) === 1) amend(play, unit).place = joined.place;
}
