// A reply can be lost, and a script stopped, so the page sends a request again under the same ID.
// One that makes something notes where, before it starts, and a second try takes up from there.

import * as v from 'valibot';
import type { Rectangle, Tab, Workbook } from '../cells/workbook';
import { label } from '../core/command';

export const requestIdSchema = v.optional(label);

const KEY = 'Requests';
const KEPT = 10;

const notesSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.array(v.tupleWithRest([v.string()], v.number()))),
  [],
);

const notesOf = (workbook: Workbook) => v.parse(notesSchema, workbook.recall(KEY));

/** What an earlier try of this request noted. Needs the lock. */
export function notedBy(workbook: Workbook, requestId: string | undefined): number[] {
  const [, ...noted] = (requestId && notesOf(workbook).find(([id]) => id === requestId)) || [''];
  return noted;
}

export function note(workbook: Workbook, requestId: string | undefined, ...noted: number[]): void {
  if (!requestId) return;
  const others = notesOf(workbook).filter(([id]) => id !== requestId);
  workbook.remember(KEY, JSON.stringify([[requestId, ...noted], ...others].slice(0, KEPT)));
}

/** A new tab of these rows. One that an earlier try filled is left, as the DM may have typed on it. */
export function addTabOnce(
  workbook: Workbook,
  requestId: string | undefined,
  name: string,
  rows: Rectangle,
): Tab {
  const [tried] = notedBy(workbook, requestId).map((id) => workbook.tab(id));
  const tab = tried ?? workbook.addTab(name);
  note(workbook, requestId, tab.id);
  if (!tried?.height()) tab.write(0, 0, rows);
  return tab;
}
