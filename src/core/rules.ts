import type * as v from 'valibot';
import type { Rated, Respite } from './afterwards';
import type { Battle, UnitIn } from './battle';
import type { EditionName } from './creature';
import type { Handlers, Play, TurnRules } from './play';
import type { Standing } from './standing';
import type { Story } from './story';

/** A leader or PC who fights inside a regiment, and has a line of their own in the report. */
export interface HeroInRanks {
  readonly name: string;
  readonly cr: number | null;
  readonly fallen: boolean;
  readonly pc: boolean;
}

/** An edition's rules: its battle, its commands and its events. */
export interface Rules<B extends Battle, C extends { readonly kind: string }, E>
  extends TurnRules<B, E> {
  readonly name: EditionName;
  /** A schema for each command, which the server checks requests by. */
  readonly commands: v.VariantOptions<'kind'>;
  readonly handlers: Handlers<Play<B, E>, C>;
  /** A battle with no units, under the house rules of `last` or else the usual ones. */
  newBattle(seed: number, last?: B): B;
  /**
   * Catches up with typed hit points, as by a break-up. It waits for the end of a click or a turn,
   * so that a slip can be retyped and no command finds its unit gone.
   */
  upkeep(play: Play<B, E>): void;
  /** Puts right, as soon as it is typed, an edit that would make creatures appear. */
  followEdits?(play: Play<B, E>): void;
  tell(event: E): Story;
  standing(unit: UnitIn<B>, battle: B): Standing;
  /** What a whole side is doing, such as "move", while sides take turns in place of units. */
  phaseOf?(battle: B): string | null;
  /** Whether it could get up by itself if it fell. */
  mayRise?(unit: UnitIn<B>): boolean;
  heroesIn?(unit: UnitIn<B>): HeroInRanks[];
  /** The head counts that a regiment may be given. Null for one creature. */
  headCounts(unit: UnitIn<B>, battle: B): readonly [fewest: number, most: number] | null;
  /** The regiment, fresh, with another head count. */
  resized(unit: UnitIn<B>, members: number): UnitIn<B>;
  /** Everyone who took the field, as they first stood, for a rematch. */
  rematch(battle: B): UnitIn<B>[];
  /** Those left, as they would march to the next battle. */
  survivors(battle: B, respite: Respite): UnitIn<B>[];
  /** What its enemies have overcome of a unit, and so earn experience for. */
  overcome?(unit: UnitIn<B>, battle: B): Rated[];
}
