import type { Attack } from '../../../core/attack';
import { memoBy } from '../../../core/memo';
import { withKnownRange } from '../../../core/weapons';

// What 3.5e stat lines leave out, and a row typed by hand will too.

export interface Range {
  /** In feet. */
  readonly increment: number;
  readonly thrown: boolean;
}

/** The attack's own range, else the SRD's for its name, else null. Each volley asks again. */
export const rangeOf = memoBy(
  (attack: Attack) => attack,
  (attack): Range | null => {
    const { range, thrown } = withKnownRange(attack, 'increment');
    return range ? { increment: range, thrown } : null;
  },
);

/** A swarm's attack has no bonus because it needs no roll. */
export const isAutomatic = ({ bonus, name }: Attack): boolean =>
  bonus === null && /\bswarm\b/i.test(name);
