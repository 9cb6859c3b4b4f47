import * as v from 'valibot';
import { label, text, whole } from '../command';
import { isCalled } from '../effects/effect';
import { refuse } from '../problem';
import type { Power } from './power';
import { scaled } from './spells';

/** How often a power, a trait or a level of slots has been used. For one that waits, rounds to go. */
export interface Spent {
  readonly name: string;
  readonly times: number;
}

export const timesSpent = (spent: readonly Spent[], name: string): number =>
  spent.find((each) => isCalled(each, name))?.times ?? 0;

export const withSpent = (spent: readonly Spent[], name: string, times: number): Spent[] => [
  ...spent.filter((each) => !isCalled(each, name)),
  ...(times > 0 ? [{ name, times }] : []),
];

/** For units that merge: whatever either has used is gone. */
export const spentByEither = (a: readonly Spent[], b: readonly Spent[]): readonly Spent[] =>
  b.reduce((all, { name, times }) => withSpent(all, name, Math.max(times, timesSpent(a, name))), a);

export const tallyOf = (name: string, owner: string): string =>
  owner ? `${owner}'s ${name}` : name;

/** One way to use a power now: all that a button, or a commander, needs. */
export interface Usable {
  /** With its figures scaled. */
  readonly power: Power;
  /** The level of the slot that it takes, if it takes one. */
  readonly slot?: number;
  /** Whose it is, in a unit of several creatures. '' is the unit's own. */
  readonly owner: string;
  /** The name under which its use is counted in `Spent`. */
  readonly tally: string;
  /** Null is without limit. */
  readonly left: number | null;
}

/** A way for each level of slot that could hold it, lowest first. `owner` keeps two casters' tallies apart. */
export function waysToUse(power: Power, spent: readonly Spent[], owner = ''): Usable[] {
  const way = (name: string, most: number | undefined, slot?: number): Usable => {
    const tally = tallyOf(name, owner);
    const left = most === undefined ? null : Math.max(0, most - timesSpent(spent, tally));
    return { power: scaled(power, slot), slot, owner, tally, left };
  };
  const { name, level = 0, slots, uses, recharge, wait } = power;
  if (!slots || level === 0) return [way(name, uses ?? ((recharge ?? wait) ? 1 : undefined))];
  const ways = slots.flatMap((most, i) =>
    most > 0 && i + 1 >= level ? way(`level ${i + 1} slots`, most, i + 1) : [],
  );
  return ways.length > 0 ? ways : [way(`level ${level} slots`, 0, level)];
}

/** The cheapest way that is left, or else the first. */
export const usualWay = <U extends Usable>(ways: readonly U[]): U | undefined =>
  ways.find(({ left }) => left !== 0) ?? ways[0];

/** How a command names a power of the unit's row. Without a slot or an owner it is the usual way. */
export const choiceFields = {
  power: label,
  slot: v.optional(whole(1, 9)),
  owner: v.optional(text),
};
export const powerText = v.pipe(v.string(), v.maxLength(5000));
export type Choice = v.InferOutput<v.ObjectSchema<typeof choiceFields, undefined>>;

export const choiceOf = ({ power, slot, owner }: Usable): Choice => ({
  power: power.name,
  slot,
  owner: owner || undefined,
});

export function chosenWay<U extends Usable>(ways: readonly U[], choice: Choice, user: string): U {
  const { power, slot, owner } = choice;
  const fitting = ways.filter(
    (way) =>
      isCalled(way.power, power) &&
      (slot ?? way.slot) === way.slot &&
      (owner ?? way.owner) === way.owner,
  );
  return (
    usualWay(fitting) ?? refuse(`${power} is not among the powers of ${user}. Choose another.`)
  );
}

/** The list with a power that was entered by hand, in place of any of its name. */
export const withPower = (powers: readonly Power[], power: Power): Power[] =>
  powers.some((old) => isCalled(old, power.name))
    ? powers.map((old) => (isCalled(old, power.name) ? power : old))
    : [...powers, power];

/** An owner's part of a unit's tallies, as they would stand in a row of its own. */
export const spentBy = (spent: readonly Spent[], owner: string): Spent[] =>
  spent.flatMap(({ name, times }) =>
    name.startsWith(tallyOf('', owner))
      ? { name: name.slice(tallyOf('', owner).length), times }
      : [],
  );
