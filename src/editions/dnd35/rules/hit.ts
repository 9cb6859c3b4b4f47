import type { Attack, Damage } from '../../../core/attack';
import type { Dice, Roll } from '../../../core/dice/dice';
import { isIn } from '../../../core/effects/effect';
import type { WithVantage } from '../../../core/vantage';
import { jolt, scorch } from './afflict';
import { type Armed, wield } from './attack';
import type { Unit35 } from './battle';
import { type Catch, catchOf, rollCatches } from './catching';
import type { Modifiers } from './command';
import {
  reductionOf,
  type Screen,
  screenOf,
  throughScreen,
  throughWard,
  type Ward,
  wardOf,
} from './defence';
import type { Play35, RolledHit } from './event';
import { onTheGround } from './ground';
import { wound } from './losses';
import { armorPenalty, armorPiercing, EXTRA_ATTACK_DAMAGE } from './regiment';
import { landRiders, type Rider, ridersOf } from './riders';
import { acOf } from './unit';

/** All that decides one hit's damage. Rolling and exact odds both work from it. */
export interface HitPlan {
  readonly damage: Damage;
  /** The target's resistance to each term of the damage. */
  readonly wards: readonly Ward[];
  /** On top of the weapon's own bonus. */
  readonly extraDamage: number;
  readonly halved: boolean;
  readonly penalty: number;
  readonly reduction: number;
  readonly screen?: Screen | null;
  readonly chain: boolean;
}

export type Manner = 'melee' | 'reach' | 'opportunity' | 'volley';

/** A regiment's hits on one target, planned but not rolled. */
export interface Salvo extends HitPlan {
  readonly manner: Manner;
  readonly attacker: Unit35;
  readonly target: Unit35;
  readonly weapon: Attack;
  readonly hits: number;
  readonly piercing: number;
  readonly ac: number;
  /** The traits whose dice are in its damage. */
  readonly named: readonly string[];
  readonly riders: readonly Rider[];
  readonly catching: Catch | undefined;
}

export interface SalvoAim extends WithVantage {
  readonly manner: Manner;
  readonly attacker: Unit35;
  readonly armed: Armed;
  readonly modifiers: Modifiers;
  readonly rangePenalty: number;
}

/** A10: the rest of the routine improves melee only. */
export const extraAttacksOf = ({ attack, routine }: Armed): number =>
  attack.kind === 'melee' ? routine.length - 1 : 0;

export function planSalvo(play: Play35, aim: SalvoAim, target: Unit35, hits: number): Salvo {
  const { battle } = play;
  const { manner, attacker, armed } = aim;
  const modifiers = onTheGround(play, aim, target, manner !== 'volley');
  const { attack, riders, bonus, extraDamage } = wield(battle, attacker, armed.attack, modifiers);
  const extraAttacks =
    extraAttacksOf(armed) + Number(manner !== 'volley' && isIn(attacker, 'hasted'));
  const piercing = armorPiercing(bonus - aim.rangePenalty, extraAttacks);
  const ac = acOf(target, attack.touch) + (modifiers.ac ?? 0);
  return {
    manner,
    attacker,
    target,
    weapon: attack,
    hits,
    piercing,
    ac,
    damage: attack.damage,
    wards: attack.damage.map(({ type }) => wardOf(target, type)),
    extraDamage: extraDamage + EXTRA_ATTACK_DAMAGE * extraAttacks,
    halved: manner === 'reach' || manner === 'opportunity',
    penalty: armorPenalty(ac, piercing),
    reduction: reductionOf(attacker, target, attack, modifiers),
    screen: screenOf(attacker, target, attack, modifiers),
    named: riders,
    riders: ridersOf(attacker, target, manner === 'volley' ? [attack] : armed.routine),
    catching: catchOf(attacker, target, attack),
    chain: battle.chainCriticals,
  };
}

/** A8: what a hit deals, from the sum of its terms. */
export function hitDamage(plan: HitPlan, rolled: number): number {
  const whole = rolled + plan.extraDamage;
  const left = (plan.halved ? Math.floor(whole / 2) : whole) - plan.penalty - plan.reduction;
  return throughScreen(Math.max(0, left), plan.screen);
}

/** A9: what a die at its maximum adds. */
function rollCritical(dice: Dice, sides: number, roll: Roll, chain: boolean, faces: number[]) {
  let added = 0;
  for (;;) {
    const face = dice.roll(sides, roll);
    faces.push(-face);
    if (dice.isTotal(sides, roll)) return added + face;
    if (face > 1) added += face;
    if (!chain || face < sides) return added;
  }
}

function rollHit(plan: HitPlan, dice: Dice, damageRoll: Roll, bonusRoll: Roll): RolledHit {
  const faces: number[] = [];
  let rolled = 0;
  let index = 0;
  for (const term of plan.damage) {
    let sum = term.bonus;
    for (const { count, sides } of term.handfuls) {
      for (let i = 0; i < count; i++) {
        const face = dice.roll(sides, damageRoll);
        faces.push(face);
        sum += face;
        if (face === sides && sides > 1 && !dice.isTotal(sides, damageRoll)) {
          sum += rollCritical(dice, sides, bonusRoll, plan.chain, faces);
        }
      }
    }
    rolled += throughWard(sum, plan.wards[index++] ?? null);
  }
  return { faces, damage: hitDamage(plan, rolled) };
}

/** A story unfolds no more hits than this. */
const HITS_SHOWN = 24;

/** Rolls a salvo and wounds its target. Gives the hit points taken. */
export function landSalvo(play: Play35, salvo: Salvo): number {
  const { attacker: by, target: against, catching } = salvo;
  const damageRoll: Roll = {
    purpose: 'damage',
    by,
    against,
    extras: salvo.chain ? 'chain' : 'bonus',
  };
  const bonusRoll: Roll = {
    purpose: 'bonus',
    by,
    against,
    extras: salvo.chain ? 'chain' : undefined,
  };
  const rolled: RolledHit[] = [];
  const rocks: number[] | undefined = catching && [];
  let total = 0;
  for (let i = 0; i < salvo.hits; i++) {
    const hit = rollHit(salvo, play.dice, damageRoll, bonusRoll);
    total += hit.damage;
    rocks?.push(hit.damage);
    if (i < HITS_SHOWN) rolled.push(hit);
  }
  play.events.push({ kind: 'hits', salvo, total, rolled });
  if (catching && rocks) total -= rollCatches(play, against, catching, rocks);
  const taken = wound(play, against, total);
  if (total > 0) scorch(play, against, salvo.damage, salvo.weapon);
  jolt(play, against, total);
  return taken + landRiders(play, by, against.id, salvo.riders);
}
