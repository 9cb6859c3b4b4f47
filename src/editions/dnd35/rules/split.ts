import { amend, amendBattle, amendEach, amendThisTurn, dismiss } from '../../../core/amend';
import { areAllies, isAfield, type Point, unitOf } from '../../../core/battle';
import type { Effect } from '../../../core/effects/effect';
import { effectsWith, isCalled } from '../../../core/effects/effect';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { forbid, remark } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { enlistFrom, noteTurns } from '../../../core/turns';
import { grouped } from '../../../core/words';
import type { Unit35 } from './battle';
import type { CommandOf } from './command';
import type { Play35 } from './event';
import { breakUpIfDue } from './losses';
import { BLOCK_MEMBERS } from './regiment';
import { aliveOf, blockHpOf, factorOf, isHelpless, isRegiment, sizeOf } from './unit';
import { is } from './wording';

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

/** Whether two units are regiments of the same creature on the same side (A18). */
export const canMerge = (a: Unit35, b: Unit35): boolean =>
  a.id !== b.id &&
  [a, b].every((unit) => isRegiment(unit) && isAfield(unit)) &&
  areAllies(a, b) &&
  a.base.creature === b.base.creature &&
  a.base.hp === b.base.hp &&
  a.base.size === b.base.size;

/** A17: only an effect on both parts reaches every member, and for the shorter time. */
const sharedEffects = (a: Unit35, b: Unit35): Effect[] =>
  a.effects.flatMap((effect) => {
    const twin = b.effects.find((other) => isCalled(other, effect.name));
    if (!twin) return [];
    return [(twin.rounds ?? Infinity) < (effect.rounds ?? Infinity) ? twin : effect];
  });

export function merge(play: Play35, command: CommandOf<'merge'>): void {
  const [a, b] = [unitOf(play.battle, command.unit), unitOf(play.battle, command.other)];
  if (!canMerge(a, b)) {
    refuse('Only two standing regiments of the same creature, on the same side, can merge.');
  }
  if (isHelpless(a) !== isHelpless(b)) {
    forbid(play, 'A16', `${is(isHelpless(a) ? a : b)} unable to move. End that effect first.`);
  }
  if (sizeOf(a) !== sizeOf(b)) forbid(play, 'A18', 'A regiment cannot hold two sizes of creature.');
  const members = a.members + b.members;
  if (members > MAX_BATTLE_MEMBERS) {
    refuse(`A regiment in battle has at most ${grouped(MAX_BATTLE_MEMBERS)} members.`);
  }
  // A part goes back into the row that it came from.
  const [kept, gone] = a.origin === b.id ? [b, a] : [a, b];
  const merged = amend(play, kept);
  merged.members = members;
  merged.hp += gone.hp;
  merged.tempHp += gone.tempHp;
  merged.dealt += gone.dealt;
  merged.effects = sharedEffects(kept, gone);
  // C2: what either part has done, the whole has.
  const done = amendThisTurn(play, merged);
  done.moved = Math.max(done.moved, gone.thisTurn.moved);
  done.attacked ||= gone.thisTurn.attacked;
  done.cast ||= gone.thisTurn.cast;
  dismiss(play, gone.id);
  amendEach(
    play,
    ({ origin }) => origin === gone.id,
    (part) => {
      part.origin = kept.origin ?? kept.id;
    },
  );
  if (play.battle.turn === gone.id && gone.initiative === kept.initiative) {
    amendBattle(play).turn = kept.id;
    noteTurns(play, [kept.id]);
  }
  const strength = `${grouped(aliveOf(merged))} strong, ${grouped(merged.hp)} hp`;
  remark(play, `${is(gone)} merged into ${kept.name}: ${strength}, Factor ${factorOf(merged)}.`);
}
