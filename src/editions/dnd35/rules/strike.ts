import { amend } from '../../../core/amend';
import { type Attack, attackOf } from '../../../core/attack';
import { requireDamage } from '../../../core/damage-notation';
import type { Dice, Roll } from '../../../core/dice/dice';
import type { DiceExpression } from '../../../core/dice/notation';
import { type Rolled, rollDice } from '../../../core/dice/roll';
import { isIn } from '../../../core/effects/effect';
import { forbid } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { FEET_A_SQUARE } from '../../../map/squares';
import { jolt, scorch } from './afflict';
import { actorOf, enemyOf, NO_MODIFIERS, spend, weaponOf, wield } from './attack';
import type { Unit35 } from './battle';
import { type Catch, catchOf, rollCatches } from './catching';
import type { CommandOf } from './command';
import {
  CRITICALS,
  isImmune,
  reductionOf,
  type Screen,
  screenOf,
  throughScreen,
  throughWard,
  type Ward,
  wardOf,
} from './defence';
import type { Play35 } from './event';
import { onTheGround } from './ground';
import { traitThat } from './kit';
import { exert, wound } from './losses';
import { learnRange, rangePenaltyAt, requireInRange } from './range';
import { isDue, landRiders, ridersOf } from './riders';
import { succeeds } from './saves';
import { acOf, isDisabled, isRegiment, speedOf } from './unit';
import { isAutomatic } from './weapons';
import { is } from './wording';

// Lone creatures and PCs fight by the ordinary d20 rules, with no armor penalty (A8).

export interface SwingPlan {
  readonly weapon: Attack;
  readonly bonus: number;
  readonly ac: number;
  readonly extraDamage: number;
  readonly wards: readonly Ward[];
  readonly reduction: number;
  readonly screen: Screen | null;
  /** The traits whose dice are in its damage. */
  readonly named: readonly string[];
  /** The lowest face that threatens a critical. None does against those immune to them (A23). */
  readonly threat: number;
  readonly catching: Catch | undefined;
}

export interface Swing {
  readonly plan: SwingPlan;
  /** 0 for an attack that needs no roll. */
  readonly face: number;
  /** The d20 rolled to confirm a threat. */
  readonly confirmation: number | null;
  /** 0 for a miss, 1 for a hit, and the weapon's multiplier for a critical. */
  readonly times: number;
  readonly faces: readonly number[];
  readonly damage: number;
}

export const threatAgainst = (target: Unit35, threat: number): number =>
  isImmune(target, CRITICALS) ? 21 : threat;

function attacksOf(play: Play35, unit: Unit35, command: CommandOf<'strike'>) {
  const { custom, distance, weapon } = command;
  if (custom) {
    const typed = requireDamage(custom.damage, 'Damage');
    const attack = attackOf({ name: 'attack', kind: 'melee', bonus: custom.bonus, ...typed });
    return { attacks: [attack], penalty: 0 };
  }
  const kind = distance === undefined ? 'melee' : 'ranged';
  const armed = weaponOf(kind === 'ranged' ? learnRange(play, unit, command) : unit, kind, weapon);
  const attacks = command.single
    ? [armed.attack]
    : [
        ...(isIn(unit, 'hasted') ? [armed.attack] : []),
        ...armed.routine.filter((attack) => attack.kind === kind),
      ];
  if (distance === undefined) return { attacks, penalty: 0 };
  return {
    attacks,
    penalty: rangePenaltyAt(requireInRange(play, unit, armed, distance), distance),
  };
}

export function planStrike(play: Play35, command: CommandOf<'strike'>) {
  const attacker = actorOf(play, command.unit);
  if (isRegiment(attacker)) refuse(`${is(attacker)} a regiment, which makes no attack rolls.`);
  const target = enemyOf(play, attacker, command.target, 'A8');
  if (command.outOfReach)
    forbid(play, 'A8', `${target.name} cannot be reached from where ${attacker.name} stands.`);
  const { modifiers: typed = NO_MODIFIERS, vantage, distance } = command;
  const modifiers = onTheGround(
    play,
    { attacker, modifiers: typed, vantage },
    target,
    distance === undefined,
  );
  const { attacks, penalty } = attacksOf(play, attacker, command);
  const plans = attacks.map((listed): SwingPlan => {
    const { attack, riders, bonus, extraDamage } = wield(play.battle, attacker, listed, modifiers);
    return {
      weapon: attack,
      bonus: bonus - penalty,
      ac: acOf(target, attack.touch) + (modifiers.ac ?? 0),
      extraDamage,
      wards: attack.damage.map(({ type }) => wardOf(target, type)),
      reduction: reductionOf(attacker, target, attack, modifiers),
      screen: screenOf(attacker, target, attack, modifiers),
      named: riders,
      threat: threatAgainst(target, attack.threat),
      catching: catchOf(attacker, target, attack),
    };
  });
  return { attacker, target, plans, riders: ridersOf(attacker, target, attacks) };
}

/** The weapon's own damage is at least 1, and only it is multiplied or reduced. */
export function termDamage(plan: SwingPlan, index: number, rolled: number, times: number): number {
  const ward = plan.wards[index] ?? null;
  if (index > 0) return throughScreen(Math.max(0, throughWard(rolled, ward)), plan.screen);
  const whole = Math.max(1, rolled + plan.extraDamage * times);
  return throughScreen(Math.max(0, throughWard(whole, ward) - plan.reduction), plan.screen);
}

/** Rolls an expression so many times over, as a critical does. */
export function rollTimes(
  dice: Dice,
  expression: DiceExpression,
  roll: Roll,
  times: number,
): Rolled {
  const rolls = Array.from({ length: times }, () => rollDice(dice, expression, roll));
  return {
    total: rolls.reduce((sum, { total }) => sum + total, 0),
    faces: rolls.flatMap(({ faces }) => faces),
  };
}

function rollSwing(dice: Dice, plan: SwingPlan, by: Unit35, against: Unit35): Swing {
  const { weapon, bonus, ac } = plan;
  const automatic = isAutomatic(weapon);
  const face = automatic ? 0 : dice.roll(20, { purpose: 'attack', by, against });
  const faces: number[] = [];
  if (!automatic && !succeeds(face, bonus, ac)) {
    return { plan, face, confirmation: null, times: 0, faces, damage: 0 };
  }
  const confirmation =
    face >= plan.threat ? dice.roll(20, { purpose: 'confirmation', by, against }) : null;
  const times = confirmation !== null && succeeds(confirmation, bonus, ac) ? weapon.multiplier : 1;
  const roll: Roll = { purpose: 'damage', by, against };
  let damage = 0;
  weapon.damage.forEach((term, index) => {
    const rolled = rollTimes(dice, term, roll, index === 0 ? times : 1);
    faces.push(...rolled.faces);
    damage += termDamage(plan, index, rolled.total, times);
  });
  return { plan, face, confirmation, times, faces, damage };
}

export function strike(play: Play35, command: CommandOf<'strike'>): void {
  const { attacker, target, plans, riders } = planStrike(play, command);
  const swings = plans.map((plan) => rollSwing(play.dice, plan, attacker, target));
  play.events.push({ kind: 'swings', attacker, target, swings });
  let total = 0;
  for (const { plan, times, damage } of swings) {
    total += damage;
    if (plan.catching && times > 0) total -= rollCatches(play, target, plan.catching, [damage]);
  }
  let dealt = wound(play, target, total);
  if (traitThat(target, 'mends')) {
    const weapons = swings.flatMap(({ damage, plan }) => (damage > 0 ? plan.weapon : []));
    scorch(
      play,
      target,
      weapons.flatMap(({ damage }) => damage),
      weapons[0],
    );
  }
  jolt(play, target, total);
  if (riders.length > 0) {
    const hits = swings.flatMap(({ times, plan }) => (times > 0 ? plan.weapon : []));
    dealt += landRiders(
      play,
      attacker,
      target.id,
      riders.filter((it) => isDue(it, hits)),
    );
  }
  const spent = amend(play, attacker);
  spent.dealt += dealt;
  if (!command.opportunity) spend(play, spent, 'attacked');
  exert(play, attacker);
}

/** What a lone creature has time for, having moved so many squares this turn. */
export function attacksLeft(unit: Unit35, squares = unit.thisTurn.moved): 'full' | 'one' | 'none' {
  // A full attack leaves time for a 5-ft step, and one attack for a move. The disabled get neither.
  const isSlow = isDisabled(unit) || isIn(unit, 'slowed') || traitThat(unit, 'staggers');
  if (squares <= 1) return isSlow ? 'one' : 'full';
  if (isDisabled(unit) || squares * FEET_A_SQUARE > speedOf(unit)) return 'none';
  return !isSlow && traitThat(unit, 'pounces') ? 'full' : 'one';
}
