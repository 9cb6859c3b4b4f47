// Typing into a cell in the instant before a save writes it leaves no trace in the sheet. Google
// still reports the edit afterwards, with what it replaced, and the log shows what the save saw.

import { type Locked, writePatch } from './locked';
import { patchAt } from './log/log';
import { cellAt, same } from './tab/outline';
import { totalOf } from './tab/outputs';
import { type Change, columnIn, rowOf, SETTINGS } from './tab/patch';
import { looksWritten } from './tab/typed-totals';

/** One cell that a person typed over. */
export interface Typing {
  readonly row: number;
  readonly column: number;
  readonly value: string;
  readonly replaced: string;
}

/** An edit is reported within seconds, so only so many entries can have come between. */
const RECENT = 3;

function lastChange({ log, outline }: Locked, { row, column }: Typing): Change | undefined {
  const isHere = ([owner, header]: Change) =>
    rowOf(outline, owner) === row && columnIn(outline, owner, header) === column;
  const saved = log?.tail.filter(({ entry }) => entry.status !== 'void') ?? [];
  for (const found of saved.slice(-RECENT).reverse()) {
    const change = log && patchAt(log, found.entry, found.row)?.find(isHere);
    if (change) return change;
  }
  return undefined;
}

/** Puts back typing that a save wrote over unread, as if it had been typed a moment later. */
export function withTyping(locked: Locked, typing: Typing): Locked {
  const { outline } = locked;
  const { row, column, value, replaced } = typing;
  const now = cellAt(outline.grid, row, column);
  const owner = [SETTINGS, ...outline.rows.keys()].find((id) => rowOf(outline, id) === row);
  const total = totalOf(outline)?.header;
  const isTotal = owner && total && columnIn(outline, owner, total) === column && looksWritten(now);
  if (!owner || same(value, replaced) || (same(now, value) && !isTotal)) return locked;

  const [, header, before = '', after = ''] = lastChange(locked, typing) ?? [];
  const unread = header && same(before, replaced) && same(after, now);
  // A total is rewritten outside any patch, and one typed as we write them may pass for ours.
  const untaken = isTotal && (!header || same(after, replaced)) && total;
  const lost = (unread && header) || untaken;
  if (!lost) return locked;
  const text = isTotal ? value.replace(/ of .*/, '') : value;
  const cell = /^-?\d+(\.\d{1,2})?$/.test(text) ? Number(text) : text;
  return writePatch(locked, [[owner, lost, now, cell]]);
}
