import { chooseWeapon } from '../../../core/attack';
import { recruitOf } from '../../../core/battle';
import type { Creature } from '../../../core/creature';
import { MAX_NAME_LENGTH } from '../../../core/limits';
import { modesOf } from '../../../core/pace';
import { refuse } from '../../../core/problem';
import { counted, troopName } from '../../../core/words';
import { IDLE_5E, type Leader, type Troop, type Unit5e } from './battle';
import { budgetOf, type LeaderPlan, leaderOf, type RegimentPlan } from './budget';
import type { Profile } from './profile';
import { fullHp, livingOf } from './strength';

const REACH_WEAPON = /\b(pike|glaive|halberd|lance|whip)s?\b/i;

/** B12: whether the usual melee routine has a weapon that reaches 10 ft. */
export const hasReach = ({ routines }: Pick<Profile, 'routines'>): boolean =>
  chooseWeapon(routines, 'melee')?.routine.some(
    ({ kind, name, reach }) =>
      kind === 'melee' && (reach === null ? REACH_WEAPON.test(name) : reach >= 10),
  ) ?? false;

/** B12. Reach dies with the kind that carried it. Given by the DM to neither, it is everyone's. */
export function cancelsCharge(unit: Unit5e): boolean {
  if (!unit.reach || unit.troops.length === 1) return unit.reach;
  const armed = unit.troops.filter(({ creature }) => hasReach(creature));
  return armed.length === 0 || armed.some((troop) => livingOf(unit, troop) > 0);
}

const nameOf = ({ creature, mount }: Troop): string =>
  troopName(creature.name) + (mount ? ` on ${troopName(mount.creature.name)}` : '');

function recruit5e(name: string, side: string, troops: Unit5e['troops']): Unit5e {
  const initiative = Math.min(...troops.map(({ creature }) => creature.initiative));
  return {
    ...recruitOf(name.slice(0, MAX_NAME_LENGTH), side, initiative),
    troops,
    hp: fullHp({ troops }),
    leaders: [],
    lone: null,
    origin: null,
    reach: troops.some(({ creature }) => hasReach(creature)),
    morale: 'steady',
    effects: [],
    spent: [],
    engaged: null,
    thisTurn: IDLE_5E,
  };
}

/** The regiment that a plan describes, ready to join a battle. */
export function muster5e(plan: RegimentPlan, side: string, hardCap = false): Unit5e {
  const budget = budgetOf(plan, hardCap);
  if (budget.units > budget.most && !plan.overrule) {
    const allowed = budget.most > 0 ? `at most ${counted(budget.most, 'unit')}` : 'no units';
    refuse(`The 1,000 hp budget allows this regiment ${allowed}, not ${budget.units}.`, {
      rule: 'B2',
    });
  }
  const plain = ({ creature, count, mount }: Troop): Troop => ({ creature, count, mount });
  const [front, rear] = budget.troops;
  const troops: Unit5e['troops'] = rear ? [plain(front), plain(rear)] : [plain(front)];
  const recruit = recruit5e(plan.name?.trim() || troops.map(nameOf).join(' and '), side, troops);
  const modes = modesOf(...plan.troops.map((troop) => (troop.mount ?? troop).creature));
  return { ...recruit, modes, leaders: budget.leaders, reach: plan.reach ?? recruit.reach };
}

/** So many of one creature on foot, or the most allowed. */
export const regiment5e = (creature: Creature, side: string, count?: number): Unit5e =>
  muster5e({ troops: [{ creature, count }] }, side);

export const loneFrom = ({ creature, hp, pc, leads }: Leader, side: string): Unit5e => ({
  ...recruit5e(creature.name, side, [{ creature, count: 1, mount: null }]),
  hp,
  lone: { pc, leads },
});

/** A monster, hero or PC that fights by itself (B18). It leads only if the plan says so. */
export const lone5e = (plan: LeaderPlan, side: string): Unit5e => ({
  ...loneFrom({ ...leaderOf(plan), leads: plan.leads ?? false }, side),
  modes: modesOf(plan.creature),
});

/** The regiment at full strength with another number of units. The rear kind keeps its own. */
export function resized5e(unit: Unit5e, units: number): Unit5e {
  const [front, rear] = unit.troops;
  const first = { ...front, count: Math.max(1, units - (rear?.count ?? 0)) };
  const troops: Unit5e['troops'] = rear ? [first, rear] : [first];
  return { ...unit, troops, hp: fullHp({ troops }), morale: 'steady' };
}
