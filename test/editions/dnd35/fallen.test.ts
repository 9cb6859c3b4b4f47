import { seededDice } from '../../../src/core/dice/stream';
import { autoPlay } from '../../../src/engine/auto-play';
import { standingOf } from '../../../src/engine/edition';
import { fightUntil, finish, forecastOf } from '../../../src/engine/forecast/forecast';
import { perform } from '../../../src/engine/order';
import { makeReport, reportOf, victorOf } from '../../../src/engine/report';
import { contentOf, damage, done, EDITIONS, startGame } from '../../storage/support';
import { battle35, DWARF, OGRE, ORC, play35, troop, WIZARD } from '../../support/battle35';

const [edition] = EDITIONS;
const type = (game, unit, header, text) => game.tab.type(game.tab.cell(unit, header), text);
const hpOf = (game) => Object.fromEntries(game.battle().units.map(({ name, hp }) => [name, hp]));
const start = (...units) => startGame(edition, { units: [...units, troop(DWARF, 40)] });

describe('25 orcs whose HP is typed down to 8', () => {
  const typedDown = () => {
    const game = start(troop(ORC, 25));
    type(game, 'Orcs', 'HP', '8');
    return game;
  };

  test.each([
    ['6', { Orcs: 0, Orc: 2 }],
    ['-50', { Orcs: 20 }],
  ])('take a Damage of %s', (amount, left) => {
    const game = typedDown();
    type(game, 'Orcs', 'Damage', amount);
    expect(hpOf(game)).toEqual({ ...left, Dwarves: 240 });
  });

  test('can be attacked, auto-played and forecast', () => {
    const battle = typedDown().battle();
    expect(perform(battle, { commands: [edition.attack('U2', 'U1')] }).story.line).toMatch(
      /Orcs 8 → /,
    );
    expect(victorOf(perform(battle, autoPlay(battle, 'battle').order).battle)).toBe(DWARF.name);
    expect(finish(fightUntil(forecastOf(battle, seededDice('')), 5)).sides[1].wins).toBe(5);
  });
});

test('500 regiments are forecast, though there is no room for their survivors at first', () => {
  const units = Array.from({ length: 500 }, (_, i) => troop(ORC, 8, { side: `${i % 2}` }));
  const { sides } = finish(fightUntil(forecastOf(battle35(...units), seededDice('')), 1));
  expect(sides[0].wins + sides[1].wins).toBe(1);
});

test('hit points typed over a broken-up regiment take its survivors back', () => {
  const game = start(troop(OGRE, 8));
  type(game, 'Ogres', 'Damage', '190');
  expect(game.tab.get(game.tab.cell('Ogres', 'Alive'))).toBe('0 of 6');
  expect(standingOf(game.unit('Ogres'), game.battle()).figures).toMatch(/^0 of 6 /);
  expect(game.order(damage('U1', 5)).refusal.problem).toBe(
    'Ogres have broken up. Give it to Ogre or Ogre 2.',
  );
  type(game, 'Ogres', 'HP', '213');
  expect(hpOf(game)).toEqual({ Ogres: 213, Dwarves: 240 });
  expect(game.view().log.at(-1).story.line).toBe('Ogres form up again, with Ogre and Ogre 2.');
});

test.each([
  ['5000', 500],
  ['-20', 0],
])('an HP of %s is named in the tab and the sidebar, and counts as %s', (typed, hp) => {
  const game = start(troop(ORC, 100));
  type(game, 'Orcs', 'HP', typed);
  const [{ problem, cell }] = game.view().warnings;
  expect([game.unit('Orcs').hp, cell]).toEqual([hp, 'C4']);
  expect(problem).toContain(`Orcs can have 0 to 500 hp, so it counts as ${hp}.`);
  expect(game.tab.get('A2')).toContain(problem);
});

test.each([
  [24, 'Disabled', 0],
  [27, 'Dying', -3],
])('a PC who takes %s is %s, and neither lost nor left behind', (amount, word, hp) => {
  const game = start(troop(WIZARD, 1, { role: 'pc' }));
  const { players } = game.ask('setPlayersTab', { side: WIZARD.name });
  game.play(damage('U1', amount));
  expect(contentOf(game.file.tab(players.sheetId))).toContain(`${word} · ${hp} of 24 hp`);
  expect(reportOf(game.battle())[0]).toMatchObject({ survivors: 1, losses: 0 });
  expect(game.ask('nextBattle', { mode: 'survivors' }).battle.units[0].hp).toBe(hp);
});

test('a disabled PC has a turn, and an attack costs a hit point', () => {
  const field = battle35(troop(WIZARD, 1, { role: 'pc', hp: 0 }), troop(ORC, 8));
  const { battle } = play35(field, { kind: 'begin' }, [20, 1]);
  expect(battle.turn).toBe('U1');
  const { line } = play35(battle, { kind: 'strike', unit: 'U1', target: 'U2' }, [1]);
  expect(line).toMatch(/Wizard takes 1: 0 → -1, dying\.$/);
});

test("a removed regiment's losses stay in the report, and so does the victory", () => {
  const game = start(troop(ORC, 25));
  game.play(damage('U1', 125), { kind: 'remove', unit: 'U1' });
  expect(makeReport(reportOf(game.battle()))).toContain('- Orcs: 0 left, 25 lost');
  expect(victorOf(game.battle())).toBe(DWARF.name);
  done(game.undo());
  game.play({ kind: 'remove', unit: 'U1' });
  expect(reportOf(game.battle())).toHaveLength(1);
});
