// A sort of some columns gives each name another unit's figures. The settings take part in no sort,
// so one of them keeps a mark of each unit's name, by which any name that has moved is noticed.

import { isBlank } from '../../cells/cell';
import { hashOf } from '../../core/dice/stream';
import { type BattleTab, unitSource } from './battle-tab';
import { LINKS, UNIT_FIELDS } from './columns';
import { columnOf, settingsSource } from './outline';
import { refuseSorted } from './partial-sort';
import { type Change, SETTINGS, setting } from './patch';

const markAt = (tab: BattleTab, row: number): string =>
  hashOf(String(unitSource(tab, row).cell(UNIT_FIELDS.name))).toString(36);

/** Brings the record up to date. An older tab has none until its first action. */
export function namesNoted(tab: BattleTab): Change[] {
  const { header } = LINKS.names;
  if (columnOf(tab.labels, header) === undefined) return [];
  const marks = [...tab.rows].map(([id, row]) => `${id}:${markAt(tab, row)}`);
  return setting(tab, SETTINGS, [[header, marks.sort().join(' ')]]);
}

/** No one edit makes a name leave its unit and turn up in a row that was there already. */
export function refuseMovedNames(tab: BattleTab): void {
  const record = String(settingsSource(tab).cell(LINKS.names)).split(' ');
  const noted = new Map<number, string>();
  for (const [id = '', mark = ''] of record.map((pair) => pair.split(':'))) {
    const row = tab.rows.get(id);
    if (row !== undefined) noted.set(row, mark);
  }
  const left = new Set(
    [...noted].flatMap(([row, mark]) => (markAt(tab, row) === mark ? [] : mark)),
  );
  for (let row = tab.headers.row + 1; left.size > 0 && row < tab.grid.length; row++) {
    const mark = markAt(tab, row);
    const isCopy = !noted.has(row) && !isBlank(unitSource(tab, row).cell(UNIT_FIELDS.acts));
    if (left.has(mark) && noted.get(row) !== mark && !isCopy) {
      refuseSorted(settingsSource(tab).address(LINKS.names));
    }
  }
}
