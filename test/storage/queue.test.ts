import { seededDice } from '../../src/core/dice/stream';
import { Network, openSidebar } from './sidebars';
import { damage, EDITIONS, hushDyingScripts, inOrder, sortUnits, startGame } from './support';

const [EDITION] = EDITIONS;
const start = startGame(EDITION);
const firstView = start.view();

function sit() {
  const game = start.copy();
  return { game, network: new Network(game), sidebar: openSidebar(firstView) };
}

const warnings = (sidebar) => sidebar.surprises.value.map(({ text }) => text);
const standing = (game) =>
  game
    .view()
    .log.filter(({ kind, undone }) => kind !== 'undo' && !undone)
    .slice(1)
    .map(({ story }) => amountIn(story.line));
const amountIn = (line: string) => Number(/takes? (\d+)/.exec(line)?.[1] ?? 0);

async function poll(network, sidebar) {
  void sidebar.refresh();
  await network.drain();
}

beforeAll(hushDyingScripts);
afterAll(() => jest.useRealTimers());

test("a second undo does not take back another editor's unseen action", async () => {
  const { game, network, sidebar } = sit();
  sidebar.dispatch(damage('U3', 1));
  await network.drain();
  game.play(damage('U2', 2));
  sidebar.dispatch(damage('U3', 3));
  sidebar.undo();
  sidebar.undo();
  await network.drain();
  expect(standing(game)).toEqual([1, 2]);
  expect(warnings(sidebar)).toEqual([
    expect.stringMatching(/did not happen: “Undone: Giant takes 1/),
  ]);
});

test("an attack that follows a phone's unseen damage can still be rerolled", async () => {
  const { game, network, sidebar } = sit();
  game.tab.type(game.tab.cell('Giant', 'Damage'), '12');
  sidebar.submit({ commands: [EDITION.attack('U1', 'U2')], overrule: true });
  await network.drain();
  sortUnits(game, 'Unit');
  await poll(network, sidebar);
  expect(sidebar.submit(sidebar.latest.value.order, { reroll: true })).toBeNull();
  await network.drain();
  expect(
    game
      .view()
      .log.map(({ kind, undone }) => [kind, undone])
      .slice(1),
  ).toEqual([
    ['damage', false],
    ['action', true],
    ['reroll', false],
  ]);
});

test('ten quick clicks take two requests, and each is an entry that can be undone', async () => {
  const { game, network, sidebar } = sit();
  const amounts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  for (const amount of amounts) sidebar.dispatch(damage('U3', amount));
  for (let step = 0; step < 4; step++) await network.advance();
  expect([network.calls, sidebar.unsaved.value, standing(game)]).toEqual([[], [], amounts]);
  const later = openSidebar(game.view());
  for (let undos = 0; undos < 4; undos++) later.undo();
  for (let step = 0; step < 4; step++) await network.advance();
  expect([standing(game), warnings(later)]).toEqual([amounts.slice(0, 6), []]);
});

test.each([true, false])(
  'undo just after typing in Damage takes that back (trigger: %s)',
  async (onEdit) => {
    const { game, network, sidebar } = sit();
    sidebar.dispatch(damage('U3', 1));
    await network.drain();
    game.tab.type(game.tab.cell('Giant', 'Damage'), '12', { onEdit });
    sidebar.undo();
    await network.drain();
    expect([standing(game), inOrder(sidebar.battle.value)]).toEqual([[1], game.battle()]);
    expect(warnings(sidebar)).toEqual([
      expect.stringMatching(/^A Damage cell came last.*Undone: Giant takes 12/),
    ]);
  },
);

test('a poll applies Damage that fired no trigger', async () => {
  const { game, network, sidebar } = sit();
  game.tab.type(game.tab.cell('Giant', 'Damage'), '12', { onEdit: false });
  await poll(network, sidebar);
  expect(sidebar.battle.value.units[2].hp).toBe(4988);
});

test('an answer that takes five minutes is waited for, with no alarm', async () => {
  const { network, sidebar } = sit();
  const made = sidebar.makeBattle('createBattle', { name: 'Bridge', rules: '5e' });
  await network.wait(0);
  await network.wait(300_000);
  expect(sidebar.onErrand.value).toBe(true);
  await network.drain();
  expect((await made).name).toBe('Bridge');
});

test('a quiet sidebar polls at most 150 times an hour, and at once on a click or focus', async () => {
  const { network, sidebar } = sit();
  const listeners = {};
  const addEventListener = (event, listener) => Object.assign(listeners, { [event]: listener });
  Object.assign(globalThis, { addEventListener, document: { addEventListener } });
  sidebar.keepInStep();
  const pollsIn = async (seconds) => {
    let polls = 0;
    for (let second = 0; second < seconds; second += 4) {
      await network.wait(4000);
      for (const { succeed } of network.calls.splice(0)) succeed(`{"unchanged":${++polls}}`);
      await network.wait(0);
    }
    return polls;
  };
  for (const event of ['pointerdown', 'focus']) {
    expect(await pollsIn(600)).toBeGreaterThan(140);
    const quiet = await pollsIn(3600);
    expect([quiet > 100, quiet <= 150]).toEqual([true, true]);
    listeners[event]();
    expect(network.calls).toHaveLength(1);
  }
});

test('one undo too many says that nothing is left', async () => {
  const { network, sidebar } = sit();
  sidebar.undo();
  sidebar.undo();
  await network.drain();
  expect(warnings(sidebar)).toEqual(['Nothing is left to undo. The undo did not happen.']);
});

test('a discarded action is not sent by a retry that was already waiting', async () => {
  const { game, network, sidebar } = sit();
  sidebar.dispatch(damage('U3', 1));
  await network.advance(0, { severalAccounts: true });
  await network.advance();
  sidebar.discardUnsaved();
  sidebar.dispatch(damage('U3', 2));
  await network.drain();
  expect([standing(game), sidebar.trouble.value]).toEqual([[2], null]);
});

test('a call that never answers is sent again, and its late arrival changes nothing', async () => {
  const { game, network, sidebar } = sit();
  sidebar.dispatch(damage('U3', 1));
  const hung = network.calls.splice(0);
  await network.wait(60_000);
  await network.drain();
  expect([standing(game), sidebar.unsaved.value]).toEqual([[1], []]);
  network.calls.push(...hung);
  await network.drain();
  expect(standing(game)).toEqual([1]);
});

test('one lost poll raises no alarm, but two do', async () => {
  const { network, sidebar } = sit();
  const alarms = [];
  for (const lostReply of [true, false, true, true, false]) {
    void sidebar.refresh();
    await network.drain({ lostReply });
    alarms.push(sidebar.trouble.value !== null);
  }
  expect(alarms).toEqual([false, false, false, true, false]);
});

test('the next click leaves a warning that has only just appeared', async () => {
  const { game, network, sidebar } = sit();
  game.play(damage('U3', 1));
  sidebar.dispatch(damage('U3', 2));
  await network.advance();
  await network.advance();
  sidebar.dispatch(damage('U3', 3));
  expect(warnings(sidebar)).toHaveLength(1);
  await network.drain();
  sidebar.dispatch(damage('U3', 4));
  expect(warnings(sidebar)).toEqual([]);
});

test('no click is taken while the map is opening, which would lose it', async () => {
  const { network, sidebar } = sit();
  void sidebar.askWhenSaved('openPanel', { panel: 'map' });
  await network.wait(0);
  expect([sidebar.dispatch(damage('U3', 1)), sidebar.canUndo.value]).toEqual([false, false]);
  await network.drain();
  expect(sidebar.dispatch(damage('U3', 1))).toBe(true);
});

test.each([
  ['createBattle', { name: 'Bridge', rules: '5e' }],
  ['nextBattle', { sheetId: start.sheetId, mode: 'rematch' }],
  ['makeSample', { rules: '5e' }],
])('%s, pressed again after a lost reply, makes one battle', async (route, input) => {
  const { game, network, sidebar } = sit();
  const battlesAfter = async (faults?) => {
    void sidebar.makeBattle(route, input);
    await network.drain(faults);
    return game.file.request('listBattles').map(({ sheetId }) => sheetId);
  };
  const made = await battlesAfter({ lostReply: true });
  await battlesAfter({ busyLock: true });
  expect(await battlesAfter()).toEqual([start.sheetId, sidebar.view.value.sheetId]);
  expect([made.length, (await battlesAfter()).length]).toEqual([2, 3]);
});

test('a battle whose settings are deleted says so as it closes', async () => {
  const { game, network, sidebar } = sit();
  game.tab.deleteRows(1, 2);
  await poll(network, sidebar);
  expect(warnings(sidebar)).toEqual([expect.stringMatching(/"Ford" has no battle settings/)]);
});

describe('a prompt for typed dice', () => {
  function prompted() {
    const table = sit();
    const commands = [EDITION.attack('U1', 'U2')];
    table.sidebar.resume({ asked: commands, commands, rolls: {}, physical: true, overrule: true });
    expect(table.sidebar.pendingPrompt.value).toHaveProperty('due');
    return table;
  }

  test("outlasts a phone's damage", async () => {
    const { game, network, sidebar } = prompted();
    game.tab.type(game.tab.cell('Guards', 'Damage'), '12');
    await poll(network, sidebar);
    expect(sidebar.pendingPrompt.value).toHaveProperty('due');
  });

  test.each([
    ['the same attack by another editor', ({ game }) => game.play(EDITION.attack('U1', 'U2'))],
    ['the end of the turn', ({ game }) => game.play({ kind: 'endTurn' })],
    ['a change of battle', ({ game, sidebar }) => void sidebar.openFile(game.tab.duplicate().id)],
  ])('lapses with %s, and says so', async (_, interrupt) => {
    const { game, network, sidebar } = prompted();
    interrupt({ game, sidebar });
    await poll(network, sidebar);
    expect(sidebar.pendingPrompt.value).toBeNull();
    expect(warnings(sidebar)).toEqual([expect.stringMatching(/^The battle moved on/)]);
  });

  test('lapses with an undo', () => {
    const { sidebar } = prompted();
    sidebar.undo();
    expect(sidebar.pendingPrompt.value).toBeNull();
  });
});

/** Every blow has an amount of its own, by which the log tells what each click came to. */
async function playOut(seed: number, tally) {
  const { game, network, sidebar } = sit();
  const dice = seededDice(`sidebars ${seed}`);
  const below = (n: number) => dice.roll(n, null) - 1;
  const pick = (items) => items[below(items.length)];
  const seats = [sidebar, openSidebar(firstView)].map((own, i) => {
    const seat = { own, unit: `U${3 - i}`, clicks: [], known: new Set(), told: new Set() };
    own.surprises.subscribe((all) => {
      for (const one of all) if (!one.text.startsWith('Correction')) seat.told.add(one);
    });
    own.lines.subscribe((all) => {
      for (const { story } of all) seat.known.add(amountIn(story.line));
    });
    return seat;
  });
  let amount = 0;
  const clicking = (press) => (seat) => {
    const before = seat.own.unsaved.value.length;
    press(seat);
    const click = seat.own.unsaved.value[before];
    if (click) seat.clicks.push({ ...click, known: new Set(seat.known) });
  };
  const strike = clicking(({ own, unit }) =>
    own.dispatch(damage(pick([unit, unit, 'U3']), ++amount)),
  );
  const undo = clicking(({ own }) => own.undo());
  const faults = [
    {},
    {},
    {},
    { lostReply: true },
    { busyLock: true },
    { dieAtWrite: 3 + below(3) },
  ];
  const advance = () =>
    network.calls.length > 0
      ? network.advance(below(network.calls.length), pick(faults))
      : network.wait(5000);
  const moves = [strike, strike, strike, undo, undo, ({ own }) => void own.refresh()];
  for (let move = 0; move < 30; move++) await (below(2) ? advance() : pick(moves)(pick(seats)));
  for (const { own } of [...seats, ...seats]) await poll(network, own);

  const [headers, ...rows] = game.log.values();
  const [line, status, request] = ['What Happened', 'Status', 'Request'].map((header) =>
    headers.indexOf(header),
  );
  for (const { own, clicks, told } of seats) {
    let dropped = 0;
    for (const { requestId, story, type, known } of clicks) {
      const saved = rows.filter((row) => row[request] === requestId && row[status] !== 'void');
      expect(saved.length).toBeLessThanOrEqual(1);
      tally[saved.length > 0 ? type : 'dropped']++;
      if (saved.length === 0) dropped++;
      // An undo from beyond this sidebar's own deeds names nothing, but must hit what it had seen.
      else if (story.line === 'Undoing…') expect(known).toContain(amountIn(saved[0][line]));
      else expect(amountIn(saved[0][line])).toBe(amountIn(story.line));
    }
    expect(told.size).toBe(dropped);
    expect(own.unsaved.value).toEqual([]);
    expect(inOrder(own.battle.value)).toEqual(game.battle());
  }
}

test('two sidebars on a flaky Google: each click lands once, where it was aimed, or is reported', async () => {
  const tally = { order: 0, undo: 0, dropped: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    await playOut(seed, tally).catch((error) => {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    });
  }
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(20);
});
