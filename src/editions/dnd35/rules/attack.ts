import type { Mutable } from '../../../core/amend';
import { amendThisTurn } from '../../../core/amend';
import { type Attack, type AttackKind, chooseWeapon, type Routine } from '../../../core/attack';
import { areAllies, isAfield, sideKey, unitOf } from '../../../core/battle';
import { isIn } from '../../../core/effects/effect';
import { dropEffects } from '../../../core/effects/lasting';
import { forbid } from '../../../core/play';
import { ridesOn } from '../../../core/powers/power';
import { refuse } from '../../../core/problem';
import { counted } from '../../../core/words';
import type { Battle35, Unit35 } from './battle';
import type { Covered, Modifiers } from './command';
import { burdenOf } from './conditions';
import { enlarged } from './enlarge';
import type { Play35 } from './event';
import { playedOf } from './kit';
import { isPartOfHit } from './riders';
import { isRegiment, squaresOf } from './unit';
import { isAutomatic, rangeOf } from './weapons';
import { does, is } from './wording';

// What every attack shares, whether a regiment or a lone creature makes it.

export const NO_MODIFIERS: Modifiers = {};

export interface Armed {
  readonly routine: Routine;
  readonly attack: Attack;
}

export function weaponOf(unit: Unit35, kind: AttackKind, name?: string): Armed {
  return (
    chooseWeapon(unit.base.routines, kind, name) ??
    refuse(
      `${does(unit, 'have', 'has')} no ${kind} attack${name ? ` called ${name}` : ''}. ` +
        'Add one in the Attacks column of the battle tab.',
    )
  );
}

export const isDazzled = (battle: Battle35, unit: Unit35): boolean =>
  battle.daylight && unit.base.lightSensitive;

const CHARGE_SQUARES = 2;
const NO_NAMES: readonly string[] = [];

/** An attack with the dice that effects and riders add to each hit, and those riders' names. */
function loaded(unit: Unit35, attack: Attack): { attack: Attack; riders: readonly string[] } {
  const { extra } = burdenOf(unit);
  if (extra.length + playedOf(unit).length === 0) return { attack, riders: NO_NAMES };
  const hasCharged = !isRegiment(unit) && unit.thisTurn.moved >= CHARGE_SQUARES;
  const riders = playedOf(unit).filter(
    (it) => isPartOfHit(it) && ridesOn(it, attack.name) && (hasCharged || !it.does.charges),
  );
  const more = [...extra, ...riders.flatMap(({ damage = [] }) => damage)];
  return {
    attack: more.length > 0 ? { ...attack, damage: [...attack.damage, ...more] } : attack,
    riders: riders.map(({ name }) => name),
  };
}

/** An attack's bonus and damage after size, effects, daylight and one-off modifiers. */
export function wield(battle: Battle35, unit: Unit35, listed: Attack, modifiers: Modifiers) {
  const sized = isIn(unit, 'enlarged')
    ? enlarged(listed, unit.base.strength, rangeOf(listed)?.thrown ?? false)
    : listed;
  const { attack, riders } = loaded(unit, sized);
  const burden = burdenOf(unit);
  const printed =
    attack.bonus ??
    (isAutomatic(attack) && !isRegiment(unit) ? 0 : null) ??
    refuse(
      `${does(unit, 'have', 'has')} no attack bonus for ${attack.name}. ` +
        'Add it in the Attacks column of the battle tab.',
    );
  return {
    attack,
    riders,
    bonus: printed + burden.attack + (modifiers.attack ?? 0) - Number(isDazzled(battle, unit)),
    extraDamage: burden.damage + (modifiers.damage ?? 0),
  };
}

const absence = (unit: Unit35): string =>
  unit.hp > 0 ? `${does(unit, 'have', 'has')} withdrawn` : `${is(unit)} out of the fight`;

/** The acting unit, if it is able to act. */
export function actorOf(play: Play35, id: string): Unit35 {
  const unit = unitOf(play.battle, id);
  if (!isAfield(unit)) refuse(`${absence(unit)}. Choose another unit.`);
  const { idledBy } = burdenOf(unit);
  if (idledBy) forbid(play, 'A16', `${is(unit)} ${idledBy} and cannot act.`);
  return unit;
}

export function regimentOf(play: Play35, id: string): Unit35 {
  const unit = actorOf(play, id);
  if (!isRegiment(unit)) refuse(`${unit.name} is not a regiment, and attacks with a d20 roll.`);
  return unit;
}

/** A dying PC can still be hit. */
export function targetOf(battle: Battle35, id: string): Unit35 {
  if (id === '') refuse('Choose a target.');
  const unit = unitOf(battle, id);
  const dying = unit.role === 'pc' && !unit.withdrawn;
  if (!isAfield(unit) && !dying) refuse(`${absence(unit)}. Choose another target.`);
  return unit;
}

export function enemyOf(play: Play35, attacker: Unit35, id: string, rule: string): Unit35 {
  if (id === attacker.id) refuse('A unit cannot attack itself. Choose another target.');
  const target = targetOf(play.battle, id);
  if (areAllies(attacker, target)) {
    forbid(play, rule, `${attacker.name} and ${target.name} are on the same side.`);
  }
  return target;
}

export function requireDistinct(targets: readonly { readonly id: string }[]): void {
  if (targets.length > 1 && new Set(targets.map(({ id }) => id)).size < targets.length) {
    refuse('The same target is listed twice. List each target once.');
  }
}

export function requireTargets(targets: readonly { readonly id: string }[]): void {
  if (targets.length === 0) refuse('Choose a target.');
  requireDistinct(targets);
}

/** A dying PC still lies on a square. */
export function checkRoom(play: Play35, rule: string, unit: Unit35, squares: number): void {
  const room = Math.max(1, squaresOf(unit));
  if (squares > room)
    forbid(play, rule, `${does(unit, 'cover')} only ${counted(room, 'square')}, not ${squares}.`);
}

/**
 * The most squares listed for any one side. Enemies in a melee stand on the same squares, but
 * allies do not. A map has counted its own squares, so only typed ones are added up.
 */
export function squaresOfOneSide(battle: Battle35, targets: readonly Covered[]): number {
  if (targets.length < 2 || battle.map) return 0;
  const sides = new Map<string, number>();
  for (const { id, squares } of targets) {
    const side = sideKey(targetOf(battle, id).side);
    sides.set(side, (sides.get(side) ?? 0) + squares);
  }
  return Math.max(...sides.values());
}

export function reveal(play: Play35, unit: Unit35): void {
  if (isIn(unit, 'until it attacks'))
    dropEffects(play, unit, ({ states }) => states?.includes('until it attacks') ?? false);
}

/** C2: notes an amended unit's action. Before the first round there are no turns to spend. */
export function spend(play: Play35, unit: Mutable<Unit35>, on: 'attacked' | 'cast'): void {
  if (play.battle.round > 0) amendThisTurn(play, unit)[on] = true;
  if (on === 'attacked') reveal(play, unit);
}
