import { sidesOf } from '../../src/core/battle';
import { seededDice } from '../../src/core/dice/stream';
import { OBJECT_KINDS } from '../../src/core/objects';
import { orRefuse } from '../../src/core/problem';
import { boardOf, mapRulesOf } from '../../src/engine/edition';
import { perform } from '../../src/engine/order';
import { suggestedMap } from '../../src/map/deploy';
import { FIELD_KINDS } from '../../src/map/fields';
import { SQUARES } from '../../src/map/grid';
import { GROUND_KINDS } from '../../src/map/ground';
import { cellsOfStroke } from '../../src/map/strokes';
import { painted } from '../../src/map/terrain';
import { parsePlace } from '../../src/storage/codecs/places';
import { terrainCodec } from '../../src/storage/codecs/terrain';
import { drawLot } from '../../src/tactics/simulation';

/** A battle on ground written as in the Terrain cell. */
export const on = (ground: string, battle) => ({ ...battle, terrain: terrainCodec.parse(ground) });

/** An object at a range or a cell, ready for `squareField` or `hexField`. */
export function built(rules: string, kind: string, side: string, range: string, figures = {}) {
  const { objects } = mapRulesOf({ rules });
  const stroke = { tool: 'rectangle', points: parsePlace(range.replace(':', ' ')) };
  const place = cellsOfStroke(SQUARES, { width: 200, height: 200 }, [], stroke);
  return { ...objects.recruit({ kind, ...objects.usual[kind], ...figures }, side), place };
}

/** Seeded lots, counted from 0. */
export function lotsOf(seed) {
  const dice = seededDice(`ground/${seed}`);
  return (among: number) => drawLot(dice, among);
}

/** Small plots of any ground, strewn over a map. */
export const strewn = (lot, { width, height }, count: number, kinds = GROUND_KINDS) =>
  painted(
    [],
    Array.from({ length: count }, () => {
      const [left, top] = [lot(width), lot(height)];
      return {
        ground: kinds[lot(kinds.length)],
        left,
        top,
        right: left + lot(3),
        bottom: top + lot(3),
      };
    }),
  );

/** A battle on a map of its own size, with any ground, a few objects and some flyers and swimmers. */
export function onWildGround(battle, seed: number) {
  const lot = lotsOf(seed);
  const map = suggestedMap(boardOf(battle));
  const sides = sidesOf(battle);
  const units = battle.units.map((unit) => {
    const modes = [[], [], [], ['swim'], ['fly']][lot(5)];
    return { ...unit, modes, aloft: modes[0] === 'fly' && lot(2) === 0 };
  });
  const objects = OBJECT_KINDS.map((kind) => {
    const place = [{ x: (map.width >> 1) - 4 + lot(8), y: lot(map.height) }];
    return { ...built(battle.rules, kind, sides[lot(sides.length)], 'A1'), place };
  });
  const terrain = strewn(lot, map, (map.width * map.height) / 20);
  const field =
    seed % 3 === 0 ? [{ kind: 'setField', field: FIELD_KINDS[lot(FIELD_KINDS.length)], seed }] : [];
  const commands = [{ kind: 'setMap', ...map }, { kind: 'join', units: objects }, ...field];
  return orRefuse(perform({ ...battle, units, terrain }, { commands })).battle;
}
