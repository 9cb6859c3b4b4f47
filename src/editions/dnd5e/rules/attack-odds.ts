// The exact damage of an attack, from the same plan that is rolled.

import {
  certain,
  type Distribution,
  distributionOf,
  mapped,
  mean,
  mixture,
  outcomesOf,
  repeated,
  sumOf,
  weighted,
} from '../../../core/dice/distribution';
import { refuse } from '../../../core/problem';
import type { Unit5e } from './battle';
import { defenderOf } from './conditions';
import { damageTaken, hpAfter, isDoubled } from './damage';
import { overThreshold } from './ground';
import {
  blowOf,
  catchOf,
  enduranceOf,
  endurancePerAction,
  enduringSave,
  ifEndured,
  parryOf,
  riderSave,
  termTaken,
} from './hit';
import { boonOf, opposedChance, rerolledDie } from './hit-chance';
import type { Played } from './kit';
import type { AttackPlan, Strike } from './plan';
import type { Profile } from './profile';
import { afterSave, saveChance } from './saves';
import { frontOf, livingTroops } from './strength';
import { defenceAgainst, ridersOn, typesIn } from './swing';

/** Steps of arithmetic that a preview may spend on going roll by roll. */
const MAX_WORK = 3e6;

export const either = (chance: number, yes: Distribution, no: Distribution): Distribution =>
  mixture([
    [chance, yes],
    [1 - chance, no],
  ]);

export const overItsThreshold = (target: Unit5e, damage: Distribution): Distribution =>
  target.object ? mapped(damage, (dealt) => overThreshold(target, dealt)) : damage;

export function hitChanceOf(
  plan: AttackPlan,
  strike: Strike,
  defender: Profile,
  parry = parryOf(plan, plan.target, defender),
): number {
  const lead = strike.modifier - defenceAgainst(plan, defender) - (parry?.amount ?? 0);
  return mean(boonOf(strike.extras?.dice ?? []), (boon) =>
    opposedChance(lead + boon, strike.charge / 2, strike.edge),
  );
}

function hitOdds(
  plan: AttackPlan,
  strike: Strike,
  defender: Profile,
  isFirst: boolean,
): Distribution {
  const { target } = plan;
  const dieOf = (sides: number) => rerolledDie(sides, strike.charge / 2);
  const weapon = ((isFirst && strike.firstDamage) || strike.damage).map((term) =>
    mapped(distributionOf(term, dieOf), (rolled) =>
      termTaken(plan, strike, target, defender, term.type, rolled),
    ),
  );
  const riders = ridersOn(strike, defender).map((rider) => {
    const taken = (saved: boolean) =>
      sumOf(
        (rider.damage ?? []).map((term) =>
          mapped(distributionOf(term, dieOf), (rolled) =>
            damageTaken(
              afterSave(rider, rolled, saved),
              term.type,
              defender,
              blowOf(plan, strike),
              isDoubled(target, plan.fromRegiment),
            ),
          ),
        ),
      );
    const save = riderSave(rider, strike, target, defender);
    return save ? either(saveChance(save.plan, save.dc), taken(true), taken(false)) : taken(false);
  });
  const whole = overItsThreshold(target, sumOf([...weapon, ...riders]));
  const catching = catchOf(strike, target, defender);
  return catching ? either(saveChance(catching.plan, catching.dc), certain(0), whole) : whole;
}

/** B21: what a hit may come to on a unit with so many hit points, and whether that spends the trait. */
export function enduredOdds(trait: Played | undefined, target: Unit5e, defender: Profile) {
  const save = trait && enduringSave(target, defender);
  const chances = new Map<number, number>();
  return (hp: number, damage: number): [damage: number, chance: number, spends: boolean][] => {
    const held = trait && ifEndured(trait, target, hp, damage);
    if (!held || !save) return [[damage, 1, false]];
    if (held.dc === null) return [[held.damage, 1, true]];
    const chance = chances.get(held.dc) ?? saveChance(save, held.dc);
    chances.set(held.dc, chance);
    return [
      [held.damage, chance, false],
      [damage, 1 - chance, false],
    ];
  };
}

/** The marks of a state: the creature has had its first hit, and the target has endured or parried its once. */
const [HAS_HIT, HAS_ENDURED, HAS_PARRIED] = [1, 2, 4];

const parriesOnce = (plan: AttackPlan): boolean =>
  plan.target.troops.some(({ creature }) => parryOf(plan, plan.target, creature)?.once);

/** For rolls that depend on those before them. A state is the damage so far, times `kindsOfMark`, and its marks. */
function rollByRoll(
  plan: AttackPlan,
  strikes: readonly Strike[],
  inUnits: boolean,
  most: number,
): Distribution {
  const { target } = plan;
  const perHit = inUnits || target.lone !== null;
  const kindsOfMark = parriesOnce(plan) ? 2 * HAS_PARRIED : HAS_PARRIED;
  const known = new Map<Strike, ReturnType<typeof oddsAt>[]>();
  const oddsAt = (strike: Strike, hp: number) => {
    const defender = defenderOf(target, hp);
    const trait = perHit ? enduranceOf(target, defender, typesIn(strike, defender)) : undefined;
    const later = outcomesOf(hitOdds(plan, strike, defender, false));
    const first = strike.firstDamage ? outcomesOf(hitOdds(plan, strike, defender, true)) : later;
    const chance = hitChanceOf(plan, strike, defender);
    return {
      chance,
      unparried: parryOf(plan, target, defender)?.once
        ? hitChanceOf(plan, strike, defender, null)
        : chance,
      first,
      later,
      endured: trait && enduredOdds(trait, target, defender),
    };
  };
  let states = new Map([[0, 1]]);
  let work = 0;
  for (const strike of strikes) {
    const kinds = known.get(strike) ?? [oddsAt(strike, target.hp), oddsAt(strike, 0)];
    known.set(strike, kinds);
    for (let roll = 0; roll < strike.rolls; roll++) {
      const next = new Float64Array(kindsOfMark * (most + 1));
      const add = (dealt: number, marks: number, chance: number) => {
        const state = kindsOfMark * Math.min(most, dealt) + marks;
        next[state] = (next[state] ?? 0) + chance;
      };
      for (const [state, chance] of states) {
        const dealt = Math.floor(state / kindsOfMark);
        const marks = (state % kindsOfMark) & (strike.opens && roll === 0 ? ~HAS_HIT : ~0);
        const hp = hpAfter(target, target.hp, dealt, inUnits);
        const odds = kinds[frontOf(target, hp) === frontOf(target) ? 0 : 1];
        if (!odds) continue;
        const hits = marks & HAS_HIT ? odds.later : odds.first;
        const after = strike.firstDamage ? marks | HAS_HIT : marks;
        work += hits.length;
        const lands = marks & HAS_PARRIED ? odds.unparried : odds.chance;
        add(dealt, marks, chance * (1 - odds.unparried));
        if (lands < odds.unparried)
          add(dealt, marks | HAS_PARRIED, chance * (odds.unparried - lands));
        for (const [damage, share] of hits) {
          const weight = chance * lands * share;
          if (!odds.endured || marks & HAS_ENDURED) add(dealt + damage, after, weight);
          else
            for (const [left, part, spends] of odds.endured(hp, damage))
              add(dealt + left, spends ? after | HAS_ENDURED : after, weight * part);
        }
      }
      work += most / kindsOfMark;
      if (work > MAX_WORK) refuse('That is too many rolls to work out exactly.');
      states = new Map(outcomesOf({ least: 0, chances: next }));
    }
  }
  return weighted([...states].map(([state, chance]) => [Math.floor(state / kindsOfMark), chance]));
}

/** Each creature's strikes, and how many creatures in a row make those same ones. */
function turnsOf(strikes: readonly Strike[]): { strikes: Strike[]; times: number }[] {
  const turns: { strikes: Strike[]; times: number }[] = [];
  for (const strike of strikes) {
    const last = turns[turns.length - 1];
    if (last?.strikes[0] === strike) last.times++;
    else if (!last || strike.opens) turns.push({ strikes: [strike], times: 1 });
    else if (last.times === 1) last.strikes.push(strike);
  }
  return turns;
}

function damageOdds(plan: AttackPlan, inUnits: boolean, most: number): Distribution {
  const { target, strikes } = plan;
  const defender = defenderOf(target);
  const endures = (inUnits || target.lone) && enduranceOf(target, defender, []);
  if (endures || parriesOnce(plan) || livingTroops(target).length > 1)
    return rollByRoll(plan, strikes, inUnits, most);
  const turns = turnsOf(strikes).flatMap(({ strikes, times }) =>
    strikes.some(({ firstDamage }) => firstDamage)
      ? repeated(rollByRoll(plan, strikes, inUnits, most), times, most)
      : strikes.map((strike) =>
          repeated(
            either(
              hitChanceOf(plan, strike, defender),
              hitOdds(plan, strike, defender, false),
              certain(0),
            ),
            strike.rolls * times,
            most,
          ),
        ),
  );
  return sumOf(turns, most);
}

/** `most` is all that the target has to lose. */
export function attackDamage(plan: AttackPlan, inUnits: boolean, most: number): Distribution {
  const defender = defenderOf(plan.target);
  const perAction = endurancePerAction(plan, plan.target, defender);
  if (!perAction) return damageOdds(plan, inUnits, most);
  const whole = damageOdds(plan, inUnits, 2 * most);
  return either(
    saveChance(enduringSave(plan.target, defender), perAction.dc),
    mapped(whole, (dealt) => Math.floor(dealt / 2)),
    whole,
  );
}
