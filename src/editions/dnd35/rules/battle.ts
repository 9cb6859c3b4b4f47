import type { Routine } from '../../../core/attack';
import type { Battle, Unit } from '../../../core/battle';
import type { DamageReduction, Resistance, Save35 } from '../../../core/creature';
import type { Effect } from '../../../core/effects/effect';
import type { Power, Trait } from '../../../core/powers/power';
import type { Spent } from '../../../core/powers/uses';
import type { Size } from '../../../core/size';

/** One creature's figures, copied at muster. Play never changes them; effects go on top. */
export interface Base35 {
  readonly creature: string;
  /** Such as "Humanoid (Elf)", or '' if unknown. */
  readonly type: string;
  readonly size: Size;
  readonly hp: number;
  readonly hitDice: number | null;
  readonly ac: number;
  readonly touchAc: number;
  readonly cr: number | null;
  /** In feet, like reach. */
  readonly speed: number;
  readonly reach: number;
  readonly baseAttack: number;
  /** For grapple checks, and to tell a two-handed weapon when enlarging. */
  readonly strength: number | null;
  readonly saves: Readonly<Record<Save35, number>>;
  /** The first attack of each kind is the primary one. */
  readonly routines: readonly Routine[];
  readonly damageReduction: DamageReduction | null;
  readonly resistances: readonly Resistance[];
  readonly lightSensitive: boolean;
  readonly traits: readonly Trait[];
  /** The one figure that play adds to: a power entered by hand is kept here. */
  readonly powers: readonly Power[];
}

export const ROUNDS_A_MINUTE = 10;

export const CONTACTS = ['overlap', 'reach', 'opportunity'] as const;

/** A recent blow, which is all that the rules know of positions (A11, A12). */
export interface Contact {
  readonly id: string;
  readonly how: (typeof CONTACTS)[number];
  readonly round: number;
}

export const ROLES = ['regiment', 'lone', 'pc'] as const;
export type Role = (typeof ROLES)[number];

export interface Unit35 extends Unit {
  readonly role: Role;
  /** At the start, less any that have split off. 1 for a lone creature or a PC. */
  readonly members: number;
  readonly tempHp: number;
  readonly effects: readonly Effect[];
  readonly spent: readonly Spent[];
  readonly contacts: readonly Contact[];

  readonly base: Base35;
}

export interface Battle35 extends Battle<Unit35> {
  readonly rules: '3.5e';
  /** The house rule of A9. */
  readonly chainCriticals: boolean;
  /** The house rule of A15. */
  readonly capAreas: boolean;
  readonly daylight: boolean;
}
