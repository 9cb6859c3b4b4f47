import { attempt, isProblem } from './problem';

export interface Chance {
  /** Reads on from the figure, as in "62% to remove a block": "remove a block". */
  readonly label: string;
  /** From 0 to 1. */
  readonly chance: number;
}

/** What an action may do to one target. */
export interface TargetOdds {
  readonly id: string;
  readonly name: string;
  /** The exact mean, or null where even that is too much work for a preview. */
  readonly expected: number | null;
  /** What the mean counts. */
  readonly measure: 'damage' | 'units lost';
  /** Mildest first. Empty where only the mean could be worked out. */
  readonly chances: readonly Chance[];
}

/** Shown before a roll. Computed, never sampled. Empty for an action that harms nobody. */
export type Odds = readonly TargetOdds[];

/** For previews, which leave out what is too big to work out rather than refuse. */
export function ifFeasible<T>(work: () => T): T | null {
  const result = attempt(work);
  return isProblem(result) ? null : result;
}

/** A chance as a percentage that never rounds a possibility to 0% or a doubt to 100%. */
export function makeChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  if (chance < 1 && chance > 0.99) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** "31.4 damage on average; 62% to remove a block, <1% to destroy it" */
export function makeOdds({ expected, measure, chances }: TargetOdds): string {
  const average = expected === null ? '' : `${expected.toFixed(1)} ${measure} on average`;
  const possible = chances
    .filter(({ chance }) => chance > 0)
    .map(({ label, chance }) => `${makeChance(chance)} to ${label}`);
  const nothing = chances.length > 0 ? 'No effect' : 'Too many dice to work out';
  return [average, possible.join(', ')].filter(Boolean).join('; ') || nothing;
}

/** Chances that add up to 1, rounded to hundredths that do too. One too small to round is kept. */
export function roundedShares(chances: readonly number[]): number[] {
  const percents = chances.map((chance) => Math.floor(chance * 100 + 1e-9));
  const spare = 100 - percents.reduce((sum, percent) => sum + percent, 0);
  const byRemainder = chances
    .map((chance, i) => ({ i, rest: chance * 100 - (percents[i] ?? 0) }))
    .sort((a, b) => b.rest - a.rest);
  const raised = new Set(byRemainder.slice(0, spare).map(({ i }) => i));
  return chances.map((chance, i) =>
    chance < 0.01 || chance > 0.99 ? chance : ((percents[i] ?? 0) + Number(raised.has(i))) / 100,
  );
}

/** "± 3.1%". No sample is free of doubt, so it is never 0. */
export const makeMargin = ({ margin }: { readonly margin: number }): string =>
  `± ${Math.max(0.1, 100 * margin).toFixed(margin < 0.0995 ? 1 : 0)}%`;
