import fc from 'fast-check';
import { withActsOf } from '../../src/engine/command';
import {
  columnOf,
  contentOf,
  damage,
  done,
  EDITIONS,
  inOrder,
  performed,
  rowOf,
  sortUnits,
  startGame,
} from './support';

describe.each(EDITIONS)('undo in $rules', (edition) => {
  const blow = edition.attack('U1', 'U2');

  test('each action saves what the engine gives, and undoing everything restores the start', () => {
    const extras = fc.constantFrom(
      { kind: 'remove', unit: 'U1' },
      { kind: 'join', units: edition.armies.slice(0, 1) },
      { kind: 'edit', unit: 'U2', withdrawn: true, name: '=1+1' },
      { kind: 'setMap', width: 60, height: 60 },
    );
    const moves = fc.array(fc.tuple(edition.choices, fc.nat(9), extras), {
      minLength: 8,
      maxLength: 24,
    });
    let actions = 0;
    const property = fc.property(
      edition.generatedArmies,
      moves,
      fc.nat(),
      (units, choices, seed) => {
        const game = startGame(edition, { units, seed });
        const start = contentOf(game.tab);
        let view = game.view();
        const history = [];
        for (const [choice, chance, extra] of choices) {
          const before = inOrder(view.battle);
          const command = chance === 0 ? extra : edition.commandFor(before, choice);
          const reply = game.act(game.orderRequest([command], before));
          if (reply.outcome === 'refused') {
            expect(() => performed(before, command)).toThrow(reply.refusal.problem);
            continue;
          }
          view = done(reply).view;
          expect(inOrder(view.battle)).toEqual(performed(before, command));
          history.push(before);
          actions++;
        }
        for (const before of history.reverse()) {
          const action = { type: 'undo', entry: view.undo };
          view = done(game.act({ requestId: `undo ${view.undo}`, action })).view;
          expect(inOrder(view.battle)).toEqual(before);
        }
        expect(contentOf(game.tab)).toBe(start);
        expect(done(game.undo()).view).toMatchObject({ undo: null, battle: { units: [] } });
      },
    );
    fc.assert(property, { seed: 3, numRuns: 12 });
    expect(actions).toBeGreaterThan(80);
  });

  test('goes deeper than the rows that the sidebar sees', () => {
    const game = startGame(edition);
    for (let i = 0; i < 25; i++) game.play(damage('U3', 1));
    for (let i = 0; i < 25; i++) done(game.undo());
    expect(game.unit('Giant').hp).toBe(5000);
    expect(game.view().undo).toBe(2);
  });

  test('the log shows what was undone, and its text leaves that out', () => {
    const game = startGame(edition);
    const kept = game.play(damage('U3', 5)).story.line;
    const { story, entry } = game.play(blow);
    const { view } = done(game.undo());
    expect(view.log.slice(-2)).toMatchObject([
      { id: entry, actor: 'Orcs', round: 1, story, undone: true },
      { kind: 'undo', story: { line: expect.stringMatching(/^Undone: Orcs/) }, undone: false },
    ]);
    expect(game.log.get(game.log.cell(story.line, 'Status'))).toBe('undone');
    const { text } = game.ask('readLog');
    expect(text).toMatch(/^Ford\n\nRound 1\nJoining/);
    expect(text.endsWith(kept)).toBe(true);
    expect(game.ask('readLog', { dice: true }).text).toMatch(/\n {4}Orcs: d20/);
  });

  test('the same attack after an undo rolls the same dice', () => {
    const game = startGame(edition);
    const { story } = game.play(blow);
    done(game.undo());
    game.play(damage('U3', 5));
    expect(game.play(blow).story).toEqual(story);
  });

  test('two editors who undo the same entry take back one action', () => {
    const game = startGame(edition);
    game.play(damage('U3', 5));
    game.play(damage('U3', 7));
    const [mine, theirs] = [game.undoRequest(), game.undoRequest()];
    done(game.act(mine));
    expect(game.act(theirs).outcome).toBe('stale');
    expect(game.act(mine).outcome).toBe('done');
    expect(game.unit('Giant').hp).toBe(4995);
  });

  test('a late retry of an action that has been undone does not bring it back', () => {
    const game = startGame(edition);
    const request = game.orderRequest([damage('U3', 5)]);
    done(game.act(request));
    done(game.undo());
    done(game.act(request));
    expect(game.unit('Giant').hp).toBe(5000);
  });

  test('each reroll starts from before the first roll, on new dice, and can be undone', () => {
    const game = startGame(edition);
    const states = [game.battle()];
    game.play(blow);
    states.push(game.battle());
    for (let i = 0; i < 3; i++) {
      done(game.act(game.rerollRequest(blow)));
      expect(game.battle()).toEqual(performed(withActsOf(states[0], states.at(-1)), blow));
      states.push(game.battle());
    }
    const { log } = game.view();
    expect(log.map(({ undone }) => undone)).toEqual([false, true, true, true, false]);
    expect(new Set(log.map(({ story }) => story.dice.join())).size).toBe(5);
    done(game.undo());
    expect(
      game
        .view()
        .log.map(({ undone }) => undone)
        .slice(1, 5),
    ).toEqual([true, true, false, true]);
    for (const state of states.slice(0, -2).reverse()) {
      done(game.undo());
      expect(game.battle()).toEqual(state);
    }
  });

  test('a cell edited since is listed, and overwritten only on "Undo anyway"', () => {
    const game = startGame(edition);
    game.play(damage('U3', 10));
    sortUnits(game, 'Unit');
    const cell = game.tab.cell('Giant', edition.strength);
    game.tab.type(cell, '300');
    game.tab.type(game.tab.cell('Giant', 'Init'), '99');
    expect(game.undo()).toMatchObject({
      outcome: 'conflict',
      edits: [{ cell, problem: expect.stringMatching(/of Giant .* from "4990.*" to "300"/) }],
    });
    expect(game.unit('Giant').hp).toBe(300);
    done(game.undo({ anyway: true }));
    expect(game.unit('Giant')).toMatchObject({ hp: 5000, initiative: 99 });
  });

  test('an undo that needs a deleted row says so', () => {
    const game = startGame(edition);
    game.play(blow);
    game.tab.deleteRows(rowOf(game.tab.find('Guards')));
    expect(game.undo().edits).toEqual([{ problem: expect.stringMatching(/U2 has been deleted/) }]);
    done(game.undo({ anyway: true }));
    expect(game.battle().units).toMatchObject([{ name: 'Orcs', acts: 0 }, { name: 'Giant' }]);
  });

  test('undoing a join clears the whole row, after asking about what was typed in it', () => {
    const game = startGame(edition);
    const before = contentOf(game.tab);
    game.play({ kind: 'join', units: [{ ...edition.armies[0], name: 'Late' }] });
    const cell = game.tab.cell('Late', 'Hidden');
    game.tab.type(cell, 'yes');
    expect(game.undo().edits).toMatchObject([{ cell }]);
    done(game.undo({ anyway: true }));
    expect(contentOf(game.tab)).toBe(before);
  });

  test("a removed unit returns to its row, beside the DM's note, which no newcomer takes", () => {
    const game = startGame(edition);
    const row = rowOf(game.tab.find('Guards'));
    game.tab.insertColumns('C');
    game.tab.type(`C${row}`, 'Owes us money');
    game.play({ kind: 'remove', unit: 'U2' });
    expect(game.tab.values()[row - 1].filter((cell) => cell !== '')).toEqual(['Owes us money']);
    game.play({ kind: 'join', units: [{ ...edition.armies[0], name: 'Late' }] });
    expect(rowOf(game.tab.find('Late'))).toBe(row + 2);
    done(game.undo());
    done(game.undo());
    expect(rowOf(game.tab.find('Guards'))).toBe(row);
  });

  describe('stops where the log was disturbed, and play goes on', () => {
    test.each([
      ['sorted', (log) => log.sort('A2:N5', columnOf(log.find('Entry')), true)],
      ['trimmed', (log) => log.deleteRows(2, 2)],
      ['deleted', (log) => log.remove()],
      ['short of a column', (log) => log.deleteColumns(columnOf(log.find('Status')))],
    ])('%s', (_, disturb) => {
      const game = startGame(edition);
      for (const amount of [1, 2, 3]) game.play(damage('U3', amount));
      disturb(game.log);
      expect(game.view().undo).toBe(null);
      game.play(damage('U3', 4));
      expect(done(game.undo()).view.undo).toBe(null);
      expect(game.unit('Giant').hp).toBe(4994);
    });

    test('with a patch typed over', () => {
      const game = startGame(edition);
      const { entry } = game.play(damage('U3', 1));
      game.log.type(columnOf(game.log.find(/^Patch of/)) + entry, '[["U3"]]');
      expect(game.undo().refusal.problem).toMatch(/no further back/);
      game.play(damage('U3', 1));
    });
  });

  test("the DM's own column and notes in the log do not stop it", () => {
    const game = startGame(edition);
    game.play(damage('U3', 1));
    game.log.insertColumns('B');
    game.log.type('D4', 'Pizza arrives.');
    game.play(damage('U3', 2));
    done(game.undo());
    done(game.undo());
    expect(game.unit('Giant').hp).toBe(5000);
    expect(game.log.get('D4')).toBe('Pizza arrives.');
  });
});
