import { amend, amendThisTurn } from '../../../core/amend';
import { forbid, remark } from '../../../core/play';
import type { Board } from '../../../map/board';
import { SQUARES } from '../../../map/grid';
import { mapRules } from '../../../map/map-rules';
import { FEET_A_SQUARE, paces } from '../../../map/squares';
import type { Battle35 } from '../rules/battle';
import type { Event35 } from '../rules/event';
import { OBJECTS_35, object35 } from '../rules/objects';
import { blockSizeOf, piecesOf, speedOf } from '../rules/unit';
import { does, is } from '../rules/wording';

export type Board35 = Board<Battle35>;

function headingOf(dx: number, dy: number): string {
  const northing = 2 * Math.abs(dy) < Math.abs(dx) ? '' : dy < 0 ? 'north' : 'south';
  const easting = 2 * Math.abs(dx) < Math.abs(dy) ? '' : dx < 0 ? 'west' : 'east';
  return northing && easting ? `${northing}-${easting}` : northing || easting;
}

export const MAP_35 = mapRules<Battle35, Event35>({
  grid: SQUARES,
  feet: FEET_A_SQUARE,
  singleCell: false,
  leastMap: { width: 46, height: 30 },
  // An object is any set of squares.
  blocksOf: (unit) => Math.max(1, unit.object ? unit.place.length : piecesOf(unit)),
  blockSizeOf: (unit) => (unit.object ? 1 : blockSizeOf(unit)),
  strideOf: (unit) => Math.floor(speedOf(unit) / FEET_A_SQUARE),
  objects: { usual: OBJECTS_35, hardness: 'Hardness', recruit: object35 },
  sample: 'siege',
  onShift(play, unit, { dx, dy, cost: squares = paces(dx, dy) }) {
    if (
      play.battle.turn === unit.id &&
      speedOf(unit) === 0 &&
      unit.base.speed > 0 &&
      unit.effects.length > 0
    )
      forbid(play, 'A25', `${is(unit)} held fast, and cannot move.`);
    if (play.battle.round > 0) amendThisTurn(play, amend(play, unit)).moved += squares;
    remark(play, () => `${does(unit, 'move')} ${squares * FEET_A_SQUARE} ft ${headingOf(dx, dy)}.`);
  },
  blocksTakenBy({ events }, part) {
    const split = events.find((event) => event.kind === 'split' && event.parts[0]?.id === part.id);
    return split?.kind === 'split' ? split.at : undefined;
  },
});

export const { footprintOf, gapOf, nearestEnemy, strideOf } = MAP_35;
