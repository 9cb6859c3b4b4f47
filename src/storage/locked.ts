import type { Tab, Workbook } from '../cells/workbook';
import { attempt, isProblem, refuse } from '../core/problem';
import { confirmed, entryAt, mark, voiding } from './log/log';
import { NEWER, readGrid, readSaved, requireOutline, type Saved } from './saved';
import { type BattleTab, battleTabOf, isNewer, newcomersOf, tabWith } from './tab/battle-tab';
import { namesNoted, refuseMovedNames } from './tab/moved-names';
import type { PlainGrid, Write } from './tab/outline';
import { leftoverWrites, noticeWrites, outputWrites } from './tab/outputs';
import { type Patch, rollbackOf, unwrittenOf } from './tab/patch';
import { readingOf } from './tab/reading';
import { runsOf } from './tab/runs';
import { remainderOf, stagesOf } from './tab/stages';
import { straysOf } from './tab/strays';
import { typedTotalsOf } from './tab/typed-totals';
import { committedTab, unfinishedOf } from './unfinished';

/** A battle under the lock, with no action half done. */
export interface Locked extends Saved {
  readonly outline: BattleTab;
}

/** Someone who keeps editing could hold up a save for ever, so each step is tried only this often. */
export const TRIES = 3;
export const KEPT_MOVING = 'Rows or columns kept moving while this was saved. Try again.';

function withGrid<H extends Locked>(locked: H, grid: PlainGrid): H {
  const outline = battleTabOf(requireOutline(locked.tab, grid), locked.outline);
  refuseMovedNames(outline);
  return { ...locked, outline };
}

export const reread = <H extends Locked>(locked: H): H =>
  withGrid(locked, readGrid(locked.workbook, locked.tab));

export function writeCells(tab: Tab, writes: readonly Write[]): void {
  for (const { row, column, cells } of runsOf(writes)) tab.write(row, column, cells);
}

/** Groups of writes, in the order in which they must land. */
type Stages = readonly (readonly Write[])[];

/**
 * Sends writes, and reads the tab back. People do not wait for the lock, so if rows or columns
 * moved meanwhile, each cell that was hit by mistake gets its value back.
 */
export function send(
  saved: Pick<Saved, 'workbook' | 'tab'>,
  before: PlainGrid,
  stages: Stages,
  tries = TRIES,
): { grid: PlainGrid; moved: boolean } {
  const { workbook, tab } = saved;
  function check() {
    const grid = readGrid(workbook, tab);
    const strays = straysOf(before, stages.flat(), grid);
    const mended = strays?.length && tries > 1 ? send(saved, grid, [strays], tries - 1).grid : grid;
    return { grid: mended, moved: strays !== null };
  }
  try {
    for (const writes of stages) writeCells(tab, writes);
    workbook.flush();
  } catch (error) {
    // Some of the writes may have landed, and the move may be what failed the rest.
    attempt(() => workbook.flush());
    check();
    throw error;
  }
  return check();
}

/** Sends whatever the table calls for, and again if it moved. With nothing, it costs no call. */
export function writeStages<H extends Locked>(start: H, stagesFor: (tab: BattleTab) => Stages): H {
  let locked = start;
  for (let tries = 0; tries < TRIES; tries++) {
    const stages = stagesFor(locked.outline);
    if (stages.every((writes) => writes.length === 0)) return locked;
    const { grid, moved } = send(locked, locked.outline.grid, stages);
    locked = withGrid(locked, grid);
    if (!moved) return locked;
  }
  return refuse(KEPT_MOVING);
}

export const writeIfNeeded = <H extends Locked>(
  locked: H,
  writesFor: (tab: BattleTab) => readonly Write[],
): H => writeStages(locked, (tab) => [writesFor(tab)]);

export const writePatch = <H extends Locked>(locked: H, patch: Patch): H =>
  writeStages(locked, (tab) => stagesOf(tab, unwrittenOf(tab, patch)));

/** The outputs that are out of date, and the notice of whatever is wrong. */
export function staleOutputs(saved: BattleTab, reading = readingOf(saved)): Write[] {
  const { battle, warnings } = reading;
  const tab = tabWith(saved, newcomersOf(saved).ids);
  if (isProblem(battle)) return noticeWrites(tab, battle);
  return [
    ...outputWrites(tab, battle, typedTotalsOf(tab, battle)),
    ...leftoverWrites(tab),
    ...noticeWrites(tab, warnings[0]),
    ...stagesOf(tab, namesNoted(tab)).flat(),
  ];
}

/** Rolls back an action that died between its writes, or finishes it if that would lose damage. */
function recover(locked: Locked): Locked {
  const { workbook, outline } = locked;
  const unfinished = unfinishedOf(locked, outline);
  committedTab(outline, unfinished);
  if (!unfinished) return locked;
  const { entry, row, patch, log } = unfinished;
  const remainder = entry.kind === 'damage' ? remainderOf(outline, patch) : null;
  const restored = writePatch(locked, remainder ?? rollbackOf(outline, patch));
  if (!locked.log) return restored;
  // A status that never changed needs no write, which its row may be protected from.
  const marks = voiding(entry).filter(([id, status]) => {
    const other = id === null ? null : entryAt(log, id);
    return other && other.status !== status;
  });
  const closed = mark(log, [...marks, [row, remainder ? 'done' : 'void']]);
  workbook.flush();
  return { ...restored, log: confirmed(workbook, closed, entry, patch) };
}

/** Reads a battle, under the lock, and makes it ready for an action. */
export function loadLocked(workbook: Workbook, sheetId: number): Locked {
  const saved = readSaved(workbook, sheetId);
  if (isNewer(saved.outline)) refuse(NEWER);
  const locked = recover({ ...saved, outline: battleTabOf(saved.outline) });
  return writeIfNeeded(locked, (tab) => newcomersOf(tab).ids);
}
