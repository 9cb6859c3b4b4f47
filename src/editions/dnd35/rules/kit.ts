import { memoBy } from '../../../core/memo';
import { type PlayedTrait, playedIn } from '../../../core/powers/kit';
import type { Trait } from '../../../core/powers/power';
import type { Unit35 } from './battle';
import type { Does } from './does';
import { TRAITS_35 } from './traits';

export type Played = PlayedTrait<Does>;

const NONE: readonly Played[] = [];

const played = memoBy(
  (traits: readonly Trait[]) => traits,
  (traits): readonly Played[] => playedIn(TRAITS_35, traits),
);

export const playedOf = ({ base: { traits } }: Unit35): readonly Played[] =>
  traits.length === 0 ? NONE : played(traits);

/** The creature's first trait with this mechanic. */
export function traitThat(unit: Unit35, mechanic: keyof Does): Played | undefined {
  for (const trait of playedOf(unit)) if (trait.does[mechanic]) return trait;
  return undefined;
}

/** For a DC that was typed into the row without one. */
export const usualDc = (hitDice: number | null): number => 10 + Math.floor((hitDice ?? 1) / 2);

export const dcOf = ({ dc }: Trait, { base }: Unit35): number => dc ?? usualDc(base.hitDice);
