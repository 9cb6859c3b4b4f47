// One output invites typing: a unit's total hit points, which we write as "550 of 990".

import { isBlank, type PlainCell } from '../../cells/cell';
import { type Battle, findUnit, type Unit } from '../../core/battle';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { grouped } from '../../core/words';
import { standingOf } from '../../engine/edition';
import { type BattleTab, formatOf, readBattle, unitSource } from './battle-tab';
import { ALIVE, HEALTH } from './columns';
import { quoted } from './fields';
import { cellAt, columnOf, type Write } from './outline';
import { aliveOf, healthBar, totalOf } from './outputs';
import { type Change, cellOf, columnIn, setting } from './patch';

export const looksWritten = (cell: PlainCell): boolean => /^[\d,]+ of [\d,]+$/.test(String(cell));

const witnessesOf = (unit: Unit, battle: Battle): (readonly [string, string])[] => {
  const standing = standingOf(unit, battle);
  return [
    [HEALTH.header, healthBar(standing)],
    [ALIVE.header, aliveOf(standing)],
  ];
};

/** The hit points typed over a unit's total, or why they cannot be read. Null if none were. */
function typedTotalOf(tab: BattleTab, unit: Unit, battle: Battle): number | Problem | null {
  const total = totalOf(tab);
  const cell = total ? cellOf(tab, unit.id, total.header) : '';
  if (!total || isBlank(cell) || cell === total.value(unit, battle)) return null;
  const { fullHp } = standingOf(unit, battle);
  const [figure = '', mark, whole = ''] = String(cell).split(/\s*(of|\/)\s*/i);
  const typed = total.typedHp?.(figure);
  // Sheets may have taken 5/12 for a date, and turned it round.
  if (typed === undefined || (mark === '/' && total.typedHp?.(whole) !== fullHp)) {
    const address = unitSource(tab, tab.rows.get(unit.id) ?? 0).address(total);
    const fix = `Type a whole number of hit points up to ${grouped(fullHp)}, or clear it.`;
    return {
      problem: `${total.header} in cell ${address} is ${quoted(cell)}. ${fix}`,
      cell: address,
    };
  }
  const hp = Math.max(0, Math.min(typed, fullHp));
  if (hp === unit.hp) return null;
  // It may be our own, left behind by typing elsewhere. The outputs written with it tell which.
  const fits = (some: Unit) =>
    witnessesOf(some, battle).every(
      ([header, value]) =>
        columnIn(tab, unit.id, header) === undefined || cellOf(tab, unit.id, header) === value,
    );
  if (looksWritten(cell)) return fits(unit) && !fits({ ...unit, hp }) ? hp : null;
  // Some tabs of format 1 hold bare totals of ours.
  return formatOf(tab) > 1 || fits(unit) ? hp : null;
}

/** By unit. These cells are input, so no output is written over them. */
export function typedTotalsOf(tab: BattleTab, battle: Battle): Map<string, number | Problem> {
  const typed = new Map<string, number | Problem>();
  for (const unit of battle.units) {
    const hp = typedTotalOf(tab, unit, battle);
    if (hp !== null) typed.set(unit.id, hp);
  }
  return typed;
}

/** Rewrites the bare totals of format 1, which in any later one would pass for typing. */
export function bareTotalWrites(tab: BattleTab): Write[] {
  const total = totalOf(tab);
  const column = total && columnOf(tab.headers, total.header);
  if (!total || column === undefined || formatOf(tab) > 1) return [];
  const battle = attempt(() => readBattle(tab));
  return [...tab.rows].flatMap(([id, row]) => {
    const cell = cellAt(tab.grid, row, column);
    if (isBlank(cell) || looksWritten(cell)) return [];
    const unit = !isProblem(battle) && findUnit(battle, id);
    if (!unit) return { row, column, value: '' };
    const isTyped = typedTotalOf(tab, unit, battle) !== null;
    return isTyped ? [] : { row, column, value: total.value(unit, battle) };
  });
}

/** A typed total goes in its patch with its witnesses, so that a rollback puts the typing back. */
export function takenIn(tab: BattleTab, battle: Battle, id: string): Change[] {
  const [total, unit] = [totalOf(tab), findUnit(battle, id)];
  if (!total || !unit) return [];
  const typed = cellOf(tab, unit.id, total.header);
  const witnesses = looksWritten(typed) ? setting(tab, unit.id, witnessesOf(unit, battle)) : [];
  return [
    ...witnesses.filter(([, , before]) => before !== ''),
    [unit.id, total.header, typed, total.value(unit, battle)],
  ];
}
