import type { Damage } from '../../../core/attack';
import type { InitiativeRolled } from '../../../core/initiative';
import type { Phase, Unit5e } from './battle';
import type { CommandOf } from './command';
import type { RoutPlan } from './morale';
import type { AttackPlan, Strike } from './plan';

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
  readonly attack: number;
  readonly defenceFace: number;
  readonly defence: number;
}

export interface Swing extends Contest {
  readonly strike: Strike;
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
}

export interface SpellCast {
  readonly kind: 'spellCast';
  readonly caster: Unit5e;
  readonly spell: CommandOf<'spell'>;
  readonly damage: Damage;
  readonly faces: readonly number[];
  readonly rolled: number;
}

export interface Check {
  readonly faces: readonly number[];
  readonly modifier: number;
  readonly total: number;
  readonly dc: number;
  readonly passed: boolean;
}

export interface SpellLanded extends Harm {
  readonly kind: 'spellLanded';
  readonly spell: CommandOf<'spell'>;
  /** A spell has a save, an attack roll or neither. */
  readonly save: Check | null;
  readonly contest: Contest | null;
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
  | LeftAlone
  | Marched
  | RoutTested
  | Rallied
  | SidesRolled
  | RoundBegan
  | TurnBegan;
