// What the editions agree on about a creature's traits and powers in play.

import { amend } from '../amend';
import type { Attack } from '../attack';
import { areAllies, type Battle, type Unit } from '../battle';
import { type Affected, isCalled } from '../effects/effect';
import { byInitiative } from '../initiative';
import { type Play, remark } from '../play';
import { refuse } from '../problem';
import type { Size } from '../size';
import { nextInRound } from '../turns';
import { listed } from '../words';
import { parsePowers } from './notation';
import { hasOutcome, MAX_POWERS, type Power, type Trait } from './power';
import type { SpellTable } from './spells';
import { handlingOfPower, type TraitTable } from './traits';
import { type Spent, type Usable, waysToUse, withPower, withSpent } from './uses';

export interface Gifted extends Affected {
  readonly spent: readonly Spent[];
}

/** A trait that is played, with its usual terms filled in. A rider has no mechanics but its terms. */
export interface PlayedTrait<Does> extends Trait {
  readonly does: Partial<Does>;
}

export const playedIn = <Does>(table: TraitTable<Does>, traits: readonly Trait[]) =>
  traits.flatMap((trait): PlayedTrait<Does> | [] => {
    const rule = table.ruleOf(trait.name);
    if (!rule) return trait.on && hasOutcome(trait) ? { ...trait, does: {} } : [];
    return { ...table.filledIn(trait), name: trait.name.replace(/ ?[([].*/, ''), does: rule.does };
  });

const TYPES =
  /aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|outsider|plant|undead|vermin|\belf\b/;

/** Whether a power's `only` and `except` let it touch this creature. One of no known type is touched. */
export function isTouchedBy(
  { only = [], except = [] }: Trait,
  { type, size }: { readonly type: string; readonly size?: Size | null },
): boolean {
  if (size && except.includes(size.toLowerCase())) return false;
  const is = (word: string) => type.toLowerCase().includes(word.replace(/s$/, ''));
  const wanted = only.filter((word) => TYPES.test(word));
  return type === '' || (!except.some(is) && (wanted.length === 0 || wanted.some(is)));
}

/** Whether a power's `only` lets it touch this side. */
export const isOnSide = (only: readonly string[] = [], user: Unit, other: Unit): boolean =>
  !only.includes(areAllies(user, other) ? 'enemies' : 'allies');

const isBreath = ({ name, recharge, wait }: Power): boolean =>
  (recharge ?? wait) !== undefined && /breath$/i.test(name);

/** The name of the effect that shows a spell to be lasting, and the slot that it was cast from. */
export const lastingName = ({ power, slot }: Usable): string =>
  slot ? `Casting ${power.name} at level ${slot}` : `Casting ${power.name}`;

export interface OpenWay extends Usable {
  /** It was cast earlier and still lasts. */
  readonly isRepeat: boolean;
}

/** Every way to use one creature's powers. */
export function waysAmong(powers: readonly Power[], unit: Gifted, owner = ''): OpenWay[] {
  // A dragon's two breaths have one recharge.
  const isShared = (power: Power) => isBreath(power) && powers.filter(isBreath).length > 1;
  return powers.flatMap((power): OpenWay | OpenWay[] => {
    const ways = isShared(power)
      ? waysToUse({ ...power, name: 'Breath' }, unit.spent, owner).map((way) => ({ ...way, power }))
      : waysToUse(power, unit.spent, owner);
    const again =
      power.repeats &&
      ways.find((way) => unit.effects.some((effect) => isCalled(effect, lastingName(way))));
    return again
      ? { ...again, left: null, isRepeat: true }
      : ways.map((way) => ({ ...way, isRepeat: false }));
  });
}

/** As a turn starts, each spent power rolls to recharge, or has a round less to wait. */
export function recharge<E>(
  play: Play<Battle<Gifted>, E>,
  unit: Gifted,
  ways: readonly Usable[],
): void {
  for (const { name, times } of unit.spent) {
    const { power } = ways.find(({ tally }) => isCalled({ name: tally }, name)) ?? {};
    if (!power || !(power.recharge ?? power.wait)) continue;
    const face = power.recharge && play.dice.roll(6, { purpose: 'recharge', by: unit });
    const left = face && power.recharge ? Number(face < power.recharge) : times - 1;
    const rested = amend(play, unit);
    rested.spent = withSpent(rested.spent, name, left);
    remark(
      play,
      `${name} ${left > 0 ? 'is still spent' : 'is ready again'}${face ? ` (d6: ${face})` : ''}.`,
    );
  }
}

/** Marks a regenerator that is to miss its next regeneration. A DM may add it by name. */
export const NO_REGENERATION = 'No regeneration';

export const isBurnt = ({ effects }: Affected): boolean =>
  effects.some((effect) => isCalled(effect, NO_REGENERATION));

/** Whether a fallen unit would have the next turn, were it standing. */
export function wouldBeNext(battle: Battle, unit: Unit): boolean {
  const next = nextInRound(battle);
  return !battle.hadTurn.includes(unit.id) && !(next && byInitiative(unit, next) > 0);
}

export function withPowers(known: readonly Power[], more: readonly Power[]): Power[] {
  const powers = more.reduce(withPower, [...known]);
  return powers.length > MAX_POWERS
    ? refuse(`A creature has at most ${MAX_POWERS} powers.`)
    : powers;
}

/** Reads what the DM has typed for a unit's row, and tells of it. */
export function lessonOf<E>(
  play: Play<Battle, E>,
  unit: Unit,
  text: string,
  spells: SpellTable,
): Power[] {
  const powers = parsePowers(text);
  if (powers.length === 0) refuse('Type a spell or a power first.');
  const unknown = powers.filter((power) => handlingOfPower(power, spells) !== 'played');
  const aside =
    unknown.length > 0
      ? ` With no figures, ${listed(unknown.map(({ name }) => name))} is only a reminder.`
      : '';
  remark(play, `Added to ${unit.name}: ${listed(powers.map(({ name }) => name))}.${aside}`);
  return powers;
}

/** What a giant may catch. */
export const isRock = ({ kind, name }: Attack): boolean =>
  kind === 'ranged' && /\b(rock|boulder)s?\b/i.test(name);
