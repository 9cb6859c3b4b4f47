import type { Dice, Roll } from '../../../core/dice/dice';
import { isTouchedBy } from '../../../core/powers/kit';
import type { Toll } from './afflict';
import type { Unit5e } from './battle';
import { damageTaken, isDoubled } from './damage';
import type { Ridden, Swing } from './event';
import { coverOf, overThreshold } from './ground';
import { blowOf, catchOf, parryOf, riderSave, termTaken } from './hit';
import type { Played } from './kit';
import type { AttackPlan, Strike } from './plan';
import { defenceModifier, type Profile } from './profile';
import { rollBoon, rollD20, rollDamage } from './rolls';
import { afterSave, rollSave } from './saves';

export interface Rolls {
  readonly attack: Roll;
  readonly defence: Roll;
  readonly damage: Roll;
}

export const defenceAgainst = ({ command, target }: AttackPlan, defender: Profile): number =>
  defenceModifier(defender.ac + coverOf(command, target)) + (command.defenceModifier ?? 0);

export const ridersOn = ({ extras }: Strike, defender: Profile): Played[] =>
  extras?.riders.filter((rider) => isTouchedBy(rider, defender)) ?? [];

/** B22 */
function ride(
  dice: Dice,
  rolls: Rolls,
  plan: AttackPlan,
  strike: Strike,
  target: Unit5e,
  defender: Profile,
  rider: Played,
  toll: Toll | null,
): Ridden {
  const faces: number[] = [];
  const terms = (rider.damage ?? []).map((term) => ({
    type: term.type,
    total: rollDamage(dice, term, rolls.damage, strike.charge / 2, faces),
  }));
  const save = riderSave(rider, strike, target, defender);
  const check = save
    ? rollSave(dice, { ...rolls.defence, purpose: 'save against a hit' }, save.plan, save.dc)
    : null;
  const doubled = isDoubled(target, plan.fromRegiment);
  let [rolled, damage] = [0, 0];
  for (const { type, total } of terms) {
    const amount = afterSave(rider, total, check?.passed ?? false);
    const taken = damageTaken(amount, type, defender, blowOf(plan, strike), doubled);
    toll?.terms.push({ type, rolled: amount, taken });
    rolled += amount;
    damage += taken;
  }
  return { rider, faces, check, rolled, damage };
}

const NONE: readonly never[] = [];

/** One opposed roll and its damage. `isFirst` is whether a hit would be the creature's first of the turn. */
export function swing(
  dice: Dice,
  rolls: Rolls,
  plan: AttackPlan,
  strike: Strike,
  target: Unit5e,
  defender: Profile,
  isFirst: boolean,
  toll: Toll | null,
): Swing {
  const { extras } = strike;
  const reroll = strike.charge / 2;
  const attackFaces: number[] = [];
  const face = rollD20(dice, rolls.attack, strike.edge, reroll, attackFaces);
  const modifier = extras
    ? strike.modifier + rollBoon(dice, rolls.attack, extras.dice)
    : strike.modifier;
  const attack = face + modifier;
  const defenceFace = dice.roll(20, rolls.defence);
  let defence = defenceFace + defenceAgainst(plan, defender);
  const parry = toll && attack > defence && parryOf(plan, target, defender);
  if (parry && attack <= defence + parry.amount && !(parry.once && toll.parried > 0)) {
    defence += parry.amount;
    toll.parried++;
  }
  const terms = (isFirst && strike.firstDamage) || strike.damage;
  let rolled = 0;
  let damage = 0;
  let damageFaces: readonly number[] = NONE;
  let ridden: readonly Ridden[] = NONE;
  // B10: the defender wins a tie.
  if (attack > defence) {
    const faces: number[] = [];
    damageFaces = faces;
    for (const term of terms) {
      const total = rollDamage(dice, term, rolls.damage, reroll, faces);
      const taken = termTaken(plan, strike, target, defender, term.type, total);
      toll?.terms.push({ type: term.type, rolled: total, taken });
      rolled += total;
      damage += taken;
    }
    if (extras?.riders.length) {
      ridden = ridersOn(strike, defender).map((rider) =>
        ride(dice, rolls, plan, strike, target, defender, rider, toll),
      );
      for (const more of ridden) {
        rolled += more.rolled;
        damage += more.damage;
      }
    }
    damage = overThreshold(target, damage);
    const catching = toll && catchOf(strike, target, defender);
    if (catching) {
      const roll: Roll = { ...rolls.defence, purpose: 'save against a hit' };
      const check = rollSave(dice, roll, catching.plan, catching.dc);
      const attempt = { rider: catching.trait, faces: NONE, check, rolled: 0, damage: 0 };
      ridden = check.passed ? [attempt] : [...ridden, attempt];
      if (check.passed) damage = 0;
    }
  }
  return {
    strike,
    attackFaces,
    modifier,
    attack,
    defenceFace,
    defence,
    terms,
    damageFaces,
    ridden,
    rolled,
    damage,
  };
}

/** The types of damage in a hit, whatever it rolls. */
export const typesIn = (strike: Strike, defender: Profile): string[] =>
  [...strike.damage, ...ridersOn(strike, defender).flatMap(({ damage = [] }) => damage)].map(
    ({ type }) => type,
  );
