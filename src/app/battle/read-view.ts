import { textOfGrid } from '../../cells/cell';
import type { Workbook } from '../../cells/workbook';
import { hashOf } from '../../core/dice/stream';
import { attempt, isProblem } from '../../core/problem';
import { staleOutputs } from '../../storage/locked';
import { storyIn } from '../../storage/log/entry';
import { committed, nextUndoOf, stands } from '../../storage/log/log';
import { playersSideOf } from '../../storage/players/mirrors';
import { linkedTab, linkOf, NEWER, readSaved, type Saved } from '../../storage/saved';
import { type BattleTab, battleTabOf, isNewer } from '../../storage/tab/battle-tab';
import { noticeWrites } from '../../storage/tab/outputs';
import { behindOf, readingOf } from '../../storage/tab/reading';
import { committedTab, unfinishedOf } from '../../storage/unfinished';
import { findBattles } from './catalogue';
import type { BattleSummary, BattleView, LogLine } from './view';

// Nothing here locks or writes a cell, so any number of sidebars can poll.

function linesOf({ log }: Saved): LogLine[] {
  return (log ? committed(log) : []).flatMap(({ entry, trusted }) => {
    const { id, kind, requestId, round, actor, status } = entry;
    if (!trusted || !stands(entry)) return [];
    return {
      id,
      kind,
      requestId,
      round,
      actor,
      story: storyIn(entry),
      undone: status === 'undone',
    };
  });
}

type Contents = Pick<BattleView, 'battle' | 'warnings' | 'due'>;

/** An action that is pending has not happened, so what it has written is taken back in memory. */
function committedReading(saved: Saved, earlier?: BattleTab): Contents {
  const { outline } = saved;
  const contents = attempt((): Contents => {
    const found = battleTabOf(outline, earlier);
    const unfinished = unfinishedOf(saved, found);
    const tab = committedTab(found, unfinished);
    const reading = readingOf(tab);
    const { battle, warnings, waiting } = reading;
    const isBehind = unfinished !== null || behindOf(tab) !== '';
    // An `earlier` table comes from a save, which has just written the outputs.
    const due = waiting || isBehind || (!earlier && staleOutputs(tab, reading).length > 0);
    return { battle, warnings, due };
  });
  const { battle, warnings, due } = isProblem(contents)
    ? { battle: contents, warnings: [], due: noticeWrites(outline, contents).length > 0 }
    : contents;
  if (!isNewer(outline)) return { battle, warnings, due };
  return { battle: isProblem(battle) ? { problem: NEWER } : battle, warnings, due: false };
}

/** All of a view that can be had without reading the units. */
function frameOf(saved: Saved): Omit<BattleView, keyof Contents> {
  const [players, map] = [linkedTab(saved, 'players'), linkedTab(saved, 'map')];
  const readOnly = isNewer(saved.outline);
  const frame = {
    sheetId: saved.tab.id,
    name: saved.tab.name(),
    readOnly,
    log: linesOf(saved),
    undo: readOnly ? null : nextUndoOf(saved.log),
    players: players && { sheetId: players.id, side: playersSideOf(saved) },
    picture: linkOf(saved.outline, 'picture'),
    mapTab: map && { sheetId: map.id },
  };
  const stamp = hashOf(JSON.stringify(frame) + textOfGrid(saved.outline.grid)).toString(36);
  return { ...frame, stamp };
}

export const viewOf = (saved: Saved, earlier?: BattleTab): BattleView => ({
  ...frameOf(saved),
  ...committedReading(saved, earlier),
});

export function viewBattle(
  workbook: Workbook,
  sheetId: number,
  seen?: string,
): BattleView | { readonly unchanged: true } {
  const saved = readSaved(workbook, sheetId);
  const frame = frameOf(saved);
  return frame.stamp === seen ? { unchanged: true } : { ...frame, ...committedReading(saved) };
}

export const listBattles = (workbook: Workbook): BattleSummary[] =>
  findBattles(workbook, []).map(({ summary }) => summary);

/** Opens on the battle asked for, else the one on screen, else the last in the file. */
export function openFile(
  workbook: Workbook,
  wanted?: number,
): { battles: BattleSummary[]; view: BattleView | null } {
  const active = workbook.activeTab().id;
  const found = findBattles(workbook, [wanted, active]);
  const battles = found.map(({ summary }) => summary);
  const chosen =
    battles.find(({ sheetId }) => sheetId === wanted) ??
    battles.find(({ sheetId }) => sheetId === active) ??
    found.find(({ companions }) => companions.includes(active))?.summary ??
    battles[battles.length - 1];
  return { battles, view: chosen ? viewOf(readSaved(workbook, chosen.sheetId)) : null };
}
