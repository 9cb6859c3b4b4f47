import { amend, amendBattle } from '../core/amend';
import type { Battle, Unit } from '../core/battle';
import { byId, findUnit } from '../core/battle';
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

/** A gate that is put on a wall takes its place, so that breaking it leaves a way in. */
function makeGateways(play: MapPlay, before: Battle): void {
  for (const { id, place } of play.battle.units.filter(isGate)) {
    if (findUnit(before, id)?.place === place) continue;
    const { terrain } = play.battle;
    const walls = place.filter((cell) => GROUNDS[groundAt(terrain, cell)].solid);
    if (walls.length > 0)
      amendBattle(play).terrain = withinLimit(
        painted(
          terrain,
          walls.map((cell) => plotAt('road', cell)),
        ),
      );
  }
}

/**
 * Moves off whoever has lost their footing in this step, as to a new wall or a fallen bridge. One that
 * the DM has put on such ground stays there.
 */
export function followGround(play: MapPlay, before: Battle): void {
  const earlier = { battle: before, footprints: play.footprints };
  if (surveyOf(earlier) === surveyOf(play)) return;
  makeGateways(play, before);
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
