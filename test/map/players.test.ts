import { regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { actsOf, subjectOf } from '../../src/engine/command';
import { parsePlace } from '../../src/storage/codecs/places';
import { paintingOf } from '../../src/storage/players/map-tab';
import { DWARF, ORC, troop, WIZARD } from '../support/battle35';
import { orc } from '../support/creatures5e';
import { openFile } from '../support/host';
import { at, hexField, saveField, squareField } from './field';

const orcs = at('C3 E3', troop(ORC, 8, { side: 'Horde' }));
const wizard = at('J9', troop(WIZARD, 1, { side: 'Hold', name: '=1+1' }));

function painted(battle) {
  const file = openFile();
  const { sheetId } = saveField(file, battle);
  const tab = file.tab(file.request('setMapTab', { sheetId, on: true }).mapTab.sheetId);
  function act(command) {
    const view = file.request('viewBattle', { sheetId });
    const seenCount = actsOf(view.battle, subjectOf(command));
    const action = { type: 'order', order: { commands: [command] } };
    return file.request('act', { sheetId, requestId: `r${view.undo}`, seenCount, action });
  }
  return { file, tab, act };
}

const STEP = { kind: 'shift', unit: 'U1', dx: 0, dy: 2 };

test('the tab shows each unit on its squares, and follows a move', () => {
  const { tab, act } = painted(squareField(orcs, wizard));
  expect(tab.values('C3:G4')).toEqual([
    ['Or', '▲', 'Or', '▲', ''],
    ['▲', '▲', '▲', '▲', ''],
  ]);
  expect(tab.values('AU1:AU3').flat()).toEqual([
    expect.stringContaining('1 square = 5 ft'),
    '▲ Orcs (Horde)',
    '● =1+1 (Hold)',
  ]);
  act(STEP);
  expect([tab.get('C3'), tab.get('C5')]).toEqual(['', 'Or']);
  expect(tab.look('C3')).toEqual(tab.look('Z3'));
});

test('the ground and its labels show, and each square has its own name even on a cropped map', () => {
  const { tab, act } = painted({
    ...squareField(at('CA90', wizard)),
    map: { width: 200, height: 200 },
  });
  act({ kind: 'paint', ground: 'water', tool: 'line', points: parsePlace('CB1 CB200') });
  act({ kind: 'label', at: parsePlace('CB91')[0], text: 'The ford' });
  expect(tab.values('BZ90:CB90')).toEqual([['', '1', '≈']]);
  expect([tab.get('CB95'), tab.get('CF90')]).toEqual(['CB', '90']);
  expect(tab.values('CG89:CH90')).toEqual([
    ['≈', 'Water'],
    ['CB91', 'The ford'],
  ]);
});

test('a hidden unit leaves no trace, even on its own turn or by the crop', () => {
  const map = { width: 200, height: 200 };
  const lurker = at('FA150', troop(DWARF, 4, { side: 'Ambush', hidden: true }));
  const seen = { ...squareField(orcs, wizard), map };
  const lurking = { ...squareField(lurker, orcs, wizard), map };
  expect(paintingOf(lurking)).toEqual(paintingOf(seen));
});

test('hexes are staggered, two cells to each', () => {
  const { cells } = paintingOf(
    hexField(...['B1', 'B2'].map((hex) => at(hex, regiment5e(orc, 'Horde')))),
  );
  expect(cells.slice(0, 2).map((row) => row.slice(0, 6))).toEqual([
    ['A', '', 'Or', '▲', 'C', ''],
    ['', 'A', '', 'Oc', '▲', 'C'],
  ]);
});

test('it costs the same service calls whatever is on it', () => {
  const callsFor = (battle) => {
    const { file, act } = painted(battle);
    act(STEP);
    return file.calls.total;
  };
  const host = Array.from({ length: 12 }, (_, i) =>
    at(`K${3 * i + 1}`, troop(DWARF, 4, { side: `S${i}` })),
  );
  expect(callsFor({ ...squareField(orcs, ...host), map: { width: 60, height: 60 } })).toBe(
    callsFor(squareField(orcs, wizard)),
  );
});

test('an action that moves nothing paints nothing, and a new turn only the title', () => {
  const { file, tab, act } = painted(squareField(orcs, wizard));
  const [title, ...field] = tab.values();
  expect(act({ kind: 'damage', unit: 'U2', amount: 1 }).outcome).toBe('done');
  expect(file.calls.flushes).toBe(3);
  expect(act({ kind: 'endTurn' }).outcome).toBe('done');
  expect(Object.keys(file.calls.byName)).not.toContain('Range.setBackgrounds');
  expect(tab.values().slice(1)).toEqual(field);
  expect(tab.values()[0]).not.toEqual(title);
});

test('an action is saved when the tab is locked or gone', () => {
  const { tab, act } = painted(squareField(orcs, wizard));
  tab.protect();
  expect(act(STEP).outcome).toBe('done');
  tab.remove();
  expect(act(STEP).view.battle.units[0].place[0]).toEqual({ x: 2, y: 6 });
});

test('a smaller map, or none, leaves nothing of the last painting', () => {
  const { tab, act } = painted(squareField(orcs, wizard));
  act({ kind: 'setMap', width: 8, height: 8 });
  expect([tab.values().length, tab.values()[8].filter(Boolean).pop()]).toEqual([9, 'H']);
  act({ kind: 'removeMap' });
  expect(tab.values()).toEqual([['This battle has no map.']]);
  expect(tab.look('D5')).toEqual(tab.look('E9'));
});

test('a creature inside a regiment keeps its tag, and shared squares do not read as fallen', () => {
  const { cells } = paintingOf(
    squareField(at('D4', troop(WIZARD, 1)), orcs, at('E3', troop(DWARF, 8))),
  );
  expect(cells.slice(2, 4).map((row) => row.slice(2, 5))).toEqual([
    ['Or', '●', '⚔'],
    ['●', 'Wi', '⚔'],
  ]);
});
