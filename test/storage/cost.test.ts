import { army, done, EDITIONS, type Game, startGame } from './support';

/** Repeats the newest entry, each copy on its own row, until the log has this many. */
function lengthenLog(game: Game, rows: number) {
  const [headers, ...entries] = game.log.values();
  const at = headers.indexOf('Entry');
  const newest = entries[entries.length - 1];
  const more = Array.from({ length: rows - entries.length }, (_, i) =>
    newest.with(at, entries.length + 2 + i),
  );
  game.log.paste(`A${entries.length + 2}`, more, { onEdit: false });
  game.log.insertRows(rows + 2, 5);
}

describe.each(EDITIONS)('service calls in $rules', (edition) => {
  function attackCalls(units: number, logRows: number) {
    const game = startGame(edition, { units: army(edition, units) });
    game.play({ kind: 'edit', unit: 'U5', hidden: true });
    lengthenLog(game, logRows);
    const { entry } = done(game.act(game.orderRequest([edition.attack('U1', 'U4')])));
    expect(entry).toBe(logRows + 2);
    return game.file.calls;
  }

  test('an attack costs at most 7 reads and 3 flushes, whatever the size of battle or log', () => {
    const small = attackCalls(10, 10);
    expect(small.reads).toBeLessThanOrEqual(7);
    expect(small.flushes).toBeLessThanOrEqual(3);
    expect(attackCalls(500, 10)).toEqual(small);
    expect(attackCalls(10, 50_000)).toEqual(small);
  });

  test.each(['an attack', 'a turn', 'a join', 'an undo', 'a Damage cell', "the players' tabs"])(
    '%s takes at most 32 paid calls and 3 flushes, or one flush more for the players',
    (kind) => {
      const game = startGame(edition);
      game.play({ kind: 'setMap', width: 40, height: 30 });
      const blow = edition.attack('U1', 'U2');
      const work = {
        'an attack': () => game.play(blow),
        'a turn': () => game.play({ kind: 'endTurn' }),
        'a join': () => game.play({ kind: 'join', units: edition.armies.slice(0, 1) }),
        'an undo': () => game.play(blow) && done(game.undo()),
        'a Damage cell': () => game.tab.type(game.tab.cell('Guards', 'Damage'), '30'),
      }[kind];
      if (work) {
        work();
        expect(game.file.calls.paid).toBeLessThanOrEqual(32);
        expect(game.file.calls.flushes).toBe(3);
        return;
      }
      game.ask('setPlayersTab', { side: 'Town' });
      game.ask('setMapTab', { on: true });
      game.play({ kind: 'edit', unit: 'U3', hidden: true });
      expect(game.file.calls.flushes).toBe(4);
    },
  );

  test('making a battle costs the same at 10 and 500 units', () => {
    const [small, large] = [10, 500].map(
      (units) => startGame(edition, { units: army(edition, units) }).file.calls,
    );
    // The larger one's patch takes more columns than a new log has.
    expect(large.total).toBeLessThanOrEqual(small.total + 1);
  });

  test('a poll neither locks nor writes, and says when nothing has changed', () => {
    const game = startGame(edition);
    const { stamp } = game.play(edition.attack('U1', 'U2')).view;
    expect(game.ask('viewBattle', { seen: stamp }, { busyLock: true })).toEqual({
      unchanged: true,
    });
    expect(game.file.calls).toMatchObject({ reads: 3, writes: 0, flushes: 0 });
    game.tab.type(game.tab.cell('Giant', edition.strength), '12', { onEdit: false });
    expect(game.ask('viewBattle', { seen: stamp }).battle.units[2].hp).toBe(12);
  });

  test('an edit of any other tab costs one read and no lock', () => {
    const { file } = startGame(edition);
    file.tab('Sheet1').type('A1', 'Snacks');
    expect(file.calls).toMatchObject({ reads: 1, writes: 0 });
    expect(Object.keys(file.calls.byName).join()).not.toMatch(/Lock/);
  });
});
