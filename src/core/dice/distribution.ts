import { refuse } from '../problem';
import { grouped } from '../words';
import type { DiceExpression } from './notation';

/**
 * The exact chance of each whole-number result: `chances[i]` is that of `least + i`. Chances are
 * only ever multiplied and added, so the rarest is as accurate as the likeliest.
 */
export interface Distribution {
  readonly least: number;
  readonly chances: Float64Array;
}

/** The widest table that is worked out. The work grows with its square. */
const MAX_TOTALS = 20_000;

/** Results rarer than this are dropped from the ends, since a double soon cannot hold them. */
const NEGLIGIBLE = 1e-300;
/** A bell curve falls to NEGLIGIBLE within this many standard deviations, both tails together. */
const DEVIATIONS = 75;

function checkWidth(totals: number): number {
  if (totals <= MAX_TOTALS) return totals;
  return refuse(
    `That has more than ${grouped(MAX_TOTALS)} possible totals, too many to work out exactly. ` +
      'Use fewer dice or attacks.',
  );
}

function trimmed(least: number, chances: Float64Array): Distribution {
  let from = 0;
  let to = chances.length;
  while (from < to - 1 && (chances[from] ?? 0) < NEGLIGIBLE) from++;
  while (to > from + 1 && (chances[to - 1] ?? 0) < NEGLIGIBLE) to--;
  return { least: least + from, chances: chances.subarray(from, to) };
}

export const mostOf = ({ least, chances }: Distribution): number => least + chances.length - 1;

export const certain = (value: number): Distribution => ({
  least: value,
  chances: Float64Array.of(1),
});

/** A fair die. */
export const die = (sides: number): Distribution => ({
  least: 1,
  chances: new Float64Array(checkWidth(sides)).fill(1 / sides),
});

/** Results and their weights, side by side. */
function tallied(values: ArrayLike<number>, weights: ArrayLike<number>): Distribution {
  let least = Infinity;
  let most = -Infinity;
  let whole = 0;
  for (let i = 0; i < values.length; i++) {
    if (!((weights[i] ?? 0) > 0)) continue;
    least = Math.min(least, values[i] ?? 0);
    most = Math.max(most, values[i] ?? 0);
    whole += weights[i] ?? 0;
  }
  const chances = new Float64Array(checkWidth(most - least + 1));
  for (let i = 0; i < values.length; i++) {
    const at = (values[i] ?? 0) - least;
    if ((weights[i] ?? 0) > 0) chances[at] = (chances[at] ?? 0) + (weights[i] ?? 0) / whole;
  }
  return trimmed(least, chances);
}

/** From `[result, weight]` pairs. A result may be repeated, and weights need not add up to 1. */
export const weighted = (pairs: readonly (readonly [number, number])[]): Distribution =>
  tallied(
    pairs.map(([value]) => value),
    pairs.map(([, weight]) => weight),
  );

/** Each result that can occur, lowest first, with its chance. */
export function outcomesOf({ least, chances }: Distribution): [number, number][] {
  const outcomes: [number, number][] = [];
  chances.forEach((chance, i) => {
    if (chance > 0) outcomes.push([least + i, chance]);
  });
  return outcomes;
}

/** Passes each result through a rule that gives whole numbers, such as halving or a floor of 0. */
export function mapped(
  { least, chances }: Distribution,
  rule: (value: number) => number,
): Distribution {
  const values: number[] = [];
  for (let i = 0; i < chances.length; i++) values.push(chances[i] ? rule(least + i) : 0);
  return tallied(values, chances);
}

/** One of several distributions, chosen by weight: a hit's damage, or else a miss's 0. */
export function mixture(parts: readonly (readonly [number, Distribution])[]): Distribution {
  const likely = parts.filter(([weight]) => weight > 0);
  const least = likely.reduce((low, [, part]) => Math.min(low, part.least), Infinity);
  const most = likely.reduce((high, [, part]) => Math.max(high, mostOf(part)), -Infinity);
  const whole = likely.reduce((all, [weight]) => all + weight, 0);
  const chances = new Float64Array(checkWidth(most - least + 1));
  for (const [weight, part] of likely) {
    const [share, from] = [weight / whole, part.least - least];
    for (let i = 0; i < part.chances.length; i++)
      chances[from + i] = (chances[from + i] ?? 0) + share * (part.chances[i] ?? 0);
  }
  return trimmed(least, chances);
}

function capped(odds: Distribution, ceiling: number): Distribution {
  if (mostOf(odds) <= ceiling) return odds;
  if (odds.least >= ceiling) return certain(ceiling);
  const chances = odds.chances.slice(0, ceiling - odds.least + 1);
  chances[chances.length - 1] = atLeast(odds, ceiling);
  return { least: odds.least, chances };
}

/**
 * Two independent results added. Where neither can be negative, a `ceiling` (such as the target's
 * hit points) counts all higher totals as that one, which keeps a huge attack's table small.
 */
export function sum(a: Distribution, b: Distribution, ceiling = Infinity): Distribution {
  const left = capped(a, ceiling).chances;
  const right = capped(b, ceiling).chances;
  const chances = new Float64Array(checkWidth(left.length + right.length - 1));
  const twins = a === b;
  for (let total = 0; total < chances.length; total++) {
    const first = total < right.length ? 0 : total - right.length + 1;
    // Added to itself, a distribution makes each total in mirrored pairs: half of them will do.
    const last = twins ? (total - 1) >> 1 : total < left.length ? total : left.length - 1;
    let chance = 0;
    for (let i = first; i <= last; i++) chance += (left[i] ?? 0) * (right[total - i] ?? 0);
    if (twins) chance = 2 * chance + (total & 1 ? 0 : (left[total >> 1] ?? 0) ** 2);
    chances[total] = chance;
  }
  const least = Math.min(a.least, ceiling) + Math.min(b.least, ceiling);
  return capped(trimmed(least, chances), ceiling);
}

export const sumOf = (parts: readonly Distribution[], ceiling = Infinity): Distribution =>
  parts.reduce((a, b) => sum(a, b, ceiling), certain(0));

/** The total of so many independent tries. Refuses before any work if the table is too wide. */
export function repeated(odds: Distribution, times: number, ceiling = Infinity): Distribution {
  if (times === 0) return certain(0);
  if (times === 1) return capped(odds, ceiling);
  const centre = mean(odds);
  const spread = Math.sqrt((times / 2) * mean(odds, (value) => (value - centre) ** 2));
  // The last sum, of two halves, is the widest.
  checkWidth(2 * Math.min((times / 2) * (odds.chances.length - 1), DEVIATIONS * spread, ceiling));
  const half = repeated(odds, Math.floor(times / 2), ceiling);
  const doubled = sum(half, half, ceiling);
  return times % 2 === 0 ? doubled : sum(doubled, odds, ceiling);
}

/** An expression's total. `dieOf` gives one die under rules such as bonus dice and rerolls. */
export const distributionOf = (
  { handfuls, bonus }: DiceExpression,
  dieOf: (sides: number) => Distribution = die,
): Distribution =>
  handfuls.reduce(
    (total, { count, sides }) => sum(total, repeated(dieOf(sides), count)),
    certain(bonus),
  );

/** The expected result, or the expected value of some `score` of it. */
export function mean({ least, chances }: Distribution, score = (value: number) => value): number {
  let total = 0;
  for (let i = 0; i < chances.length; i++) total += (chances[i] ?? 0) * score(least + i);
  return total;
}

export const chanceThat = (odds: Distribution, holds: (value: number) => boolean): number =>
  holds(odds.least) && odds.chances.every((_, i) => holds(odds.least + i))
    ? 1
    : Math.min(
        1,
        mean(odds, (value) => (holds(value) ? 1 : 0)),
      );

export const atLeast = (odds: Distribution, least: number): number =>
  chanceThat(odds, (value) => value >= least);
