// One hit's damage. Each rule is a function of what was rolled, which the exact odds call too.

import { isSameType } from '../../../core/defences';
import type { Dice, Roll } from '../../../core/dice/dice';
import { meanOf } from '../../../core/dice/notation';
import { isRock } from '../../../core/powers/kit';
import { timesSpent } from '../../../core/powers/uses';
import type { Unit5e } from './battle';
import { idledBy } from './conditions';
import { type Blow, damageTaken, isDoubled } from './damage';
import type { Check, Dealt } from './event';
import { type Played, traitThat } from './kit';
import type { AttackPlan, Strike } from './plan';
import type { Profile } from './profile';
import { planSave, rollSave, threatsOf } from './saves';
import { spellDcOfOne } from './spellcraft';

export const blowOf = (plan: AttackPlan, { extras }: Strike): Blow =>
  extras?.magical ? { fromRegiment: plan.fromRegiment, magical: true, takes: plan.takes } : plan;

/** What the defender takes of one term of a hit. */
export function termTaken(
  plan: AttackPlan,
  strike: Strike,
  target: Unit5e,
  defender: Profile,
  type: string,
  rolled: number,
): number {
  const dealt = strike.extras ? Math.floor(rolled * strike.extras.times) : rolled;
  return damageTaken(
    dealt,
    type,
    defender,
    blowOf(plan, strike),
    isDoubled(target, plan.fromRegiment),
    strike.attack,
  );
}

/** What a parry adds to the defence, and whether it is the defender's only one. */
export function parryOf({ command, everyCreature }: AttackPlan, target: Unit5e, defender: Profile) {
  const trait = traitThat(defender, 'parries');
  if (!trait || command.ranged || idledBy(target)) return null;
  const { name, amount = 0 } = trait;
  const once = !everyCreature || target.lone !== null;
  return once && timesSpent(target.spent, name) > 0 ? null : { name, amount, once };
}

export const riderSave = (rider: Played, strike: Strike, target: Unit5e, defender: Profile) =>
  rider.save && {
    plan: planSave(target, defender, rider.save, threatsOf(rider)),
    dc: rider.dc ?? spellDcOfOne(strike.by),
  };

/** The save that would stop this hit altogether. */
export function catchOf({ attack }: Strike, target: Unit5e, defender: Profile) {
  const trait = traitThat(defender, 'catches');
  if (!trait || !isRock(attack) || idledBy(target)) return null;
  return { trait, plan: planSave(target, defender, trait.save ?? 'dex', []), dc: trait.dc ?? 10 };
}

export const hurtingTypes = (terms: readonly Dealt[]): string[] =>
  terms.filter(({ taken }) => taken > 0).map(({ type }) => type);

export const isBeatenBy = ({ except = [] }: Played, types: readonly string[]): boolean =>
  except.some((beats) => types.some((type) => isSameType(beats, type)));

/** B21: the trait that may keep the defender up against damage of these types. */
export function enduranceOf(
  target: Unit5e,
  defender: Profile,
  types: readonly string[],
): Played | undefined {
  const trait = traitThat(defender, 'endures');
  if (!trait || isBeatenBy(trait, types)) return undefined;
  return trait.does.endures === 'save' ||
    (target.lone && timesSpent(target.spent, trait.name) === 0)
    ? trait
    : undefined;
}

/** B21: what a hit comes to if the trait holds, and the DC of its save. Null if it has no part. */
export function ifEndured(trait: Played, target: Unit5e, hp: number, damage: number) {
  if (damage <= 0 || hp <= 0 || (target.lone && damage < hp)) return null;
  if (trait.does.endures === 'once')
    return damage <= (trait.amount ?? 0) ? { damage: hp - 1, dc: null } : null;
  return { damage: target.lone ? hp - 1 : Math.floor(damage / 2), dc: 5 + damage };
}

export const enduringSave = (target: Unit5e, defender: Profile) =>
  planSave(target, defender, 'con', []);

export interface Endured {
  readonly trait: Played;
  readonly damage: number;
  /** Null for a trait that needs no save. */
  readonly check: Check | null;
}

/** `dc` stands in for that of the damage itself. */
export function endure(
  dice: Dice,
  trait: Played,
  target: Unit5e,
  defender: Profile,
  hp: number,
  damage: number,
  dc?: number,
): Endured | null {
  const held = ifEndured(trait, target, hp, damage);
  if (!held) return null;
  const roll: Roll = { purpose: 'save to stay up', by: target };
  const check =
    held.dc === null ? null : rollSave(dice, roll, enduringSave(target, defender), dc ?? held.dc);
  return { trait, check, damage: check?.passed === false ? damage : held.damage };
}

/** B21: under the house rule a regiment saves once against the action, at the DC of an average hit. */
export function endurancePerAction(plan: AttackPlan, target: Unit5e, defender: Profile) {
  if (!plan.everyCreature || target.lone || defender.traits.length === 0) return null;
  const trait = enduranceOf(
    target,
    defender,
    plan.strikes.flatMap(({ damage }) => damage.map(({ type }) => type)),
  );
  if (!trait) return null;
  let [rolls, total] = [0, 0];
  for (const strike of plan.strikes) {
    rolls += strike.rolls;
    for (const term of strike.damage)
      total += strike.rolls * termTaken(plan, strike, target, defender, term.type, meanOf(term));
  }
  return { trait, dc: 5 + Math.floor(total / rolls) };
}
