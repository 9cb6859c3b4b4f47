import { amend } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { forbid } from '../../../core/play';
import { refuse } from '../../../core/problem';
import {
  checkRoom,
  enemyOf,
  NO_MODIFIERS,
  regimentOf,
  requireTargets,
  spend,
  squaresOfOneSide,
  weaponOf,
} from './attack';
import type { Contact, Unit35 } from './battle';
import type { CommandOf } from './command';
import { lastContact, withContacts } from './contact';
import type { Play35 } from './event';
import { landSalvo, type Manner, planSalvo, type Salvo, type SalvoAim } from './hit';
import { attacksFor } from './regiment';
import { reachOf, sizeOf, squaresOf } from './unit';
import { does } from './wording';

type Close = CommandOf<'melee' | 'reach'>;

function aimOf(play: Play35, command: Close, manner: Manner): SalvoAim {
  const attacker = regimentOf(play, command.unit);
  requireTargets(command.targets);
  const armed = weaponOf(attacker, 'melee', command.weapon);
  return {
    manner,
    attacker,
    armed,
    modifiers: command.modifiers ?? NO_MODIFIERS,
    rangePenalty: 0,
    vantage: command.vantage,
  };
}

/** A7 */
export function planMelee(play: Play35, command: CommandOf<'melee'>): Salvo[] {
  const aim = aimOf(play, command, 'melee');
  const { attacker } = aim;
  const shared = squaresOfOneSide(play.battle, command.targets);
  if (shared > 0) checkRoom(play, 'A7', attacker, shared);
  return command.targets.map(({ id, squares }) => {
    const target = enemyOf(play, attacker, id, 'A7');
    if (squares === 0) refuse(`Melee needs at least 1 square shared with ${target.name}.`);
    // T5: an object's are the squares that touch it.
    const smaller = !target.object && squaresOf(target) < squaresOf(attacker);
    checkRoom(play, 'A7', smaller ? target : attacker, squares);
    return planSalvo(play, aim, target, attacksFor(squares, sizeOf(attacker)));
  });
}

/** A11 */
export function planReach(play: Play35, command: CommandOf<'reach'>): Salvo[] {
  const how = command.opportunity ? 'opportunity' : 'reach';
  const aim = aimOf(play, command, how);
  const { attacker } = aim;
  if (command.outOfReach) forbid(play, 'A11', `That is beyond the reach of ${attacker.name}.`);
  if (reachOf(attacker) === 0) {
    forbid(
      play,
      'A11',
      `${does(attacker, 'have', 'has')} a reach of 0 ft, which threatens nothing.`,
    );
  }
  return command.targets.map(({ id }) => {
    const target = enemyOf(play, attacker, id, 'A11');
    const why = spentOn(play, attacker, target, how);
    if (why) forbid(play, 'A11', `${does(attacker, 'have', 'has')} ${why}.`);
    return planSalvo(play, aim, target, 1);
  });
}

/** Why a regiment has no reach hit left for this enemy, or null if it has. */
export function spentOn(
  { battle: { round, turn } }: Pick<Play35, 'battle'>,
  attacker: Unit35,
  target: Unit35,
  how: 'reach' | 'opportunity',
): string | null {
  const ownTurn = how === 'reach' || turn === attacker.id;
  if (ownTurn && lastContact(attacker, target.id, 'overlap') === round) {
    return `overlapped ${target.name} this turn, which leaves no ${how} hit`;
  }
  // Before initiative there are no turns to count by.
  if (round > 0 && lastContact(attacker, target.id, how) === round) {
    return `already had this round's ${how} hit on ${target.name}`;
  }
  return null;
}

function land(play: Play35, command: Close, salvos: readonly Salvo[], how: Contact['how']): void {
  let dealt = 0;
  for (const salvo of salvos) dealt += landSalvo(play, salvo);
  const unit = amend(play, unitOf(play.battle, command.unit));
  unit.dealt += dealt;
  unit.contacts = withContacts(unit, command.targets, how, play.battle.round);
  if (how !== 'opportunity') spend(play, unit, 'attacked');
}

export function melee(play: Play35, command: CommandOf<'melee'>): void {
  land(play, command, planMelee(play, command), 'overlap');
}

export function reach(play: Play35, command: CommandOf<'reach'>): void {
  land(play, command, planReach(play, command), command.opportunity ? 'opportunity' : 'reach');
}
