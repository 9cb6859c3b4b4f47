import { isBlank } from '../../cells/cell';
import { amend } from '../../core/amend';
import type { Battle } from '../../core/battle';
import { byId, findUnit, unitOf } from '../../core/battle';
import { NO_DICE } from '../../core/dice/dice';
import { attempt, isProblem, type Problem } from '../../core/problem';
import { joinStories, type Story, storyOf } from '../../core/story';
import { grouped } from '../../core/words';
import { amended } from '../../engine/edition';
import { forPlayers, MOST_RESULTS } from '../../engine/results';
import { caughtUp, step } from '../../engine/step';
import { tell } from '../../engine/tell';
import { type BattleTab, unitSource } from './battle-tab';
import { DAMAGE } from './columns';
import { readField } from './fields';
import { cellOf, type Patch, patchOf, setting } from './patch';
import { takenIn, typedTotalsOf } from './typed-totals';

export interface AppliedDamage {
  /** Empty when there is nothing to apply. */
  readonly patch: Patch;
  readonly story: Story;
  /** Entries that cannot be applied. They stay in their cells. */
  readonly refused: readonly Problem[];
}

/** Takes in the hit points that were typed over an output. */
function withTypedTotals(tab: BattleTab, start: Battle) {
  const ids: string[] = [];
  const stories: Story[] = [];
  const refused: Problem[] = [];
  const battle = amended(start, (editing) => {
    for (const [id, hp] of typedTotalsOf(tab, start)) {
      const unit = unitOf(start, id);
      if (isProblem(hp)) refused.push(hp);
      else {
        ids.push(id);
        stories.push(storyOf(`${unit.name}: ${grouped(unit.hp)} → ${grouped(hp)} hp.`));
        amend(editing, unit).hp = hp;
      }
    }
  });
  return { battle, ids, stories, refused };
}

/** Applies the whole Damage column. No act is counted, so no roll already read aloud changes. */
export function appliedDamageOf(tab: BattleTab, start: Battle): AppliedDamage {
  const due = start.units.filter(({ id }) => !isBlank(cellOf(tab, id, DAMAGE.header)));
  const applied: string[] = [];
  const results: string[] = [];
  const totals = withTypedTotals(tab, start);
  const { stories, refused } = totals;
  const followed = caughtUp(totals.battle, 'followEdits');
  stories.push(tell(start, followed.events));
  let { battle } = followed;
  for (const { id } of due.sort(byId)) {
    if (!findUnit(battle, id)) continue;
    const source = unitSource(tab, tab.rows.get(id) ?? 0);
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
    const story = tell(outcome.battle, outcome.events);
    results.push(...forPlayers(battle, outcome.battle, story));
    battle = outcome.battle;
    applied.push(id);
    stories.push(story);
  }
  // The row of a unit that has left is cleared whole.
  const cleared = applied
    .filter((id) => findUnit(battle, id))
    .flatMap((id) => setting(tab, id, [[DAMAGE.header, '']]))
    .concat(totals.ids.flatMap((id) => takenIn(tab, battle, id)));
  const patch = battle === start ? cleared : [...patchOf(tab, start, battle), ...cleared];
  return {
    patch,
    story: { ...joinStories(stories, '\n'), results: results.slice(-MOST_RESULTS) },
    refused,
  };
}
