import { counted } from './words';

/** A way for one side to win besides being left alone on the field. The quarry is a unit's name. */
export type Objective = { readonly side: string } & (
  | { readonly rounds: number }
  | { readonly quarry: string }
);

/** A forecast calls a battle drawn after so many quiet rounds. */
export const LONGEST_HOLD = 100;

export const makeObjective = (objective: Objective): string =>
  'rounds' in objective
    ? `${objective.side}: hold for ${counted(objective.rounds, 'round')}`
    : `${objective.side}: destroy ${objective.quarry}`;

export function parseObjective(typed: string): Objective | null {
  const [, side, count, quarry] =
    /^\s*(\S.*?)\s*:\s*(?:hold\s+(?:for\s+)?(\d+)(?:\s*rounds?)?\.?|destroy\s+(\S.*?))\s*$/is.exec(
      typed,
    ) ?? [];
  if (side && quarry) return { side, quarry };
  const rounds = Number(count);
  return side && rounds >= 1 && rounds <= LONGEST_HOLD ? { side, rounds } : null;
}
