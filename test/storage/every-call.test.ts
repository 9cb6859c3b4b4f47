// Each request that writes, with a hand edit or one passing error before each of its service calls.
// Whatever the moment, the file must end as if the edit had come wholly before it, or wholly after.

import { ROUTE_NAMES } from '../../src/app/api';
import {
  columnOf,
  contentOf,
  damage,
  done,
  EDITIONS,
  type Game,
  hushDyingScripts,
  startGame,
} from './support';
import {
  battleEdits,
  COMPANION_EDITS,
  COMPANION_INSERTS,
  type Edit,
  TABLE_EDITS,
} from './sweep/edits';
import { callsOf, momentsOf } from './sweep/moments';
import {
  gameOf,
  migratingRequests,
  olderGameOf,
  type Requests,
  readingRequests,
  send,
  writingRequests,
} from './sweep/requests';
import {
  cellsOf,
  clicksIn,
  everythingOf,
  isLog,
  isMirror,
  linesOf,
  recordsOf,
  rowsOf,
  shownOf,
} from './sweep/state';
import { type Played, Sweep } from './sweep/sweep';

const casesOf = (base: Game, requests: Requests) =>
  Object.entries(requests).flatMap(([route, cases]) =>
    Object.entries(cases).map(([name, prepare]) => [name, route, prepare, base] as const),
  );

const stateOf = (game: Game, contentOf = rowsOf) =>
  `${cellsOf(game, contentOf)}\n${game.file.host.book.properties.Bestiary}`;

beforeAll(hushDyingScripts);

test('a route is swept, or else changes no cell', () => {
  const edition = EDITIONS[1];
  const game = gameOf(edition);
  const reading = readingRequests(game, edition.rules);
  const known = [...Object.keys(writingRequests(edition)), ...Object.keys(reading)];
  expect(ROUTE_NAMES.filter((route) => !known.includes(route))).toEqual([]);
  const cells = () => game.file.tabs().map(linesOf);
  const before = cells();
  for (const [route, input] of Object.entries(reading)) {
    send(game, route, input);
    expect([route, cells()]).toEqual([route, before]);
  }
});

test('an edit before any call ends as one before the next of its moments does', () => {
  const start = gameOf(EDITIONS[0]);
  const request = start.orderRequest([damage('U3', 9)]);
  const calls = callsOf(start, (game, faults) => game.act(request, faults));
  const moments = momentsOf(calls, start.tab.name, true);
  const outcomes = [...calls, 'after'].map((_, moment) => {
    const game = start.copy();
    game.act(request, { before: (_name, index) => index === moment && game.tab.insertRows(5) });
    const { total } = game.file.calls;
    if (moment === calls.length) game.tab.insertRows(5);
    return `${total} ${everythingOf(game)}`;
  });
  expect(new Set(outcomes).size).toBeGreaterThan(1);
  expect(moments.length).toBeLessThan(calls.length / 4);
  const standIn = (moment: number) => moments.find((each) => each >= moment) ?? calls.length;
  expect(outcomes).toEqual(outcomes.map((_, moment) => outcomes[standIn(moment)]));
});

describe.each(EDITIONS)('at every service call in $rules', (edition) => {
  test.each(['Status', 'Init'])(
    'of an action, a sort from Now to %s misplaces nothing once it is taken back',
    (last) => {
      const start = startGame(edition);
      const request = start.orderRequest([damage('U3', 9), damage('U1', 3)]);
      const [whole, area] = [start.copy(), `A4:${columnOf(start.tab.find(last))}6`];
      done(whole.act(request));
      const calls = callsOf(start, (game, faults) => game.act(request, faults));
      for (const moment of momentsOf(calls, start.tab.name, false)) {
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

  describe.each([
    ...casesOf(gameOf(edition), writingRequests(edition)),
    ...casesOf(olderGameOf(edition), migratingRequests(edition)),
  ])('of %s', (request, route, prepare, base) => {
    const contentOf = /format 1|creature|PC/.test(request) ? recordsOf : rowsOf;
    let sweep: Sweep;
    beforeAll(() => {
      sweep = new Sweep(base, route, prepare);
      expect(stateOf(sweep.whole)).not.toBe(stateOf(sweep.start));
    });

    function editsOf(name: string): Record<string, Edit> {
      if (name === base.tab.name) return battleEdits(edition);
      // Every request writes these by the same code, and between them these three use all of it.
      const isThorough = /an undo|hiding a unit|a first action/.test(request);
      if (isLog(name) || isMirror(name)) return isThorough ? COMPANION_EDITS : COMPANION_INSERTS;
      return sweep.writes(name) ? TABLE_EDITS : {};
    }

    /** A companion's cells differ with the moment, as do the results that a disturbed log gives. */
    function lookAfterEditing(name: string, kind: string, game: Game): string {
      // A log that has lost a column is given up, with whatever it holds by then.
      if (isLog(name) && kind === 'a column deleted') return contentOf(game.tab);
      if (isLog(name)) return `${contentOf(game.tab)}\n${clicksIn(game.log)}`;
      return isMirror(name) ? `${contentOf(game.tab)}\n${shownOf(game)}` : stateOf(game, contentOf);
    }

    test('a hand edit is neither lost nor misplaced', () => {
      for (const { name } of sweep.tabs()) {
        for (const [kind, edit] of Object.entries(editsOf(name))) {
          const { serial, racing } = sweep.edited(name, edit, /inserted|deleted/.test(kind));
          const right = serial.map((game) => lookAfterEditing(name, kind, game));
          for (const { where, game } of racing) {
            const seen = lookAfterEditing(name, kind, game);
            if (right.includes(seen)) continue;
            expect(seen).toBe(`${kind} in ${name} ${where}\n${right[0]}`);
          }
        }
      }
    });

    function expectOnce(tries: Iterable<Played>) {
      const standing = (game) => game.log.sheet.cells.filter((row) => row.includes('done')).length;
      const look = (game) => [stateOf(game), shownOf(game), standing(game)].join('\n');
      const right = look(sweep.whole);
      for (const { where, game } of tries) {
        const seen = look(game);
        if (seen !== right) expect(seen).toBe(`${where}\n${right}`);
      }
    }

    test('an error passes, and the request then applies once', () => expectOnce(sweep.failed()));

    // An action's deaths have a file of their own.
    if (route !== 'act') test('a death does no more harm', () => expectOnce(sweep.killed()));
  });
});
