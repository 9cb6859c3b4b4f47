import { attempt, isProblem, refuse } from '../../core/problem';
import { LINKS } from '../../tables/battle/common';
import type { Write } from '../../tables/battle/outline';
import { blankOutputs, noticeWrites, outputWrites } from '../../tables/battle/outputs';
import {
  applies,
  type Patch,
  rollbackOf,
  SETTINGS,
  setting,
  stagesOf,
  tableAfter,
} from '../../tables/battle/patch';
import { readingOf } from '../../tables/battle/reading';
import { runsOf } from '../../tables/battle/runs';
import {
  isNewer,
  newcomersOf,
  readBattle,
  type Table,
  tableOf,
  tableWith,
} from '../../tables/battle/table';
import { type Entry, logHeaders } from '../../tables/log/entry';
import { logLooks } from '../../tables/log/looks';
import type { Tab, Workbook } from '../workbook';
import {
  append,
  type Draft,
  entryAt,
  type Log,
  mark,
  newestOf,
  openLog,
  patchAt,
  voiding,
} from './log';
import { type Link, linkOf, NEWER, readOutline, readSaved, type Saved } from './saved';

/** A battle under the lock, with no action half done. */
export interface Held extends Saved {
  readonly outline: Table;
}

export function writeCells(tab: Tab, writes: readonly Write[]): void {
  for (const { row, column, cells } of runsOf(writes)) tab.write(row, column, cells);
}

export function write(held: Held, writes: readonly Write[]): Held {
  writeCells(held.tab, writes);
  return { ...held, outline: tableWith(held.outline, writes) };
}

function writePatch(held: Held, patch: Patch): Held {
  const { first, cells, last } = stagesOf(held.outline, patch);
  const vacated = blankOutputs(
    held.outline,
    last.map(({ row }) => row),
  );
  return [first, [...cells, ...vacated], last].reduce(write, held);
}

/** Rolls back an action that died between its writes. */
function recover(held: Held): Held {
  const { log } = held;
  const entry = newestOf(log);
  if (!log || entry?.status !== 'pending') return held;
  // A patch that cannot be read was never written whole, so no cell had been changed yet.
  const restored = writePatch(held, rollbackOf(held.outline, patchAt(log, entry) ?? []));
  held.workbook.flush();
  const marks = voiding(entry).filter(([id]) => id !== null && entryAt(log, id));
  return { ...restored, log: mark(log, marks) };
}

/** Reads a battle, under the lock, and makes it ready for an action. */
export function hold(workbook: Workbook, sheetId: number): Held {
  const saved = readSaved(workbook, sheetId);
  if (isNewer(saved.outline)) refuse(NEWER);
  const held = recover({ ...saved, outline: tableOf(saved.outline) });
  const named = write(held, newcomersOf(held.outline).ids);
  workbook.flush();
  return named;
}

/** Names other tabs in the settings. A copied tab first lets go of its original's. */
export function link(
  held: Held,
  links: Partial<Record<Link, number | null>> & { side?: string },
): Held {
  const isCopy = linkOf(held.outline, 'own') !== held.tab.id;
  const cells = (values: typeof links) =>
    // Object.entries forgets which keys they are.
    Object.entries(values).map(([key, value]) => [LINKS[key as Link].header, value ?? ''] as const);
  const steps = isCopy
    ? [
        { log: null, players: null, map: null },
        { ...links, own: held.tab.id },
      ]
    : [links];
  return steps.reduce<Held>(
    (now, values) => writePatch(now, setting(now.outline, SETTINGS, cells(values))),
    held,
  );
}

/** Adds a tab that belongs to the battle, leaving the user on the tab that they were on. */
export function addCompanion({ workbook, tab }: Saved, suffix: string): Tab {
  const active = workbook.activeTab();
  const companion = workbook.addTab(`${tab.name().slice(0, 75)} ${suffix}`);
  active.show();
  return companion;
}

export function withLog(held: Held): Held & { readonly log: Log } {
  if (held.log) return { ...held, log: held.log };
  const tab = addCompanion(held, 'log');
  tab.write(0, 0, [logHeaders(held.tab.id)]);
  const linked = link(held, { log: tab.id });
  tab.format(logLooks());
  const log = openLog(held.workbook, tab, held.tab.id);
  return {
    ...linked,
    log: log ?? refuse('The new log tab was changed as it was made. Try again.'),
  };
}

/**
 * Saves a patch and its log entry, wholly or not at all. The entry is null if a cell was edited
 * meanwhile, and then nothing has changed.
 */
export function commit(
  start: Held,
  draft: Draft,
  patch: Patch,
): { held: Held; entry: Entry | null } {
  const { workbook, tab } = start;
  requireSavable(start.outline, patch);
  const logged = withLog(start);
  const { log, entry } = append(logged.log, draft, patch);
  workbook.flush();

  // People do not wait for the lock, so rows may have moved since they were read.
  const fresh = { ...logged, log, outline: tableOf(readOutline(workbook, tab), start.outline) };
  if (!applies(fresh.outline, patch)) {
    return { held: { ...fresh, log: mark(log, [[entry.id, 'void']]) }, entry: null };
  }
  const written = refreshOutputs(writePatch(fresh, patch));
  const struck = mark(log, [
    [entry.takesBack, 'undone'],
    [entry.restores, 'done'],
  ]);
  workbook.flush();

  const done = mark(struck, [[entry.id, 'done']]);
  workbook.flush();
  return { held: { ...written, log: done }, entry };
}

function requireSavable(table: Table, patch: Patch): void {
  const battle = attempt(() => readBattle(tableAfter(table, patch)));
  if (isProblem(battle)) refuse(`That would leave the battle unreadable. ${battle.problem}`);
}

export function refreshOutputs(held: Held): Held {
  const { battle, warnings } = readingOf(held.outline);
  if (isProblem(battle)) return write(held, noticeWrites(held.outline, battle));
  return write(held, [
    ...outputWrites(held.outline, battle),
    ...noticeWrites(held.outline, warnings[0]),
  ]);
}
