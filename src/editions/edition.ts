import type { Battle } from '../core/battle';
import type { EditionName } from '../core/creature';
import type { PowerRules } from '../core/powers/rules';
import type { Rules } from '../core/rules';
import type { MapRules } from '../map/map-rules';
import type { Tactics } from '../tactics/simulation';

/** All that the engine knows of an edition. The server and the page both load it. */
export interface Edition<B extends Battle, C extends { readonly kind: string }, E>
  extends Rules<B, C, E> {
  readonly map: MapRules<B, E>;
  readonly tactics: Tactics<B, C>;
  readonly powers?: PowerRules<B, C>;
}

/**
 * Finds an edition's entry in a list. A battle meets only its own edition's commands, events and
 * units, which the types cannot say, so the entry is given as one that takes any.
 */
export function lookUp<Entry>(list: readonly { readonly name: EditionName }[], name: EditionName) {
  for (const entry of list) if (entry.name === name) return entry as Entry;
  throw new Error(`The edition ${name} is missing from one of the lists in src/editions.`);
}
