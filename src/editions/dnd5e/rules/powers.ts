// The powers in a unit's row.

import { amend } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { isCalled } from '../../../core/effects/effect';
import { memoBy } from '../../../core/memo';
import { remark } from '../../../core/play';
import { parsePowers } from '../../../core/powers/notation';
import { hasOutcome, MAX_POWERS, type Power } from '../../../core/powers/power';
import { powersIn } from '../../../core/powers/spells';
import { handlingOfPower } from '../../../core/powers/traits';
import { type Usable, waysToUse, withPower } from '../../../core/powers/uses';
import { refuse } from '../../../core/problem';
import { listed } from '../../../core/words';
import type { Play5e, Unit5e } from './battle';
import type { CommandOf } from './command';
import type { Profile } from './profile';
import { spellDcOfOne } from './spellcraft';
import { SPELLS_5E } from './spells';
import { frontOf, isInRanks, livingTroops } from './strength';

export interface Way extends Usable {
  readonly user: Profile;
  /** A leader or PC in the ranks, who is one creature and not the regiment. */
  readonly isLeader: boolean;
  /** It was cast earlier and still lasts. */
  readonly isRepeat: boolean;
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

const isBreath = ({ name, recharge }: Power): boolean =>
  recharge !== undefined && /breath$/i.test(name);

/** The name of the effect that shows a spell to be lasting, and the slot that it was cast from. */
export const lastingName = ({ power, slot }: Usable): string =>
  slot ? `Casting ${power.name} at level ${slot}` : `Casting ${power.name}`;

function waysFor(unit: Unit5e, user: Profile, isLeader: boolean): Way[] {
  if (user.powers.length === 0) return [];
  const owner = user === unit.troops[0].creature && !isLeader ? '' : user.name;
  const powers = powersOf(user);
  // A dragon's two breaths have one recharge.
  const isShared = (power: Power) => isBreath(power) && powers.filter(isBreath).length > 1;
  return powers.flatMap((power): Way | Way[] => {
    const ways = isShared(power)
      ? waysToUse({ ...power, name: 'Breath' }, unit.spent, owner).map((way) => ({ ...way, power }))
      : waysToUse(power, unit.spent, owner);
    const again =
      power.repeats &&
      ways.find((way) => unit.effects.some((effect) => isCalled(effect, lastingName(way))));
    return again
      ? { ...again, left: null, user, isLeader, isRepeat: true }
      : ways.map((way) => ({ ...way, user, isLeader, isRepeat: false }));
  });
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
  const creature = { ...user, powers: powers.reduce(withPower, [...user.powers]) };
  if (creature.powers.length > MAX_POWERS) refuse(`A creature has at most ${MAX_POWERS} powers.`);
  const taught = <T extends { readonly creature: Profile }>(it: T): T =>
    it.creature === user ? { ...it, creature } : it;
  const learner = amend(play, unit);
  const [front, rear] = learner.troops;
  learner.troops = rear ? [taught(front), taught(rear)] : [taught(front)];
  learner.leaders = learner.leaders.map(taught);
}

export function learn(play: Play5e, command: CommandOf<'learn'>): void {
  const unit = unitOf(play.battle, command.unit);
  const powers = parsePowers(command.powers);
  if (powers.length === 0) refuse('Type a spell or a power first.');
  teach(play, unit, powers);
  const unknown = powers.filter((power) => handlingOfPower(power, SPELLS_5E) !== 'played');
  const aside =
    unknown.length > 0
      ? ` With no figures, ${listed(unknown.map(({ name }) => name))} is only a reminder.`
      : '';
  remark(play, `Added to ${unit.name}: ${listed(powers.map(({ name }) => name))}.${aside}`);
}
