import { amend } from '../../../core/amend';
import { endConcentration } from '../../../core/effects/lasting';
import { remark } from '../../../core/play';
import { spentBy, timesSpent, withSpent } from '../../../core/powers/uses';
import { enlistFrom } from '../../../core/turns';
import type { Play5e, Unit5e } from './battle';
import { defenderOf, statesOf } from './conditions';
import { countsUnits } from './damage';
import { isImmuneTo } from './kit';
import { loneFrom } from './muster';
import { fullHp, hpOfUnits, isInRanks, routLine, unitsAt, unitsLeft } from './strength';
import { does } from './wording';

/** B23 */
export const isFearless = (unit: Unit5e, hp = unit.hp): boolean =>
  isImmuneTo(defenderOf(unit, hp), 'frightened');

/** B13: whether an enemy that brings the unit to these hit points forces a rout test. */
export function forcesTest(unit: Unit5e, hp: number): boolean {
  if (hp <= 0 || unit.lone || unit.morale === 'routing') return false;
  const units = unitsAt(unit, hp);
  return units <= routLine(unit) && units < unitsLeft(unit) && !isFearless(unit, hp);
}

/** Leaves the unit at these hit points, and flags a rout test if one is due. */
export function wound(play: Play5e, unit: Unit5e, hp: number, byEnemy: boolean): Unit5e {
  if (hp === unit.hp) return unit;
  const wounded = amend(play, unit);
  wounded.hp = hp;
  if (hp <= 0) wounded.morale = 'steady';
  if (byEnemy && forcesTest(unit, hp)) wounded.morale = 'test due';
  return wounded;
}

const hasSurvivors = (unit: Unit5e): boolean => unit.hp <= 0 && unit.leaders.some(isInRanks);

/** A fall ends the unit's spells. B18: gives each of its leaders and PCs a row of their own, and returns the first. */
export function releaseSurvivors(play: Play5e, regiment: Unit5e): Unit5e | undefined {
  if (regiment.hp <= 0) endConcentration(play, regiment.id);
  if (!hasSurvivors(regiment)) return undefined;
  const { id, side, initiative, hidden, withdrawn, place, engaged, leaders } = regiment;
  amend(play, regiment).leaders = leaders.map((leader) =>
    isInRanks(leader) ? { ...leader, alone: true } : leader,
  );
  const survivors = leaders.filter(isInRanks).map((leader) =>
    enlistFrom(play, regiment, {
      ...loneFrom(leader, side),
      origin: id,
      initiative,
      hidden,
      withdrawn,
      place,
      engaged,
      spent: spentBy(regiment.spent, leader.creature.name),
    }),
  );
  play.events.push({
    kind: 'leftAlone',
    parent: id,
    ids: survivors.map((unit) => unit.id),
    names: survivors.map((unit) => unit.name),
  });
  return survivors[0];
}

/** It is tallied with what is spent, since the same rest restores both. */
const WITHERED = 'max hp lost';

const maxHpOf = (unit: Unit5e): number =>
  Math.max(0, fullHp(unit) - timesSpent(unit.spent, WITHERED));

/** Takes damage that has been dealt off a lone creature's hit point maximum too. */
export function wither(play: Play5e, unit: Unit5e, amount: number): void {
  if (amount <= 0 || !unit.lone || unit.object) return;
  const withered = amend(play, unit);
  withered.spent = withSpent(unit.spent, WITHERED, timesSpent(unit.spent, WITHERED) + amount);
  remark(play, `The hit point maximum of ${unit.name} falls by ${amount}.`);
}

/** The reverse of damage, up to `most` hit points. `cause` names a trait or a power. */
export function restore(
  play: Play5e,
  before: Unit5e,
  amount: number,
  cause = '',
  most = fullHp(before),
): void {
  const bar = cause ? statesOf(before).find(({ state }) => state === 'no healing') : undefined;
  if (bar) {
    remark(play, () => `${does(before, 'regain')} nothing (${bar.name}).`);
    return;
  }
  const inUnits = countsUnits(before, play.battle.settings.everyCreature);
  const raised = inUnits ? hpOfUnits(before, unitsLeft(before) + amount) : before.hp + amount;
  const hp = Math.max(before.hp, Math.min(most, maxHpOf(before), raised));
  const relieved = before.morale === 'test due' && unitsAt(before, hp) > routLine(before);
  const after = amend(play, before);
  after.hp = hp;
  if (relieved) after.morale = 'steady';
  play.events.push({ kind: 'healed', before, after, inUnits, cause });
}
