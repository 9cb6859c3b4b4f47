// The powers in a unit's row.

import { amend } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { memoBy } from '../../../core/memo';
import { lessonOf, type OpenWay, waysAmong, withPowers } from '../../../core/powers/kit';
import { hasOutcome, type Power } from '../../../core/powers/power';
import { powersIn } from '../../../core/powers/spells';
import { tallyOf, timesSpent } from '../../../core/powers/uses';
import type { Play5e, Unit5e } from './battle';
import type { CommandOf } from './command';
import { traitThat } from './kit';
import type { Profile } from './profile';
import { spellDcOfOne } from './spellcraft';
import { SPELLS_5E } from './spells';
import { frontOf, isInRanks, livingTroops } from './strength';
import { LEGENDARY_ACTIONS } from './traits';

export interface Way extends OpenWay {
  readonly user: Profile;
  /** A leader or PC in the ranks, who is one creature and not the regiment. */
  readonly isLeader: boolean;
}

/** With the DC and the to-hit of their heading, or else of the creature's own figures. */
const powersOf = memoBy(
  (creature: Profile) => creature,
  (creature) => {
    const dc = spellDcOfOne(creature);
    // The lowest level that has its proficiency.
    const casterLevel = Math.max(1, 4 * creature.proficiency - 7);
    return powersIn(creature.powers, SPELLS_5E, { dc, toHit: dc - 8, casterLevel }).filter(
      hasOutcome,
    );
  },
);

/** The tally of those spent since the creature's turn started. */
export const LEGENDARY = 'Legendary Actions';

/** A legendary power is limited by the actions left, as well as by any uses of its own. */
function usesLeft(unit: Unit5e, user: Profile, { power, owner, left }: OpenWay): number | null {
  if (!power.legendary) return left;
  const most = traitThat(user, 'allots')?.amount ?? LEGENDARY_ACTIONS;
  const spare = Math.max(0, most - timesSpent(unit.spent, tallyOf(LEGENDARY, owner)));
  return Math.min(left ?? Infinity, Math.floor(spare / power.legendary));
}

function waysFor(unit: Unit5e, user: Profile, isLeader: boolean): Way[] {
  if (user.powers.length === 0) return [];
  const owner = user === unit.troops[0].creature && !isLeader ? '' : user.name;
  return waysAmong(powersOf(user), unit, owner).map((way) => ({
    ...way,
    left: usesLeft(unit, user, way),
    user,
    isLeader,
  }));
}

export const waysOf5e = (unit: Unit5e): Way[] => [
  ...livingTroops(unit).flatMap(({ creature, mount }) => [
    ...waysFor(unit, creature, false),
    ...(mount?.fights ? waysFor(unit, mount.creature, false) : []),
  ]),
  ...unit.leaders.filter(isInRanks).flatMap(({ creature }) => waysFor(unit, creature, true)),
];

/** Whose a power is when the DM gives one to a unit: its troops', unless only a leader casts. */
export function learnerOf(unit: Unit5e): { user: Profile; isLeader: boolean } {
  const troop = livingTroops(unit).find(({ creature }) => creature.caster);
  const leader = troop ? undefined : unit.leaders.find((it) => isInRanks(it) && it.creature.caster);
  return { user: (troop ?? leader ?? frontOf(unit)).creature, isLeader: leader !== undefined };
}

export function teach(play: Play5e, unit: Unit5e, powers: readonly Power[]): void {
  const { user } = learnerOf(unit);
  const creature = { ...user, powers: withPowers(user.powers, powers) };
  const taught = <T extends { readonly creature: Profile }>(it: T): T =>
    it.creature === user ? { ...it, creature } : it;
  const learner = amend(play, unit);
  const [front, rear] = learner.troops;
  learner.troops = rear ? [taught(front), taught(rear)] : [taught(front)];
  learner.leaders = learner.leaders.map(taught);
}

export function learn(play: Play5e, command: CommandOf<'learn'>): void {
  const unit = unitOf(play.battle, command.unit);
  teach(play, unit, lessonOf(play, unit, command.powers, SPELLS_5E));
}
