import { standingOf } from '../../src/engine/edition';
import { openFile } from '../support/host';
import { contentOf, damage, done, EDITIONS, Game, startGame } from './support';

describe('a file of many battles', () => {
  test('passes over a chart on a tab of its own, even the tab on screen', () => {
    const { file } = startGame(EDITIONS[0]);
    const chart = file.addTab('Chart');
    chart.select();
    chart.makeChart();
    expect(file.request('openFile').view.name).toBe('Ford');
    expect(file.request('makeSample').name).toBe('Sample battle 3.5e');
  });

  test('opens on the battle asked for, else the one on screen, else the last', () => {
    const file = openFile();
    expect(file.request('openFile')).toMatchObject({ battles: [], view: null });
    const [first, second] = EDITIONS.map((edition) => startGame(edition, { file }));
    expect(file.activeTab().id).toBe(second.sheetId);
    expect(file.request('listBattles')).toEqual([
      { sheetId: first.sheetId, name: 'Ford', rules: '3.5e' },
      { sheetId: second.sheetId, name: 'Ford 2', rules: '5e' },
    ]);
    const opened = (tab, input = {}) => {
      tab.select();
      return file.request('openFile', input).view.name;
    };
    expect(opened(first.tab)).toBe('Ford');
    expect(opened(first.log)).toBe('Ford');
    expect(opened(file.tab('Sheet1'))).toBe('Ford 2');
    expect(opened(first.tab, { sheetId: second.sheetId })).toBe('Ford 2');
    first.ask('showCell', { cell: 'C4' });
    expect(file.activeTab().id).toBe(first.sheetId);
  });

  test('a battle that is refused leaves no tab behind', () => {
    const file = openFile();
    const commands = [damage('U1', 1)];
    expect(file.request('createBattle', { name: 'Ford', rules: '5e', commands }).problem).toMatch(
      /U1/,
    );
    expect(file.tabs()).toHaveLength(1);
  });
});

test('by sides, the headline names the side and its phase', () => {
  const game = startGame(EDITIONS[1]);
  game.play({ kind: 'settings', bySides: true });
  while (!game.battle().phase) game.play({ kind: 'endTurn' });
  expect(game.tab.get('A1')).toMatch(/^Round \d: (Horde|Town), move phase$/);
});

describe.each(EDITIONS)('in $rules', (edition) => {
  const healthOf = (battle) => battle.units.map((unit) => [unit.name, standingOf(unit, battle).hp]);

  test('a rematch starts afresh with other dice, and the survivors carry their losses', () => {
    const game = startGame(edition);
    const fresh = healthOf(game.battle());
    const rule = edition.rules === '5e' ? { printedToHit: true } : { chainCriticals: true };
    game.play({ kind: 'settings', ...rule }, { kind: 'setMap', width: 60, height: 40 });
    game.play(damage('U1', 5000), damage('U2', 60));
    const before = contentOf(game.tab);

    const rematch = game.ask('nextBattle', { mode: 'rematch' });
    expect(rematch).toMatchObject({
      name: 'Ford rematch',
      battle: { round: 0, map: { width: 60 } },
    });
    expect(rematch.battle.settings ?? rematch.battle).toMatchObject(rule);
    expect(rematch.battle.seed).not.toBe(game.battle().seed);
    expect(healthOf(rematch.battle)).toEqual(fresh);
    new Game(game.file, rematch.sheetId).play({ kind: 'begin' });

    const { battle } = game.ask('nextBattle', { mode: 'survivors' });
    expect(healthOf(battle)).toEqual(healthOf(game.battle()).slice(1));
    expect(contentOf(game.tab)).toBe(before);
  });

  test('the tracker shows whose turn it is, how each unit fares, and who has fallen', () => {
    const game = startGame(edition);
    game.tab.type(game.setting('Turn'), 'U2');
    game.play(damage('U1', 5000), damage('U3', 2600));
    const row = (name) =>
      ['Now', 'Health', 'Status'].map((header) => game.tab.get(game.tab.cell(name, header)));
    expect(game.tab.get('A1')).toBe('Round 1: Guards');
    expect(row('Orcs')).toEqual(['✕', '░░░░░░░░░░', 'Fallen']);
    expect(row('Guards')).toEqual(['➤ ●', expect.stringMatching(/^[█│]{10,11}$/), 'Fresh']);
    expect(row('Giant')).toEqual(['▲', '█████░░░░░', 'Bloodied']);
  });

  describe("the players' tab", () => {
    function withPlayers() {
      const game = startGame(edition);
      const { players } = game.ask('setPlayersTab', { side: 'town' });
      return { game, players: game.file.tab(players.sheetId) };
    }

    const namesOn = (players) =>
      [
        ...new Set(
          players
            .values()
            .slice(2)
            .map(([, name]) => name),
        ),
      ]
        .filter(Boolean)
        .sort();

    test("gives the order, one side's numbers, and one word for an enemy", () => {
      const { game, players } = withPlayers();
      game.tab.type(game.tab.cell('Giant', 'Damage'), '2600');
      const order = game.battle().units.sort((a, b) => b.initiative - a.initiative);
      const rows = players.values().slice(2, 5);
      const [, result, , card, ...more] = players.values().slice(5);
      expect(result).toEqual([
        '',
        'Last results',
        expect.stringMatching(/^Giant takes 2,600( damage)?\.$/),
      ]);
      expect([card[1], more]).toEqual(['Guards', []]);
      for (const asked of [/\dd\d/, /speed:? \d+ ft/i, /Saves: /]) expect(card[2]).toMatch(asked);
      expect(rows.map(([, name]) => name)).toEqual(order.map(({ name }) => name));
      expect(Object.fromEntries(rows.map(([, name, fares]) => [name, fares]))).toEqual({
        Orcs: 'Fresh',
        Giant: 'Bloodied',
        Guards: expect.stringContaining(`${game.unit('Guards').hp} hp`),
      });
      expect(game.file.activeTab().id).toBe(game.sheetId);
    });

    test('holds no trace of a hidden unit, even on its turn', () => {
      const { game, players } = withPlayers();
      game.tab.type(game.setting('Turn'), 'U3');
      expect(players.get('A1')).toBe('Round 1: Giant');
      game.tab.type(game.tab.cell('Giant', 'Hidden'), 'yes');
      expect(players.get('A1')).toBe('Round 1: Guards');
      expect(namesOn(players)).toEqual(['Guards', 'Orcs']);
      expect(contentOf(players)).not.toContain('Giant');
    });

    test('reads the same with a hidden side as with none, whoever has the turn', () => {
      const { game, players } = withPlayers();
      game.play(
        ...[
          ['U1', 15],
          ['U2', 10],
          ['U3', 5],
        ].map(([unit, initiative]) => ({ kind: 'edit', unit, initiative })),
      );
      game.play({ kind: 'edit', unit: 'U1', side: 'Ambush', hidden: true });
      const without = game.copy();
      without.play({ kind: 'remove', unit: 'U1' });
      for (const [initiative, had, shown] of [
        [15, 'U1', 'U2'],
        [7, 'U2, U1', 'U3'],
        [1, 'U2, U3, U1', 'U3'],
      ]) {
        game.play({ kind: 'edit', unit: 'U1', initiative });
        game.tab.type(game.setting('Turn'), 'U1');
        game.tab.type(game.setting('Had Turn'), had);
        without.tab.type(game.setting('Turn'), String(shown));
        expect(contentOf(players)).toBe(contentOf(without.file.tab(players.id)));
      }
    });

    test.each(['rematch', 'survivors'])('keeps a unit hidden in the %s', (mode) => {
      const { game, players } = withPlayers();
      game.play(...['U1', 'U3'].map((unit) => ({ kind: 'edit', unit, hidden: true })));
      expect(game.ask('nextBattle', { mode }).battle.units).toHaveLength(3);
      expect(namesOn(players)).toEqual(['Guards']);
    });

    test('passes to the next battle with the map tab, so that a published link goes on working', () => {
      const { game, players } = withPlayers();
      game.play({ kind: 'setMap', width: 40, height: 30 });
      const { mapTab } = game.ask('setMapTab', { on: true });
      const map = game.file.tab(mapTab.sheetId);
      expect(contentOf(map)).toContain('Giant');
      game.play({ kind: 'edit', unit: 'U3', hidden: true });
      expect(contentOf(map)).not.toContain('Giant');
      expect(game.ask('nextBattle', { mode: 'rematch' })).toMatchObject({
        players: { sheetId: players.id, side: 'town' },
        mapTab,
      });
      expect(game.play(damage('U2', 1)).view).toMatchObject({ players: null, mapTab: null });
      expect(players.get('A1')).toBe('Before the battle');
    });

    test('never fails an action, and can be switched off or deleted', () => {
      const { game, players } = withPlayers();
      const lift = players.protect();
      expect(game.play(damage('U3', 1)).view.warnings).toHaveLength(1);
      lift();
      players.remove();
      expect(done(game.undo()).view.players).toBe(null);
      expect(game.ask('setPlayersTab', { side: 'Horde' }).players.side).toBe('Horde');
      expect(game.ask('setPlayersTab', { side: null }).players).toBe(null);
      expect(game.file.tabs().map(({ name }) => name)).toEqual(['Sheet1', 'Ford', 'Ford log']);
    });
  });
});
