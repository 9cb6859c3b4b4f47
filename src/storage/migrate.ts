import { refuse } from '../core/problem';
import type { Locked } from './locked';
import { reread, writeIfNeeded, writePatch } from './locked';
import { withResults } from './log/log';
import { formatOf } from './tab/battle-tab';
import { FORMAT, LINKS } from './tab/columns';
import { migrationOf } from './tab/migration';
import { SETTINGS, setting } from './tab/patch';

/** Brings an older tab up to today's format. The Format cell, written last, is the commit. */
export function migrate(start: Locked): Locked {
  if (formatOf(start.outline) >= FORMAT) return start;
  const { tab } = start;
  let locked = reread({ ...start, log: start.log && withResults(start.workbook, start.log) });
  const { insert } = migrationOf(locked.outline);
  if (insert) {
    tab.insertColumns(insert);
    locked = reread(locked);
  }
  locked = writeIfNeeded(locked, (outline) => migrationOf(outline).writes);
  const migration = migrationOf(locked.outline);
  if (migration.insert) refuse('The columns were changed as this battle was updated. Try again.');
  tab.format(migration.formats);
  return writePatch(locked, setting(locked.outline, SETTINGS, [[LINKS.format.header, FORMAT]]));
}
