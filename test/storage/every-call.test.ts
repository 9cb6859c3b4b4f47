// Each request that writes, with a hand edit or one passing error before each of its service calls.
// Whatever the moment, the file must end as if the edit had come wholly before it, or wholly after.

import { parseA1 } from '../../src/playground/host/area';
import { FREE } from '../../src/playground/host/execution';
import { rangeService } from '../../src/playground/host/range';
import { openFile } from '../support/host';
import {
  columnOf,
  contentOf,
  damage,
  done,
  EDITIONS,
  type Game,
  hushDyingScripts,
  rowOf,
  sortUnits,
  startGame,
} from './support';

/** Types now, and gives the trigger, which waits for the lock and so runs after the request. */
function typeLate({ tab, file }: Game, a1: string, value: string) {
  const oldValue = String(tab.get(a1)) || undefined;
  tab.type(a1, value, { onEdit: false });
  const area = parseA1(a1, tab.sheet.size);
  return () =>
    file.host.execute('onEdit', 'LIMITED', (run) => [
      { range: rangeService(run, tab.sheet, area), value, oldValue },
    ]);
}

const eachOf = (game: Game, suffix: RegExp, edit) =>
  void game.file
    .tabs()
    .filter(({ name }) => suffix.test(name))
    .forEach(edit);

const editsOf = ({ rules, strength }) => ({
  'typing over hit points': (game) => typeLate(game, game.tab.cell('U3', strength), '777'),
  'typing another entry': (game) =>
    rules === '5e'
      ? typeLate(game, game.tab.cell('U1', 'Total HP'), '100')
      : typeLate(game, game.tab.cell('U1', 'Damage'), '7'),
  'a paste': (game) =>
    game.tab.paste(game.tab.cell('U1', 'Notes'), [['a'], ['b']], { onEdit: false }),
  'a sort': (game) => sortUnits(game, 'Unit'),
  'a row inserted': (game) => game.tab.insertRows(5),
  'a title row inserted': (game) => game.tab.insertRows(1),
  'a row deleted': (game) => game.tab.deleteRows(rowOf(game.tab.find('First wave'))),
  "a unit's row deleted"(game) {
    game.tab.deleteRows(rowOf(game.tab.cell('U4', 'ID')));
    return () => game.ask('catchUp');
  },
  'a column inserted': (game) => game.tab.insertColumns('B'),
  'a column deleted': (game) => game.tab.deleteColumns(columnOf(game.tab.find('Notes'))),
});

/** These change what those tabs look like, so only the battle and the secrets are compared. */
const SIDE_EDITS = {
  "columns inserted on the players' tabs": (game) =>
    eachOf(game, /players|map/, (tab) => tab.insertColumns('A', 3)),
  'a row inserted in the log': (game) => game.log.insertRows(2),
  'a column inserted in the log': (game) => game.log.insertColumns('B'),
};

const PASTED =
  'Ape\nMedium beast, unaligned\nArmor Class 12\nHit Points 19 (3d8 + 6)\nSpeed 30 ft.';

/** Each prepares a game, and gives a request that may be sent again. */
function requestsOf({ rules, armies, attack }) {
  const acting = (request) => (game, faults) => done(game.act(request, faults));
  const ordering =
    (...commands) =>
    (game) =>
      acting(game.orderRequest(commands));
  const asking = (route, input) => () => (game, faults) =>
    expect(game.ask(route, { requestId: 'once', ...input }, faults)).not.toHaveProperty('problem');
  const withMirrors = (prepare) => (game) => {
    game.ask('setPlayersTab', { side: 'Town' });
    game.ask('setMapTab', { on: true });
    return prepare(game);
  };
  const block = { title: 'Orcs', rating: '', subtitle: '', sections: [] };
  const blow = [attack('U1', 'U2'), damage('U3', 9)];
  return {
    'an attack': ordering(...blow),
    'a join and a removal': ordering(
      { kind: 'join', units: [{ ...armies[2], name: 'Late', initiative: 1 }] },
      { kind: 'remove', unit: 'U2' },
    ),
    'an undo'(game) {
      game.play(damage('U2', 9));
      return acting(game.undoRequest({ exact: true }));
    },
    'a reroll'(game) {
      game.play(blow[0]);
      return acting(game.rerollRequest(blow[0]));
    },
    'a Damage cell'(game) {
      if (rules === '5e') game.tab.type(game.tab.cell('U2', 'Total HP'), '550', { onEdit: false });
      game.tab.type(game.tab.cell('U3', 'Damage'), '12', { onEdit: false });
      return (playing, faults) => playing.tab.type('A50', '', { faults });
    },
    'hiding a unit': withMirrors(ordering({ kind: 'edit', unit: 'U2', hidden: true })),
    "the players' tab": asking('setPlayersTab', { side: 'Town' }),
    'the map tab': asking('setMapTab', { on: true }),
    'a rematch': withMirrors(asking('nextBattle', { mode: 'rematch' })),
    'a new battle': asking('createBattle', { name: 'Bridge', rules, seed: 1 }),
    'a sample': asking('makeSample', { rules }),
    'a pasted creature': asking('pasteStatBlock', { text: PASTED }),
    'a stat block': asking('writeStatBlocks', { blocks: [block] }),
  };
}

/** A rematch draws a seed by chance, which may have any number of digits. */
function unseeded(tab) {
  const rows = tab.values();
  const at = rows.findIndex((row) => row.includes('Seed'));
  if (at >= 0 && rows[at + 1]) rows[at + 1][rows[at].indexOf('Seed')] = '#';
  return { values: () => rows };
}

/** Whatever the order of the rows, and without the tab IDs that differ by chance. */
const rowsOf = (tab) =>
  contentOf(unseeded(tab))
    .replace(/\b\d{5,}\b/g, '#')
    .split('\n')
    .filter(Boolean)
    .sort();

function stateOf(game: Game) {
  const tabs = game.file.tabs();
  const cells = tabs.map((tab) => [tab.name, /log$/.test(tab.name) ? [] : rowsOf(tab)]);
  return JSON.stringify(cells, null, 1);
}

/** The text of the players' tabs, with each note and each painted cell. */
const shownOf = ({ file }: Game) =>
  file
    .tabs()
    .filter(({ name }) => /players|map/.test(name))
    .map((tab) => {
      const marks = [];
      for (const looks of new Set(tab.sheet.looks)) {
        for (const { background, note } of looks ?? []) {
          if (note || (background && /map/.test(tab.name))) marks.push(note ?? background);
        }
      }
      return `${contentOf(tab)} ${marks.join(' ')}`.replace(/\s+/g, ' ').trim();
    });

/**
 * Only these calls read the battle or send writes, so each gets every kind of edit. An edit before
 * any other call is not met until one of these, so those calls take the kinds in turn.
 */
const TELLING = /flush|getSheetValues/;

const SHARED = /tab|rematch|new battle|sample|pasted|stat block/;

const newFile = () => openFile({ warm: true });

function startOf(edition) {
  const units = [...edition.armies, { ...edition.armies[0], name: 'Lurkers', hidden: true }];
  const game = startGame(edition, { units });
  game.play({ kind: 'setMap', width: 24, height: 20 });
  game.tab.insertRows(4);
  game.tab.insertColumns('B');
  game.tab.paste('B3', [['Notes'], [''], ['brave'], ['late']]);
  game.tab.type('C4', 'First wave');
  return game;
}

beforeAll(hushDyingScripts);

describe.each(EDITIONS)('at every service call in $rules', (edition) => {
  const base = startOf(edition);

  test.each(['Status', 'Init'])(
    'of an action, a sort from Now to %s misplaces nothing once it is taken back',
    (last) => {
      const start = startGame(edition, { file: newFile() });
      const request = start.orderRequest([damage('U3', 9), damage('U1', 3)]);
      const [whole, area] = [start.copy(), `A4:${columnOf(start.tab.find(last))}6`];
      done(whole.act(request));
      for (let moment = 0; moment < whole.file.calls.total; moment++) {
        const game = start.copy();
        game.act(request, {
          before: (_name, index) => index === moment && game.tab.sort(area, 'B'),
        });
        game.tab.sort(area, 'B', true);
        done(game.act(request));
        expect([moment, contentOf(game.tab)]).toEqual([moment, contentOf(whole.tab)]);
      }
    },
  );

  describe.each(Object.entries(requestsOf(edition)))('of %s', (request, prepare) => {
    const isTelling = (name) =>
      TELLING.test(name) && !/new battle|sample|pasted|stat block/.test(request);
    let [start, run, calls] = [base, null, []];
    beforeAll(() => {
      start = base.copy();
      run = prepare(start);
      run(start.copy(), { before: (name) => calls.push(name) });
    });

    /** Plays the request with the edit before that call, or before or after the whole of it. */
    function played(edit, moment: number) {
      const game = start.copy();
      let trigger = moment < 0 && edit(game);
      const before = (_name, index) => {
        if (index === moment) trigger = edit(game);
      };
      try {
        run(game, { before });
      } catch (error) {
        // A write may fall off a grid that has just shrunk, and then the page tries again.
        expect(error.message).toMatch(/outside the dimensions/);
        run(game);
      }
      expect(JSON.stringify(shownOf(game))).not.toContain('Lurkers');
      if (moment >= calls.length) trigger = edit(game);
      if (trigger) trigger();
      return game;
    }

    test('a hand edit is neither lost nor misplaced', () => {
      const edits = Object.entries({ ...editsOf(edition), ...SIDE_EDITS });
      edits.forEach(([kind, edit], turn) => {
        // Undo stops where the log has been disturbed.
        if (/undo|reroll/.test(request) && /log/.test(kind)) return;
        // Tabs are made alike under any rules, so the editions share out the kinds of edit.
        if (SHARED.test(request) && (turn + EDITIONS.indexOf(edition)) % 2 === 1) return;
        const look = (game) =>
          kind in SIDE_EDITS ? JSON.stringify([rowsOf(game.tab), shownOf(game)]) : stateOf(game);
        const serial = [-1, Infinity].map((moment) => look(played(edit, moment)));
        calls.forEach((name, moment) => {
          if (FREE.test(name) || (!isTelling(name) && moment % edits.length !== turn)) return;
          const seen = look(played(edit, moment));
          const where = `${kind} before call ${moment}, ${name}\n`;
          if (!serial.includes(seen)) expect(seen).toBe(where + serial[1]);
        });
      });
    });

    test('an error passes, and the request then applies once', () => {
      const whole = start.copy();
      run(whole);
      const standing = (game) => game.log.values().filter((row) => row.includes('done')).length;
      const look = (game) => [stateOf(game), shownOf(game), standing(game)];
      const expected = look(whole);
      calls.forEach((name, errorAtCall) => {
        if (FREE.test(name)) return;
        const game = start.copy();
        try {
          run(game, { errorAtCall, landing: [undefined, 0, 1][errorAtCall % 3] });
        } catch (error) {
          expect(error.message).toMatch(/timed out/);
          run(game);
        }
        expect([errorAtCall, name, ...look(game)]).toEqual([errorAtCall, name, ...expected]);
      });
    });
  });
});
