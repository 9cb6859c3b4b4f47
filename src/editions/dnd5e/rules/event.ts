import type { DamageTerm } from '../../../core/attack';
import type { Effect } from '../../../core/effects/effect';
import type { InitiativeRolled } from '../../../core/initiative';
import type { Phase, Unit5e } from './battle';
import type { Endured } from './hit';
import type { Played } from './kit';
import type { RoutPlan } from './morale';
import type { AttackPlan, Strike } from './plan';
import type { SpellPlan } from './spell-plan';

/** What damage did to one unit. */
export interface Harm {
  readonly before: Unit5e;
  readonly after: Unit5e;
  /** After doubling and resistance. */
  readonly damage: number;
  readonly doubled: boolean;
  /** The damage counted units, not hit points (B1). */
  readonly inUnits: boolean;
}

/** One opposed roll. In a list of faces, one that was rerolled is negative. */
export interface Contest {
  readonly attackFaces: readonly number[];
  readonly modifier: number;
  readonly attack: number;
  readonly defenceFace: number;
  readonly defence: number;
}

/** One term of damage that arrived. */
export interface Dealt {
  readonly type: string;
  readonly rolled: number;
  readonly taken: number;
}

/** What rode on one hit. */
export interface Ridden {
  readonly rider: Played;
  readonly faces: readonly number[];
  readonly check: Check | null;
  /** After the save, and as taken. */
  readonly rolled: number;
  readonly damage: number;
}

export interface Swing extends Contest {
  readonly strike: Strike;
  readonly terms: readonly DamageTerm[];
  readonly ridden: readonly Ridden[];
  readonly damageFaces: readonly number[];
  /** The damage as rolled, and as taken. */
  readonly rolled: number;
  readonly damage: number;
}

export interface Attacked extends Harm {
  readonly kind: 'attacked';
  readonly plan: AttackPlan;
  readonly rolls: number;
  readonly hits: number;
  /** The damage before doubling and resistance. */
  readonly rolled: number;
  /** Only the first few of a long action. */
  readonly swings: readonly Swing[];
  /** The traits that added to a hit, and those that took from one. */
  readonly added: readonly string[];
  readonly endured: readonly Endured[];
  /** The damage before any was endured. */
  readonly struck: number;
}

export interface SpellCast {
  readonly kind: 'spellCast';
  readonly plan: SpellPlan;
  /** The dice that were rolled once for all its targets, if any were. */
  readonly terms: readonly DamageTerm[];
  readonly faces: readonly number[];
  readonly rolled: number;
}

export interface Check {
  readonly faces: readonly number[];
  readonly modifier: number;
  readonly total: number;
  readonly dc: number;
  readonly passed: boolean;
  /** The traits and effects that bore on it. */
  readonly notes?: readonly string[];
}

export interface SpellLanded extends Harm {
  readonly kind: 'spellLanded';
  readonly plan: SpellPlan;
  readonly save: Check | null;
  /** One for each attack roll. */
  readonly contests: readonly Contest[];
  /** The traits and effects that bore on those, and on the damage. */
  readonly notes: readonly string[];
  readonly damageNotes: readonly string[];
  /** The dice of missiles, which are rolled for each. */
  readonly faces: readonly number[];
  readonly endured: readonly Endured[];
  readonly struck: number;
  /** The damage after the save, before doubling and resistance. */
  readonly rolled: number;
}

export interface Damaged extends Harm {
  readonly kind: 'damaged';
}

export interface Healed {
  readonly kind: 'healed';
  readonly before: Unit5e;
  readonly after: Unit5e;
  readonly inUnits: boolean;
  /** A trait or a power, or '' for the DM. */
  readonly cause: string;
}

export interface Affected {
  readonly kind: 'affected';
  readonly unit: Unit5e;
  readonly effect: Effect;
}

/** A save that stands by itself: "Mage keeps concentration". */
export interface Saved {
  readonly kind: 'saved';
  readonly unit: Unit5e;
  readonly check: Check;
  /** The verbs for a success and a failure. */
  readonly deeds: readonly [string, string];
  readonly what: string;
}

/** A regiment's troops are gone, and its leaders and PCs are now lone creatures (B18). */
export interface LeftAlone {
  readonly kind: 'leftAlone';
  readonly parent: string;
  readonly ids: readonly string[];
  readonly names: readonly string[];
}

export interface Marched {
  readonly kind: 'marched';
  readonly unit: Unit5e;
  readonly hexes: number;
  readonly target: Unit5e | null;
}

export interface RoutTested {
  readonly kind: 'routTested';
  readonly unit: Unit5e;
  readonly plan: RoutPlan;
  readonly check: Check;
}

export interface Rallied {
  readonly kind: 'rallied';
  readonly unit: Unit5e;
}

export interface SideRoll {
  readonly side: string;
  readonly leader: string;
  readonly modifier: number;
  /** The first roll, then any that broke a tie. */
  readonly faces: readonly number[];
}

export interface SidesRolled {
  readonly kind: 'sidesRolled';
  /** The winner first. */
  readonly rolls: readonly SideRoll[];
}

export interface RoundBegan {
  readonly kind: 'roundBegan';
  readonly round: number;
}

export interface TurnBegan {
  readonly kind: 'turnBegan';
  readonly unit: Unit5e;
  /** Under side order it is the turn of this unit's whole side. */
  readonly phase: Phase | null;
}

export type Event5e =
  | InitiativeRolled
  | Attacked
  | SpellCast
  | SpellLanded
  | Damaged
  | Healed
  | Affected
  | Saved
  | LeftAlone
  | Marched
  | RoutTested
  | Rallied
  | SidesRolled
  | RoundBegan
  | TurnBegan;
