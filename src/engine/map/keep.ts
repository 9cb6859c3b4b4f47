import type { Battle, Unit } from '../../core/battle';
import { type Play, put, remark } from '../../core/play';
import type { RulesEvent } from '../rules';
import { noRoomFor } from './deploy';
import { blocksOf, footprintOf, sideOf } from './figures';
import { hasClash } from './formation';
import { mended } from './mend';
import { placeNewcomers } from './newcomers';

/** Brings every place into line with what a command or a hand edit did to its unit. */
export function keepFormations(play: Play<Battle, RulesEvent>, before: Battle): void {
  const { map, units } = play.battle;
  if (!map) return;
  if (units.length !== before.units.length || play.battle.lastId !== before.lastId) {
    placeNewcomers(play, map, before);
  }
  const current = play.battle.units;
  for (let i = 0; i < current.length; i++) {
    const unit = current[i];
    if (!unit || unit.place.length === 0) continue;
    const count = blocksOf(unit);
    if (count === unit.place.length && isSound(unit, before.units[i], map === before.map)) continue;
    const place = mended(play.battle, map, unit, before);
    if (place !== unit.place) put(play, { ...unit, place });
    if (place.length === 0) remark(play, noRoomFor([unit.name]));
  }
}

/** Cheap, since it runs for every unit at every step. What it misses, `formed` mends. */
const isSound = (unit: Unit, was: Unit | undefined, sameMap: boolean): boolean =>
  sameMap && (unit === was || (unit.id === was?.id && sideOf(unit) === sideOf(was)));

/** The battle with every place mended, whatever was typed into its tab. */
export function formed<B extends Battle>(battle: B): B {
  const { map } = battle;
  if (!map) return battle;
  const units = battle.units.map((unit) => {
    if (unit.place.length === 0) return unit;
    const place = mended(battle, map, unit, battle, hasClash(footprintOf(unit)));
    return place === unit.place ? unit : { ...unit, place };
  });
  return units.every((unit, i) => unit === battle.units[i]) ? battle : { ...battle, units };
}
