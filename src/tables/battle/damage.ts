import { byId, findUnit } from '../../core/battle';
import { NO_DICE } from '../../core/dice/dice';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { joinStories, type Story, storyOf } from '../../core/story';
import { grouped } from '../../core/words';
import { type AnyBattle, type AnyUnit, rulesOf } from '../../engine/rules';
import { step } from '../../engine/step';
import { tell } from '../../engine/tell';
import { isBlank } from '../cell';
import { ALIVE, DAMAGE } from './common';
import { aliveOf } from './outputs';
import { type Change, cellOf, type Patch, patchOf, setting } from './patch';
import { type Table, unitSource } from './table';
import { readField } from './unit';

export interface Settlement {
  /** Empty when there is nothing to settle. */
  readonly patch: Patch;
  readonly story: Story;
  /** Entries that cannot be applied. They stay in their cells. */
  readonly refused: readonly Problem[];
}

const totalOf = ({ plan }: Table) => plan.layout.outputs.find((output) => output.typedHp);

/** Takes in the hit points that were typed over an output. */
function withTypedTotals(table: Table, start: AnyBattle) {
  const ids: string[] = [];
  const stories: Story[] = [];
  const total = totalOf(table);
  const units: readonly AnyUnit[] = start.units;
  const retyped = units.map((unit) => {
    const typed = total?.typedHp?.(cellOf(table, unit.id, total.header));
    if (!total || typed === undefined || typed === unit.hp) return unit;
    const standing = rulesOf(start.rules).standing(unit, start);
    // If the unit's own cell was typed over too, that one wins.
    const shown = cellOf(table, unit.id, ALIVE.header);
    if (shown !== '' && shown !== aliveOf(standing)) return unit;
    const hp = Math.max(0, Math.min(typed, standing.fullHp));
    ids.push(unit.id);
    stories.push(storyOf(`${unit.name}: ${grouped(unit.hp)} → ${grouped(hp)} hp.`));
    return { ...unit, hp };
  });
  // Each unit is still of the battle's own edition.
  const battle = ids.length > 0 ? ({ ...start, units: retyped } as AnyBattle) : start;
  return { battle, ids, stories };
}

/** The outputs behind a typed total go in its patch, so that a rollback puts the typing back. */
function rewritten(table: Table, battle: AnyBattle, id: string): Change[] {
  const units: readonly AnyUnit[] = battle.units;
  const unit = units.find((it) => it.id === id);
  const total = totalOf(table);
  if (!unit || !total) return [];
  const alive = aliveOf(rulesOf(battle.rules).standing(unit, battle));
  return setting(table, id, [
    [total.header, total.value(unit, battle)],
    [ALIVE.header, alive],
  ]).filter(([, , before]) => before !== '');
}

/** Applies the whole Damage column. No act is counted, so no roll already read aloud changes. */
export function settlementOf(table: Table, start: AnyBattle): Settlement {
  const due = start.units.filter(({ id }) => !isBlank(cellOf(table, id, DAMAGE.header)));
  const settled: string[] = [];
  const refused: Problem[] = [];
  const totals = withTypedTotals(table, start);
  const { stories } = totals;
  let { battle } = totals;
  for (const { id } of due.sort(byId)) {
    const source = unitSource(table, table.rows.get(id) ?? 0);
    const amount = attempt(() => readField(source, DAMAGE));
    if (isProblem(amount)) {
      refused.push(amount);
      continue;
    }
    const kind = amount < 0 ? 'heal' : 'damage';
    const outcome = step(battle, { kind, unit: id, amount: Math.abs(amount) }, NO_DICE);
    if (isProblem(outcome)) {
      const cell = source.address(DAMAGE);
      refused.push({ problem: `Clear the Damage in cell ${cell}. ${outcome.problem}`, cell });
      continue;
    }
    battle = outcome.battle;
    settled.push(id);
    stories.push(tell(battle.rules, outcome.events));
  }
  // The row of a unit that has left is cleared whole.
  const cleared = settled
    .filter((id) => findUnit(battle, id))
    .flatMap((id) => setting(table, id, [[DAMAGE.header, '']]))
    .concat(totals.ids.flatMap((id) => rewritten(table, battle, id)));
  const patch = battle === start ? cleared : [...patchOf(table, start, battle), ...cleared];
  return { patch, story: joinStories(stories, '\n'), refused };
}
