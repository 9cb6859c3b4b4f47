import type { Mutable } from '../../../core/amend';
import { amend, amendThisTurn } from '../../../core/amend';
import { areAllies } from '../../../core/battle';
import type { Dice, Roll } from '../../../core/dice/dice';
import { forbid } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { checkVantage } from '../../../core/vantage';
import { counted } from '../../../core/words';
import { IDLE_5E, type Play5e, type Unit5e } from './battle';
import type { CommandOf } from './command';
import { countsUnits, damageTaken, hpAfter, isDoubled } from './damage';
import type { Swing } from './event';
import { coverOf, overThreshold, tellCover } from './ground';
import { releaseSurvivors, wound } from './harm';
import { checkMayFight, checkTarget } from './permission';
import { type AttackPlan, planAttack, type Strike } from './plan';
import { defenceModifier, type Profile } from './profile';
import { rollD20, rollDamage } from './rolls';
import { declaredTarget } from './sides';
import { frontOf, isInRanks } from './strength';

/** Rolls past this many are only counted. */
const SWINGS_KEPT = 24;

export const defenceAgainst = ({ command, target }: AttackPlan, defender: Profile): number =>
  defenceModifier(defender.ac + coverOf(command, target)) + (command.defenceModifier ?? 0);

function checkAttack(play: Play5e, plan: AttackPlan): void {
  const { attacker, target, separate, command } = plan;
  checkMayFight(play, attacker);
  checkTarget(attacker, target);
  const name = separate?.creature.name ?? attacker.name;
  const [first] = plan.strikes;
  if (!first) {
    const kind = command.ranged ? 'ranged' : 'melee';
    refuse(
      `There is no ${kind} attack for ${name}. Choose another action, or type one in the row.`,
    );
  }
  if (first.range === 'out') {
    const away = counted(command.distance ?? 0, 'hex', 'hexes');
    forbid(play, 'B16', `${name} cannot reach ${target.name} from ${away} away.`);
  }
  checkVantage(play, command, target, command.ranged ? undefined : attacker);
  if (separate) {
    const { attacked, joined, separate: already } = attacker.thisTurn;
    const place = attacker.leaders.indexOf(separate);
    if (separate.pc ? joined === place : attacked && !already.includes(place)) {
      forbid(play, 'B15', `${name} already joined the regiment's attack this turn.`);
    }
    return;
  }
  const declared = declaredTarget(play.battle, attacker);
  if (declared && declared !== target) {
    forbid(play, 'B16', `${name} declared an attack on ${declared.name}, and must make it.`);
  }
}

interface Rolls {
  readonly attack: Roll;
  readonly defence: Roll;
  readonly damage: Roll;
}

function swing(
  dice: Dice,
  rolls: Rolls,
  plan: AttackPlan,
  strike: Strike,
  defender: Profile,
  doubled: boolean,
): Swing {
  const reroll = strike.charge / 2;
  const attackFaces: number[] = [];
  const damageFaces: number[] = [];
  const attack = rollD20(dice, rolls.attack, strike.edge, reroll, attackFaces) + strike.modifier;
  const defenceFace = dice.roll(20, rolls.defence);
  const defence = defenceFace + defenceAgainst(plan, defender);
  let rolled = 0;
  let damage = 0;
  // B10: the defender wins a tie.
  if (attack > defence) {
    for (const term of strike.damage) {
      const total = rollDamage(dice, term, rolls.damage, reroll, damageFaces);
      rolled += total;
      damage += damageTaken(total, term.type, defender, plan, doubled, strike.attack);
    }
    damage = overThreshold(plan.target, damage);
  }
  return { strike, attackFaces, attack, defenceFace, defence, damageFaces, rolled, damage };
}

/**
 * Makes the plan's rolls from the `made`th on, and returns the hit points that they removed.
 * Once the last of the troops falls, the rest go against the first survivor (B15).
 */
function rollAgainst(play: Play5e, plan: AttackPlan, rolls: Rolls, before: Unit5e, made: number) {
  const inUnits = countsUnits(before, play.battle.settings.everyCreature);
  const doubled = isDoubled(before, plan.fromRegiment);
  const shielding = before.leaders.some(isInRanks);
  const swings: Swing[] = [];
  let { hp } = before;
  let [count, hits, rolled, damage, due] = [0, 0, 0, 0, 0];
  for (const strike of plan.strikes) {
    due += strike.rolls;
    for (; made + count < due && (hp > 0 || !shielding); count++) {
      const result = swing(play.dice, rolls, plan, strike, frontOf(before, hp).creature, doubled);
      if (count < SWINGS_KEPT) swings.push(result);
      if (result.attack <= result.defence) continue;
      hits++;
      rolled += result.rolled;
      damage += result.damage;
      hp = hpAfter(before, hp, result.damage, inUnits);
    }
  }
  const after = wound(play, before, hp, hp < before.hp && !areAllies(plan.attacker, before));
  play.events.push({
    kind: 'attacked',
    plan,
    rolls: count,
    hits,
    rolled,
    swings,
    before,
    after,
    damage,
    doubled,
    inUnits,
  });
  const survivor = releaseSurvivors(play, after);
  const further: number =
    survivor && made + count < due ? rollAgainst(play, plan, rolls, survivor, made + count) : 0;
  return before.hp - hp + further;
}

/** Before the first round there are no turns, so nothing that lasts a turn is held against anyone. */
function spendAttack(play: Play5e, unit: Mutable<Unit5e>, { separate, joined }: AttackPlan): void {
  if (play.battle.round === 0) {
    if (!separate) unit.thisTurn = IDLE_5E;
    return;
  }
  const done = amendThisTurn(play, unit);
  if (separate) {
    const place = unit.leaders.indexOf(separate);
    if (!done.separate.includes(place)) done.separate = [...done.separate, place];
    return;
  }
  done.attacked = true;
  done.declared = false;
  if (joined) done.joined = unit.leaders.indexOf(joined);
}

export function attack(play: Play5e, command: CommandOf<'attack'>): void {
  const plan = planAttack(play.battle, command);
  checkAttack(play, plan);
  const { attacker, target, separate } = plan;
  const by = separate ? { id: attacker.id, name: separate.creature.name } : attacker;
  const rolls: Rolls = {
    attack: { purpose: 'attack', by, against: target },
    defence: { purpose: 'defence', by: target, against: by },
    damage: {
      purpose: 'damage',
      by,
      against: target,
      extras: plan.charge === 'made' ? 'reroll' : undefined,
    },
  };
  tellCover(play, command, target, 'AC');
  const dealt = rollAgainst(play, plan, rolls, target, 0);
  const keepsFoe = command.ranged || (separate && attacker.thisTurn.declared);
  const spent = amend(play, attacker);
  spent.dealt += dealt;
  if (!keepsFoe) spent.engaged = target.id;
  spendAttack(play, spent, plan);
}
