// The Spells tab. Its figures are written into a unit's row, so the rules need know nothing of it.

import { computed } from '@preact/signals';
import type { Creature, EditionName } from '../../core/creature';
import { memoBy } from '../../core/memo';
import type { Power } from '../../core/powers/power';
import { withSpellsOf } from '../../core/powers/spells';
import { isProblem } from '../../core/problem';
import { ask } from '../server';
import { listing, reloadBestiary } from './store';

export const spellsTab = computed(() => listing.value?.spells ?? null);

export const withOwnSpells = (powers: readonly Power[], rules: EditionName): Power[] =>
  withSpellsOf(powers, spellsTab.value?.spells ?? [], rules);

/** The same creature gives the same answer until the tab is read again, since forms are keyed by it. */
export const taught = computed(() => {
  const isEmpty = !spellsTab.value;
  return memoBy(
    (creature: Creature) => creature,
    (creature) =>
      isEmpty
        ? creature
        : { ...creature, powers: withOwnSpells(creature.powers, creature.edition) },
  );
});

/** Costs a request only in a file that has the tab, or has not been looked through yet. */
export async function rereadSpells(): Promise<void> {
  if (!listing.value) return reloadBestiary();
  const { tab } = spellsTab.value ?? {};
  if (tab === undefined) return;
  const spells = await ask('readSpells', { tab });
  if (isProblem(spells)) return reloadBestiary();
  if (JSON.stringify(spells) !== JSON.stringify(spellsTab.value))
    listing.value = { ...listing.value, spells };
}
