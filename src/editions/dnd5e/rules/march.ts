import { amend, amendThisTurn } from '../../../core/amend';
import { type AttackKind, weaponsOf } from '../../../core/attack';
import { unitOf } from '../../../core/battle';
import { forbid } from '../../../core/play';
import { counted } from '../../../core/words';
import type { Play5e, Unit5e } from './battle';
import type { CommandOf } from './command';
import { paced } from './conditions';
import { traitThat } from './kit';
import { disengage, inContact, rally } from './morale';
import { checkActive, checkNerve, checkTarget } from './permission';
import { attackersOf, eachAttacker, FEET_PER_HEX, routineOf } from './plan';
import { livingOf } from './strength';

/** B16 */
const hexesAt = (speed: number): number => Math.floor(speed / FEET_PER_HEX);

/** In feet: the mount's if mounted, and the slower kind's (B6). With `dashing`, as traits such as Aggressive double it. */
export function speedOf(unit: Unit5e, dashing = false): number {
  let slowest = Number.POSITIVE_INFINITY;
  for (const troop of unit.troops) {
    if (unit.hp > 0 && livingOf(unit, troop) === 0) continue;
    const { creature } = troop.mount ?? troop;
    slowest = Math.min(
      slowest,
      dashing && traitThat(creature, 'dashes') ? 2 * creature.speed : creature.speed,
    );
  }
  return paced(unit, slowest);
}

export const hexesOf = (unit: Unit5e): number => hexesAt(speedOf(unit, unit.morale !== 'routing'));

/** Hexes that the unit may still move in this round. */
export const hexesLeft = (unit: Unit5e): number => Math.max(0, hexesOf(unit) - unit.thisTurn.moved);

/** The names of the weapons that the unit can choose between, the usual one first. */
export function weaponNames(unit: Unit5e, kind: AttackKind): string[] {
  const weapons = attackersOf(unit).flatMap(({ routines }) => weaponsOf(routines, kind));
  return [...new Set(weapons.map(({ name }) => name))];
}

/** In hexes, for the unit's longest shot. Null with no ranged attack; infinite if none is given. */
export function rangeOf(unit: Unit5e, weapon?: string): { normal: number; long: number } | null {
  let normal = 0;
  let long = 0;
  eachAttacker(unit, false, (creature) => {
    for (const { kind, range, longRange } of routineOf(creature, 'ranged', weapon)) {
      if (kind !== 'ranged') continue;
      normal = Math.max(1, normal, hexesAt(range ?? Number.POSITIVE_INFINITY));
      long = Math.max(normal, long, hexesAt(longRange ?? 0));
    }
  });
  return long > 0 ? { normal, long } : null;
}

function checkMarch(play: Play5e, unit: Unit5e, { hexes, target, beside }: CommandOf<'march'>) {
  checkActive(unit);
  if (hexes > hexesLeft(unit)) {
    const more = unit.thisTurn.moved > 0 ? ' more' : '';
    const most = counted(hexesLeft(unit), 'hex', 'hexes');
    forbid(play, 'B16', `${unit.name} can move only ${most}${more} this turn, not ${hexes}.`);
  }
  if (unit.morale === 'routing' || hexes === 0) return;
  if (play.battle.phase === 'combat') forbid(play, 'B16', 'The moves are over for this round.');
  if (play.battle.phase && beside?.length && !target) {
    forbid(
      play,
      'B16',
      `${unit.name} must declare an attack, or keep a hex of space from enemies.`,
    );
  }
}

/** B11: whether the unit is charging after this move. Standing fast keeps a charge under way. */
export function chargesBy(unit: Unit5e, target: Unit5e | null, move: CommandOf<'march'>): boolean {
  const underWay =
    unit.thisTurn.charging && (target ? target.id === unit.engaged : move.hexes === 0);
  if (!target) return underWay;
  return move.charging ?? (underWay || (move.hexes > 0 && !inContact(unit, target)));
}

export function march(play: Play5e, command: CommandOf<'march'>): void {
  const { round, phase } = play.battle;
  const { hexes, beside = [] } = command;
  const unit = unitOf(play.battle, command.unit);
  const target = command.target ? unitOf(play.battle, command.target) : null;
  checkMarch(play, unit, command);
  if (target) {
    checkTarget(unit, target);
    checkNerve(play, unit);
  }
  const stays = hexes === 0;
  const engaged = target?.id ?? (stays ? unit.engaged : null);
  const moved = amend(play, unit);
  moved.engaged = engaged;
  const thisTurn = amendThisTurn(play, moved);
  thisTurn.moved = round > 0 ? thisTurn.moved + hexes : 0;
  thisTurn.charging = chargesBy(unit, target, command);
  thisTurn.declared = target ? phase !== null : stays && thisTurn.declared;

  if (hexes > 0) disengage(play, unit, target ? [target.id, ...beside] : beside);
  play.events.push({ kind: 'marched', unit: moved, hexes, target });
  if (command.clear && unit.morale === 'routing') rally(play, { unit: unit.id });
}
