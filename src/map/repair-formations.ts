import { amend } from '../core/amend';
import type { Battle, MapSize, Unit } from '../core/battle';
import { remark } from '../core/play';
import type { Board } from './board';
import { noRoomFor } from './deploy';
import { type Placement, placementsOf } from './footprint-cache';
import type { MapPlay } from './map-rules';
import { placeNewcomers } from './newcomers';
import { repairedPlace } from './repair-place';
import { fitsOn, isOn } from './squares';

/** Brings every place into line with what a command or a hand edit did to its unit. */
export function repairFormations(play: MapPlay, before: Battle): void {
  const { map, units } = play.battle;
  if (!map) return;
  const { singleCell, blockSizeOf } = play.footprints.rules;
  if (units.length !== before.units.length || play.battle.lastId !== before.lastId) {
    placeNewcomers(play, map, before);
  }
  if (singleCell && play.battle.units.every((unit) => isInOneCell(unit, map))) return;
  let row = 0;
  for (const placement of placementsOf(play)) {
    const was = before.units[row++];
    if (placement.soundOn === map) continue;
    const { unit, occupancy } = placement;
    const resized = was !== unit && was?.id === unit.id && blockSizeOf(was) !== occupancy.blockSize;
    if (occupancy.place.length === 0 || (!resized && isSound(placement, map))) {
      placement.soundOn = map;
      continue;
    }
    const place = repairedPlace(play, map, unit, before, placement.jumbled && !resized);
    amend(play, unit).place = place;
    if (place.length === 0) remark(play, noRoomFor([unit.name]));
  }
}

const isInOneCell = ({ place }: Unit, map: MapSize): boolean =>
  !place[0] || (place.length === 1 && isOn(place[0], map));

const isSound = ({ occupancy, count, jumbled }: Placement, map: MapSize): boolean =>
  occupancy.place.length === 0 ||
  (occupancy.place.length === count && !jumbled && fitsOn(occupancy, map));

/** The battle with every place repaired, whatever was typed into its tab. */
export function withSoundFormations<B extends Battle>(board: Board<B>): B {
  const { battle } = board;
  const { map } = battle;
  if (!map) return battle;
  const placements = placementsOf(board);
  if (placements.every((it) => it.soundOn === map || isSound(it, map))) return battle;
  const units = placements.map((placement) => {
    const { unit, jumbled } = placement;
    if (isSound(placement, map)) return unit;
    return { ...unit, place: repairedPlace(board, map, unit, battle, jumbled) };
  });
  return { ...battle, units };
}
