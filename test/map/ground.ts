import { seededDice } from '../../src/core/dice/stream';
import { mapRulesOf } from '../../src/engine/edition';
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
