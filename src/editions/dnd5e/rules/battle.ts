import type { ThisTurn } from '../../../core/battle';
import { type Battle, emptyBattle, type Unit } from '../../../core/battle';
import type { Effect } from '../../../core/effects/effect';
import type { Play } from '../../../core/play';
import type { Spent } from '../../../core/powers/uses';
import type { Event5e } from './event';
import type { Profile } from './profile';

export interface Mount {
  readonly creature: Profile;
  readonly fights: boolean;
  /** Seats filled on each mount. */
  readonly riders: number;
}

/** One kind of creature in a regiment. Mounted, a unit is a mount with its riders (B7). */
export interface Troop {
  readonly creature: Profile;
  /** Units at the start. */
  readonly count: number;
  readonly mount: Mount | null;
}

/** A leader or a PC in a regiment's ranks. */
export interface Leader {
  readonly creature: Profile;
  /** 0 once fallen. */
  readonly hp: number;
  readonly pc: boolean;
  /** Designated as a leader (B14). Only a PC may be in the ranks without it. */
  readonly leads: boolean;
  /** Outlived the troops, and now has a row of their own (B18). */
  readonly alone: boolean;
}

export interface ThisTurn5e extends ThisTurn {
  /** Moved into contact with the unit that it is engaged with (B11). */
  readonly charging: boolean;
  /** Bound to attack that unit (B16). */
  readonly declared: boolean;

  /** Places in `leaders`: the PC who joined the attack, and those who attacked separately. */
  readonly joined: number | null;
  readonly separate: readonly number[];
}

export const IDLE_5E: ThisTurn5e = {
  moved: 0,
  charging: false,
  declared: false,
  attacked: false,
  cast: false,
  joined: null,
  separate: [],
};

/** B24 */
export const ROUNDS_A_MINUTE = 3;

export const MORALES = ['steady', 'test due', 'routing'] as const;
export type Morale = (typeof MORALES)[number];

export interface Unit5e extends Unit {
  /** The front kind, then the rear (B6). A lone creature is one troop of one. */
  readonly troops: readonly [Troop] | readonly [Troop, Troop];
  /** The troops' hit points, from which the units left are worked out. Leaders have their own. */
  readonly hp: number;
  readonly leaders: readonly Leader[];
  /** Set for a lone creature (B18), null for a regiment. */
  readonly lone: { readonly pc: boolean; readonly leads: boolean } | null;

  /** Has reach weapons (B12). */
  readonly reach: boolean;
  readonly morale: Morale;
  readonly effects: readonly Effect[];
  readonly spent: readonly Spent[];
  /** The ID of the enemy that it last closed with. It supplies facts that nobody typed. */
  readonly engaged: string | null;
  readonly thisTurn: ThisTurn5e;
}

export interface Settings5e {
  /** B16: sides take turns, in place of units. */
  readonly bySides: boolean;
  /** B1's house rule: one roll a creature, and damage removes hit points. */
  readonly everyCreature: boolean;
  /** B8's house rule. */
  readonly printedToHit: boolean;
  /** B3's house rule. */
  readonly hardCap: boolean;
  /** The field is in sunlight. */
  readonly daylight: boolean;
}

export const DEFAULT_SETTINGS: Settings5e = {
  bySides: false,
  everyCreature: false,
  printedToHit: false,
  hardCap: false,
  daylight: false,
};

export const PHASES = ['move', 'combat'] as const;
export type Phase = (typeof PHASES)[number];

export interface Battle5e extends Battle<Unit5e> {
  readonly rules: '5e';
  readonly settings: Settings5e;
  /** Both are null unless a round by sides is under way. */
  readonly phase: Phase | null;
  readonly side: string | null;
}

export type Play5e = Play<Battle5e, Event5e>;

export const newBattle5e = (seed: number, last?: Battle5e): Battle5e => ({
  ...emptyBattle('5e', seed, last),
  settings: last?.settings ?? DEFAULT_SETTINGS,
  phase: null,
  side: null,
});
