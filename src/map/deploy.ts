import { amendEach } from '../core/amend';
import type { Edge } from '../core/arrival';
import {
  type Battle,
  byId,
  isAfield,
  type MapSize,
  type Point,
  sideKey,
  sidesOf,
  type Unit,
} from '../core/battle';
import { MAX_MAP_BLOCKS, MAX_MAP_SIDE } from '../core/limits';
import { remark } from '../core/play';
import { listed } from '../core/words';
import type { Board } from './board';
import { drawUp, frontageOn } from './formation';
import type { MapPlay } from './map-rules';
import { boxOf, isOn, shifted, squaresOf } from './squares';
import { surfaceAt, surveyOf } from './survey';

/** How far apart armies open, in feet, when the map has room. */
const OPENING_GAP = 120;

/** Open ground beside the armies, in feet. */
const FLANKS = 40;

const SEATS: readonly Edge[] = ['west', 'east', 'north', 'south'];

/** The first side comes from the west, and so on. A reinforcement may have an edge of its own. */
export function facingOf(battle: Battle, unit: Unit): Point {
  const from = unit.arrival?.from;
  const seat = from
    ? SEATS.indexOf(from)
    : sidesOf(battle).map(sideKey).indexOf(sideKey(unit.side)) % 4;
  const way = seat % 2 ? -1 : 1;
  return seat < 2 ? { x: way, y: 0 } : { x: 0, y: way };
}

/** A map with room for these armies to deploy and to turn a flank. */
export function suggestedMap({ battle, footprints }: Board): MapSize {
  const { feet, leastMap, blocksOf, blockSizeOf } = footprints.rules;
  const armies = new Map<string, { frontage: number; area: number; depth: number }>();
  for (const unit of battle.units.filter(({ object }) => !object)) {
    const span =
      Math.ceil(Math.sqrt(Math.min(MAX_MAP_BLOCKS, blocksOf(unit)))) * blockSizeOf(unit) + 1;
    const { frontage = 0, area = 0, depth = 0 } = armies.get(sideKey(unit.side)) ?? {};
    armies.set(sideKey(unit.side), {
      frontage: frontage + span,
      area: area + span * span,
      depth: Math.max(depth, span),
    });
  }
  const most = (figure: 'frontage' | 'area' | 'depth') =>
    Math.max(0, ...[...armies.values()].map((army) => army[figure]));
  const within = (least: number, wanted: number) =>
    Math.min(MAX_MAP_SIDE, Math.max(least, 2 * Math.ceil(wanted / 2)));
  const frontage = Math.min(most('frontage'), Math.max(24, 1.6 * Math.sqrt(most('area'))));
  const height = within(leastMap.height, frontage + FLANKS / feet);
  const depth = Math.max(most('depth'), (1.5 * most('area')) / height);
  const width = within(leastMap.width, OPENING_GAP / feet + 2 * depth + 8);
  // An odd width has a middle column, so that the gap is exact and neither side is favoured.
  return { width: width - 1, height: armies.size > 2 ? Math.max(width, height) : height };
}

/** Lines units up with their sides, clear of all the others. Who finds no room stays off the map. */
export function deploy(play: MapPlay, map: MapSize, units: readonly Unit[]): void {
  const { battle } = play;
  const { blockSizeOf } = play.footprints.rules;
  const places = new Map<string, readonly Point[]>(units.map(({ id }) => [id, []]));
  const taken = new Uint8Array(map.width * map.height);
  const take = (place: readonly Point[], blockSize: number) => {
    for (const square of squaresOf({ place: shifted(place, -1, -1), blockSize: blockSize + 2 })) {
      if (isOn(square, map)) taken[square.y * map.width + square.x] = 1;
    }
  };
  for (const unit of battle.units) {
    if (!places.has(unit.id) && isAfield(unit)) take(unit.place, blockSizeOf(unit));
  }
  const survey = surveyOf(play);
  for (let y = 0; survey && y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      const { cost, raised } = surfaceAt(survey, x, y);
      if (cost === Infinity || raised) taken[y * map.width + x] = 1;
    }
  }
  const left: string[] = [];
  for (const unit of [...units].sort(byId)) {
    const place = findRoom(play, map, unit, taken);
    places.set(unit.id, place);
    take(place, blockSizeOf(unit));
    if (place.length === 0) left.push(unit.name);
  }
  amendEach(
    play,
    ({ id }) => places.has(id),
    (unit) => {
      unit.place = places.get(unit.id) ?? [];
    },
  );
  if (left.length > 0) remark(play, noRoomFor(left));
}

export const noRoomFor = (names: readonly string[]): string =>
  `No room on the map for ${listed(names)}. A regiment on it has at most ${MAX_MAP_BLOCKS} blocks.`;

function findRoom(
  { battle, footprints }: Board,
  map: MapSize,
  unit: Unit,
  taken: Uint8Array,
): Point[] {
  const { feet, blocksOf, blockSizeOf } = footprints.rules;
  const [count, blockSize, facing] = [blocksOf(unit), blockSizeOf(unit), facingOf(battle, unit)];
  const frontage = frontageOn(map, count, blockSize, Math.ceil(Math.sqrt(count)), facing);
  if (frontage === null || count > MAX_MAP_BLOCKS) return [];
  const ranks = drawUp(count, blockSize, frontage, facing);
  const { right, bottom } = boxOf({ place: ranks, blockSize });
  const sideways = facing.x === 0;
  const [length, breadth] = sideways ? [map.height, map.width] : [map.width, map.height];
  const [deep, wide] = sideways ? [bottom + 1, right + 1] : [right + 1, bottom + 1];
  const gap = Math.min(OPENING_GAP / feet, Math.ceil(length * 0.6));
  // Reinforcements come on at the map's edge.
  const home = unit.arrival ? 0 : Math.max(0, Math.floor((length - gap) / 2) + 1 - deep);
  const isFree = (x: number, y: number) => {
    for (let row = y; row <= y + bottom; row++) {
      for (let column = x; column <= x + right; column++) {
        if (taken[row * map.width + column]) return false;
      }
    }
    return true;
  };
  // From the front line back to the edge, then forwards; in each rank, from the middle outwards.
  for (let rank = 0; rank <= length - deep; rank++) {
    const fromEdge = rank <= home ? home - rank : rank;
    const back = facing.x + facing.y > 0 ? fromEdge : length - deep - fromEdge;
    for (let file = 0; file <= breadth - wide; file++) {
      const along = Math.floor((breadth - wide) / 2) + (file % 2 ? (file + 1) / 2 : -file / 2);
      const [x, y] = sideways ? [along, back] : [back, along];
      if (isFree(x, y)) return shifted(ranks, x, y);
    }
  }
  return [];
}
