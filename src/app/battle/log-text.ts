import type { Workbook } from '../../cells/workbook';
import { committed, readEntries } from '../../storage/log/log';
import { readSaved } from '../../storage/saved';

/** The whole battle as text to paste: what happened, by rounds, without what was undone. */
export function readLog(workbook: Workbook, sheetId: number, withDice: boolean): string {
  const { tab, log } = readSaved(workbook, sheetId);
  const lines = [tab.name()];
  let round: number | null = null;
  for (const { entry } of log ? committed({ ...log, tail: readEntries(log, 2, log.height) }) : []) {
    if (entry.status !== 'done' || entry.kind === 'undo' || entry.line === '') continue;
    if (entry.round !== round)
      lines.push('', entry.round ? `Round ${entry.round}` : 'Before the battle');
    round = entry.round;
    lines.push(entry.line);
    if (withDice) for (const dice of entry.dice) lines.push(`    ${dice}`);
  }
  return lines.join('\n');
}
