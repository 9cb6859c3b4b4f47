import { memoByText } from '../memo';
import { parseTerms } from './notation';
import { hasOutcome, type Power, type Terms, type Trait } from './power';
import { isHeading, type SpellTable, spelledOut } from './spells';

/** An edition's one declaration of a trait. `Does` is the edition's own list of mechanics. */
export interface TraitRule<Does> {
  readonly name: string;
  /** Other names for it, matched in lower case. */
  readonly also?: RegExp;
  /** The terms that stand where the bestiary gives none, such as "except fire or acid". */
  readonly usual?: string;
  /** Terms that only this trait's wording gives, taken from the bestiary's words at muster. */
  readonly read?: (words: string) => Terms;
  /** What it does in a battle, for the card and the manual. */
  readonly says: string;
  readonly does: Does;
}

/** Played by the rules, of no account in a battle, or the DM's to judge. */
export type Handling = 'played' | 'peaceful' | 'reminder';

export interface TraitTable<Does = unknown> {
  readonly rules: readonly TraitRule<Does>[];
  ruleOf(name: string): TraitRule<Does> | undefined;
  /** The trait with its rule's usual terms beneath its own. */
  filledIn(trait: Trait): Trait;
  handlingOf(trait: Trait): Handling;
}

/** "Sneak Attack (1/Turn)" is Sneak Attack. */
const keyOf = (name: string): string =>
  name
    .replace(/[([].*/, '')
    .trim()
    .toLowerCase();

/** `peaceful` matches the lower-case names of traits that have no part in a battle. */
export function traitTable<Does>(
  rules: readonly TraitRule<Does>[],
  peaceful: RegExp,
): TraitTable<Does> {
  const ruleOf = memoByText((name) => {
    const key = keyOf(name);
    return (
      rules.find((rule) => rule.name.toLowerCase() === key) ??
      rules.find(({ also }) => also?.test(key))
    );
  });
  const usualOf = memoByText(parseTerms);
  return {
    rules,
    ruleOf,
    filledIn(trait) {
      const rule = trait.on ? undefined : ruleOf(trait.name);
      if (!rule) return trait;
      return {
        ...usualOf(rule.usual ?? ''),
        ...trait,
        ...(trait.words && rule.read?.(trait.words)),
      };
    },
    handlingOf(trait) {
      if (trait.on ? hasOutcome(trait) : ruleOf(trait.name)) return 'played';
      return peaceful.test(keyOf(trait.name)) ? 'peaceful' : 'reminder';
    },
  };
}

export function handlingOfPower(power: Power, spells: SpellTable): Handling {
  if (isHeading(power) || hasOutcome(spelledOut(power, spells.find))) return 'played';
  return spells.isPeaceful(power.name) ? 'peaceful' : 'reminder';
}
