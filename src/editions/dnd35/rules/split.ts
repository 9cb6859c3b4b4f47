import { amend } from '../../../core/amend';
import { areAllies, isAfield, type Point, unitOf } from '../../../core/battle';
import type { Effect } from '../../../core/effects/effect';
import { effectsWith } from '../../../core/effects/effect';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { absorb } from '../../../core/merge';
import { forbid, remark } from '../../../core/play';
import { spentByEither } from '../../../core/powers/uses';
import { refuse } from '../../../core/problem';
import { enlistFrom } from '../../../core/turns';
import { counted, grouped } from '../../../core/words';
import type { Unit35 } from './battle';
import type { CommandOf } from './command';
import type { Play35 } from './event';
import { breakUpIfDue } from './losses';
import { BLOCK_MEMBERS } from './regiment';
import { aliveOf, blockHpOf, factorOf, isHelpless, isRegiment, sizeOf } from './unit';
import { does, is } from './wording';

/** A16: full blocks leave under an effect. Wounds and extra members stay behind. */
export function splitOff(
  play: Play35,
  parent: Unit35,
  blocks: number,
  effect: Effect,
  at: readonly Point[],
): void {
  const members = blocks * BLOCK_MEMBERS;
  const hp = blocks * blockHpOf(parent);
  const rest = amend(play, parent);
  rest.members -= members;
  rest.hp -= hp;
  const part = enlistFrom(play, parent, {
    ...parent,
    effects: effectsWith(parent, effect),
    members,
    hp,
    tempHp: 0,
    dealt: 0,
    contacts: [],
    origin: parent.origin ?? parent.id,
  });
  play.events.push({ kind: 'split', parent, parts: [part], at });
  breakUpIfDue(play, rest);
}

export const takesRecruits = (unit: Unit35): boolean => isRegiment(unit) && isAfield(unit);

/** Whether two units are regiments of the same creature on the same side (A18). */
export const canMerge = (a: Unit35, b: Unit35): boolean =>
  a.id !== b.id &&
  [a, b].every(takesRecruits) &&
  areAllies(a, b) &&
  a.base.creature === b.base.creature &&
  a.base.hp === b.base.hp &&
  a.base.size === b.base.size;

function requireRoom(members: number): void {
  if (members > MAX_BATTLE_MEMBERS) {
    refuse(`A regiment in battle has at most ${grouped(MAX_BATTLE_MEMBERS)} members.`);
  }
}

const strengthOf = (unit: Unit35): string =>
  `${grouped(aliveOf(unit))} strong, ${grouped(unit.hp)} hp, Factor ${factorOf(unit)}`;

export function recruit(play: Play35, { unit: id, members }: CommandOf<'recruit'>): void {
  const was = unitOf(play.battle, id);
  if (!takesRecruits(was)) refuse('Only a regiment that is on the field can take recruits.');
  requireRoom(was.members + members);
  const unit = amend(play, was);
  unit.members += members;
  unit.hp += members * unit.base.hp;
  remark(play, `${does(unit, 'take')} ${counted(members, 'recruit')}: ${strengthOf(unit)}.`);
}

export function merge(play: Play35, command: CommandOf<'merge'>): void {
  const [a, b] = [unitOf(play.battle, command.unit), unitOf(play.battle, command.other)];
  if (!canMerge(a, b)) {
    refuse('Only two standing regiments of the same creature, on the same side, can merge.');
  }
  if (isHelpless(a) !== isHelpless(b)) {
    forbid(play, 'A16', `${is(isHelpless(a) ? a : b)} unable to move. End that effect first.`);
  }
  if (sizeOf(a) !== sizeOf(b)) forbid(play, 'A18', 'A regiment cannot hold two sizes of creature.');
  requireRoom(a.members + b.members);
  // A part goes back into the row that it came from.
  const [kept, gone] = a.origin === b.id ? [b, a] : [a, b];
  const merged = amend(play, kept);
  merged.members += gone.members;
  merged.tempHp += gone.tempHp;
  merged.spent = spentByEither(kept.spent, gone.spent);
  absorb(play, kept, gone);
  remark(
    play,
    `${is(gone)} merged into ${kept.name}: ${strengthOf(unitOf(play.battle, kept.id))}.`,
  );
}
