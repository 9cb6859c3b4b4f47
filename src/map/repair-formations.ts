import type { Editing } from '../core/amend';
import { amend } from '../core/amend';
import type { Battle, MapSize, Point, Unit } from '../core/battle';
import { byId, isAfield } from '../core/battle';
import { remark } from '../core/play';
import { arrivedSince } from '../core/reinforcements';
import type { Board } from './board';
import { isPresent, takesRoom } from './board';
import { inTheWayOf, nearestClearPlace } from './clear-ground';
import { deploy, noRoomFor } from './deploy';
import { followGround } from './follow-ground';
import type { Placement } from './footprint-cache';
import { blankMarks, occupancyIn, placementsOf } from './footprint-cache';
import { goingOf, standsOn } from './going';
import type { MapPlay } from './map-rules';
import { placeNewcomers } from './newcomers';
import { repairedPlace } from './repair-place';
import { fitsOn, isOn } from './squares';

/** Brings every place into line with what a command or a hand edit did to its unit. */
export function repairFormations(play: MapPlay, before: Battle): void {
  const { map, units, lastId } = play.battle;
  if (map && (units.length !== before.units.length || lastId !== before.lastId)) {
    placeNewcomers(play, map, before);
  }
  const come = arrivedSince(before.units, units).filter(({ place }) => place.length === 0);
  if (map && come.length > 0) deploy(play, map, come);
  for (const name of repairPlaces(play, before)) remark(play, noRoomFor([name]));
  followGround(play, before);
}

/** Gives each unit its blocks, on the map and clear of its friends. Names those with no room. */
export function repairPlaces(editing: Editing & Board, before: Battle): string[] {
  const { map } = editing.battle;
  const { singleCell, blockSizeOf } = editing.footprints.rules;
  const homeless: string[] = [];
  if (!map || (singleCell && standApart(editing, map))) return homeless;
  const moveTo = (unit: Unit, place: readonly Point[]) => {
    amend(editing, unit).place = place;
    if (place.length === 0) homeless.push(unit.name);
  };
  let row = 0;
  let clashing = false;
  for (const placement of placementsOf(editing)) {
    const was = before.units[row++];
    if (placement.soundOn === map) continue;
    const { unit, occupancy, present } = placement;
    const resized = was !== unit && was?.id === unit.id && blockSizeOf(was) !== occupancy.blockSize;
    if (occupancy.place.length > 0 && (resized || !isSound(placement, map))) {
      const place = repairedPlace(editing, map, unit, before, placement.jumbled && !resized);
      // Only losing blocks from clear ground is sure to leave it clear.
      const thinned = unit.place.length > placement.count && fitsOn(occupancy, map);
      const firm = thinned || standsOn(goingOf(editing, unit), place);
      moveTo(
        unit,
        firm ? place : nearestClearPlace(editing, unit, { place, blockSize: occupancy.blockSize }),
      );
      clashing ||= !(placement.clear && thinned);
    } else if (isCrowded(editing, placement)) clashing = true;
    else {
      placement.soundOn = map;
      placement.clear = present;
    }
  }
  if (!clashing || !placementsOf(editing).some((it) => isCrowded(editing, it))) return homeless;
  // Objects stand firm. Whoever has just changed gives way, and otherwise the newer.
  const hasChanged = (unit: Unit) => (unit.object ? -1 : Number(!before.units.includes(unit)));
  const order = editing.battle.units
    .filter(isPresent)
    .sort((a, b) => hasChanged(b) - hasChanged(a) || byId(b, a));
  for (const unit of order) {
    const occupancy = occupancyIn(editing, unit);
    if (inTheWayOf(editing, unit, occupancy))
      moveTo(unit, nearestClearPlace(editing, unit, occupancy));
  }
  return homeless;
}

/** Whether each unit is in one cell of the map, and alone there. */
function standApart(board: Board, map: MapSize): boolean {
  const taken = blankMarks(board, map);
  for (const unit of board.battle.units) {
    const cell = unit.place[0];
    if (!cell) continue;
    if (unit.place.length > 1 || !isOn(cell, map)) return false;
    if (!isAfield(unit) || !takesRoom(unit)) continue;
    if (taken[cell.y * map.width + cell.x]) return false;
    taken[cell.y * map.width + cell.x] = 1;
  }
  return true;
}

const isCrowded = (board: Board, { unit, occupancy, present, clear }: Placement): boolean =>
  present && !clear && inTheWayOf(board, unit, occupancy) !== null;

const isSound = ({ occupancy, count, jumbled }: Placement, map: MapSize): boolean =>
  occupancy.place.length === count && !jumbled && fitsOn(occupancy, map);
