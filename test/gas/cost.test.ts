import { EDITION_NAMES } from '../../src/engine/edition';
import { openFile } from '../support/host';
import { fileOfBattles } from '../support/host-battles';

function expectAtMost({ calls }, paid, flushes) {
  expect(calls.paid).toBeLessThanOrEqual(paid);
  expect(calls.flushes).toBeLessThanOrEqual(flushes);
}

test.each(EDITION_NAMES)('making a %s sample, battle or rematch keeps to its budget', (rules) => {
  const file = openFile();
  file.menu(`Add a sample battle (${rules})`);
  expectAtMost(file, 100, 5);
  const sheetId = file.activeTab().id;
  const rematch = file.request('nextBattle', { sheetId, mode: 'rematch', requestId: 'a' });
  expectAtMost(file, 60, 3);
  const fresh = file.request('createBattle', { name: 'Ford', rules, requestId: 'b' });
  expectAtMost(file, 60, 3);
  // Each was answered from memory, and must be what its cells now hold.
  for (const view of [rematch, fresh]) {
    expect(file.request('viewBattle', { sheetId: view.sheetId })).toEqual(view);
  }
});

test.each(EDITION_NAMES)("a %s rematch hands on the players' tab in two flushes more", (rules) => {
  const file = openFile();
  const { sheetId } = file.request('makeSample', { rules });
  file.request('setPlayersTab', { sheetId, side: 'Defenders' });
  file.request('nextBattle', { sheetId, mode: 'rematch', requestId: 'a' });
  expectAtMost(file, 68, 5);
});

describe('a file of 100 battles', () => {
  const start = fileOfBattles(100);
  const namesIn = (file) => file.request('openFile').battles.map(({ name }) => name);

  test('opens in 400 calls, and so does a copy that lost its settings, the second time', () => {
    const file = start.copy();
    const names = namesIn(file);
    expect(names).toHaveLength(100);
    expect(file.calls.total).toBeLessThanOrEqual(400);
    file.host.book.properties = { Battles: 'spoiled' };
    for (const most of [620, 400]) {
      expect(namesIn(file)).toEqual(names);
      expect(file.calls.total).toBeLessThanOrEqual(most);
    }
  });

  test('finds a battle whose empty rows have all been deleted', () => {
    const file = start.copy();
    const tab = file.tab('Battle 100');
    tab.deleteRows(6, tab.sheet.size.rows - 5);
    expect(namesIn(file).at(-1)).toBe('Battle 100');
  });

  test('shows what was renamed, deleted, copied or emptied since it was last opened', () => {
    const file = start.copy();
    file.tab('Battle 1').rename('Ford');
    file.tab('Battle 2').remove();
    file.tab('Battle 3').duplicate();
    file.tab('Battle 4').deleteRows(1, 3);
    file.tab('Battle 4').select();
    expect(namesIn(file).slice(0, 4)).toEqual(['Ford', 'Battle 3', 'Copy of Battle 3', 'Battle 5']);
    file.tab('Battle 7 log').select();
    expect(file.request('openFile').view.name).toBe('Battle 7');
  });
});
