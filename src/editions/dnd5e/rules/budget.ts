import type { Creature } from '../../../core/creature';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { refuse } from '../../../core/problem';
import { counted, grouped } from '../../../core/words';
import type { Leader, Mount, Troop } from './battle';
import { affordable, BUDGET, carrierCost, creatureCost, mountSeats, roundedToFive } from './cost';
import { type Profile, profileOf, USUAL_SPEED } from './profile';

/** They share one cell of the battle tab. */
export const MAX_LEADERS = 20;

export interface MountPlan {
  readonly creature: Creature;
  /** True unless given. */
  readonly fights?: boolean;
  /** One unless given. */
  readonly riders?: number;
  /** The DM's own figure for the mount's cost (B4). */
  readonly cost?: number;
}

export interface TroopPlan {
  readonly creature: Creature;
  /** Left out, this kind fills the budget. */
  readonly count?: number;
  readonly mount?: MountPlan;
}

export interface LeaderPlan {
  readonly creature: Creature;
  readonly pc?: boolean;
  /** Whether a PC is designated as a leader, which is so unless given. */
  readonly leads?: boolean;
  /** From the challenge rating unless given. */
  readonly proficiency?: number;
}

export interface RegimentPlan {
  /** The front kind first. */
  readonly troops: readonly [TroopPlan] | readonly [TroopPlan, TroopPlan];
  readonly leaders?: readonly LeaderPlan[];
  readonly name?: string;
  /** From the troops' weapons unless given. */
  readonly reach?: boolean;
  /** The DM lets the regiment be larger than the budget allows. */
  readonly overrule?: boolean;
}

export interface PricedTroop extends Troop {
  readonly mountCost: number;
  /** Of one unit. */
  readonly cost: number;
}

/** How a regiment spends its 1,000 hit points. */
export interface Budget {
  readonly leaders: readonly Leader[];
  readonly leadersCost: number;
  readonly troops: readonly [PricedTroop] | readonly [PricedTroop, PricedTroop];
  /** The place in `troops` of the kind that fills the budget. */
  readonly filler: 0 | 1;
  /** Units of that kind that the budget pays for. */
  readonly paidFor: number;
  /** Units of both kinds, before and after rounding. */
  readonly unrounded: number;
  readonly most: number;
  readonly roundsUp: boolean;
  readonly units: number;
  readonly spent: number;
  readonly notes: readonly string[];
}

export const costOf = ({ hp, caster }: Profile): number => creatureCost(hp, caster);

/** B4 */
const mountCostOf = (rider: Profile, { creature, fights }: Mount): number =>
  fights ? costOf(creature) : carrierCost(creature.speed, rider.speed);

/** By the book, since a row does not keep the DM's own cost for a mount. */
export const unitCostOf = ({ creature, mount }: Troop): number =>
  mount ? costOf(creature) * mount.riders + mountCostOf(creature, mount) : costOf(creature);

export function leaderOf({ creature, pc = false, leads = true, proficiency }: LeaderPlan): Leader {
  const profile = profileOf(creature, proficiency);
  return { creature: profile, hp: profile.hp, pc, leads: leads || !pc, alone: false };
}

export const seatsOf = (rider: Pick<Profile, 'size'>, mount: Pick<Profile, 'size'>): number =>
  rider.size && mount.size ? mountSeats(rider.size, mount.size) : 0;

function mountOf(rider: Profile, { creature, fights = true, riders = 1 }: MountPlan): Mount {
  const mount = profileOf(creature);
  const sizeless = [rider, mount].find(({ size }) => size === null);
  if (sizeless) refuse(`${sizeless.name} has no size, which decides the seats. Fill it in first.`);
  const seats = seatsOf(rider, mount);
  if (seats === 0) {
    refuse(`A mount must be larger than its rider, and ${mount.name} is ${mount.size} (B7).`);
  }
  if (!Number.isInteger(riders) || riders < 1 || riders > seats) {
    refuse(`${mount.name} seats from 1 to ${seats} ${rider.size} riders, not ${riders} (B7).`);
  }
  return { creature: mount, fights, riders };
}

function priced(plan: TroopPlan): PricedTroop {
  const creature = profileOf(plan.creature);
  const { count = 0 } = plan;
  if (plan.count !== undefined && !(Number.isInteger(count) && count >= 1)) {
    refuse(`The number of ${creature.name} units must be a whole number, 1 or more.`);
  }
  if (!plan.mount) return { creature, count, mount: null, mountCost: 0, cost: costOf(creature) };
  const mount = mountOf(creature, plan.mount);
  const mountCost = plan.mount.cost ?? mountCostOf(creature, mount);
  if (!(mountCost >= 0)) refuse("A mount's cost must be 0 or more.");
  return { creature, count, mount, mountCost, cost: costOf(creature) * mount.riders + mountCost };
}

function notesOn(plan: RegimentPlan, troops: readonly PricedTroop[]): string[] {
  const dearer = troops.flatMap(({ mount, mountCost }) =>
    mount && !mount.fights && costOf(mount.creature) < mountCost
      ? `${mount.creature.name} would be cheaper as a fighting mount: ${costOf(mount.creature)}, not ${mountCost}.`
      : [],
  );
  const assumed = plan.troops
    .flatMap(({ creature, mount }) => (mount ? [creature, mount.creature] : [creature]))
    .filter(({ speed }) => speed === null)
    .map(({ name }) => `${name} has no speed, so ${USUAL_SPEED} ft is assumed.`);
  return [...dearer, ...assumed];
}

/** Prices a plan (B2-B7). It refuses one with no room for a unit, but not one that is too large. */
export function budgetOf(plan: RegimentPlan, hardCap = false): Budget {
  const leaders = (plan.leaders ?? []).map(leaderOf);
  if (leaders.length > MAX_LEADERS)
    refuse(`A regiment holds at most ${MAX_LEADERS} leaders and PCs.`);
  const leadersCost = leaders.reduce((sum, { creature }) => sum + costOf(creature), 0);
  const front = priced(plan.troops[0]);
  const rear = plan.troops[1] && priced(plan.troops[1]);
  if (rear?.count === 0 && front.count === 0) {
    refuse('Give a number for one of the two kinds. The other then fills the budget (B6).');
  }
  const [filling, fixed] = rear?.count === 0 ? [rear, front] : [front, rear];
  const paid = leadersCost + (fixed ? fixed.count * fixed.cost : 0);
  const paidFor = affordable(filling.cost, paid);
  const unrounded = paidFor + (fixed?.count ?? 0);
  const roundsUp = !hardCap && front.mount !== null && rear?.mount !== null;
  const most = paidFor > 0 ? roundedToFive(unrounded, roundsUp) : 0;
  const count = filling.count || most - (fixed?.count ?? 0);
  if (count < 1) {
    const left = paid > 0 ? `the ${grouped(Math.max(0, BUDGET - paid))} hp left` : '1,000 hp';
    const fix = paid > 0 ? 'Take something out.' : 'Field it as a lone creature.';
    const rounding = paidFor > 0 ? ' once the count is rounded' : '';
    refuse(
      `${filling.creature.name} costs ${grouped(filling.cost)}, so none fit in ${left}${rounding}. ${fix}`,
    );
  }
  const units = count + (fixed?.count ?? 0);
  if (units > MAX_BATTLE_MEMBERS) {
    refuse(`A regiment holds at most ${counted(MAX_BATTLE_MEMBERS, 'unit')}.`);
  }
  const filled = (troop: PricedTroop) => (troop === filling ? { ...troop, count } : troop);
  const troops: Budget['troops'] = rear ? [filled(front), filled(rear)] : [filled(front)];
  return {
    leaders,
    leadersCost,
    troops,
    filler: filling === front ? 0 : 1,
    paidFor,
    unrounded,
    most,
    roundsUp,
    units,
    spent: paid + count * filling.cost,
    notes: notesOn(plan, troops),
  };
}
