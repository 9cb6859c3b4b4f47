import type { Workbook } from '../../cells/workbook';
import { columnOf } from '../tab/outline';
import { patchHeader } from './entry';
import { type Log, openLog, RESULTS, readHeaders } from './log';

/** Gives an older log the column that it lacks, and tries again if others move meanwhile. */
export function withResults(workbook: Workbook, log: Log | null, tries: number): Log | null {
  if (!log || tries === 0 || columnOf(log.headers, RESULTS) !== undefined) return log;
  const { tab, battleId, patchAt } = log;
  tab.insertColumns({ first: patchAt, count: 1 });
  const before = readHeaders(workbook, tab);
  if (before[patchAt] === '' && before[patchAt + 1] === patchHeader(battleId)) {
    tab.write(0, patchAt, [[RESULTS]]);
    const after = readHeaders(workbook, tab);
    const hit = before.find((header) => header !== '' && !after.includes(header));
    if (hit !== undefined && after[patchAt] === RESULTS) tab.write(0, patchAt, [[hit]]);
  }
  return withResults(workbook, openLog(workbook, tab, battleId), tries - 1);
}
