import { FORMAT } from '../../src/storage/tab/columns';
import { openFile } from '../support/host';
import {
  columnOf,
  contentOf,
  damage,
  done,
  EDITIONS,
  Game,
  performed,
  rowOf,
  sortUnits,
  startGame,
} from './support';

describe.each(EDITIONS)('hand edits in $rules', (edition) => {
  const blow = edition.attack('U1', 'U2');
  const shown = (game, unit, header) => game.tab.get(game.tab.cell(unit, header));

  function copyRow(game: Game, name: string, onEdit = true) {
    const rows = game.tab.values();
    game.tab.paste(`A${rows.length + 1}`, [rows[rowOf(game.tab.find(name)) - 1]], { onEdit });
    return rows.length + 1;
  }

  test('typed hit points are input, and the outputs follow them', () => {
    const game = startGame(edition);
    const request = game.orderRequest([damage('U3', 100)]);
    game.tab.type(game.tab.cell('Giant', edition.strength), '1,000');
    expect(shown(game, 'Giant', 'Health')).toBe('██░░░░░░░░');
    expect(shown(game, 'Giant', 'Status')).toBe('Battered');
    done(game.act(request));
    expect(game.unit('Giant').hp).toBe(900);
  });

  test('a sort that leaves out the folded columns stops play until it is taken back', () => {
    const game = startGame(edition);
    const [before, request] = [game.battle(), game.orderRequest([blow])];
    const visible = `A4:${columnOf(game.tab.find('Init'))}6`;
    game.tab.sort(visible, 'B');
    game.tab.type('A50', '');
    expect(game.tab.get('A2')).toMatch(/sorted without their folded columns/);
    expect(game.view().battle.problem).toMatch(/Press Ctrl\+Z/);
    expect(game.act(request).outcome).toBe('refused');
    game.tab.sort(visible, 'B', true);
    expect(game.battle()).toEqual(before);
    done(game.act(request));
  });

  test('such a sort is seen between units of one size, and stands once the named cell is cleared', () => {
    const game = startGame(edition);
    const header = edition.rules === '5e' ? 'Start' : 'Members';
    for (const id of ['U1', 'U2']) game.tab.type(game.tab.cell(id, header), '300');
    const names = () => game.battle().units.map(({ name }) => name);
    const [first, second, third] = names();
    game.tab.sort(`A4:${columnOf(game.tab.find('Init'))}5`, 'B');
    const { problem, cell } = game.view().battle;
    expect(problem).toMatch(/sorted without their folded columns/);
    game.tab.type(cell, '');
    expect(names()).toEqual([second, first, third]);
  });

  test('rows and columns can be sorted, inserted and renamed around the battle', () => {
    const game = startGame(edition);
    const expected = performed(game.battle(), blow);
    const request = game.orderRequest([blow]);
    sortUnits(game, 'Unit');
    game.tab.insertRows(5);
    game.tab.insertColumns('D', 2);
    game.tab.paste('D3', [['Notes'], ['=1+1'], [''], ['brave']]);
    game.tab.type('B5', 'Second wave');
    game.tab.insertRows(1, 3);
    game.tab.type('A1', 'Session 12');
    game.tab.type(game.tab.find('Damage'), ' damage ');
    game.tab.deleteColumns(columnOf(game.tab.find('Alive')));
    game.tab.rename('The Ford');
    expect(done(game.act(request)).view).toMatchObject({ name: 'The Ford', warnings: [] });
    expect(game.battle()).toEqual(expected);
    expect([game.tab.formula('D7'), game.tab.get('D9'), game.tab.get('A1')]).toEqual([
      '=1+1',
      'brave',
      'Session 12',
    ]);
  });

  test('a cell typed over in the middle of a save is input too', () => {
    const game = startGame(edition);
    let typed = false;
    const before = (name) => {
      if (typed || name !== 'SpreadsheetApp.flush') return;
      typed = true;
      game.tab.type(game.tab.cell('Giant', edition.strength), '300', { onEdit: false });
    };
    const { view } = done(game.act(game.orderRequest([damage('U3', 10)]), { before }));
    expect(game.unit('Giant')).toMatchObject({ hp: 290, acts: 1 });
    expect(view.log).toHaveLength(2);
  });

  test('a pasted row with a repeated ID names both cells, and gets its own once that is cleared', () => {
    const game = startGame(edition);
    const request = game.orderRequest([blow]);
    const first = game.tab.cell('Orcs', 'ID');
    const cell = columnOf(first) + copyRow(game, 'Orcs');
    const problem = expect.stringContaining(`Cells ${first} and ${cell} both hold the ID U1`);
    expect(game.act(request)).toMatchObject({
      refusal: { cell, problem },
      view: { battle: { cell } },
    });
    expect(game.tab.get('A2')).toEqual(problem);
    game.tab.type(cell, '', { onEdit: false });
    expect(game.battle().units[3]).toMatchObject({ id: 'U4', name: 'Orcs' });
    game.play(edition.attack('U4', 'U2'));
    expect(game.tab.get(cell)).toBe('U4');
    game.play({ kind: 'join', units: [edition.armies[2]] });
    expect(game.unit('Giant 2').id).toBe('U5');
  });

  test('a row that is being typed asks for what it lacks, and does not stop play', () => {
    const game = startGame(edition);
    const type = (header, entry) => game.tab.type(`${columnOf(game.tab.find(header))}7`, entry);
    type('Unit', 'Bob');
    type('Side', 'Town');
    expect(game.view().warnings).toMatchObject([
      { problem: expect.stringMatching(/^Row 7 is not a unit yet/) },
    ]);
    game.play(blow);
    const figures = {
      [edition.strength]: '30 ',
      'Base HP': '30',
      AC: '15',
      Size: 'medium',
      Kind: 'PC',
    };
    for (const [header, entry] of Object.entries(figures)) type(header, entry);
    expect(game.view().warnings).toEqual([]);
    expect(game.unit('Bob')).toMatchObject({ id: 'U4', hp: 30 });
    expect(shown(game, 'Bob', 'Status')).toBe('Fresh');
  });

  test("a column of the DM's checkboxes does not push a new unit out of sight", () => {
    const game = startGame(edition);
    game.tab.insertColumns('C');
    game.tab.paste('C3', [['Painted'], ...Array(200).fill([false])]);
    game.play({ kind: 'join', units: [edition.armies[2]] });
    expect(game.tab.find('Giant 2')).toBe('B7');
  });

  test("a deleted row's turn is skipped", () => {
    const game = startGame(edition);
    const order = game.battle().units.sort((a, b) => b.initiative - a.initiative);
    game.play({ kind: 'endTurn' });
    game.tab.deleteRows(rowOf(game.tab.cell(order[1].name, 'ID')));
    expect(game.play({ kind: 'endTurn' }).view.battle).toMatchObject({
      round: 1,
      turn: order[2].id,
    });
  });

  test.each([
    ['deleted', (tab, cell) => tab.deleteColumns(columnOf(cell))],
    ['renamed', (tab, cell) => tab.type(cell, 'Life')],
  ])('a needed column that is %s is named, and no unit is written', (_, spoil) => {
    const game = startGame(edition);
    const request = game.orderRequest([blow]);
    spoil(game.tab, game.tab.find(edition.strength));
    const before = game.tab.values().slice(2);
    const { refusal, view } = game.act(request);
    expect(refusal.problem).toContain(`The column "${edition.strength}" is missing`);
    expect(view.battle).toEqual(refusal);
    expect(game.tab.values().slice(2)).toEqual(before);
    expect(game.tab.get('A2')).toBe(`⚠ ${refusal.problem}`);
  });

  test("a column of the DM's with one of our headers is never taken for ours", () => {
    const game = startGame(edition);
    game.tab.insertColumns('C');
    game.tab.paste('C3', [['Status'], ['on fire']]);
    expect(game.view().battle.problem).toMatch(/^Cells C3 and [A-Z]3 both say "Status"/);
    expect(game.tab.get('C4')).toBe('on fire');
  });

  test('a bad cell is named with its fix, in the sidebar and in the tab', () => {
    const game = startGame(edition);
    const hint = game.tab.get('A2');
    const cell = game.tab.cell('Guards', 'Init');
    game.tab.type(cell, 'first');
    const problem = `Init in cell ${cell} is "first". It must be a number, or blank.`;
    expect(game.view().battle).toEqual({ problem, cell });
    expect(game.tab.get('A2')).toBe(`⚠ ${problem}`);
    game.tab.type(cell, '30');
    expect(game.tab.get('A2')).toBe(hint);
  });

  test('a formula is read, and replaced only when an action changes its cell', () => {
    const game = startGame(edition);
    const cell = game.tab.cell('Giant', edition.strength);
    game.tab.type(cell, '=40+2');
    game.play(blow, { kind: 'edit', unit: 'U3', side: 'Town' });
    expect(game.tab.formula(cell)).toBe('=40+2');
    game.play(damage('U3', 2));
    expect([game.tab.formula(cell) || null, game.unit('Giant').hp]).toEqual([null, 40]);
  });

  test('a copied tab gets a log of its own, and leaves the mirrors to the original', () => {
    const game = startGame(edition);
    game.ask('setPlayersTab', { side: 'Horde' });
    const theirs = () =>
      game.file
        .tabs()
        .filter(({ name }) => /^Ford/.test(name))
        .map(contentOf);
    const before = theirs();
    const copy = new Game(game.file, game.tab.duplicate().id);
    copy.tab.select();
    expect(copy.view()).toMatchObject({
      log: [],
      undo: null,
      players: null,
      battle: game.view().battle,
    });
    expect(copy.play(blow).view).toMatchObject({ undo: 2, players: null });
    expect(copy.log.name).toBe('Copy of Ford log');
    expect(game.file.activeTab().id).toBe(copy.sheetId);
    expect(theirs()).toEqual(before);
  });

  test('a newer format is read-only', () => {
    const game = startGame(edition);
    const request = game.orderRequest([blow]);
    game.tab.type(game.setting('Format'), `${FORMAT + 1}`);
    game.tab.type(game.tab.cell('Giant', 'Damage'), '5');
    const before = game.file.save();
    const { refusal, view } = game.act(request);
    expect(refusal.problem).toMatch(/newer release.*read-only/);
    expect(view).toMatchObject({ readOnly: true, undo: null, battle: { round: 1 } });
    expect(game.ask('setPlayersTab', { side: 'Town' })).toEqual(refusal);
    expect(game.file.save()).toBe(before);
    expect(shown(game, 'Giant', 'Damage')).toBe(5);
    game.tab.type(game.tab.find('Acts'), 'Deeds');
    expect(game.view().battle).toEqual(refusal);
  });

  describe('the Damage column', () => {
    test('deals damage and heals, as logged actions that undo takes back for good', () => {
      const game = startGame(edition);
      const cell = game.tab.cell('Giant', 'Damage');
      game.tab.type(cell, '12');
      game.tab.type(cell, '-5');
      expect([game.tab.get(cell), game.unit('Giant').hp]).toEqual(['', 4993]);
      expect(game.view().log.map(({ kind }) => kind)).toEqual(['action', 'damage', 'damage']);
      done(game.undo());
      expect([game.tab.get(cell), game.unit('Giant').hp]).toEqual(['', 4988]);
    });

    test('is swept before an action, whose dice and count it leaves alone', () => {
      const game = startGame(edition);
      const { dice } = game.copy().play(blow).story;
      const request = game.orderRequest([blow]);
      for (const name of ['Giant', 'Orcs']) {
        game.tab.type(game.tab.cell(name, 'Damage'), name === 'Orcs' ? '-1' : '30', {
          onEdit: false,
        });
      }
      const { story, view } = done(game.act(request));
      expect(story.dice).toEqual(dice);
      expect(view.log.at(-2).story.line).toMatch(/^Orcs.*\nGiant/);
      expect(game.unit('Giant').hp).toBe(4970);
    });

    test('breaks up a regiment, or calls for its rout test, without rolling a die', () => {
      const game = startGame(edition);
      const [amount, result] = edition.rules === '5e' ? [50, /rout test/i] : [116, /break/i];
      game.tab.type(game.tab.cell('Orcs', 'Damage'), String(amount));
      expect(game.view().log[1].story.line).toMatch(result);
    });

    test('keeps an entry that it cannot read, says why, and applies the rest', () => {
      const game = startGame(edition);
      const cell = game.tab.cell('Orcs', 'Damage');
      game.tab.paste(cell, [['lots'], [''], ['7']]);
      expect([game.tab.get(cell), game.unit('Giant').hp]).toEqual(['lots', 4993]);
      expect(game.tab.get('A2')).toMatch(
        `⚠ Damage in cell ${cell} is "lots". It must be a whole number`,
      );
      expect(game.play(blow).view.warnings).toMatchObject([{ cell }]);
    });

    test.each([
      ['en_US', 'Australia/Sydney'],
      ['de_DE', 'America/Los_Angeles'],
      ['en_GB', 'Pacific/Kiritimati'],
    ])('reads a number in a cell that a slip made a date, in %s and %s', (locale, timeZone) => {
      const game = startGame(edition, { file: openFile({ locale, timeZone }) });
      const cell = game.tab.cell('Giant', 'Damage');
      game.tab.type(cell, '1/2');
      expect(game.view().warnings[0].problem).toContain('is "1/2"');
      game.tab.type(cell, '12');
      expect(game.unit('Giant').hp).toBe(4988);
    });
  });
});

test.each(['known', 'copied'])(
  'Damage typed in a %s battle while its trigger waits is applied once',
  (kind) => {
    const original = startGame(EDITIONS[0]);
    const game = kind === 'known' ? original : new Game(original.file, original.tab.duplicate().id);
    // Another editor's action gets the lock first, and takes the entry in.
    const before = (name) => name === 'Lock.tryLock' && game.play(damage('U3', 1));
    game.tab.type(game.tab.cell('Giant', 'Damage'), '12', { faults: { before } });
    expect(game.unit('Giant').hp).toBe(4987);
    expect(game.log.values().flat()).not.toContain('void');
  },
);
