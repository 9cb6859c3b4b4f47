import type { Battle } from '../../core/battle';
import { attempt, isProblem, type Problem } from '../../core/problem';

import { type BattleTab, newcomersOf, readBattle, tabWith, unitSource } from './battle-tab';
import { LINKS } from './columns';
import { appliedDamageOf } from './damage-cells';
import { quoted } from './fields';
import { type Outline, settingsSource } from './outline';

export interface Reading {
  readonly battle: Battle | Problem;
  /** Cells that need a look but do not stop play. */
  readonly warnings: readonly Problem[];
  /** Some typing, such as a Damage cell, has yet to be taken in. */
  readonly waiting: boolean;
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

export const behindOf = (outline: Outline): string =>
  String(settingsSource(outline).cell(LINKS.behind));

/** The battle as the next action will find it, with new rows under the IDs that they will get. */
export function readingOf(saved: BattleTab): Reading {
  const { ids, unfinished } = newcomersOf(saved);
  const tab = tabWith(saved, ids);
  const battle = attempt(() => readBattle(tab));
  if (isProblem(battle))
    return { battle, warnings: unfinished.slice(0, MAX_WARNINGS), waiting: false };
  const { refused, patch } = appliedDamageOf(tab, battle);
  const behind = [behindOf(tab)].filter(Boolean).map((problem) => ({ problem }));
  const warnings = [...behind, ...refused, ...outOfBounds(tab, battle), ...unfinished];
  return {
    battle,
    warnings: warnings.slice(0, MAX_WARNINGS),
    waiting: patch.length + ids.length > 0,
  };
}
