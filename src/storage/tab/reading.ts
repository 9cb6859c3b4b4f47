import type { Battle } from '../../core/battle';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { type BattleTab, newcomersOf, readBattle, tabWith } from './battle-tab';
import { appliedDamageOf } from './damage-cells';

export interface Reading {
  readonly battle: Battle | Problem;
  /** Cells that need a look but do not stop play. */
  readonly warnings: readonly Problem[];
}

const MAX_WARNINGS = 10;

/** The battle as the next action will find it, with new rows under the IDs that they will get. */
export function readingOf(saved: BattleTab): Reading {
  const { ids, unfinished } = newcomersOf(saved);
  const tab = tabWith(saved, ids);
  const battle = attempt(() => readBattle(tab));
  const refused = isProblem(battle) ? [] : appliedDamageOf(tab, battle).refused;
  return { battle, warnings: [...refused, ...unfinished].slice(0, MAX_WARNINGS) };
}
