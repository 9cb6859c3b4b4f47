import { execFileSync } from 'node:child_process';
import { seededDice } from '../../../src/core/dice/stream';
import { autoPlay } from '../../../src/engine/auto-play';
import { fightUntil, finish, forecastOf } from '../../../src/engine/forecast/forecast';
import { perform } from '../../../src/engine/order';
import { victorOf } from '../../../src/engine/report';
import { contentOf, done, inOrder, startGame } from '../../storage/support';
import { deployed } from '../../support/armies';
import { openFile } from '../../support/host';
import { band, toy } from './edition';

jest.mock('../../../src/editions', () => ({
  EDITIONS: [...jest.requireActual('../../../src/editions').EDITIONS, require('./edition').toy],
}));

const code = execFileSync(process.execPath, ['test/editions/toy/build.mjs'], { encoding: 'utf8' });
const armies = [band('Reds', 'Red', 30), band('Blues', 'Blue', 12)];
const start = () => startGame({ rules: 'toy', armies }, { file: openFile({ code }) });

test('it plays, saves and undoes through the built script', () => {
  const game = start();
  const before = game.battle();
  const { story } = game.play({ kind: 'bonk', unit: 'U1', target: 'U2' });
  const left = game.unit('Blues').hp;
  expect(left).toBeLessThan(12);
  expect(story.line).toBe(`Blues now at ${left}.`);
  expect(game.tab.get(game.tab.cell('Blues', 'Heads'))).toBe(left);
  expect(game.tab.get(game.tab.cell('Reds', 'This Turn'))).toBe('attacked: yes');
  game.tab.type(game.tab.cell('Reds', 'Damage'), '4');
  expect(game.unit('Reds').hp).toBe(26);
  done(game.undo());
  done(game.undo());
  expect(game.battle()).toEqual(before);
});

test("it fights to the end on hexes, shows on the players' map, and has a rematch", () => {
  const game = start();
  expect(game.play({ kind: 'setMap', width: 12, height: 8 }).story.line).toContain('12 x 8 hexes');
  const { mapTab } = game.ask('setMapTab', { on: true });
  expect(contentOf(game.file.tab(mapTab.sheetId))).toContain('1 hex = 30 ft');
  const { order } = autoPlay(game.battle(), 'battle');
  const expected = inOrder(perform(game.battle(), order).battle);
  expect(game.play(...order.commands).story.line).toMatch(/step forward.*Bout 2.*now at 0/s);
  expect(game.battle()).toEqual(expected);
  expect(victorOf(expected)).toBe('Red');
  expect(game.ask('nextBattle', { mode: 'rematch' }).battle.units.map(({ hp }) => hp)).toEqual([
    30, 12,
  ]);
});

test('it has a sample on the menu', () => {
  const { file } = start();
  file.menu('Add a sample battle (toy)');
  expect(file.request('openFile').view.battle).toMatchObject({ rules: 'toy', round: 1 });
});

test.each([false, true])('it is forecast, with a map: %s', (mapped) => {
  const winsOf = (units) => {
    const { battle } = perform(toy.newBattle(1), { commands: [{ kind: 'join', units }] });
    const forecast = forecastOf(mapped ? deployed(battle) : battle, seededDice('toy'));
    return finish(fightUntil(forecast, 200)).sides[0].wins;
  };
  expect(winsOf(armies)).toBeGreaterThan(190);
  expect(Math.abs(winsOf([armies[0], band('Blues', 'Blue', 30)]) - 100)).toBeLessThan(25);
});
