import { starterRows } from '../../../src/app/sheets/starter';
import { openFile } from '../../support/host';

const blockOf = (title, text = '125 (1 HD)') => ({
  title,
  rating: 'CR 6',
  ratingNote: 'Rounded up.',
  subtitle: 'CE Medium Humanoid',
  sections: [[{ label: 'hp', text }], [], [{ label: 'Melee', text: '+4/+1', note: 'Why.' }]],
});
const write = (file, ...blocks) => file.request('writeStatBlocks', { blocks });

describe('the tab of stat blocks', () => {
  test('holds each block with its notes, and text stays text', () => {
    const file = openFile();
    expect(write(file, blockOf('=IMPORTXML("a")', '1/2'))).toEqual({
      tab: 'Stat blocks',
      cell: 'A3',
    });
    const tab = file.activeTab();
    expect(tab.values('A3:C6')).toEqual([
      ['=IMPORTXML("a")', '', 'CR 6'],
      ['CE Medium Humanoid', '', ''],
      ['hp', '1/2', ''],
      ['Melee', '+4/+1', ''],
    ]);
    expect([tab.look('C3').note, tab.look('B6').note]).toEqual(['Rounded up.', 'Why.']);
  });

  test('carries a long title onto a second row', () => {
    const file = openFile();
    write(file, blockOf('Ancient Two-Headed Marsh Raider of the Nine Drowned Kingdoms (25)'));
    expect(file.activeTab().values('A3:C4')).toEqual([
      ['Ancient Two-Headed Marsh Raider of the Nine', '', 'CR 6'],
      ['Drowned Kingdoms (25)', '', ''],
    ]);
  });

  test("grows below a user's cells, under any name", () => {
    const file = openFile();
    write(file, blockOf('Orcs'));
    const tab = file.tab('Stat blocks');
    tab.type('B5', '99');
    tab.type('F998', 'Tactics: flank left');
    tab.rename('Session 12');
    const before = tab.values();
    expect(write(file, blockOf('Ogres'))).toEqual({ tab: 'Session 12', cell: 'A1000' });
    expect(tab.values().slice(0, before.length)).toEqual(before);
    expect(tab.get('A1003')).toBe('Melee');
  });

  test("is never a user's tab of the same name", () => {
    const file = openFile();
    const theirs = file.addTab('stat blocks', [['Mine']]);
    expect(write(file, blockOf('Orcs')).tab).toBe('Stat blocks 2');
    expect(theirs.values()).toEqual([['Mine']]);
  });

  test('takes as many service calls for 30 blocks as for one', () => {
    const callsFor = (count) => {
      const file = openFile();
      write(file, ...Array(count).fill(blockOf('Orcs')));
      return file.calls.total;
    };
    expect(callsFor(30)).toBe(callsFor(1));
  });

  test('is not made for a request with no blocks or bad ones', () => {
    const file = openFile();
    for (const blocks of [[], [{ title: 'Orcs' }], Array(501).fill(blockOf('Orcs'))]) {
      expect(write(file, ...blocks)).toHaveProperty('problem');
    }
    expect(file.tabs()).toHaveLength(1);
  });
});

describe('REGIMENT_STATBLOCK', () => {
  const file = openFile();
  const block = (edition, ...args) =>
    file.call('REGIMENT_STATBLOCK', starterRows(edition), ...args);

  test("spills a 3.5e block, whatever the name's case or number", () => {
    const rows = block('3.5e', ' ORCS ', 100);
    expect(rows[0]).toEqual(['Orc Regiment (100)', 'CR 10']);
    expect(Object.fromEntries(rows)).toMatchObject({
      hp: '500 (1 HD)',
      Melee: expect.stringContaining('2d4+4, 14 Armor Piercing'),
    });
  });

  test('with no members gives the most that 5e allows, or 25 in 3.5e', () => {
    expect(block('5e', 'Guard')[0]).toEqual(['Guards', '90 units']);
    expect(block('3.5e', 'Orc')[0][0]).toContain('25');
  });

  test('says what is wrong', () => {
    expect(() => block('3.5e', 'Gobiln', 25)).toThrow(/Did you mean "Goblin"/);
    expect(() => block('3.5e', 'Elephant', 8)).toThrow('Huge');
    expect(() => block('3.5e', 'Orc', 3)).toThrow(/members.*4 or more/);
    expect(() => block('5e', 'Guard', 200)).toThrow('at most 90');
  });

  test('stacks a block for each row of a range', () => {
    const titles = block('3.5e', 'Orc', [[25], [100], [500]]).filter(([, cr]) => /^CR /.test(cr));
    expect(titles.map(([, cr]) => cr)).toEqual(['CR 6', 'CR 10', 'CR 19']);
  });
});
