import type { Battle, UnitIn } from '../battle';
import type { StatLine } from '../stat-block';
import type { Power, Trait } from './power';
import type { SpellTable } from './spells';
import type { TraitTable } from './traits';
import type { Usable } from './uses';

/** One sort of creature in a unit, as its card shows it. */
export interface Member {
  readonly name: string;
  /** Its attacks, saves and defences. */
  readonly lines: readonly StatLine[];
  readonly traits: readonly Trait[];
  readonly powers: readonly Power[];
}

/** What the card, the buttons, the manual and a commander need of an edition's traits and powers. */
export interface PowerRules<B extends Battle, C> {
  readonly traits: TraitTable;
  readonly spells: SpellTable;
  membersOf(unit: UnitIn<B>, battle: B): Member[];
  /** Every way to use each power that has figures to play, spent ones too. */
  waysOf(battle: B, unit: UnitIn<B>): readonly Usable[];
  /** Ready to be given its facts, to have its odds worked out, or to be issued. */
  commandFor(battle: B, unit: UnitIn<B>, way: Usable, targets: readonly string[]): C;
}
