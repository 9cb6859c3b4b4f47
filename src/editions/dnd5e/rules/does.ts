import type { Ability } from '../../../core/creature';
import type { State } from '../../../core/effects/effect';
import type { Edge } from './command';

/** When a trait bears on an attack. `advantage.ts` says what each means. */
export type Circumstance =
  | 'flanking'
  | 'sneaking'
  | 'charging'
  | 'reckless'
  | 'bloodied'
  | 'grappling'
  | 'first'
  | 'surprise'
  | 'sunlight';

/** What a save may be against: any magic, a condition or a type of damage. */
export type Threat = 'magic' | 'poison' | State;

/** The mechanics that a trait is made of. Its own terms give the numbers. */
export interface Does {
  readonly when?: Circumstance;
  readonly edge?: Edge;
  /** Its damage is added to the first hit of a turn, and any effect rides on the hits. */
  readonly adds?: true;
  readonly magicWeapons?: true;
  /** Advantage on saves against these, perhaps with some abilities only. */
  readonly braves?: readonly Threat[];
  readonly bravesWith?: readonly Ability[];
  /** Immune to these conditions, and to any among its own terms. */
  readonly ignores?: readonly State[];
  /** It is always in these states. */
  readonly is?: readonly State[];
  /** Spells up to the level of its amount do nothing. */
  readonly shrugsSpells?: true;
  readonly evades?: true;
  /** Turns a failed save against a power into a success, for one of its uses. */
  readonly legendary?: true;
  readonly regenerates?: true;
  /** Damage of the types in its `only` heals it. */
  readonly absorbs?: true;
  /** Stays up on a save, or once when the hit is no more than its amount. */
  readonly endures?: 'save' | 'once';
  /** Its damage falls on whoever hits it in melee. */
  readonly retaliates?: true;
  /** Its terms fall on those around it: as it dies, on enemies each turn, or until each has saved. */
  readonly strikesAround?: 'death' | 'turn' | 'until saved';
  /** Damage of the types in its `only` leaves its effect on it. */
  readonly suffers?: true;
  /** Its effect's half damage holds for a lone creature at half its hit points or fewer. */
  readonly dwindles?: true;
  /** A Dex save at its DC stops a rock that hits. */
  readonly catches?: true;
  /** Its amount is what its legendary powers may cost between one turn's start and the next. */
  readonly allots?: true;
  readonly dashes?: true;
  /** Its amount is added to its defence against a melee hit that this would turn. */
  readonly parries?: true;
  /** Its weapons deal objects double. */
  readonly sieges?: true;
}
