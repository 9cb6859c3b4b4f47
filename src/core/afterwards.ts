// What both editions do alike once a battle is over.

import type { Unit } from './battle';
import type { Effect } from './effects/effect';
import { isAwaited } from './reinforcements';

/** What happens between one battle and the next. */
export interface Respite {
  /** Heals the living, gives back spent uses and ends every effect. */
  readonly rest: boolean;
  /** The percentage of each unit's casualties who come back. */
  readonly recover: number;
}

export const NO_RESPITE: Respite = { rest: false, recover: 0 };

export const recoveredOf = (casualties: number, { recover }: Respite): number =>
  Math.floor((casualties * recover) / 100);

/** Concentration and initiative counts belong to the battle that is over. */
export const lingering = (effects: readonly Effect[], { rest }: Respite): Effect[] =>
  effects.flatMap((effect) => (rest || effect.heldBy ? [] : { ...effect, count: null }));

/** So many foes of one challenge rating. Part of a regiment that is rated whole is a fraction. */
export interface Rated {
  readonly cr: number;
  readonly count: number;
}

/** Each rating once, without the unrated. */
export function tallied(foes: readonly { cr: number | null; count: number }[]): Rated[] {
  const counts = new Map<number, number>();
  for (const { cr, count } of foes) {
    if (cr !== null && count > 0) counts.set(cr, (counts.get(cr) ?? 0) + count);
  }
  return Array.from(counts, ([cr, count]) => ({ cr, count }));
}

export const experienceOf = (foes: readonly Rated[], each: (cr: number) => number): number =>
  Math.round(foes.reduce((sum, { cr, count }) => sum + count * each(cr), 0));

/** Withdrawn after losses, which overcomes it as surely as its fall. */
export const isDrivenOff = (unit: Unit, fullHp: number): boolean =>
  unit.withdrawn && !isAwaited(unit) && unit.hp < fullHp;
