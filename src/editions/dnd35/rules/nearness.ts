import { inOrderOfId, isAfield } from '../../../core/battle';
import { FEET_A_SQUARE, gapBetween } from '../../../map/squares';
import type { Battle35, Unit35 } from './battle';
import { sharesSquares } from './contact';
import { blockSizeOf } from './unit';

/** With no map, an area this wide is taken to cover the field. */
const WHOLE_FIELD = 50;

const footprintOf = (unit: Unit35) => ({ place: unit.place, blockSize: blockSizeOf(unit) });

/** A26: the other creatures within so many feet. Off the map, those in melee with it. */
export function unitsAround(battle: Battle35, unit: Unit35, feet: number): Unit35[] {
  const isNear = (other: Unit35) =>
    battle.map && unit.place.length > 0 && other.place.length > 0
      ? gapBetween(footprintOf(unit), footprintOf(other)) * FEET_A_SQUARE <= feet
      : feet >= WHOLE_FIELD || sharesSquares(battle, unit, other);
  return inOrderOfId(
    battle.units.filter((it) => it.id !== unit.id && isAfield(it) && !it.object && isNear(it)),
  );
}
