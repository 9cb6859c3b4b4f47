// A regiment grows by taking recruits, or by merging with its like.

import { amend, amendEach, amendThisTurn } from '../../../core/amend';
import { areAllies, isAfield, unitOf } from '../../../core/battle';
import { endConcentration } from '../../../core/effects/lasting';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { absorb } from '../../../core/merge';
import { forbid, remark } from '../../../core/play';
import { spentByEither } from '../../../core/powers/uses';
import { refuse } from '../../../core/problem';
import { counted, grouped } from '../../../core/words';
import type { Play5e, Troop, Unit5e } from './battle';
import { costOf, MAX_LEADERS, unitCostOf } from './budget';
import type { CommandOf } from './command';
import { affordable, roundedToFive } from './cost';
import {
  frontOf,
  isInRanks,
  livingOf,
  routLine,
  startingUnits,
  unitHp,
  unitsLeft,
  withCounts,
} from './strength';
import { does } from './wording';

export const takesRecruits = (unit: Unit5e): boolean => !unit.lone && isAfield(unit);

/** The front kind dies first (B6), so like regiments also have the same kind in front by now. */
const makeUpOf = (unit: Unit5e): string =>
  JSON.stringify([
    unit.troops.map(({ creature: { name, hp, ac }, mount }) => [
      [name, hp, ac],
      mount && [mount.creature.name, mount.creature.hp, mount.riders, mount.fights],
    ]),
    unit.troops.indexOf(frontOf(unit)),
  ]);

export const canMerge = (a: Unit5e, b: Unit5e): boolean =>
  a.id !== b.id && [a, b].every(takesRecruits) && areAllies(a, b) && makeUpOf(a) === makeUpOf(b);

/** B2, B3: the living must fit the budget. */
function mostUnits(unit: Unit5e, hardCap: boolean): number {
  const front = frontOf(unit);
  const behind = unit.troops.filter((troop) => troop !== front);
  const paid = [
    ...behind.map((troop) => livingOf(unit, troop) * unitCostOf(troop)),
    ...unit.leaders.filter(isInRanks).map(({ creature }) => costOf(creature)),
  ].reduce((sum, cost) => sum + cost, 0);
  return roundedToFive(
    affordable(unitCostOf(front), paid) + unitsLeft(unit) - livingOf(unit, front),
    !hardCap && unit.troops.every(({ mount }) => mount),
  );
}

/** Checks a regiment that has grown, and words its strength. */
function strengthOf(play: Play5e, id: string): string {
  const unit = unitOf(play.battle, id);
  const [units, most] = [unitsLeft(unit), mostUnits(unit, play.battle.settings.hardCap)];
  if (startingUnits(unit) > MAX_BATTLE_MEMBERS) {
    refuse(`A regiment holds at most ${counted(MAX_BATTLE_MEMBERS, 'unit')}.`);
  }
  if (units > most) {
    const allowed = `at most ${counted(most, 'unit')}, not ${grouped(units)}`;
    forbid(play, 'B2', `The 1,000 hp budget allows ${unit.name} ${allowed}.`);
  }
  if (unit.morale === 'test due' && units > routLine(unit)) amend(play, unit).morale = 'steady';
  return `${grouped(units)} of ${counted(startingUnits(unit), 'unit')}`;
}

/** They are of the kind that is in front. */
export function recruit(play: Play5e, { unit: id, members }: CommandOf<'recruit'>): void {
  const was = unitOf(play.battle, id);
  if (!takesRecruits(was)) refuse('Only a regiment that is on the field can take recruits.');
  const front = frontOf(was);
  const unit = amend(play, was);
  unit.troops = withCounts(was, (troop) => troop.count + (troop === front ? members : 0));
  unit.hp += members * unitHp(front);
  remark(play, `${does(was, 'take')} ${counted(members, 'recruit')}: ${strengthOf(play, id)}.`);
}

export function merge(play: Play5e, command: CommandOf<'merge'>): void {
  const [kept, gone] = [unitOf(play.battle, command.unit), unitOf(play.battle, command.other)];
  if (!canMerge(kept, gone)) {
    refuse('Only two standing regiments of the same troops, on the same side, can merge.');
  }
  const shaken = [kept, gone].find(({ morale }) => morale !== 'steady');
  if (shaken) forbid(play, 'B13', `${shaken.name} must hold firm or rally before merging.`);
  if (kept.leaders.length + gone.leaders.length > MAX_LEADERS) {
    refuse(`A regiment holds at most ${MAX_LEADERS} leaders and PCs.`);
  }
  endConcentration(play, gone.id);
  amendEach(
    play,
    ({ engaged }) => engaged === gone.id,
    (enemy) => {
      enemy.engaged = kept.id;
    },
  );
  const merged = amend(play, kept);
  const theirs = (troop: Troop) => gone.troops[kept.troops.indexOf(troop)]?.count ?? 0;
  merged.troops = withCounts(kept, (troop) => troop.count + theirs(troop));
  merged.leaders = [...kept.leaders, ...gone.leaders];
  merged.spent = spentByEither(kept.spent, gone.spent);
  amendThisTurn(play, merged).separate = [
    ...kept.thisTurn.separate,
    ...gone.thisTurn.separate.map((place) => place + kept.leaders.length),
  ];
  absorb(play, kept, unitOf(play.battle, gone.id));
  remark(play, `${does(gone, 'merge')} into ${kept.name}: ${strengthOf(play, kept.id)}.`);
}
