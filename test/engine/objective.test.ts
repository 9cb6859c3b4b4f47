import { seededDice } from '../../src/core/dice/stream';
import { makeObjective, parseObjective } from '../../src/core/objective';
import { attempt, orRefuse } from '../../src/core/problem';
import { autoPlay } from '../../src/engine/auto-play';
import { fightUntil, finish, forecastOf } from '../../src/engine/forecast/forecast';
import { perform } from '../../src/engine/order';
import { victorOf } from '../../src/engine/report';
import { battle35, DWARF, KOBOLD, ORC, troop } from '../support/battle35';
import { openFile } from '../support/host';

const after = (battle, ...commands) => orRefuse(perform(battle, { commands })).battle;
const aim = (objective) => ({ kind: 'objective', objective });
const tallyOf = (battle) => finish(fightUntil(forecastOf(battle, seededDice('test')), 10));
const winsOf = (battle) => tallyOf(battle).sides.map(({ wins }) => wins);
const playedOut = (battle) => orRefuse(perform(battle, orRefuse(autoPlay(battle, 'battle')).order));

const HOLD = { side: 'Town', rounds: 3 };
const RAID = { side: 'Town', quarry: 'Kobold' };
const siege = battle35(
  troop(ORC, 400, { side: 'Horde' }),
  { ...troop(KOBOLD, 1, { side: 'Horde' }), orders: 'Charge' },
  { ...troop(DWARF, 100, { side: 'Town' }), orders: 'Hold' },
);

test('the cell reads as people type it', () => {
  for (const objective of [HOLD, RAID, { side: 'A: B', quarry: 'Gate: north' }])
    expect(parseObjective(makeObjective(objective))).toEqual(objective);
  expect(parseObjective(' Town :HOLD 3 ')).toEqual(HOLD);
  for (const typed of [
    'hold for 3 rounds',
    'Town: hold for 0 rounds',
    'Town: hold 101',
    'Town: destroy ',
  ])
    expect(parseObjective(typed)).toBeNull();
});

test('holding out wins a battle that would be lost, once the last round has ended', () => {
  expect(winsOf(siege)).toEqual([10, 0]);
  const held = after(siege, aim(HOLD));
  expect(winsOf(held)).toEqual([0, 10]);
  expect(new Set(tallyOf(held).rounds)).toEqual(new Set([3]));
  expect(winsOf(after(siege, aim({ ...HOLD, rounds: 100 })))).toEqual([10, 0]);
  const { battle, story } = playedOut(held);
  expect([battle.round, victorOf(battle), victorOf({ ...battle, round: 3 })]).toEqual([
    4,
    'Town',
    null,
  ]);
  expect(story.line).toContain('The field belongs to Town, having held for 3 rounds.');
  expect(autoPlay(battle, 'round')).toEqual({
    problem: expect.stringContaining('The objective is met'),
  });
});

test('destroying the quarry wins, under a new name or with its row removed, but its withdrawal does not', () => {
  const raid = after(
    siege,
    aim(RAID),
    { kind: 'edit', unit: 'U3', orders: 'Attack Kobold' },
    { kind: 'edit', unit: 'U2', name: 'Meepo' },
  );
  expect([raid.objective.quarry, raid.units[2].orders]).toEqual(['Meepo', 'Attack Meepo']);
  expect(victorOf(after(raid, { kind: 'edit', unit: 'U2', withdrawn: true }))).toBeNull();
  const slain = after(raid, { kind: 'damage', unit: 'U2', amount: 9 });
  expect(victorOf(slain)).toBe('Town');
  expect(victorOf(after(slain, { kind: 'remove', unit: 'U2' }))).toBe('Town');
  expect(winsOf(raid)[1]).toBeGreaterThan(5);
});

test('an objective or orders that name nobody are refused, and never quietly ignored', () => {
  const lacking = { problem: expect.stringContaining('no such enemy') };
  expect(perform(siege, { commands: [aim({ ...RAID, quarry: 'Dwarves' })] })).toEqual(lacking);
  expect(attempt(() => tallyOf({ ...siege, objective: { ...RAID, quarry: 'Kobbold' } }))).toEqual(
    lacking,
  );
  expect(perform(siege, { commands: [{ kind: 'edit', unit: 'U1', orders: 'Dance' }] })).toEqual({
    problem: expect.stringContaining('cannot follow the orders'),
  });
});

test('a rematch keeps the objective, and marching on leaves it behind', () => {
  const file = openFile();
  const commands = [{ kind: 'join', units: siege.units }, aim(HOLD)];
  const { sheetId } = file.request('createBattle', { name: 'Siege', rules: '3.5e', commands });
  const next = (mode) => file.request('nextBattle', { sheetId, mode }).battle.objective;
  expect([next('rematch'), next('survivors')]).toEqual([HOLD, null]);
});
