import { seenByPlayers } from '../../src/engine/seen-by-players';
import { columnOf, contentOf, damage, EDITIONS, hushDyingScripts, startGame } from './support';

const HIDE = { kind: 'edit', unit: 'U3', hidden: true };

function watched(edition) {
  const game = startGame(edition);
  game.play({ kind: 'setMap', width: 24, height: 20 });
  const players = game.file.tab(game.ask('setPlayersTab', { side: 'Town' }).players.sheetId);
  const map = game.file.tab(game.ask('setMapTab', { on: true }).mapTab.sheetId);
  const shown = () => contentOf(players) + contentOf(map);
  expect(shown().match(/Giant \(|\tGiant/g)).toHaveLength(2);
  return { game, players, map, shown };
}

beforeAll(hushDyingScripts);

describe.each(EDITIONS)('a hidden unit in $rules', (edition) => {
  test.each([
    ['a cell', (tab) => [tab.cell('Orcs', 'Init'), 'first', '3']],
    ['a header', (tab) => [tab.find('Side'), 'Army', 'Side']],
  ])('does not show while %s is unreadable, and the rest comes back after', (_, spoil) => {
    const { game, map, shown } = watched(edition);
    const [cell, wrong, right] = spoil(game.tab);
    game.tab.type(cell, wrong, { onEdit: false });
    game.tab.type(game.tab.cell('Giant', 'Hidden'), 'yes');
    expect(shown()).toMatch(/^Back in a moment\nNow\tUnit\tHow it faresBack in a moment$/);
    expect(map.sheet.looks.flat().filter((look) => look.background)).toEqual([]);
    game.tab.type(cell, right);
    expect(shown()).toMatch(/^(?![\s\S]*Giant)[\s\S]*Orcs/);
  });

  test("leaves a tab with inserted columns, and the DM's own cells stay", () => {
    const { game, players, shown } = watched(edition);
    players.insertColumns('A', 4);
    players.type('A3', 'Welcome', { onEdit: false });
    game.play(HIDE);
    expect(shown()).not.toContain('Giant');
    expect([players.get('A3'), players.get('F2')]).toEqual(['Welcome', 'Unit']);
  });

  test('on a protected tab is reported until that tab can be written, and spares the other', () => {
    const { game, players, map, shown } = watched(edition);
    const lift = players.protect();
    const warning = /"Ford players" is out of date, and may show a hidden unit.*protected/;
    game.play(HIDE);
    expect(contentOf(map)).not.toContain('Giant');
    expect(game.tab.get('A2')).toMatch(warning);
    expect(game.view()).toMatchObject({
      due: true,
      warnings: [{ problem: expect.stringMatching(warning) }],
    });
    lift();
    expect(game.ask('catchUp')).toMatchObject({ due: false, warnings: [] });
    expect(shown()).not.toContain('Giant');
  });

  test('that was typed with no trigger is taken off by an open sidebar', () => {
    const { game, shown } = watched(edition);
    expect(game.view().due).toBe(false);
    game.tab.type(game.tab.cell('Giant', 'Hidden'), 'yes', { onEdit: false });
    expect(game.view().due).toBe(true);
    game.ask('catchUp');
    expect(shown()).not.toContain('Giant');
  });

  test.each([
    ['Now to Status', (tab) => `A4:${columnOf(tab.find('Status'))}6`],
    ['the names alone', () => 'B4:B6'],
    [
      'all but the ID, with no Tag',
      (tab) => {
        tab.deleteColumns(columnOf(tab.find('Tag')));
        return `A4:${columnOf(tab.find('Acts'))}6`;
      },
    ],
  ])('is not revealed by a sort of %s, which stops play', (_, areaIn) => {
    const { game, shown } = watched(edition);
    game.play(HIDE);
    const [before, request] = [game.battle(), game.orderRequest([damage('U1', 1)])];
    const area = areaIn(game.tab);
    game.tab.sort(area, 'B');
    expect(game.view().battle.problem).toMatch(/sorted without their folded columns/);
    expect(game.act(request).outcome).toBe('refused');
    expect(shown()).not.toContain('Giant');
    game.tab.sort(area, 'B', true);
    expect(game.battle()).toEqual(before);
  });

  test('leaves no gap in the numbers', () => {
    const game = startGame(edition);
    const [orcs] = edition.armies;
    game.play({ kind: 'join', units: [{ ...orcs, hidden: true }] });
    game.play({ kind: 'join', units: [orcs] });
    expect(game.battle().units.slice(3)).toMatchObject([
      { name: 'Orcs 3', hidden: true },
      { name: 'Orcs 2', hidden: false },
    ]);
  });
});

describe('in 3.5e', () => {
  const sleep = (id, blocks) => ({
    kind: 'spell',
    form: 'area',
    name: 'Sleep',
    effect: { state: 'asleep' },
    targets: [{ id, blocks }],
  });

  test('a split takes the number of a hidden unit', () => {
    const game = startGame(EDITIONS[0]);
    game.play({ kind: 'join', units: [{ ...EDITIONS[0].armies[0], hidden: true }] });
    expect(game.play(sleep('U1', 2)).story.line).not.toContain('Orcs 3');
    expect(seenByPlayers(game.battle()).units.at(-1).name).toBe('Orcs 2');
  });

  test("a hidden unit's turn never shows as a sleeper's", () => {
    const game = startGame(EDITIONS[0]);
    const first = game.battle().turn;
    const [, second, third] = game.battle().units.sort((a, b) => b.initiative - a.initiative);
    game.play({ kind: 'edit', unit: first, hidden: true });
    expect(seenByPlayers(game.battle()).turn).toBe(second.id);
    game.play(sleep(second.id, 100));
    expect(seenByPlayers(game.battle()).turn).toBe(third.id);
  });
});

test("a row inserted under the players' title leaves no old title to name a unit that hides", () => {
  const game = startGame(EDITIONS[1]);
  game.ask('setPlayersTab', { side: 'Town' });
  const players = game.file.tab('Ford players');
  expect(players.get('A1')).toBe('Round 1: Giant');
  players.insertRows(2);
  players.type('A2', 'Session 12');
  game.play({ kind: 'edit', unit: 'U3', hidden: true });
  expect(contentOf(players)).not.toContain('Giant');
  expect(players.values('A1:A3').flat()).toEqual(['Round 1: Guards', 'Session 12', 'Now']);
});

test("a sort that buries the players' headers leaves no old row to name a unit that hides", () => {
  const game = startGame(EDITIONS[1]);
  game.ask('setPlayersTab', { side: 'Town' });
  const players = game.file.tab('Ford players');
  players.sort('A2:C5', 'B');
  game.play({ kind: 'edit', unit: 'U3', hidden: true });
  expect(contentOf(players)).not.toContain('Giant');
  expect(players.get('A2')).toBe('Now');
});
