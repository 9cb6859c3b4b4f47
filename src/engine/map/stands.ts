import type { Battle, MapSize, Point, Unit, UnitIn } from '../../core/battle';
import { type Patch, patchOf } from '../../core/squares';
import { blocksOf, isPresent, sideOf } from './figures';
import { hasClash } from './formation';

/** A unit with the ground that it holds, measured. */
export interface Stand<U extends Unit = Unit> {
  readonly unit: U;
  readonly patch: Patch;
  readonly present: boolean;
  /** The blocks that it should have, and whether any that it has share a square. */
  readonly count: number;
  readonly jumbled: boolean;
  /** The map on which it was found to need no mending, which spares a look at every step. */
  soundOn: MapSize | null;
}

// A step replaces one or two units and a forecast takes millions, so each row's stand is kept
// until its unit is replaced, and its patch until the unit moves.
let rows: readonly Unit[] = [];
let stands: readonly Stand[] = [];

export function standsOf<B extends Battle>({ units }: B): readonly Stand<UnitIn<B>>[] {
  if (units === rows) return stands;
  const fresh = stands.slice(0, units.length);
  for (let row = 0; row < units.length; row++) {
    const unit = units[row];
    const last = row < fresh.length ? fresh[row] : undefined;
    if (unit && last?.unit !== unit) fresh[row] = measured(unit, last);
  }
  rows = units;
  stands = fresh;
  return stands;
}

function measured(unit: Unit, last: Stand | undefined): Stand {
  const { place } = unit;
  const side = sideOf(unit);
  const old = last?.patch.side === side ? last : undefined;
  const patch = old?.patch.place === place ? old.patch : patchOf({ place, side });
  const moved = old !== undefined && isShiftOf(place, old.patch.place);
  if (moved) patch.held = old.patch.held;
  const thinned = !moved && old?.jumbled === false && isPartOf(place, old.patch.place);
  const jumbled = moved ? old.jumbled : !thinned && hasClash(patch);
  return { unit, patch, present: isPresent(unit), count: blocksOf(unit), jumbled, soundOn: null };
}

function isShiftOf(place: readonly Point[], old: readonly Point[]): boolean {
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

/** A unit's own patch, without measuring it again. */
export function patchIn(battle: Battle, unit: Unit): Patch {
  const stand = standsOf(battle)[battle.units.indexOf(unit)];
  return stand ? stand.patch : patchOf({ place: unit.place, side: sideOf(unit) });
}
