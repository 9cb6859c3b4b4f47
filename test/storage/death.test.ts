import {
  contentOf,
  damage,
  deathsOf,
  done,
  EDITIONS,
  Game,
  hushDyingScripts,
  startGame,
} from './support';

type Run = (game: Game, faults?) => unknown;

/** Each prepares a game, and gives the one call that is to be killed. */
function kindsOf({ rules, armies, attack }): Record<string, (game: Game) => Run> {
  const sending = (request) => (game, faults) => done(game.act(request, faults));
  const ordering =
    (...commands) =>
    (game) =>
      sending(game.orderRequest(commands));
  const undoing = (command) => (game) => {
    game.play(command);
    return sending(game.undoRequest());
  };
  const blow = attack('U1', 'U2');
  const join = { kind: 'join', units: armies.slice(0, 2) };
  const remove = { kind: 'remove', unit: 'U2' };
  const setMap = { kind: 'setMap', width: 40, height: 30 };
  const sleep = { form: 'area', name: 'Sleep', effect: { state: 'asleep' } };
  return {
    'an attack': ordering(blow),
    'several commands': ordering(blow, { kind: 'endTurn' }, damage('U3', 9)),
    'a turn ending': ordering({ kind: 'endTurn' }),
    'units joining': ordering(join),
    'a removal': ordering(remove),
    'a renaming': ordering({ kind: 'edit', unit: 'U1', name: 'Raiders', hidden: true }),
    'a map': ordering(setMap),
    ...(rules === '3.5e' && {
      'a break-up': ordering(damage('U1', 110)),
      'a split': ordering({ kind: 'spell', ...sleep, targets: [{ id: 'U2', blocks: 2 }] }),
    }),
    'an undo': undoing(blow),
    'an undo of a join': undoing(join),
    'an undo of a removal': undoing(remove),
    'a reroll'(game) {
      game.play(blow);
      return sending(game.rerollRequest(blow));
    },
    'an undo of a reroll'(game) {
      game.play(blow);
      done(game.act(game.rerollRequest(blow)));
      return sending(game.undoRequest());
    },
    "an attack with the players' tab on"(game) {
      game.ask('setPlayersTab', { side: 'Town' });
      return ordering(blow)(game);
    },
  };
}

/** Takes the lock and so recovers, but is stale and so does nothing else. */
const recover = (game: Game, faults?) =>
  game.act({ requestId: 'recover', action: { type: 'undo', entry: 0 } }, faults);

function stateOf(game: Game) {
  const { battle, log, undo } = game.view();
  // A voided entry takes a row, so later ones have other numbers.
  const told = log.map(({ story, undone }) => [story.line, undone]);
  return { battle, told, next: log.find(({ id }) => id === undo)?.story.line };
}

const cellsOf = (game: Game) => [
  contentOf(game.tab),
  ...game.file
    .tabs()
    .filter(({ name }) => name.endsWith('players'))
    .map(contentOf),
];

beforeAll(hushDyingScripts);

describe.each(EDITIONS)('death at every write, in $rules', (edition) => {
  test.each(Object.entries(kindsOf(edition)))('of %s', (_, prepare) => {
    const start = startGame(edition);
    const run = prepare(start);
    const whole = start.copy();
    run(whole);
    const [before, after] = [start, whole].map((game) => ({
      state: stateOf(game),
      cells: cellsOf(game),
    }));
    expect(after.state).not.toEqual(before.state);

    const outcomes = [];
    for (const game of deathsOf(start, run)) {
      const seen = stateOf(game);
      const happened = seen.told.length > before.state.told.length;
      const expected = happened ? after : before;
      outcomes.push(happened);
      expect(seen).toEqual(expected.state);

      const retried = game.copy();
      run(retried);
      expect({ state: stateOf(retried), cells: cellsOf(retried) }).toEqual(after);

      recover(game);
      expect({ state: stateOf(game), cells: cellsOf(game) }).toEqual(expected);
    }
    expect(outcomes.filter((happened) => !happened).length).toBeGreaterThanOrEqual(2);
    expect(outcomes).toEqual([...outcomes].sort());
    expect(outcomes).toContain(true);
  });

  test.each(['an attack', 'a removal', 'an undo of a join'])('of recovering from %s', (kind) => {
    const start = startGame(edition);
    const run = kindsOf(edition)[kind](start);
    const dead = [...deathsOf(start, run)].findLast((game) =>
      game.log.values().at(-1).includes('pending'),
    );
    expect(contentOf(dead.tab)).not.toBe(contentOf(start.tab));
    for (const game of deathsOf(dead, recover)) {
      expect(stateOf(game)).toEqual(stateOf(start));
      recover(game);
      expect(contentOf(game.tab)).toBe(contentOf(start.tab));
    }
  });

  test('of settling Damage cells, which are neither lost nor applied twice', () => {
    const start = startGame(edition);
    const cell = start.tab.cell('Giant', 'Damage');
    start.tab.type(start.tab.cell('Guards', 'Damage'), '20', { onEdit: false });
    const run = (game, faults?) => game.tab.type(cell, '12', { faults });
    const whole = start.copy();
    run(whole);
    expect(whole.unit('Giant').hp).toBe(4988);
    const deaths = [...deathsOf(start, run)];
    expect(deaths.length).toBeGreaterThan(3);
    for (const game of deaths) {
      expect([start.battle(), whole.battle()]).toContainEqual(game.battle());
      game.tab.type('A50', '');
      expect(contentOf(game.tab)).toBe(contentOf(whole.tab));
    }
  });

  test.each([5, 12])(
    'of settling 12 damage, with %i typed in the emptied cell before recovery',
    (more) => {
      const start = startGame(edition);
      const [cell, hp] = ['Damage', edition.strength].map((header) =>
        start.tab.cell('Giant', header),
      );
      const wounded = [
        ...deathsOf(start, (game, faults) => game.tab.type(cell, '12', { faults })),
      ].filter((game) => game.tab.get(hp) !== start.tab.get(hp));
      expect(wounded.length).toBeGreaterThan(1);
      for (const game of wounded) {
        expect(game.tab.get(cell)).toBe('');
        const type = (typing, faults?) => typing.tab.type(cell, String(more), { faults });
        const [diedAgain] = deathsOf(game, type);
        type(game);
        diedAgain.tab.type('A50', '');
        expect([game, diedAgain].map((it) => it.unit('Giant').hp)).toEqual([
          4988 - more,
          4988 - more,
        ]);
      }
    },
  );

  test('of rolling back a Damage entry, which is then applied once', () => {
    const start = startGame(edition);
    const cell = start.tab.cell('Giant', 'Damage');
    const [dead] = [
      ...deathsOf(start, (game, faults) => game.tab.type(cell, '12', { faults })),
    ].slice(-2);
    expect(dead.tab.get(cell)).toBe('');
    for (const game of deathsOf(dead, recover)) {
      game.tab.type('A50', '');
      expect(game.unit('Giant').hp).toBe(4988);
    }
  });

  test("of a copied tab's first action, which leaves the original alone", () => {
    const original = startGame(edition);
    original.ask('setPlayersTab', { side: 'Horde' });
    const start = new Game(original.file, original.tab.duplicate().id);
    const request = start.orderRequest([damage('U3', 10)]);
    const theirs = ({ file }) =>
      ['Ford', 'Ford log', 'Ford players'].map((name) => contentOf(file.tab(name)));
    for (const game of deathsOf(start, (dying, faults) => dying.act(request, faults))) {
      done(game.act(request));
      expect(game.unit('Giant').hp).toBe(4990);
      expect(theirs(game)).toEqual(theirs(original));
    }
  });

  test('a cell typed over before recovery keeps what was typed', () => {
    const start = startGame(edition);
    const request = start.orderRequest([damage('U3', 10)]);
    const [game] = [...deathsOf(start, (dying, faults) => dying.act(request, faults))].slice(-2);
    const cell = game.tab.cell('Giant', edition.strength);
    expect(String(game.tab.get(cell))).toMatch(/^4990/);
    game.tab.type(cell, '777');
    expect(game.unit('Giant')).toMatchObject({ hp: 777, acts: 0 });
  });

  test('of making a battle, which leaves none or the whole of it', () => {
    const start = startGame(edition);
    const create = (game, faults) =>
      game.file.request(
        'createBattle',
        {
          name: 'Bridge',
          rules: edition.rules,
          commands: [{ kind: 'join', units: edition.armies }],
        },
        faults,
      );
    const found = new Set();
    for (const { file } of deathsOf(start, create)) {
      const { view } = file.request('openFile');
      found.add(`${view.name} ${view.battle.units.length}`);
    }
    expect([...found]).toEqual(['Ford 3', 'Bridge 3']);
  });

  test('Ctrl+Z on all of its writes at once leaves an action as if never made', () => {
    const game = startGame(edition);
    const [before, blow] = [game.tab.values(), edition.attack('U1', 'U2')];
    const [state, { entry, story }] = [stateOf(game), game.play(blow)];
    const asTyped = (cell) => (typeof cell === 'string' && cell !== '' ? `'${cell}` : cell);
    game.log.paste(`A${entry}`, [game.log.values()[0].map(() => '')], { onEdit: false });
    game.tab.paste(
      'A1',
      before.map((row) => row.map(asTyped)),
    );
    expect(stateOf(game)).toEqual(state);
    expect(game.play(blow)).toMatchObject({ entry, story });
  });

  test('Ctrl+Z on the commit cell takes back the whole action', () => {
    const game = startGame(edition);
    const before = contentOf(game.tab);
    const { entry } = game.play(edition.attack('U1', 'U2'));
    game.log.type(game.log.find('Status').replace(/1$/, entry), 'pending', { onEdit: false });
    recover(game);
    expect(contentOf(game.tab)).toBe(before);
    expect(game.view().undo).toBe(2);
  });
});

test('death while taking in a typed Total HP neither loses it nor applies it again', () => {
  const start = startGame(EDITIONS[1]);
  const cell = start.tab.cell('Guards', 'Total HP');
  const deaths = [...deathsOf(start, (game, faults) => game.tab.type(cell, '550', { faults }))];
  expect(deaths.length).toBeGreaterThan(3);
  for (const game of deaths) {
    game.play(damage('U2', 1));
    game.tab.type('A50', '');
    expect(game.tab.get(cell)).toBe('539 of 990');
  }
});
