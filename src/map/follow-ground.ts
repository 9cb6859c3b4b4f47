import { amend, amendBattle } from '../core/amend';
import type { Battle, Unit } from '../core/battle';
import { byId } from '../core/battle';
import { remark } from '../core/play';
import { listed } from '../core/words';
import { isGate, isPresent } from './board';
import { nearestClearPlace } from './clear-ground';
import { noRoomFor } from './deploy';
import { goingOf, standsOn } from './going';
import { GROUNDS, groundAt } from './ground';
import type { MapPlay } from './map-rules';
import { surveyOf } from './survey';
import { painted, plotAt, withinLimit } from './terrain';

/** No wall lies under a gate, whichever came first, so that breaking it leaves a way in. */
function makeGateways(play: MapPlay): void {
  const { terrain, units } = play.battle;
  const gateways = units
    .filter((unit) => isGate(unit) && isPresent(unit))
    .flatMap(({ place }) => place.filter((cell) => GROUNDS[groundAt(terrain, cell)].solid))
    .map((cell) => plotAt('road', cell));
  if (gateways.length > 0) amendBattle(play).terrain = withinLimit(painted(terrain, gateways));
}

/**
 * Moves off whoever has lost their footing in this step, as to a new wall or a fallen bridge. One that
 * the DM has put on such ground stays there.
 */
export function followGround(play: MapPlay, before: Battle): void {
  const earlier = { battle: before, footprints: play.footprints };
  if (surveyOf(earlier) === surveyOf(play)) return;
  makeGateways(play);
  const isStranded = (unit: Unit) =>
    isPresent(unit) &&
    !standsOn(goingOf(play, unit), unit.place) &&
    standsOn(goingOf(earlier, unit), unit.place);
  const stranded = play.battle.units.filter(isStranded).sort(byId);
  for (const unit of stranded) {
    const place = nearestClearPlace(play, unit, play.footprints.rules.footprintOf(unit));
    amend(play, unit).place = place;
    if (place.length === 0) remark(play, noRoomFor([unit.name]));
  }
  if (stranded.length > 0)
    remark(play, `Moved to firm ground: ${listed(stranded.map(({ name }) => name))}.`);
}
