import type { Battle, UnitIn } from './battle';
import type { Dice } from './dice/dice';
import { MAX_UNITS } from './limits';
import { refuse } from './problem';

/** An event that is its own wording, for the rare ones that a forecast never meets. */
export interface Remark {
  readonly kind: 'remark';
  readonly text: string;
}

/** The scratch pad of one step. Battles and units are replaced, never changed. */
export interface Play<B extends Battle = Battle, E = never> {
  battle: B;
  readonly dice: Dice;
  readonly events: (E | Remark)[];
  /** The DM lets this action break the rules. */
  readonly overrule: boolean;
}

export function remark<E>(play: Play<Battle, E>, text: string): void {
  play.events.push({ kind: 'remark', text });
}

/** Refuses in the name of a ruling, unless the DM overrules it. */
export function forbid<E>(play: Play<Battle, E>, rule: string, why: string): void {
  if (!play.overrule) refuse(why, { rule });
  remark(play, `The DM overrules ${rule}.`);
}

/** Puts a unit in place of the one with its ID. */
export function put<B extends Battle, E>(play: Play<B, E>, unit: UnitIn<B>): void {
  const units = play.battle.units.map((other) => (other.id === unit.id ? unit : other));
  play.battle = { ...play.battle, units };
}

export function dismiss<B extends Battle, E>(play: Play<B, E>, id: string): void {
  play.battle = { ...play.battle, units: play.battle.units.filter((unit) => unit.id !== id) };
}

/** Adds a unit under a new ID, numbering its name if another unit has it. */
export function enlist<B extends Battle, E>(play: Play<B, E>, recruit: UnitIn<B>): UnitIn<B> {
  const { units } = play.battle;
  if (units.length >= MAX_UNITS) {
    refuse(`A battle holds at most ${MAX_UNITS} units. Remove some, or start another battle.`);
  }
  let lastId = play.battle.lastId + 1;
  while (units.some(({ id }) => id === `U${lastId}`)) lastId++;
  const names = new Set(units.map((unit) => unit.name));
  let name = recruit.name;
  for (let n = 2; names.has(name); n++) name = `${recruit.name} ${n}`;
  const unit = { ...recruit, id: `U${lastId}`, name, acts: 0 };
  play.battle = { ...play.battle, lastId, units: [...units, unit] };
  return unit;
}
