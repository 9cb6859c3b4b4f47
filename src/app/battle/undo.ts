import type { Problem } from '../../core/problem';
import { refuse } from '../../core/problem';
import { withActsOf } from '../../engine/command';
import type { Order } from '../../engine/order';
import { type Patch, patchOf, undoOf } from '../../tables/battle/patch';
import { tableAfter } from '../../tables/battle/stages';
import { readBattle } from '../../tables/battle/table';
import type { Entry } from '../../tables/log/entry';
import type { Held } from './held';
import { type Draft, entryAt, patchAt } from './log';
import { carryOut } from './orders';

/** What an action would save, and the hand edits that it would overwrite. */
export interface Proposal {
  readonly draft: Draft;
  readonly patch: Patch;
  readonly edits: readonly Problem[];
}

const MAX_QUOTE = 300;

function recall({ log }: Held, id: number): { entry: Entry; done: Patch } {
  const entry = log && entryAt(log, id);
  const done = entry && patchAt(log, entry);
  if (entry && done) return { entry, done };
  return refuse(
    'Undo can go no further back, because the log has been sorted, trimmed or edited. ' +
      'You can still type over the cells.',
  );
}

export function proposeUndo(held: Held, id: number, requestId: string): Proposal {
  const { entry, done } = recall(held, id);
  const [start = ''] = entry.line.split('\n');
  const quote = [...start].slice(0, MAX_QUOTE).join('');
  const original =
    entry.kind === 'reroll' && entry.takesBack && held.log && entryAt(held.log, entry.takesBack);
  const draft: Draft = {
    kind: 'undo',
    requestId,
    round: entry.round,
    actor: entry.actor,
    line: `Undone: ${quote}${quote === entry.line ? '' : ' …'}`,
    dice: [],
    takesBack: id,
    restores: original ? original.id : null,
    undoAfter: entry.undoBefore,
  };
  return { draft, ...undoOf(held.outline, done) };
}

/** Takes back an action, and any rolls of it before, and carries out the order on new dice. */
export function proposeReroll(held: Held, id: number, order: Order, requestId: string): Proposal {
  const edits: Problem[] = [];
  let table = held.outline;
  for (let next: number | null = id; next !== null; ) {
    const { entry, done }: ReturnType<typeof recall> = recall(held, next);
    if (entry.kind === 'damage')
      refuse('A Damage cell rolls no dice, so there is nothing to reroll.');
    const undo = undoOf(table, done);
    table = tableAfter(table, undo.patch);
    edits.push(...undo.edits);
    next = entry.takesBack !== null && entry.takesBack < entry.id ? entry.takesBack : null;
  }
  const now = readBattle(held.outline);
  const { after, draft } = carryOut(withActsOf(readBattle(table), now), order, requestId);
  return {
    draft: { ...draft, kind: 'reroll', actor: `${draft.actor} (reroll)`, takesBack: id },
    patch: patchOf(held.outline, now, after),
    edits,
  };
}
