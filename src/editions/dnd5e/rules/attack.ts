import type { Mutable } from '../../../core/amend';
import { amend, amendThisTurn } from '../../../core/amend';
import { effectOf } from '../../../core/effects/effect';
import { dropEffects, putEffect } from '../../../core/effects/lasting';
import { forbid } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { checkVantage } from '../../../core/vantage';
import { counted } from '../../../core/words';
import { countOf } from './afflict';
import { IDLE_5E, type Play5e, type Unit5e } from './battle';
import type { CommandOf } from './command';
import { tellCover } from './ground';
import { playedOf } from './kit';
import { checkMayFight, checkPresent, checkTarget } from './permission';
import { type AttackPlan, planAttack } from './plan';
import { rollAgainst } from './roll-attack';
import { declaredTarget } from './sides';
import { frontOf } from './strength';
import type { Rolls } from './swing';

function checkAttack(play: Play5e, plan: AttackPlan): void {
  const { attacker, target, separate, command } = plan;
  checkMayFight(play, attacker);
  checkTarget(attacker, target);
  checkPresent(play, target);
  const name = separate?.creature.name ?? attacker.name;
  const first = plan.strikes[0];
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

/** Attacking ends some effects, and leaves the reckless open until their next turn. */
function expose(play: Play5e, unit: Unit5e, { strikes, command }: AttackPlan): void {
  dropEffects(play, unit, ({ states }) => states?.includes('until it attacks') ?? false);
  const reckless = playedOf(frontOf(unit).creature).find(({ does }) => does.when === 'reckless');
  if (
    reckless &&
    command.by === undefined &&
    strikes.some(({ extras }) => extras?.notes.includes(reckless.name))
  ) {
    putEffect(
      play,
      unit,
      effectOf(reckless.name, { states: ['advantage against'], rounds: 1 }, countOf(play)),
    );
  }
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
  if (plan.hasExtras) expose(play, spent, plan);
}
