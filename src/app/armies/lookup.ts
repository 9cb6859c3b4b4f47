import { findCreature } from '../../bestiary/find';
import { openLibrary } from '../../bestiary/library';
import type { Bestiary } from '../../bestiary/table';
import type { Workbook } from '../../cells/workbook';
import type { Creature, EditionName } from '../../core/creature';
import { memoByText } from '../../core/memo';
import { type OwnSpell, withSpellsOf } from '../../core/powers/spells';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { excerpt } from '../../core/quoting';
import { findBestiaries, openTab, recallChoices } from '../bestiary/shelf';
import { readSpellsTab } from '../bestiary/spells-tab';

/** Where a list's creatures are looked for. */
export interface Sources {
  readonly bestiaries: readonly Bestiary[];
  /** Opened only for a name that the bestiaries lack. */
  library?(rules: EditionName): Bestiary | null;
  readonly spells?: readonly OwnSpell[];
}

export type Find = (name: string) => Creature | Problem;

/** All that Muster searches, and the tabs that are neither a bestiary nor ours. */
export function sourcesIn(workbook: Workbook) {
  const choices = recallChoices(workbook);
  const { used, unused, spells } = findBestiaries(workbook, choices);
  const opened = used.map(({ tab }) => attempt(() => openTab(workbook, tab, choices)));
  const sources: Sources = {
    bestiaries: opened.flatMap((bestiary) => (isProblem(bestiary) ? [] : bestiary)),
    library: memoByText((rules) => openLibrary(rules, workbook.calendar)),
    spells: spells && readSpellsTab(spells).spells,
  };
  return { sources, unused };
}

/** The one lookup of a list's creatures: the first source that has the name in this edition. */
export function finderOf({ bestiaries, library, spells = [] }: Sources, rules: EditionName): Find {
  return memoByText((name) => {
    const misses: Problem[] = [];
    for (const open of [...bestiaries.map((it) => () => it), () => library?.(rules)]) {
      const bestiary = open();
      const found = bestiary && attempt(() => findCreature(bestiary, name, rules).creature);
      if (!found) continue;
      if (isProblem(found)) {
        if (found.problem.includes('fits several')) return found;
        misses.push(found);
      } else if (found.edition === rules) {
        return { ...found, powers: withSpellsOf(found.powers, spells, rules) };
      } else {
        const mixed = `The list mixes ${rules} and ${found.edition}: ${found.name} is a ${found.edition} creature.`;
        misses.unshift({ problem: `${mixed} Choose them all from one edition.` });
      }
    }
    const helpful = misses.find(({ problem }) => !problem.includes('Check the name'));
    const nowhere = `No bestiary has a ${rules} creature named ${excerpt(name)}. Check the name and the rules.`;
    // Only a formula has no library, and its range may be too short.
    return helpful ?? (library ? undefined : misses[0]) ?? { problem: nowhere };
  });
}
