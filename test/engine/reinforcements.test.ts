import { parseArrival } from '../../src/core/arrival';
import { seededDice } from '../../src/core/dice/stream';
import { orRefuse } from '../../src/core/problem';
import { autoPlay } from '../../src/engine/auto-play';
import { editionOf } from '../../src/engine/edition';
import { fightUntil, finish, forecastOf } from '../../src/engine/forecast/forecast';
import { perform } from '../../src/engine/order';
import { victorOf } from '../../src/engine/report';
import { seenByPlayers } from '../../src/engine/seen-by-players';
import { EDITIONS, startGame } from '../storage/support';

describe.each(EDITIONS)('reinforcements in $rules', (edition) => {
  const [orcs, guards, giant] = edition.armies;
  const rules = editionOf(edition);
  const late = (unit, when, more = {}) => ({ ...unit, arrival: parseArrival(when), ...more });
  const play = (battle, ...commands) => orRefuse(perform(battle, { commands }));
  const battleOf = (...units) => play(rules.newBattle(1), { kind: 'join', units }).battle;
  const seen = (battle) => seenByPlayers(battle).units.map(({ name }) => name);
  function toRound(start, round) {
    let done = { battle: start };
    while (done.battle.round < round) done = play(done.battle, { kind: 'endTurn' });
    return done;
  }

  test('they are unseen and idle until their round, then announced at their edge', () => {
    const mapped = play(battleOf(orcs, guards, late(giant, '3 north')), {
      kind: 'setMap',
      width: 60,
      height: 40,
    });
    const before = toRound(mapped.battle, 2).battle;
    expect(seen(before)).toEqual(['Orcs', 'Guards']);
    expect(before.units[2].place).toEqual([]);
    const { battle, story } = toRound(before, 3);
    expect(story.line).toContain('Giant arrives from the north.');
    expect(story.results).toEqual(['Giant arrives from the north.']);
    expect(seen(battle)).toContain('Giant');
    expect(battle.units[2]).toMatchObject({ withdrawn: false, place: [{ y: 0 }] });
  });

  test('a hidden one stays hidden, and one can be called early', () => {
    const { battle, story } = toRound(
      battleOf(orcs, guards, late(giant, '2', { hidden: true })),
      2,
    );
    expect([battle.units[2].withdrawn, seen(battle), story.results]).toEqual([
      false,
      ['Orcs', 'Guards'],
      [],
    ]);
    const waiting = battleOf(orcs, guards, late(giant, '9'));
    expect(seen(play(waiting, { kind: 'edit', unit: 'U3', hidden: false }).battle)).toHaveLength(2);
    expect(seen(play(waiting, { kind: 'edit', unit: 'U3', withdrawn: false }).battle)).toHaveLength(
      3,
    );
  });

  test('one that joins after its round comes at once', () => {
    const { battle } = toRound(battleOf(orcs, guards), 2);
    expect(seen(play(battle, { kind: 'join', units: [late(giant, '2')] }).battle)).toHaveLength(3);
  });

  test('a side that is still on its way has not lost, in play or in a forecast', () => {
    const start = battleOf(late(guards, '2'), late(giant, '30', { side: 'Horde' }));
    expect(victorOf(toRound(start, 2).battle)).toBeNull();
    const { order, cutShort } = orRefuse(autoPlay(start, 'battle'));
    expect([cutShort, orRefuse(perform(start, order)).battle.round >= 30]).toEqual([null, true]);
    const tally = finish(fightUntil(forecastOf(start, seededDice('1')), 2));
    expect(Math.min(...tally.rounds)).toBeGreaterThanOrEqual(30);
  });

  test('a rematch awaits them again, and survivors march together', () => {
    const { battle } = toRound(
      battleOf(orcs, late(guards, '9'), late(giant, '2', { orders: 'Smash' })),
      2,
    );
    expect(seen(battleOf(...rules.rematch(battle)))).toEqual(['Orcs']);
    const next = battleOf(...rules.survivors(battle));
    expect([seen(next).length, next.units[2].orders]).toEqual([3, 'Smash']);
    expect(toRound(battleOf(...rules.rematch(battle)), 2).battle.units[2].hidden).toBe(false);
  });

  test("typed in the Arrives cell, it takes the unit off the players' tab until then", () => {
    const game = startGame(edition, { units: [orcs, guards, giant] });
    const { file, sheetId, tab } = game;
    file.request('setPlayersTab', { sheetId, side: 'Town' });
    const shown = () => file.tabs().at(-1).values().flat().includes('Giant');
    expect(shown()).toBe(true);
    tab.type(tab.cell('Giant', 'Arrives'), '2 from east');
    expect(shown()).toBe(false);
    game.play({ kind: 'edit', unit: 'U3', hidden: true });
    game.play(...Array(3).fill({ kind: 'endTurn' }));
    expect([tab.get(tab.cell('Giant', 'Arrives')), shown()]).toEqual([
      'round 2, from east, unseen, arrived',
      false,
    ]);
  });
});
