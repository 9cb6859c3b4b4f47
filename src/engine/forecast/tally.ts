import type { Fate } from './fates';

/** How the battles of a forecast have gone so far. Each list has an entry for each battle. */
export interface Tally {
  readonly sides: readonly { readonly name: string; wins: number; readonly survivors: number[] }[];
  readonly rounds: number[];
  readonly fates: readonly Fate[];
}

export const newTally = (sides: readonly string[], fates: readonly Fate[] = []): Tally => ({
  sides: sides.map((name) => ({ name, wins: 0, survivors: [] })),
  rounds: [],
  fates,
});

/** A share of the battles, from 0 to 1. The true chance is within the margin 19 times in 20. */
export interface Estimate {
  readonly chance: number;
  readonly margin: number;
}

export interface Outlook {
  readonly battles: number;
  /** Survivors are a mean over all the battles, lost ones too. */
  readonly sides: readonly (Estimate & { readonly name: string; readonly survivors: number })[];
  readonly draws: Estimate;
  /** The mean length. */
  readonly rounds: number;
}

const Z = 1.96;

/** The margin reaches the far end of Wilson's interval, so it is never 0, even at 100%. */
export function estimateOf(count: number, battles: number): Estimate {
  if (battles === 0) return { chance: 0, margin: 1 };
  const chance = count / battles;
  const weight = battles + Z * Z;
  const centre = (count + (Z * Z) / 2) / weight;
  const spread = (Z / weight) * Math.sqrt(count * (1 - chance) + (Z * Z) / 4);
  return { chance, margin: spread + Math.abs(centre - chance) };
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

export function outlookOf({ sides, rounds }: Tally): Outlook {
  const battles = rounds.length;
  return {
    battles,
    sides: sides.map(({ name, wins, survivors }) => ({
      name,
      ...estimateOf(wins, battles),
      survivors: meanOf(survivors),
    })),
    draws: estimateOf(battles - sides.reduce((sum, { wins }) => sum + wins, 0), battles),
    rounds: meanOf(rounds),
  };
}
