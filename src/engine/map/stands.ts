import type { Battle, Unit, UnitIn } from '../../core/battle';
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
}

// A step replaces one or two units and a forecast takes millions, so each row's stand is kept
// until its unit is replaced, and its patch until the unit moves.
let rows: readonly Unit[] = [];
let stands: readonly Stand[] = [];

export function standsOf<B extends Battle>({ units }: B): readonly Stand<UnitIn<B>>[] {
  if (units === rows) return stands;
  const earlier = stands;
  rows = units;
  stands = units.map((unit, row) => {
    const last = earlier[row];
    return last?.unit === unit ? last : measured(unit, last);
  });
  return stands;
}

function measured(unit: Unit, last: Stand | undefined): Stand {
  const { place } = unit;
  const side = sideOf(unit);
  const still = last?.patch.place === place && last.patch.side === side;
  const patch = still ? last.patch : patchOf({ place, side });
  const jumbled = still ? last.jumbled : hasClash(patch);
  return { unit, patch, present: isPresent(unit), count: blocksOf(unit), jumbled };
}

/** A unit's own patch, without measuring it again. */
export const patchIn = (battle: Battle, unit: Unit): Patch =>
  standsOf(battle).find((stand) => stand.unit === unit)?.patch ??
  patchOf({ place: unit.place, side: sideOf(unit) });
