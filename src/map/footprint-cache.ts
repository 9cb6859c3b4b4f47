import type { Battle, MapSize, Point, Unit, UnitIn } from '../core/battle';
import { areAllies, byId } from '../core/battle';
import type { Board } from './board';
import { isPresent, takesRoom } from './board';
import { hasClash } from './formation';
import type { MapRules } from './map-rules';
import type { Footprint, Occupancy } from './squares';
import { meet, occupancyOf, sharedSquares } from './squares';
import type { Surveyed } from './survey';

/** A unit with the ground that it holds, measured. */
export interface Placement<U extends Unit = Unit> {
  readonly unit: U;
  readonly occupancy: Occupancy;
  readonly present: boolean;
  /** The blocks that it should have, and whether any that it has share a square. */
  readonly count: number;
  readonly jumbled: boolean;
  /** The map on which it was found to need no repair, which spares a look at every step. */
  soundOn: MapSize | null;
  /** Found to share no ground that it may not. That lasts until it moves, grows or changes side. */
  clear: boolean;
}

/**
 * A step replaces one or two units and a forecast takes millions, so each row's placement is kept
 * until its unit is replaced, and its occupancy until the unit moves.
 */
export interface FootprintCache {
  readonly rules: MapRules;
  rows: readonly Unit[] | null;
  placements: readonly Placement[] | null;
  marks: Uint8Array | null;
  surveyed: Surveyed | null;
}

export const footprintCacheOf = (rules: MapRules): FootprintCache => ({
  rules,
  rows: null,
  placements: null,
  marks: null,
  surveyed: null,
});

export function placementsOf<B extends Battle>({
  battle: { units },
  footprints: cache,
}: Board<B>): readonly Placement<UnitIn<B>>[] {
  if (units === cache.rows && cache.placements) return cache.placements;
  const fresh = cache.placements?.slice(0, units.length) ?? [];
  for (let row = 0; row < units.length; row++) {
    const unit = units[row];
    const last = row < fresh.length ? fresh[row] : undefined;
    if (!unit || last?.unit === unit) continue;
    // Rows move up when one is taken out.
    const own =
      last?.unit.id === unit.id ? last : cache.placements?.find((it) => it.unit.id === unit.id);
    fresh[row] = own?.unit === unit ? own : measured(cache.rules, unit, own);
  }
  cache.rows = units;
  cache.placements = fresh;
  return fresh;
}

function measured(rules: MapRules, unit: Unit, last: Placement | undefined): Placement {
  const { place } = unit;
  const blockSize = rules.blockSizeOf(unit);
  const old = last?.occupancy.blockSize === blockSize ? last : undefined;
  const occupancy =
    old?.occupancy.place === place ? old.occupancy : occupancyOf({ place, blockSize });
  const moved = old !== undefined && isShiftOf(place, old.occupancy.place);
  if (moved) occupancy.filled = old.occupancy.filled;
  const thinned = !moved && old?.jumbled === false && isPartOf(place, old.occupancy.place);
  const jumbled = moved ? old.jumbled : !thinned && hasClash(occupancy);
  const count = rules.blocksOf(unit);
  const present = isPresent(unit);
  const stayed = old?.clear === true && old.unit.side === unit.side;
  const clear = present && stayed && (thinned || old.occupancy === occupancy);
  const unchanged = old?.occupancy === occupancy && old.count === count && clear;
  return {
    unit,
    occupancy,
    present,
    count,
    jumbled,
    soundOn: unchanged ? old.soundOn : null,
    clear,
  };
}

export function isShiftOf(place: readonly Point[], old: readonly Point[]): boolean {
  if (place === old) return true;
  if (place.length !== old.length || !place[0] || !old[0]) return false;
  const dx = place[0].x - old[0].x;
  const dy = place[0].y - old[0].y;
  return place.every(({ x, y }, i) => x - dx === old[i]?.x && y - dy === old[i]?.y);
}

function isPartOf(place: readonly Point[], old: readonly Point[]): boolean {
  let found = 0;
  for (const block of old) if (found < place.length && block === place[found]) found++;
  return found === place.length;
}

/** Gives a way to put a board's measurements back as they are now, for a battle that is fought again and again. */
export function bookmarkOf(board: Board): () => void {
  const { battle, footprints: cache } = board;
  const placements = placementsOf(board);
  return () => {
    cache.rows = battle.units;
    cache.placements = placements;
  };
}

/** A unit's own occupancy, without measuring it again. */
export function occupancyIn(board: Board, unit: Unit): Occupancy {
  const placement = placementsOf(board)[board.battle.units.indexOf(unit)];
  return placement ? placement.occupancy : occupancyOf(board.footprints.rules.footprintOf(unit));
}

/** A zero for each cell of a map, good until the next call. Making a new one costs far more. */
export function blankMarks({ footprints: cache }: Board, { width, height }: MapSize): Uint8Array {
  if (cache.marks?.length === width * height) return cache.marks.fill(0);
  cache.marks = new Uint8Array(width * height);
  return cache.marks;
}

export interface Under<U extends Unit = Unit> {
  readonly unit: U;
  readonly squares: number;
}

/** Everyone who stands on any square of a footprint, in the order that they are rolled for. */
export function unitsUnder<B extends Battle>(
  board: Board<B>,
  footprint: Footprint | Occupancy,
  enemiesOf?: Unit,
): Under<UnitIn<B>>[] {
  const occupancy = 'filled' in footprint ? footprint : occupancyOf(footprint);
  const under: Under<UnitIn<B>>[] = [];
  for (const { unit, present, occupancy: other } of placementsOf(board)) {
    if (!present || !meet(occupancy, other) || (enemiesOf && areAllies(enemiesOf, unit))) continue;
    const squares = sharedSquares(occupancy, other);
    if (squares > 0) under.push({ unit, squares });
  }
  return under.length > 1 ? under.sort((a, b) => byId(a.unit, b.unit)) : under;
}

/** Of all who stand on a spot, the one that the acting unit would mean: an enemy first. */
export function unitAt<B extends Battle>(board: Board<B>, spot: Point, acting: Unit | null) {
  const under = unitsUnder(board, {
    place: [board.footprints.rules.grid.cellAt(spot)],
    blockSize: 1,
  });
  const rank = (unit: Unit) =>
    (acting && areAllies(unit, acting) ? 1000 : 0) + (takesRoom(unit) ? unit.place.length : 2000);
  return under.map(({ unit }) => unit).sort((a, b) => rank(a) - rank(b))[0] ?? null;
}
