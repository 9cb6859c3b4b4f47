import { amend, dismiss } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { isIn } from '../../../core/effects/effect';
import { MAX_UNITS } from '../../../core/limits';
import { remark } from '../../../core/play';
import { timesSpent, withSpent } from '../../../core/powers/uses';
import { refuse } from '../../../core/problem';
import { enlistFrom } from '../../../core/turns';
import { beside, grouped, listed } from '../../../core/words';
import type { Unit35 } from './battle';
import { isWoken } from './conditions';
import type { Play35 } from './event';
import { traitThat } from './kit';
import { breaksUpAt, startingFactor } from './regiment';
import {
  blockHpOf,
  factorOf,
  fullHpOf,
  isDisabled,
  isRegiment,
  PC_DEAD_AT,
  survivorsOf,
} from './unit';
import { does, shortName } from './wording';

export const leastHpOf = (unit: Unit35): number => (unit.role === 'pc' ? PC_DEAD_AT : 0);

/** Plain damage has no attack to announce it, and temporary hit points do not stop a death. */
export type Cause = 'attack' | 'plain' | 'death';

/** The damage past its last hit point that a ferocious creature can still take. */
export function reserveOf(unit: Unit35): number {
  const trait = unit.role === 'lone' && unit.hp > 0 && traitThat(unit, 'endures');
  return trait ? Math.max(0, (trait.amount ?? 0) - timesSpent(unit.spent, trait.name)) : 0;
}

/** Takes damage, temporary hit points first. Gives what the unit really lost. */
export function wound(
  play: Play35,
  before: Unit35,
  amount: number,
  cause: Cause = 'attack',
): number {
  const plain = cause === 'plain';
  if (amount === 0 && !plain) return 0;
  const absorbed = cause === 'death' ? 0 : Math.min(before.tempHp, amount);
  const past = amount - absorbed - before.hp + 1;
  const endures =
    past > 0 && cause !== 'death' && past <= reserveOf(before) && traitThat(before, 'endures');
  const hp = endures ? 1 : Math.min(before.hp, Math.max(leastHpOf(before), 1 - past));
  const wakes = amount > 0 && before.effects.some(isWoken);
  const after = amend(play, before);
  after.hp = hp;
  after.tempHp -= absorbed;
  if (wakes) after.effects = before.effects.filter((effect) => !isWoken(effect));
  if (endures)
    after.spent = withSpent(
      after.spent,
      endures.name,
      timesSpent(after.spent, endures.name) + past,
    );
  play.events.push({ kind: 'wounded', before, after, amount, plain });
  if (endures) remark(play, `${endures.name} keeps it fighting.`);
  breakUpIfDue(play, after);
  return absorbed + before.hp - hp;
}

/** A disabled PC who attacks or casts opens the wound. */
export function exert(play: Play35, actor: Unit35): void {
  if (isDisabled(actor)) wound(play, unitOf(play.battle, actor.id), 1, 'plain');
}

/** The unit that plain damage or healing is for. On a regiment that has broken up, it would vanish. */
export function patientOf({ battle }: Play35, id: string): Unit35 {
  const unit = unitOf(battle, id);
  const left = unit.hp > 0 ? [] : survivorsOf(battle, unit).filter(({ hp }) => hp > 0);
  if (left.length === 0) return unit;
  return refuse(
    `${does(unit, 'have', 'has')} broken up. Give it to ${listed(
      left.map(({ name }) => name),
      'or',
    )}.`,
  );
}

/** A regiment that is given hit points after its break-up takes its survivors back among them. */
export function reformIfRevived(play: Play35, unit: Unit35): void {
  const survivors = unit.hp > 0 && isRegiment(unit) ? survivorsOf(play.battle, unit) : [];
  if (survivors.length === 0) return;
  for (const { id, dealt } of survivors) {
    amend(play, unit).dealt += dealt;
    dismiss(play, id);
  }
  remark(
    play,
    `${does(unit, 'form')} up again, with ${listed(survivors.map(({ name }) => name))}.`,
  );
}

/** A18: the top of the current block. Lost blocks stay lost. */
export function healingCapOf(unit: Unit35): number {
  if (isIn(unit, 'no healing')) return unit.hp;
  if (!isRegiment(unit))
    return unit.role === 'pc' && unit.hp <= PC_DEAD_AT ? unit.hp : unit.base.hp;
  const factor = factorOf(unit);
  return factor === startingFactor(unit.members) ? fullHpOf(unit) : factor * blockHpOf(unit);
}

export function heal(play: Play35, before: Unit35, amount: number, by?: string): void {
  const hp = Math.max(before.hp, Math.min(healingCapOf(before), before.hp + amount));
  const after = amend(play, before);
  after.hp = hp;
  play.events.push({ kind: 'healed', before, after, amount, plain: true, by });
}

export function setHp(play: Play35, unit: Unit35, hp: number): void {
  const [least, most] = [leastHpOf(unit), fullHpOf(unit)];
  if (hp < least || hp > most) {
    refuse(`${unit.name} can have ${least} to ${grouped(most)} hp. Give more as temporary hp.`);
  }
  const after = amend(play, unit);
  after.hp = hp;
  remark(play, `${beside(unit.name, grouped(unit.hp), ' from ')} → ${grouped(hp)}, set by the DM.`);
  reformIfRevived(play, after);
  breakUpIfDue(play, after);
}

export function setTempHp(play: Play35, unit: Unit35, tempHp: number): void {
  amend(play, unit).tempHp = tempHp;
  remark(play, `${does(unit, 'have', 'has')} ${tempHp ? grouped(tempHp) : 'no'} temporary hp.`);
}

/** A5. The regiment's row stays, at 0 hp, for the report and a rematch. */
export function breakUpIfDue(play: Play35, parent: Unit35): void {
  const { hp, base } = parent;
  if (hp <= 0 || !breaksUpAt(base.hp, hp) || !isRegiment(parent)) return;
  const shares = hp > base.hp ? [base.hp, hp - base.hp] : [hp];
  // In a full battle the last block fights on until there is room for its survivors.
  if (play.battle.units.length + shares.length > MAX_UNITS) return;
  Object.assign(amend(play, parent), { hp: 0, tempHp: 0, effects: [], contacts: [] });
  const parts = shares.map((share, index) =>
    enlistFrom(play, parent, {
      ...parent,
      name: shortName(base.creature),
      role: 'lone',
      members: 1,
      hp: share,
      tempHp: index === 0 ? parent.tempHp : 0,
      dealt: 0,
      contacts: [],
      origin: parent.id,
    }),
  );
  play.events.push({ kind: 'brokeUp', parent, parts, at: [] });
}
