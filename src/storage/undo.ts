import type { Problem } from '../core/problem';
import { refuse } from '../core/problem';
import { undoneLine } from '../core/story';
import { withActsOf } from '../engine/command';
import type { Order } from '../engine/order';
import { carryOut } from './carry-out';
import type { Locked } from './locked';
import type { Entry } from './log/entry';
import { entryAt, type NewEntry, patchAt } from './log/log';
import { readBattle } from './tab/battle-tab';
import { type Patch, patchOf, undoOf } from './tab/patch';
import { tabAfter } from './tab/stages';

/** What an action would save, and the hand edits that it would overwrite. */
export interface Proposal {
  readonly newEntry: NewEntry;
  readonly patch: Patch;
  readonly edits: readonly Problem[];
}

function recall({ log }: Locked, id: number): { entry: Entry; done: Patch } {
  const entry = log && entryAt(log, id);
  const done = entry && patchAt(log, entry);
  if (entry && done) return { entry, done };
  return refuse(
    'Undo can go no further back, because the log has been sorted, trimmed or edited. ' +
      'You can still type over the cells.',
  );
}

export function proposeUndo(locked: Locked, id: number, requestId: string): Proposal {
  const { entry, done } = recall(locked, id);

  const original =
    entry.kind === 'reroll' &&
    entry.takesBack &&
    locked.log &&
    entryAt(locked.log, entry.takesBack);
  const newEntry: NewEntry = {
    kind: 'undo',
    requestId,
    round: entry.round,
    actor: entry.actor,
    line: undoneLine(entry.line),
    dice: [],
    results: [],
    takesBack: id,
    restores: original ? original.id : null,
    undoAfter: entry.undoBefore,
  };
  return { newEntry, ...undoOf(locked.outline, done) };
}

/** Takes back an action, and any rolls of it before, and carries out the order on new dice. */
export function proposeReroll(
  locked: Locked,
  id: number,
  order: Order,
  requestId: string,
): Proposal {
  const edits: Problem[] = [];
  let tab = locked.outline;
  for (let next: number | null = id; next !== null; ) {
    const { entry, done }: ReturnType<typeof recall> = recall(locked, next);
    if (entry.kind === 'damage')
      refuse('A Damage cell rolls no dice, so there is nothing to reroll.');
    const undo = undoOf(tab, done);
    tab = tabAfter(tab, undo.patch);
    edits.push(...undo.edits);
    next = entry.takesBack !== null && entry.takesBack < entry.id ? entry.takesBack : null;
  }
  const now = readBattle(locked.outline);
  const { after, newEntry } = carryOut(withActsOf(readBattle(tab), now), order, requestId);
  return {
    newEntry: { ...newEntry, kind: 'reroll', actor: `${newEntry.actor} (reroll)`, takesBack: id },
    patch: patchOf(locked.outline, now, after),
    edits,
  };
}
