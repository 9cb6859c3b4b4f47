import type { Battle, UnitIn } from './battle';
import type { Dice } from './dice/dice';
import { MAX_UNITS } from './limits';
import { refuse } from './problem';

/** An event that is its own wording. One that a forecast meets is worded only when it is told. */
export interface Remark {
  readonly kind: 'remark';
  readonly text: string | (() => string);
}

/** A fresh copy, which may be changed until anything else has seen it. */
export type Draft<T> = { -readonly [K in keyof T]: T[K] };

/**
 * Copies written out field by field. A spread gives each copy a hidden shape of its own, which
 * slows every later read of it: a forecast then takes half as long again.
 */
export interface Copier<B extends Battle> {
  battle(battle: B): Draft<B>;
  unit(unit: UnitIn<B>): Draft<UnitIn<B>>;
}

/** The scratch pad of one step. Battles and units are replaced, never changed. */
export interface Play<B extends Battle = Battle, E = never> {
  battle: B;
  readonly dice: Dice;
  readonly events: (E | Remark)[];
  /** The DM lets this action break the rules. */
  readonly overrule: boolean;
  readonly copier: Copier<B>;
}

export function remark<E>(play: Play<Battle, E>, text: Remark['text']): void {
  play.events.push({ kind: 'remark', text });
}

/** Refuses in the name of a ruling, unless the DM overrules it. */
export function forbid<E>(play: Play<Battle, E>, rule: string, why: string): void {
  if (!play.overrule) refuse(why, { rule });
  remark(play, `The DM overrules ${rule}.`);
}

/** Replaces the battle with a copy, to be changed at once. */
export function amendBattle<B extends Battle, E>(play: Play<B, E>): Draft<B> {
  const draft = play.copier.battle(play.battle);
  play.battle = draft;
  return draft;
}

/** Puts a unit in place of the one with its ID. */
export function put<B extends Battle, E>(play: Play<B, E>, unit: UnitIn<B>): void {
  const units = play.battle.units.slice();
  const row = units.findIndex(({ id }) => id === unit.id);
  if (row >= 0) units[row] = unit;
  amendBattle<Battle, E>(play).units = units;
}

/** Puts a copy of a unit in its place, to be changed at once. */
export function amend<B extends Battle, E>(play: Play<B, E>, unit: UnitIn<B>): Draft<UnitIn<B>> {
  const draft = play.copier.unit(unit);
  put(play, draft);
  return draft;
}

export function dismiss<B extends Battle, E>(play: Play<B, E>, id: string): void {
  amendBattle<Battle, E>(play).units = play.battle.units.filter((unit) => unit.id !== id);
}

/** Adds a unit under a new ID, numbering its name if another unit has it. */
export function enlist<B extends Battle, E>(play: Play<B, E>, recruit: UnitIn<B>): UnitIn<B> {
  const { units } = play.battle;
  if (units.length >= MAX_UNITS) {
    refuse(`A battle holds at most ${MAX_UNITS} units. Remove some, or start another battle.`);
  }
  let lastId = play.battle.lastId + 1;
  const ids = new Set(units.map((unit) => unit.id));
  while (ids.has(`U${lastId}`)) lastId++;
  const names = new Set(units.map((unit) => unit.name));
  let name = recruit.name;
  for (let n = 2; names.has(name); n++) name = `${recruit.name} ${n}`;
  const unit = play.copier.unit({ ...recruit, id: `U${lastId}`, name, acts: 0 });
  const battle = amendBattle<Battle, E>(play);
  battle.lastId = lastId;
  battle.units = [...units, unit];
  return unit;
}
