import type { Battle } from '../../core/battle';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { type BattleTab, newcomersOf, readBattle, tabWith, unitSource } from './battle-tab';
import { appliedDamageOf } from './damage-cells';
import { quoted } from './fields';

export interface Reading {
  readonly battle: Battle | Problem;
  /** Cells that need a look but do not stop play. */
  readonly warnings: readonly Problem[];
}

const MAX_WARNINGS = 10;

function outOfBounds(tab: BattleTab, { units }: Battle): Problem[] {
  const { strength } = tab.plan.layout;
  if (!strength) return [];
  return units.flatMap((unit) => {
    const source = unitSource(tab, tab.rows.get(unit.id) ?? 0);
    const typed = source.cell(strength.field);
    const why = strength.outOfBounds(typed, unit);
    const cell = source.address(strength.field);
    return why
      ? { problem: `${strength.field.header} in cell ${cell} is ${quoted(typed)}. ${why}`, cell }
      : [];
  });
}

/** The battle as the next action will find it, with new rows under the IDs that they will get. */
export function readingOf(saved: BattleTab): Reading {
  const { ids, unfinished } = newcomersOf(saved);
  const tab = tabWith(saved, ids);
  const battle = attempt(() => readBattle(tab));
  const refused = isProblem(battle)
    ? []
    : [...appliedDamageOf(tab, battle).refused, ...outOfBounds(tab, battle)];
  return { battle, warnings: [...refused, ...unfinished].slice(0, MAX_WARNINGS) };
}
