import { amend } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { enlistFrom } from '../../../core/turns';
import type { Play5e, Unit5e } from './battle';
import type { CommandOf } from './command';
import { countsUnits, hpAfter, isDoubled } from './damage';
import { loneFrom } from './muster';
import { fullHp, hpOfUnits, isInRanks, routLine, unitsAt, unitsLeft } from './strength';

/** B13: whether an enemy that brings the unit to these hit points forces a rout test. */
export function forcesTest(unit: Unit5e, hp: number): boolean {
  if (hp <= 0 || unit.lone || unit.morale === 'routing') return false;
  const units = unitsAt(unit, hp);
  return units <= routLine(unit) && units < unitsLeft(unit);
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

/** B18: gives each leader and PC of a fallen regiment a row of their own, and returns the first. */
export function releaseSurvivors(play: Play5e, regiment: Unit5e): Unit5e | undefined {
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

export function damage(play: Play5e, { unit, amount }: CommandOf<'damage'>): void {
  const before = unitOf(play.battle, unit);
  const inUnits = countsUnits(before, play.battle.settings.everyCreature);
  const doubled = isDoubled(before, false);
  const taken = doubled ? 2 * amount : amount;
  const after = wound(play, before, hpAfter(before, before.hp, taken, inUnits), true);
  play.events.push({ kind: 'damaged', before, after, damage: taken, doubled, inUnits });
  releaseSurvivors(play, after);
}

/** The reverse of damage, up to full strength. */
export function heal(play: Play5e, { unit, amount }: CommandOf<'heal'>): void {
  const before = unitOf(play.battle, unit);
  const inUnits = countsUnits(before, play.battle.settings.everyCreature);
  const raised = inUnits ? hpOfUnits(before, unitsLeft(before) + amount) : before.hp + amount;
  const hp = Math.max(before.hp, Math.min(fullHp(before), raised));
  const relieved = before.morale === 'test due' && unitsAt(before, hp) > routLine(before);
  const after = amend(play, before);
  after.hp = hp;
  if (relieved) after.morale = 'steady';
  play.events.push({ kind: 'healed', before, after, inUnits });
}
