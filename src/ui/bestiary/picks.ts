import { signal } from '@preact/signals';
import type { Entry } from '../../bestiary/read';
import type { Creature } from '../../core/creature';
import { isProblem, type Problem } from '../../core/problem';
import { ask } from '../server';
import { rereadSpells, spellsTab, taught } from './spells';

/** A creature in the muster form, and the row that it came from. */
export interface Pick {
  readonly tab: number;
  readonly entry: Entry;
}

/** Forms hold a creature as it was picked. This has its row as it was last read. */
const picks = signal<ReadonlyMap<Creature, Pick>>(new Map());
/** How often the rows may have changed, and how many of those times the picks have seen. */
let [changes, seen] = [0, 0];
let reading: Promise<Problem | null> | undefined;

export function doubtPicks(): void {
  changes++;
}

// Cells can only be edited while the sidebar is out of focus.
window.addEventListener('blur', doubtPicks);

export function addPicks(tab: number, entries: readonly Entry[]): void {
  if (picks.value.size === 0) seen = changes;
  picks.value = new Map([
    ...picks.value,
    ...entries.map((entry) => [entry.creature, { tab, entry }] as const),
  ]);
}

export function keepPicks(creatures: readonly Creature[]): void {
  picks.value = new Map([...picks.value].filter(([creature]) => creatures.includes(creature)));
}

export const pickOf = (creature: Creature): Pick | undefined => picks.value.get(creature);

/** A picked creature with whatever has been mended in its row since, and the DM's own spells. */
export const asItStands = (creature: Creature): Creature =>
  taught.value(pickOf(creature)?.entry.creature ?? creature);

export const arePicksInDoubt = (): boolean =>
  seen !== changes && (picks.value.size > 0 || spellsTab.value !== null);

async function reread(): Promise<Problem | null> {
  while (arePicksInDoubt()) {
    const [asked, upTo] = [[...picks.value], changes];
    const rows = asked.map(([, { tab, entry }]) => ({
      tab,
      row: entry.row,
      name: entry.creature.name,
      edition: entry.creature.edition,
    }));
    const [entries] = await Promise.all([
      ask('rereadCreatures', { rows }),
      spellsTab.value && rereadSpells(),
    ]);
    if (isProblem(entries)) return entries;
    const read = new Map(
      asked.map(([creature, { tab, entry }], i) => [creature, { tab, entry: entries[i] ?? entry }]),
    );
    picks.value = new Map(
      [...picks.value].map(([creature, pick]) => [creature, read.get(creature) ?? pick]),
    );
    seen = upTo;
  }
  return null;
}

/** Reads the picked rows again, if they may have changed. */
export function rereadPicks(): Promise<Problem | null> {
  reading ??= reread().finally(() => {
    reading = undefined;
  });
  return reading;
}
