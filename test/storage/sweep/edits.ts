import { addressOf } from '../../../src/cells/cell';
import { parseA1 } from '../../../src/playground/host/area';
import { lastRow } from '../../../src/playground/host/cells';
import { rangeService } from '../../../src/playground/host/range';
import type { TestTab } from '../../support/host';
import { columnOf, type Game, rowOf, sortUnits } from '../support';

/** May give a trigger, which waits for the lock and so runs after the request. */
export type Edit = (tab: TestTab, game: Game) => unknown;

/** By the ID column alone, since other cells may name a unit too. */
export function cellOf(tab: TestTab, id: string, header: string): string {
  const [rows, headers] = [tab.sheet.cells, tab.sheet.cells.find((row) => row.includes('ID'))];
  const row = rows.findIndex((cells) => cells[headers.indexOf('ID')] === id);
  return addressOf(row, headers.indexOf(header));
}

function typeLate({ tab, file }: Game, a1: string, value: string) {
  const oldValue = String(tab.get(a1)) || undefined;
  tab.type(a1, value, { onEdit: false });
  const area = parseA1(a1, tab.sheet.size);
  return () =>
    file.host.execute('onEdit', 'LIMITED', (run) => [
      { range: rangeService(run, tab.sheet, area), value, oldValue },
    ]);
}

export const battleEdits = ({ rules, strength }): Record<string, Edit> => ({
  'typing over hit points': (tab, game) => typeLate(game, cellOf(tab, 'U3', strength), '77'),
  'typing another entry': (tab, game) =>
    rules === '5e'
      ? typeLate(game, cellOf(tab, 'U1', 'Total HP'), '100')
      : typeLate(game, cellOf(tab, 'U1', 'Damage'), '7'),
  'a paste': (tab) => tab.paste(cellOf(tab, 'U1', 'Notes'), [['a'], ['b']], { onEdit: false }),
  'a sort': (_tab, game) => sortUnits(game, 'Unit'),
  'a row inserted': (tab) => tab.insertRows(5),
  'a title row inserted': (tab) => tab.insertRows(1),
  'a row deleted': (tab) => tab.deleteRows(rowOf(tab.find('First wave'))),
  "a unit's row deleted"(tab, game) {
    tab.deleteRows(rowOf(cellOf(tab, 'U4', 'ID')));
    return () => game.ask('catchUp');
  },
  'a column inserted': (tab) => tab.insertColumns('B'),
  'a column deleted': (tab) => tab.deleteColumns(columnOf(tab.find('Notes'))),
});

/** For a battle's log and the players' tabs. */
export const COMPANION_INSERTS: Record<string, Edit> = {
  'a row inserted': (tab) => tab.insertRows(2),
  'columns inserted': (tab) => tab.insertColumns(/log$/.test(tab.name) ? 'B' : 'A', 3),
};

export const COMPANION_EDITS: Record<string, Edit> = {
  ...COMPANION_INSERTS,
  typing: (tab) => tab.type('Z1', 'Mine', { onEdit: false }),
  'a sort': (tab) => tab.sort('2:20', 'B', true),
  'a row deleted': (tab) => tab.deleteRows(2),
  'a column deleted': (tab) => tab.deleteColumns('B'),
};

/** For any other tab that a request writes, a new battle's too. Its headers are above row 4. */
export const TABLE_EDITS: Record<string, Edit> = {
  // Nothing can save what is typed in the very cells that a new tab is about to get.
  'typing at the foot': (tab) =>
    tab.type(`A${(lastRow(tab.sheet) || 400) + 1}`, 'Mine', { onEdit: false }),
  'a paste': (tab) => tab.paste('A400', [['Mine'], ['Also mine']], { onEdit: false }),
  'a sort': (tab) => tab.sort('4:20', 'A', true),
  'a row inserted': (tab) => tab.insertRows(4),
  'a row deleted'(tab, { file }) {
    const isUnit = tab.sheet.cells[3]?.includes('U1');
    tab.deleteRows(4);
    return isUnit && (() => file.request('catchUp', { sheetId: tab.id }));
  },
  'a column inserted': (tab) => tab.insertColumns('B'),
  'a column deleted': (tab) => tab.deleteColumns('E'),
};
