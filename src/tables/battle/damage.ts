import { byId, findUnit } from '../../core/battle';
import { NO_DICE } from '../../core/dice/dice';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { joinStories, type Story } from '../../core/story';
import type { AnyBattle } from '../../engine/rules';
import { step } from '../../engine/step';
import { tell } from '../../engine/tell';
import { isBlank } from '../cell';
import { DAMAGE } from './common';
import { cellOf, type Patch, patchOf, setting } from './patch';
import { type Table, unitSource } from './table';
import { readField } from './unit';

export interface Settlement {
  /** Empty when there is nothing to settle. */
  readonly patch: Patch;
  readonly story: Story;
  /** Entries that cannot be applied. They stay in their cells. */
  readonly refused: readonly Problem[];
}

/** Applies the whole Damage column. No act is counted, so no roll already read aloud changes. */
export function settlementOf(table: Table, start: AnyBattle): Settlement {
  const due = start.units.filter(({ id }) => !isBlank(cellOf(table, id, DAMAGE.header)));
  const settled: string[] = [];
  const stories: Story[] = [];
  const refused: Problem[] = [];
  let battle = start;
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
    .flatMap((id) => setting(table, id, [[DAMAGE.header, '']]));
  const patch = battle === start ? cleared : [...patchOf(table, start, battle), ...cleared];
  return { patch, story: joinStories(stories, '\n'), refused };
}
