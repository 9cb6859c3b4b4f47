import type { Board } from '../../../map/board';
import { HEXES } from '../../../map/grid';
import { mapRules } from '../../../map/map-rules';
import type { Battle5e } from '../rules/battle';
import type { Event5e } from '../rules/event';
import { hexesOf } from '../rules/march';
import { OBJECTS_5E, object5e } from '../rules/objects';
import { FEET_PER_HEX } from '../rules/plan';
import { livingTroops } from '../rules/strength';

export type Board5e = Board<Battle5e>;

/** A move is told and counted by the `march` that comes with it. */
export const MAP_5E = mapRules<Battle5e, Event5e>({
  grid: HEXES,
  feet: FEET_PER_HEX,
  singleCell: true,
  leastMap: { width: 24, height: 16 },
  blocksOf: () => 1,
  blockSizeOf: () => 1,
  strideOf: hexesOf,
  isMounted: (unit) => livingTroops(unit).some(({ mount }) => mount !== null),
  sample: 'river crossing',
  objects: { usual: OBJECTS_5E, hardness: 'Threshold', recruit: object5e },
});

export const { footprintOf, gapOf, nearestEnemy } = MAP_5E;
