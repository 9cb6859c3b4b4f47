import { isIn } from '../../../core/effects/effect';
import { remark } from '../../../core/play';
import type { WithVantage } from '../../../core/vantage';
import { checkVantage, isSo } from '../../../core/vantage';
import { signed } from '../../../core/words';
import type { Unit35 } from './battle';
import type { Modifiers } from './command';
import type { Play35 } from './event';
import { traitThat } from './kit';
import { does } from './wording';

/** T1 */
export const COVER = { ac: 4, ref: 2 } as const;
/** T2 */
export const HIGH_GROUND = 1;

/** A25 */
const PRONE = 4;

interface Attacking extends WithVantage {
  readonly attacker: Unit35;
  readonly modifiers: Modifiers;
}

/** What an elemental's mastery adds to attack and damage, which is told. */
function masteryOf(play: Play35, attacker: Unit35, target: Unit35): number {
  const [own, theirs] = [traitThat(attacker, 'masters'), traitThat(target, 'masters')];
  const earth = own?.does.masters === 'earth' ? (target.aloft ? -4 : 1) : 0;
  const air = theirs?.does.masters === 'air' && attacker.aloft ? -1 : 0;
  if (earth) remark(play, () => `${own?.name} (${signed(earth)}).`);
  if (air) remark(play, () => `${theirs?.name} (${air}).`);
  return earth + air;
}

/** An attack's modifiers with those of the ground added, each of which is told. */
export function onTheGround(
  play: Play35,
  attack: Attacking,
  target: Unit35,
  melee: boolean,
): Modifiers {
  const { attacker, modifiers } = attack;
  checkVantage(play, attack, target, melee ? attacker : undefined);
  const cover = isSo(attack, target, 'cover');
  const high = melee && isSo(attack, target, 'below');
  const lying = isIn(target, 'prone') ? (melee ? -PRONE : PRONE) : 0;
  const fallen = melee && isIn(attacker, 'prone') ? -PRONE : 0;
  const mastery = masteryOf(play, attacker, target);
  if (!cover && !high && !lying && !fallen && !mastery) return modifiers;
  if (cover) remark(play, () => `${does(target, 'have', 'has')} cover (+${COVER.ac} AC).`);
  if (high) remark(play, () => `${does(attacker, 'hold')} the high ground (+${HIGH_GROUND}).`);
  return {
    ...modifiers,
    ac: (modifiers.ac ?? 0) + (cover ? COVER.ac : 0) + lying,
    attack: (modifiers.attack ?? 0) + (high ? HIGH_GROUND : 0) + fallen + mastery,
    damage: (modifiers.damage ?? 0) + mastery,
  };
}
