import { NO_DICE } from '../../src/core/dice/dice';
import { seededDice } from '../../src/core/dice/stream';
import { step } from '../../src/engine/step';
import {
  damage,
  EDITIONS,
  type Game,
  hushDyingScripts,
  inOrder,
  interrupted,
  performed,
  sortUnits,
  startGame,
} from './support';

const SEEDS_AN_EDITION = 60;
const MOVES = 5;

/**
 * Two sidebars and a phone on one battle. Beside the sheet runs a model: the engine alone, given
 * each hand edit, and each request once when its entry appears in the log.
 */
function interleave(edition, game: Game, start, seed: number, tally) {
  const dice = seededDice(`interleaving ${seed}`);
  const below = (n: number) => dice.roll(n, null) - 1;
  const pick = (items) => items[below(items.length)];

  let latest = start;
  let model = inOrder(start.battle);
  let [logged, typedDamage, typedHp] = [start.undo, 0, 5000];
  const sent = new Map();
  const applied = new Set();
  const editors = [0, 1].map(() => ({ view: start, request: null }));

  const edit = (changes) => {
    const units = model.units.map((unit) => (unit.id === 'U3' ? { ...unit, ...changes } : unit));
    model = { ...model, units };
  };
  const type = (header, entry, onEdit) =>
    game.tab.type(game.tab.cell('U3', header), entry, { onEdit });

  const handEdits = {
    sort: () => sortUnits(game, pick(['Unit', 'ID', 'Init']), below(2) === 0),
    insertColumn: () => game.tab.insertColumns(2 + below(12)),
    insertRow: () => game.tab.insertRows(4 + below(3)),
    rename(onEdit) {
      const name = `Giant ${below(1000)}`;
      edit({ name });
      type('Unit', name, onEdit);
    },
    // Far from any result, which a rollback could not tell from the action's own write.
    hp(onEdit) {
      typedHp -= 400;
      edit({ hp: typedHp });
      type(edition.strength, String(typedHp), onEdit);
    },
    damageCell(onEdit) {
      if (typedDamage) return;
      typedDamage = 1 + below(20);
      type('Damage', String(typedDamage), onEdit);
    },
  };

  /** Edits in the middle of a call. */
  function meddling() {
    const moment = below(35);
    return (_name, index) => {
      if (index !== moment) return;
      tally.meddled++;
      const { sort, insertColumn, insertRow, rename } = handEdits;
      pick([sort, insertColumn, insertRow, rename])(false);
    };
  }

  function send(editor, faults) {
    if (!editor.request) {
      const command = pick([
        edition.attack('U1', 'U2'),
        edition.attack('U2', 'U1'),
        damage('U3', 1 + below(20)),
        damage('U3', 1 + below(20)),
        { kind: 'endTurn' },
      ]);
      editor.request = game.orderRequest([command], editor.view.battle);
      sent.set(editor.request.requestId, command);
    }
    const { requestId } = editor.request;
    let reply = null;
    const cut = interrupted(() => {
      reply = game.act(editor.request, faults);
    });
    tally[cut ? 'cut' : reply.outcome]++;
    check(faults.before ? undefined : reply?.view);
    if (cut || reply.outcome === 'busy') return;
    expect(applied.has(requestId)).toBe(reply.outcome === 'done');
    editor.view = reply.view;
    // Kept, the request is sent once more, as by a double click.
    if (below(5) > 0) editor.request = null;
  }

  function check(view = game.view()) {
    latest = view;
    for (const { id, kind, requestId } of view.log.filter((line) => line.id > logged)) {
      logged = id;
      if (kind === 'damage') {
        expect(typedDamage).not.toBe(0);
        model = inOrder(step(model, damage('U3', typedDamage), NO_DICE).battle);
        typedDamage = 0;
      } else {
        expect(applied.has(requestId)).toBe(false);
        applied.add(requestId);
        model = performed(model, sent.get(requestId));
      }
    }
    expect(inOrder(view.battle)).toEqual(model);
  }

  const faults = [
    () => ({}),
    () => ({ lostReply: true }),
    () => ({ dieAtWrite: 1 + below(9), landing: below(6) }),
    () => ({ before: meddling() }),
    () => ({ before: meddling() }),
    () => ({ busyLock: below(3) === 0 }),
  ];
  for (let move = 0; move < MOVES; move++) {
    if (below(3) > 0) send(pick(editors), pick(faults)());
    else {
      const onEdit = below(2) === 0;
      pick(Object.values(handEdits))(onEdit);
      if (onEdit && typedDamage) check();
    }
  }
  send({ view: latest, request: null }, {});
  check();
  expect(typedDamage).toBe(0);
}

beforeAll(hushDyingScripts);

test.each(EDITIONS)(
  `${SEEDS_AN_EDITION} interleavings in $rules lose no action and apply none twice`,
  (edition) => {
    const start = startGame(edition);
    const view = start.view();
    const tally = { done: 0, stale: 0, refused: 0, busy: 0, cut: 0, meddled: 0 };
    for (let seed = 1; seed <= SEEDS_AN_EDITION; seed++) {
      try {
        interleave(edition, start.copy(), view, seed, tally);
      } catch (error) {
        error.message = `Seed ${seed}: ${error.message}`;
        throw error;
      }
    }
    for (const kind of ['done', 'stale', 'busy', 'cut', 'meddled']) {
      expect(tally[kind]).toBeGreaterThan(4);
    }
  },
  600_000,
);
