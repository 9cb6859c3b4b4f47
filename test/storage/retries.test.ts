import { MAX_BESTIARY_ROWS, MAX_UNITS } from '../../src/core/limits';
import { openFile } from '../support/host';
import {
  army,
  columnOf,
  contentOf,
  damage,
  deathsOf,
  done,
  EDITIONS,
  Game,
  hushDyingScripts,
  startGame,
} from './support';

beforeAll(hushDyingScripts);

const names = ({ file }: Game) => file.tabs().map(({ name }) => name);

describe.each(EDITIONS)('in $rules', (edition) => {
  test("a rematch that dies at any write, and is sent again, makes one battle with the players' tab", () => {
    const start = startGame(edition);
    const { players } = start.ask('setPlayersTab', { side: 'Town' });
    const rematch = (game, faults?) =>
      game.ask('nextBattle', { mode: 'rematch', requestId: 'r' }, faults);
    for (const game of deathsOf(start, rematch)) {
      expect(rematch(game)).toMatchObject({ name: 'Ford rematch', players, undo: 2 });
      expect(names(game)).toEqual([...names(start), 'Ford rematch', 'Ford rematch log']);
      expect(game.view().players).toBe(null);
    }
  });

  test('a tab that is duplicated after a death holds the whole action or none of it', () => {
    const start = startGame(edition);
    const request = start.orderRequest([edition.attack('U1', 'U2'), damage('U3', 9)]);
    const whole = start.copy();
    done(whole.act(request));
    const states = [start.battle(), whole.battle()];
    for (const game of deathsOf(start, (dying, faults) => dying.act(request, faults))) {
      const copy = new Game(game.file, game.tab.duplicate().id);
      done(game.act(request));
      const seen = copy.battle();
      expect(states).toContainEqual(seen);
      copy.play({ kind: 'edit', unit: 'U3', name: 'Titan' });
      expect(copy.battle().units.map(({ hp }) => hp)).toEqual(seen.units.map(({ hp }) => hp));
    }
  });

  test('a second number in a Damage cell that a dying save had emptied adds to the first', () => {
    const start = startGame(edition);
    const cell = start.tab.cell('Giant', 'Damage');
    const deaths = deathsOf(start, (game, faults) => game.tab.type(cell, '12', { faults }));
    for (const game of deaths) {
      const replaces = game.tab.get(cell) === 12;
      game.tab.type(cell, '5');
      expect(game.unit('Giant').hp).toBe(replaces ? 4995 : 4983);
    }
  });
});

describe('the log', () => {
  const [edition] = EDITIONS;

  test('knows a request again after more entries than the sidebar sees', () => {
    const game = startGame(edition);
    const [kept, undone] = [damage('U3', 5), damage('U2', 5)].map((it) => game.orderRequest([it]));
    const { entry } = done(game.act(kept));
    done(game.act(undone));
    done(game.undo());
    for (let i = 0; i < 21; i++) game.play(damage('U1', 1));
    const before = game.battle();
    expect(game.act(kept)).toMatchObject({ outcome: 'done', entry });
    done(game.act({ ...undone, again: true }));
    expect(game.battle()).toEqual(before);
  });

  test.each([
    ['checkboxes down a column', (log) => log.paste('T2', Array(300).fill([false]))],
    ['a note far below', (log) => log.type('A40', 'Session 12')],
    ['a sort', (log) => log.sort('A2:Z9', columnOf(log.find('Entry')), true)],
  ])('with %s still rolls back a pending action', (kind, disturb) => {
    const start = startGame(edition);
    start.play(damage('U3', 1));
    const request = start.orderRequest([damage('U3', 10)]);
    const game = [...deathsOf(start, (dying, faults) => dying.act(request, faults))].at(-2);
    expect(game.tab.get(game.tab.cell('Giant', 'HP'))).toBe(4989);
    disturb(game.log);
    expect(game.unit('Giant').hp).toBe(4999);
    done(game.act(request));
    done(game.undo());
    expect(game.unit('Giant').hp).toBe(4999);
    if (kind === 'a sort') return;
    done(game.undo());
    expect(game.unit('Giant').hp).toBe(5000);
    expect(game.log.get('A7')).toBe(1);
  });

  test('with protected rows refuses an undo, and nothing after it', () => {
    const game = startGame(edition);
    game.play(damage('U3', 1));
    game.log.protect('A1:Z3');
    expect(game.undo().refusal.problem).toMatch(/is protected/);
    game.play(damage('U3', 1));
    expect(game.unit('Giant').hp).toBe(4998);
  });
});

test("damage to five units leaves a sixth's protected row alone", () => {
  const game = startGame(EDITIONS[0], { units: army(EDITIONS[0], 6) });
  game.tab.protect('A6:AZ6');
  game.play(...[1, 2, 4, 5, 6].map((n) => damage(`U${n}`, 30)));
  expect(game.tab.get(game.tab.cell('Unit 6', 'Status'))).toBe('Hurt');
});

test('a stat block whose reply was lost is written once, and a new request writes another', () => {
  const { file } = startGame(EDITIONS[0]);
  const blocks = [{ title: 'Orcs', rating: '', subtitle: '', sections: [] }];
  const counts = ['a', 'a', 'b', 'a'].map((requestId) => {
    file.request('writeStatBlocks', { blocks, requestId });
    return contentOf(file.tab('Stat blocks')).match(/Orcs/g).length;
  });
  expect(counts).toEqual([1, 1, 2, 2]);
});

describe('past a limit', () => {
  const [edition] = EDITIONS;

  test('the longest names go on to a rematch', () => {
    const unit = { ...edition.armies[2], name: 'x'.repeat(200) };
    const game = startGame(edition, { units: [unit, unit, unit] });
    game.tab.type(game.tab.cell('U3', 'Unit'), 'x'.repeat(300));
    const { units } = game.ask('nextBattle', { mode: 'rematch' }).battle;
    expect(new Set(units.map(({ name }) => name)).size).toBe(3);
  });

  test('too many survivors, or too high a figure, is told in plain words', () => {
    const game = startGame(edition, { units: army(edition, MAX_UNITS) });
    game.tab.type(game.tab.cell('U1', 'HP'), '15', { onEdit: false });
    expect(game.ask('nextBattle', { mode: 'survivors' }).problem).toMatch(/502 units.*at most 500/);
    expect(game.order(damage('U2', 2e9)).refusal.problem).toBe(
      'The amount field is not valid. It must be at most 1,000,000,000.',
    );
  });
});

test('a paste into a full bestiary is refused, and leaves it readable', () => {
  const file = openFile();
  const rows = Array.from({ length: MAX_BESTIARY_ROWS }, (_, i) => [`Orc ${i}`, 5, 13]);
  const tab = file.addTab('Bestiary', [['Name', 'HP', 'AC'], ...rows]);
  const text = 'Ape\nMedium beast, unaligned\nArmor Class 12\nHit Points 19 (3d8 + 6)';
  expect(file.request('pasteStatBlock', { text, tab: tab.id }).problem).toMatch(/full, at 50,000/);
  expect(file.calls.writes).toBe(0);
});
