import type { Copier, Editing } from './amend';
import type { Battle, UnitIn } from './battle';
import type { Dice } from './dice/dice';
import { refuse } from './problem';

/** An event that is its own wording. One that a forecast meets is worded only when it is told. */
export interface Remark {
  readonly kind: 'remark';
  readonly text: string | (() => string);
}

/** The scratch pad of one step. */
export interface Play<B extends Battle = Battle, E = never> extends Editing<B> {
  readonly rules: TurnRules<B, E>;
  readonly dice: Dice;
  readonly events: (E | Remark)[];
  /** The DM lets this action break the rules. */
  readonly overrule: boolean;
}

/** What the passing of turns needs of an edition. `from` is the initiative count being left. */
export interface TurnRules<B extends Battle, E> {
  readonly copier: Copier<B>;
  /** The `thisTurn` of a unit that has done nothing. */
  readonly idle: UnitIn<B>['thisTurn'];
  /** The round has its new number, and nobody has the turn yet. */
  onRoundStart(play: Play<B, E>, from: number): void;
  /** False if the unit loses its turn, which then passes on. */
  onTurnStart(play: Play<B, E>, unit: UnitIn<B>, from: number): boolean;
}

/** A function for each kind of command, so that one with none does not compile. */
export type Handlers<P, C extends { readonly kind: string }> = {
  readonly [K in C['kind']]: (play: P, command: Extract<C, { readonly kind: K }>) => void;
};

export function remark<E>(play: Play<Battle, E>, text: Remark['text']): void {
  play.events.push({ kind: 'remark', text });
}

/** Refuses in the name of a ruling, unless the DM overrules it. */
export function forbid<E>(play: Play<Battle, E>, rule: string, why: string): void {
  if (!play.overrule) refuse(why, { rule });
  remark(play, `The DM overrules ${rule}.`);
}
