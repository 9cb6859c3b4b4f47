import type { Battle, Point, Unit, UnitIn } from '../core/battle';
import type { Odds } from '../core/odds';
import type { Power, Trait } from '../core/powers/power';
import type { PowerRules } from '../core/powers/rules';
import type { Vantage } from '../core/vantage';
import type { Orders } from './orders';
import type { Simulation } from './simulation';
import type { Stance } from './stance';

/** How a weapon is used: shot from so many feet, or hand to hand, after a charge or not. */
export type Manner = number | 'blow' | 'charge';

/** Whom a power falls on, and the ground that it covers if that is known. */
export interface Aim<U> {
  readonly targets: readonly U[];
  readonly cells?: readonly Point[];
  readonly vantage?: Vantage;
}

/** All that the commander asks of an edition: what a unit can do, and how it does it. Distances are in feet. */
export interface Drill<B extends Battle = Battle, C = unknown> {
  readonly powers: PowerRules<B, C>;
  odds(battle: B, command: C): Odds;
  stanceOf(unit: UnitIn<B>): Stance;
  /** The figures of the creatures that it is made of, which keep their identity. */
  creatureOf(unit: UnitIn<B>): { readonly type: string };
  regenerationOf(unit: UnitIn<B>): Trait | undefined;
  /** A quick way to tell that it has no powers. */
  isPlain(unit: UnitIn<B>): boolean;
  isPc(unit: UnitIn<B>): boolean;
  canAct(unit: UnitIn<B>): boolean;
  /** It takes the force out of a charge. */
  braces?(unit: UnitIn<B>): boolean;
  /** Its blows fall by themselves as its move ends, so it may shoot as well, on the way in. */
  tramples?(unit: UnitIn<B>): boolean;
  /** Deals those blows. */
  trample?(simulation: Simulation<B, C>, unit: UnitIn<B>, foe: UnitIn<B> | null): void;
  /** What it has left to lose, and what healing could give back, as the odds count them. */
  leftOf(unit: UnitIn<B>): number;
  woundsOf(unit: UnitIn<B>): number;
  stride(unit: UnitIn<B>): number;
  /** How near it must be to fight hand to hand. */
  contactOf(unit: UnitIn<B>): number;
  /** The share of its blows that it lands in the turn that it closes from so far, where that may be less than all. */
  onsetOf?(battle: B, unit: UnitIn<B>, foe: UnitIn<B>, feet: number): number;
  /** Quick, and never more than the true distance. */
  feetTo(simulation: Simulation<B, C>, unit: UnitIn<B>, other: UnitIn<B>): number;
  /** An attack to work out the odds of, and how many like it a turn brings. */
  sample(unit: UnitIn<B>, target: UnitIn<B>, manner: Manner): C;
  timesOf?(unit: UnitIn<B>, target: UnitIn<B>, ranged: boolean): number;
  /** The share of a target that a power's effect can take, where that may be less than all. */
  shareOf?(power: Power, target: UnitIn<B>): number;
  /** Moves at most so far, towards the first of these gaps from another unit that there is a way to. */
  advance(
    simulation: Simulation<B, C>,
    unit: UnitIn<B>,
    toward: UnitIn<B>,
    gaps: readonly number[],
    most: number,
  ): void;
  /** The commands of an attack from where the unit stands, with their facts. Null if it cannot be made. */
  attack(
    simulation: Simulation<B, C>,
    unit: UnitIn<B>,
    target: UnitIn<B>,
    ranged: boolean,
  ): readonly C[] | null;
  /** A power's command, turned on exactly these targets. Null if the rules would refuse them. */
  aimed(simulation: Simulation<B, C>, command: C, power: Power, aim: Aim<UnitIn<B>>): C | null;
}

/** One unit's turn, as the commander sees it. */
export interface Turn {
  readonly simulation: Simulation<Battle, unknown>;
  readonly drill: Drill;
  readonly orders: Orders;
  /** The friend that enemies' might is measured against, once that has been asked. */
  bulwark: Unit | null;
  /** As it now stands. */
  unit: Unit;
}
