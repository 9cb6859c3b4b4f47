import { amend, amendThisTurn } from '../../../core/amend';
import { areAllies, findUnit, isAfield, unitOf } from '../../../core/battle';
import { endConcentration } from '../../../core/effects/lasting';
import { forbid, remark } from '../../../core/play';
import { refuse } from '../../../core/problem';
import type { Battle5e, Play5e, Unit5e } from './battle';
import type { CommandOf, Edge } from './command';
import { edgeOf, namesOf } from './conditions';
import { hasClosedWith, inContact } from './nearness';
import { checkActive } from './permission';
import { leaderAt } from './plan';
import { abilityModifier, type Profile } from './profile';
import { rollCheck } from './rolls';
import { braveryOf } from './saves';
import { frontOf, isInRanks, livingTroops } from './strength';

/** In hexes: how far a leader inspires (B14), and how near an enemy stops a rally (B13). */
export const LEADER_RANGE = 4;
export const RALLY_RANGE = 2;

export interface RoutPlan {
  readonly adjacent: number;
  readonly dc: number;
  /** Whose Charisma is used. */
  readonly leader: Profile;
  readonly modifier: number;
  readonly edge: Edge | undefined;
  /** The traits that bear on it. */
  readonly notes: readonly string[];
}

/** The living designated leaders that a unit holds, or is. */
export function leadersOf(unit: Unit5e): Profile[] {
  if (!isAfield(unit)) return [];
  if (unit.lone) return unit.lone.leads ? [unit.troops[0].creature] : [];
  return unit.leaders
    .filter((leader) => leader.leads && isInRanks(leader))
    .map(({ creature }) => creature);
}

export const testsDue = ({ units }: Battle5e): Unit5e[] =>
  units.filter((unit) => unit.morale === 'test due' && isAfield(unit));

/** The enemies that a unit has closed with, or that have closed with it, and not left since. */
export const foesOf = ({ units }: Battle5e, unit: Unit5e): Unit5e[] =>
  units.filter((other) => inContact(unit, other) && isAfield(other) && !areAllies(unit, other));

export { inContact };

export const charismaOf = (creature: Profile): number => abilityModifier(creature, 'cha');

/** B14. Of equally intelligent members, the most charismatic. */
function cleverestOf(unit: Unit5e): Profile {
  if (unit.troops.length + unit.leaders.length === 1) return unit.troops[0].creature;
  const wits = ({ abilities }: Profile) => abilities.int ?? 10;
  const members = [...livingTroops(unit), ...unit.leaders.filter(isInRanks)];
  const ranked = members
    .map(({ creature }) => creature)
    .sort((a, b) => wits(b) - wits(a) || charismaOf(b) - charismaOf(a));
  return ranked[0] ?? unit.troops[0].creature;
}

export function bestLeader(unit: Unit5e, nearby: readonly Unit5e[] = []): Profile {
  let best = cleverestOf(unit);
  for (const ally of [unit, ...nearby]) {
    if (!areAllies(unit, ally)) continue;
    for (const leader of leadersOf(ally)) if (charismaOf(leader) > charismaOf(best)) best = leader;
  }
  return best;
}

export function planRoutTest(battle: Battle5e, command: CommandOf<'routTest'>): RoutPlan {
  const unit = unitOf(battle, command.unit);
  const adjacent = command.adjacent ?? foesOf(battle, unit).filter(({ lone }) => !lone).length;
  const leader = bestLeader(
    unit,
    command.nearby?.flatMap((id) => findUnit(battle, id) ?? []),
  );
  const modifier = charismaOf(leader) + (command.modifier ?? 0);
  const { creature } = frontOf(unit);
  const dc = 10 + adjacent;
  if (creature.traits.length === 0)
    return { adjacent, dc, leader, modifier, edge: command.edge, notes: [] };
  // B23
  const sways = [{ edge: command.edge, name: '' }, ...braveryOf(creature, 'cha', ['frightened'])];
  return { adjacent, dc, leader, modifier, edge: edgeOf(sways), notes: namesOf(sways) };
}

export function testRout(play: Play5e, command: CommandOf<'routTest'>): void {
  const unit = unitOf(play.battle, command.unit);
  checkActive(unit);
  if (unit.morale !== 'test due') forbid(play, 'B13', `No rout test is due for ${unit.name}.`);
  const plan = planRoutTest(play.battle, command);
  const roll = { purpose: 'rout test', by: unit } as const;
  const check = rollCheck(play.dice, roll, plan.modifier, plan.dc, plan.edge);
  amend(play, unit).morale = check.passed ? 'steady' : 'routing';
  play.events.push({ kind: 'routTested', unit, plan, check });
  if (!check.passed) endConcentration(play, unit.id);
}

export function rally(play: Play5e, command: Omit<CommandOf<'rally'>, 'kind'>): void {
  const unit = unitOf(play.battle, command.unit);
  checkActive(unit);
  if (unit.morale !== 'routing') refuse(`${unit.name} need not rally: only a routing unit does.`);
  if (command.clear === false) {
    forbid(play, 'B13', `${unit.name} cannot rally with an enemy within ${RALLY_RANGE} hexes.`);
  }
  disengage(play, unit, []);
  const rallied = amend(play, unit);
  rallied.morale = 'steady';
  rallied.engaged = null;
  play.events.push({ kind: 'rallied', unit });
}

/** Breaks contact between a unit that has moved off and those that had closed with it. */
export function disengage(play: Play5e, unit: Unit5e, stillBeside: readonly string[]): void {
  for (const other of play.battle.units) {
    if (!hasClosedWith(other, unit) || stillBeside.includes(other.id)) continue;
    const left = amend(play, other);
    left.engaged = null;
    const thisTurn = amendThisTurn(play, left);
    thisTurn.charging = thisTurn.declared = false;
  }
}

/** B14: a leader falls when the DM says. */
export function fellLeader(play: Play5e, command: CommandOf<'leaderFalls'>): void {
  const unit = unitOf(play.battle, command.unit);
  const { creature } = leaderAt(unit, command.leader);
  amend(play, unit).leaders = unit.leaders.map((leader, i) =>
    i === command.leader ? { ...leader, hp: 0 } : leader,
  );

  remark(play, `${creature.name} falls in the ranks of ${unit.name}.`);
}
