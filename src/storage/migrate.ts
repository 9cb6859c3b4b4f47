import { refuse } from '../core/problem';
import type { Locked } from './locked';
import { reread, TRIES, writeIfNeeded, writePatch } from './locked';
import { withResults } from './log/migration';
import { formatOf } from './tab/battle-tab';
import { FORMAT, LINKS } from './tab/columns';
import { migrationOf } from './tab/migration';
import { SETTINGS, setting } from './tab/patch';
import { bareTotalWrites } from './tab/typed-totals';

/** Makes the blank columns, and again if others were inserted or deleted just before. */
function withRoom(locked: Locked, tries = TRIES): Locked {
  const { insert } = migrationOf(locked.outline);
  if (!insert || tries === 0) return locked;
  locked.tab.insertColumns(insert);
  return withRoom(reread(locked), tries - 1);
}

/** Brings an older tab up to today's format. The Format cell, written last, is the commit. */
export function migrate(start: Locked): Locked {
  if (formatOf(start.outline) >= FORMAT) return start;
  const logged = reread({ ...start, log: withResults(start.workbook, start.log, TRIES) });
  const locked = writeIfNeeded(withRoom(logged), (outline) => [
    ...migrationOf(outline).writes,
    ...bareTotalWrites(outline),
  ]);
  const migration = migrationOf(locked.outline);
  if (migration.insert) refuse('The columns were changed as this battle was updated. Try again.');
  locked.tab.format(migration.formats);
  return writePatch(locked, setting(locked.outline, SETTINGS, [[LINKS.format.header, FORMAT]]));
}
