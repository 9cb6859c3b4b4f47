import type { Battle, MapSize, Unit } from '../../core/battle';
import { amend, type Play, remark } from '../../core/play';
import { fitsOn, isOn } from '../../core/squares';
import type { RulesEvent } from '../rules';
import { noRoomFor } from './deploy';
import { sideOf } from './figures';
import { mended } from './mend';
import { placeNewcomers } from './newcomers';
import { type Stand, standsOf } from './stands';

/** Brings every place into line with what a command or a hand edit did to its unit. */
export function keepFormations(play: Play<Battle, RulesEvent>, before: Battle): void {
  const { map, units } = play.battle;
  if (!map) return;
  if (units.length !== before.units.length || play.battle.lastId !== before.lastId) {
    placeNewcomers(play, map, before);
  }
  if (play.battle.rules === '5e' && play.battle.units.every((unit) => isInAHex(unit, map))) return;
  let row = 0;
  for (const stand of standsOf(play.battle)) {
    const was = before.units[row++];
    if (stand.soundOn === map) continue;
    const { unit, patch } = stand;
    const resized = was !== unit && was?.id === unit.id && sideOf(was) !== patch.side;
    if (patch.place.length === 0 || (!resized && isSound(stand, map))) {
      stand.soundOn = map;
      continue;
    }
    const place = mended(play.battle, map, unit, before, stand.jumbled && !resized);
    amend(play, unit).place = place;
    if (place.length === 0) remark(play, noRoomFor([unit.name]));
  }
}

const isInAHex = ({ place }: Unit, map: MapSize): boolean =>
  !place[0] || (place.length === 1 && isOn(place[0], map));

const isSound = ({ patch, count, jumbled }: Stand, map: MapSize): boolean =>
  patch.place.length === 0 || (patch.place.length === count && !jumbled && fitsOn(patch, map));

/** The battle with every place mended, whatever was typed into its tab. */
export function formed<B extends Battle>(battle: B): B {
  const { map } = battle;
  const stands = map ? standsOf(battle) : [];
  if (!map || stands.every((stand) => stand.soundOn === map || isSound(stand, map))) return battle;
  const units = stands.map((stand) => {
    const { unit, jumbled } = stand;
    return isSound(stand, map)
      ? unit
      : { ...unit, place: mended(battle, map, unit, battle, jumbled) };
  });
  return { ...battle, units };
}
