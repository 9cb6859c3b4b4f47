import type { State } from '../../../core/effects/effect';
import { memoBy } from '../../../core/memo';
import { type PlayedTrait, playedIn } from '../../../core/powers/kit';
import type { Trait } from '../../../core/powers/power';
import type { Does } from './does';
import type { Profile } from './profile';
import { TRAITS_5E } from './traits';

export type Played = PlayedTrait<Does>;

const NONE: readonly Played[] = [];

const played = memoBy(
  (traits: readonly Trait[]) => traits,
  (traits): readonly Played[] => playedIn(TRAITS_5E, traits),
);

export const playedOf = ({ traits }: Profile): readonly Played[] =>
  traits.length === 0 ? NONE : played(traits);

/** The creature's first trait with this mechanic. */
export function traitThat(creature: Profile, mechanic: keyof Does): Played | undefined {
  if (creature.traits.length === 0) return undefined;
  for (const trait of played(creature.traits)) if (trait.does[mechanic]) return trait;
  return undefined;
}

function bearing(bears: (trait: Played) => unknown): (creature: Profile) => boolean {
  const found = memoBy(
    (traits: readonly Trait[]) => traits,
    (traits) => played(traits).find(bears) ?? null,
  );
  return ({ traits }) => traits.length > 0 && found(traits) !== null;
}

/** Whether a trait bears on the creature's attacks, or on those against it. Most do neither, and are then no work. */
export const fightsByTraits = bearing(
  ({ on, does }) => on ?? does.edge ?? does.adds ?? does.magicWeapons ?? does.sieges ?? does.is,
);
export const defendsByTraits = bearing(
  ({ does }) =>
    does.is ??
    does.endures ??
    does.parries ??
    does.regenerates ??
    does.absorbs ??
    does.suffers ??
    does.catches ??
    does.retaliates ??
    does.strikesAround,
);

/** Conditions of the other edition, and those that come with another, by the one that wards them off. */
const KIN: Partial<Record<State, State>> = {
  asleep: 'charmed',
  fascinated: 'charmed',
  entangled: 'restrained',
  nauseated: 'poisoned',
};

export function isImmuneTo(creature: Profile, state: State): boolean {
  if (creature.traits.length + creature.resistances.length === 0) return false;
  const wards = (it: string) => it === state || it === KIN[state];
  return (
    creature.resistances.some(({ type, effect }) => effect === 'immune' && wards(type)) ||
    playedOf(creature).some(
      ({ does, effect }) =>
        does.ignores && [...does.ignores, ...(effect?.states ?? [])].some(wards),
    )
  );
}
