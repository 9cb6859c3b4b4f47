import type { State } from '../../../core/effects/effect';
import { memoBy } from '../../../core/memo';
import { hasOutcome, type Trait } from '../../../core/powers/power';
import type { Profile } from './profile';
import { type Does, TRAITS_5E } from './traits';

/** A trait that is played, with its usual terms filled in. A rider has no mechanics but its terms. */
export interface Played extends Trait {
  readonly does: Does;
}

const NONE: readonly Played[] = [];

const played = memoBy(
  (traits: readonly Trait[]) => traits,
  (traits): readonly Played[] =>
    traits.flatMap((trait) => {
      const rule = TRAITS_5E.ruleOf(trait.name);
      if (rule)
        return {
          ...TRAITS_5E.filledIn(trait),
          name: trait.name.replace(/ ?[([].*/, ''),
          does: rule.does,
        };
      return trait.on && hasOutcome(trait) ? { ...trait, does: {} } : [];
    }),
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
  ({ on, does }) => on ?? does.edge ?? does.adds ?? does.magicWeapons ?? does.is,
);
export const defendsByTraits = bearing(
  ({ does }) =>
    does.is ??
    does.endures ??
    does.regenerates ??
    does.absorbs ??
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

const TYPES =
  /aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead|\belf\b/;

/** Whether a power's `only` and `except` let it touch this creature. One of no known type is touched. */
export function isTouchedBy({ only = [], except = [] }: Trait, { type }: Profile): boolean {
  const is = (word: string) => type.toLowerCase().includes(word.replace(/s$/, ''));
  const wanted = only.filter((word) => TYPES.test(word));
  return type === '' || (!except.some(is) && (wanted.length === 0 || wanted.some(is)));
}
