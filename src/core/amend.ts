import type { Battle, Unit, UnitIn } from './battle';
import { unitOf } from './battle';
import { MAX_NAME_LENGTH, MAX_UNITS } from './limits';
import { refuse } from './problem';

// The one way to change a battle: put a copy in place of what is to change, and assign to the copy.

/** A fresh copy, which may be changed until anything else has seen it. */
export type Mutable<T> = { -readonly [K in keyof T]: T[K] };

/** Every field of T, optional ones too. */
export type Complete<T> = { [K in keyof Required<T>]: T[K] };

type TurnIn<B extends Battle> = UnitIn<B>['thisTurn'];

/**
 * Copies written out field by field. A spread gives each copy a hidden shape of its own, which
 * slows every later read of it: a forecast then takes half as long again.
 */
export interface Copier<B extends Battle> {
  battle(battle: B): Complete<B>;
  unit(unit: UnitIn<B>): Complete<UnitIn<B>>;
  thisTurn(thisTurn: TurnIn<B>): Complete<TurnIn<B>>;
}

/** A battle that is being changed. Whoever holds an earlier `battle` still has it as it was. */
export interface Editing<B extends Battle = Battle> {
  readonly battle: B;
  readonly rules: { readonly copier: Copier<B> };
}

const copyUnit = <B extends Battle>({ rules }: Editing<B>, unit: UnitIn<B>) =>
  rules.copier.unit(unit) as Mutable<UnitIn<B>>;

export function amendBattle<B extends Battle>(editing: Editing<B>): Mutable<B> {
  const copy = editing.rules.copier.battle(editing.battle) as B;
  (editing as Mutable<Editing<B>>).battle = copy;
  return copy;
}

/** Copies the unit as it is now, so that passing an earlier state of it loses no change. */
export function amend<B extends Battle>(editing: Editing<B>, unit: UnitIn<B>): Mutable<UnitIn<B>> {
  const units = editing.battle.units.slice();
  let row = 0;
  while (row < units.length && units[row]?.id !== unit.id) row++;
  const copy = copyUnit(editing, units[row] ?? unitOf(editing.battle, unit.id));
  units[row] = copy;
  amendBattle<Battle>(editing).units = units;
  return copy;
}

/** Amends every unit that `picks`, in one pass. */
export function amendEach<B extends Battle>(
  editing: Editing<B>,
  picks: (unit: UnitIn<B>) => boolean,
  change: (unit: Mutable<UnitIn<B>>) => void,
): void {
  // Not `map`, whose optimised form makes another kind of array, and so slows every reader of it.
  const units = editing.battle.units.slice();
  units.forEach((unit, row) => {
    if (!picks(unit)) return;
    const copy = copyUnit(editing, unit);
    change(copy);
    units[row] = copy;
  });
  amendBattle<Battle>(editing).units = units;
}

/** For a unit that has just been amended. */
export function amendThisTurn<B extends Battle>(
  { rules }: Editing<B>,
  unit: Mutable<UnitIn<B>>,
): Mutable<TurnIn<B>> {
  const copy = rules.copier.thisTurn(unit.thisTurn) as TurnIn<B>;
  unit.thisTurn = copy;
  return copy;
}

export function dismiss(editing: Editing, id: string): void {
  amendBattle(editing).units = editing.battle.units.filter((unit) => unit.id !== id);
}

function freeName(wanted: string, units: readonly Unit[]): string {
  const names = new Set(units.map((unit) => unit.name));
  // The next after "Orcs 2" is "Orcs 3".
  const stem = wanted.replace(/ \d+$/, '').slice(0, MAX_NAME_LENGTH - 4);
  let name = wanted;
  for (let n = 2; names.has(name); n++) name = `${stem} ${n}`;
  return name;
}

/** Adds a unit under a new ID, numbering its name if another unit has it. */
export function enlist<B extends Battle>(editing: Editing<B>, recruit: UnitIn<B>): UnitIn<B> {
  const { units } = editing.battle;
  if (units.length >= MAX_UNITS) {
    refuse(`A battle holds at most ${MAX_UNITS} units. Remove some, or start another battle.`);
  }
  let lastId = editing.battle.lastId + 1;
  const ids = new Set(units.map((unit) => unit.id));
  while (ids.has(`U${lastId}`)) lastId++;
  const rivals = units.filter((unit) => recruit.hidden || !unit.hidden);
  const unit: Mutable<Unit> = copyUnit(editing, recruit);
  unit.name = freeName(recruit.name, rivals);
  unit.id = `U${lastId}`;
  unit.acts = 0;
  const battle = amendBattle<Battle>(editing);
  battle.lastId = lastId;
  battle.units = [...units, unit];
  // A gap in the numbers would give a hidden unit away, so that one is renumbered instead.
  const hider = units.find((other) => other.hidden && other.name === unit.name);
  if (hider) amend<Battle>(editing, hider).name = freeName(recruit.name, battle.units);
  return unit;
}
