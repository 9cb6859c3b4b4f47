import type { Odds } from '../../../core/odds';
import { soundBoardOf } from '../../../engine/edition';
import { present } from '../../../map/board';
import { unitsUnder } from '../../../map/footprint-cache';
import { occupancyOf, slid } from '../../../map/squares';
import { patternOf } from '../map/aiming';
import { asCovered } from '../map/facts';
import type { Battle35 } from '../rules/battle';
import type { Command35 } from '../rules/command';
import { odds35 } from '../rules/odds';
import { COMPASS } from '../rules/volley';

/** The odds, over all that a volley may scatter onto where the map knows it. */
export function oddsOnMap(battle: Battle35, command: Command35): Odds {
  if (command.kind !== 'volley' || !present(battle, command.unit)) return odds35(battle, command);
  const board = soundBoardOf(battle);
  const pattern = occupancyOf({ place: patternOf(board, command), blockSize: 1 });
  if (pattern.place.length === 0) return odds35(battle, command);
  return odds35(battle, command, (squares, direction) => {
    const { x = 0, y = 0 } = COMPASS[direction - 1] ?? {};
    return asCovered(unitsUnder(board, slid(pattern, x * squares, y * squares)));
  });
}
