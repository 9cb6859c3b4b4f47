import { readFileSync } from 'node:fs';
import { columnLetters } from '../../src/cells/cell';
import { IDLE } from '../../src/core/battle';
import { text } from '../../src/storage/codecs/codec';
import { field } from '../../src/storage/codecs/layout';
import { battleTabOf } from '../../src/storage/tab/battle-tab';
import { FORMAT } from '../../src/storage/tab/columns';
import { migrationOf } from '../../src/storage/tab/migration';
import { outlineOf } from '../../src/storage/tab/outline';
import { openFile } from '../support/host';
import {
  columnOf,
  contentOf,
  damage,
  deathsOf,
  done,
  Game,
  hushDyingScripts,
  performed,
} from './support';

const saved = readFileSync('test/saved/format-1.json', 'utf8');
const MELEE = { kind: 'melee', unit: 'U4', targets: [{ id: 'U1', squares: 4 }] };

function open(name = 'Sample battle 3.5e'): Game {
  const file = openFile({ saved, warm: true });
  return new Game(file, file.tab(name).id);
}

const formatOf = (game) => game.tab.get(game.setting('Format'));
const headersOf = (game) => game.tab.values()[2];
const cellOf = (game, unit, header) => game.tab.get(game.tab.cell(unit, header));

/** A column of the DM's own, beyond all of ours. */
function addColumn(game, header) {
  const column = columnLetters(headersOf(game).length);

  game.tab.paste(`${column}3`, [[header], ['by the ford']], { onEdit: false });
  return `${column}4`;
}

beforeEach(hushDyingScripts);

test('an older tab is read without the new column, and gains it at its first action', () => {
  const game = open();
  const [headers, notes] = [headersOf(game), game.tab.cell('Orcs', 'Notes')];
  expect(game.unit('Dwarves').thisTurn).toEqual(IDLE);
  expect(formatOf(game)).toBe(1);
  game.play(MELEE);
  expect(formatOf(game)).toBe(FORMAT);
  expect(headersOf(game).filter((header) => headers.includes(header))).toEqual(headers);
  expect(headersOf(game).at(-1)).toBe('ID');
  expect(cellOf(game, 'Dwarves', 'This Turn')).toBe('attacked: yes');
  expect(game.tab.get(notes)).toBe('Want the bridge');
});

test('an undo of the first action leaves the format raised and the battle as it was', () => {
  const game = open('Sample battle 5e');
  const before = game.battle();
  game.play({ kind: 'routTest', unit: 'U1' });
  done(game.undo());
  expect(formatOf(game)).toBe(FORMAT);
  expect(game.battle()).toEqual(before);
});

test('in 5e, a total that format 1 wrote does not heal the first wound', () => {
  const game = open('Sample battle 5e');
  game.play(damage('U2', 5));
  game.play({ kind: 'endTurn' });
  expect(cellOf(game, 'Goblins on Giant Spiders', 'Total HP')).toBe('800 of 1,000');
});

test('nor does it when the tab is updated while it cannot be read', () => {
  const game = open('Sample battle 5e');
  const left = game.tab.cell('Orcs', 'Left');
  game.tab.type(left, 'few', { onEdit: false });
  game.ask('setPicture', { picture: null });
  game.tab.type(left, '10');
  expect([formatOf(game), game.unit('Orcs').hp]).toEqual([FORMAT, 150]);
});

test('in 5e, a total typed before anything else is taken in', () => {
  const game = open('Sample battle 5e');
  game.tab.type(game.tab.cell('Orcs', 'Total HP'), '150');
  expect(game.unit('Orcs').hp).toBe(150);
});

test("the DM's columns stay put, and a sort that leaves out the new ones is noticed", () => {
  const game = open();
  const own = addColumn(game, 'Camp');
  game.play(MELEE);
  expect(game.tab.get(own)).toBe('by the ford');
  expect(cellOf(game, 'Dwarves', 'This Turn')).toBe('attacked: yes');
  game.tab.sort(`A4:${columnOf(own)}9`, 'B');
  expect(game.view().battle.problem).toMatch(/^Rows were sorted without/);
});

test("a DM's column with the new one's name is never read, and keeps its cells", () => {
  const game = open();
  const own = addColumn(game, 'This Turn');
  expect(game.view().warnings).toEqual([]);
  game.play(MELEE);
  expect(game.tab.get(own.replace(/4$/, '3'))).toBe('This Turn (own)');
  expect(game.tab.get(own)).toBe('by the ford');
  expect(game.unit('Dwarves').thisTurn.attacked).toBe(true);
});

test.each([null, 'Camp', 'This Turn'])(
  'a death at any write does no harm (own column: %s)',
  (own) => {
    const start = open();
    if (own) addColumn(start, own);
    const [before, request] = [start.battle(), start.orderRequest([MELEE])];
    const whole = start.copy();
    done(whole.act(request));
    const states = [before, performed(before, MELEE)];
    const deaths = [...deathsOf(start, (game, faults) => game.act(request, faults))];
    expect(deaths.length).toBeGreaterThan(10);
    for (const game of deaths) {
      expect(states).toContainEqual(game.battle());
      done(game.act(request));
      expect(contentOf(game.tab)).toBe(contentOf(whole.tab));
    }
  },
);

test('a setting of a later format gets a free place in the top rows', () => {
  const game = open();
  const tab = battleTabOf(outlineOf(game.tab.values()));
  const weather = field('Weather', text, 'Rain or shine.', { since: 2 });
  const plan = {
    ...tab.plan,
    fields: tab.plan.fields.filter(({ since }) => !since),
    settings: [weather],
  };
  const column = game.tab.values()[0].findLastIndex(Boolean) + 1;
  expect(migrationOf({ ...tab, plan }).writes).toEqual([{ row: 0, column, value: 'Weather' }]);
});
