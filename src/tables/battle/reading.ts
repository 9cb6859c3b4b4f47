import { attempt, isProblem, type Problem } from '../../core/problem';
import type { AnyBattle } from '../../engine/rules';
import { settlementOf } from './damage';
import { newcomersOf, readBattle, type Table, tableWith } from './table';

export interface Reading {
  readonly battle: AnyBattle | Problem;
  /** Cells that need a look but do not stop play. */
  readonly warnings: readonly Problem[];
}

const MAX_WARNINGS = 10;

/** The battle as the next action will find it, with new rows under the IDs that they will get. */
export function readingOf(saved: Table): Reading {
  const { ids, unfinished } = newcomersOf(saved);
  const table = tableWith(saved, ids);
  const battle = attempt(() => readBattle(table));
  const refused = isProblem(battle) ? [] : settlementOf(table, battle).refused;
  return { battle, warnings: [...refused, ...unfinished].slice(0, MAX_WARNINGS) };
}
