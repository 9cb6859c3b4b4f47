import { FORMULAS } from '../../../src/app/formulas';
import { starterRows } from '../../../src/app/sheets/starter';
import { readBestiary } from '../../../src/bestiary/read';
import { isErrorCell } from '../../../src/cells/figures';
import { EDITION_NAMES } from '../../../src/engine/edition';
import { openFile } from '../../support/host';

const namesOf = (file) => file.tabs().map(({ name }) => name);
const FIRST_ROLLS = {
  '3.5e': { kind: 'melee', unit: 'U1', targets: [{ id: 'U4', squares: 4 }] },
  '5e': { kind: 'attack', unit: 'U1', target: 'U3' },
};

describe.each(EDITION_NAMES)('%s', (rules) => {
  test('the starter bestiary has about 30 creatures, each read with nothing to note', () => {
    const entries = readBestiary(starterRows(rules), null);
    expect(entries.length).toBeGreaterThanOrEqual(30);
    expect(entries.flatMap(({ notes }) => notes)).toEqual([]);
    for (const { creature } of entries) {
      expect(creature.edition).toBe(rules);
      expect(creature.abilities.dex).toBeGreaterThan(0);
      expect(creature.routines.length).toBeGreaterThan(0);
    }
  });

  test('one click gives a battle in view whose next click is a roll', () => {
    const file = openFile();
    const { sheetId, battle } = file.request('makeSample', { rules });
    expect(file.activeTab().id).toBe(sheetId);
    expect(battle).toMatchObject({ rules, round: 1, turn: 'U1' });
    const action = { type: 'order', order: { commands: [FIRST_ROLLS[rules]] } };
    const reply = file.request('act', { sheetId, requestId: 'first', seenCount: 0, action });
    expect(reply).toMatchObject({
      outcome: 'done',
      story: { line: expect.stringMatching(/^Orcs /) },
    });
  });
});

test('the starter keeps the traits that the rules read', () => {
  const find = (rules, name) =>
    readBestiary(starterRows(rules), null).find(({ creature }) => creature.name === name).creature;
  expect(find('3.5e', 'Orc')).toMatchObject({
    lightSensitive: true,
    baseAttack: 1,
    saves: { fort: 3, ref: 0, will: -2 },
  });
  expect(find('3.5e', 'Skeleton').damageReduction).toEqual({ amount: 5, except: 'bludgeoning' });
  expect(
    find('5e', 'Skeleton')
      .resistances.map(({ type, effect }) => `${effect} ${type}`)
      .sort(),
  ).toEqual(['immune poison', 'vulnerable bludgeoning']);
  expect(find('5e', 'Mage')).toMatchObject({ caster: true, saves: { int: 6, wis: 4 } });
});

test.each(['en_US', 'de_DE'])('every custom function has a working example in %s', (locale) => {
  const file = openFile({ locale });
  file.addTab('Bestiary 3.5e', [['my own']]);
  file.menu('Add example formulas');
  file.menu('Add example formulas');
  expect(namesOf(file).filter((name) => name.startsWith('Formulas'))).toEqual(['Formulas']);
  const tab = file.tab('Formulas');
  const results = tab
    .values()
    .flatMap(([label, result], row) =>
      label === 'Result' ? [[/^=(\w+)/.exec(tab.formula(`B${row + 1}`))[1], result]] : [],
    );
  expect(results.map(([name]) => name).sort()).toEqual(FORMULAS.map(({ name }) => name).sort());
  expect(results.filter(([, result]) => result === '' || isErrorCell(result))).toEqual([]);
  expect(Object.fromEntries(results)).toMatchObject({
    REGIMENT_CR: 6,
    REGIMENT_STATBLOCK: 'Orc Regiment (25)',
  });
  expect(file.tab('Bestiary 3.5e').values()).toEqual([['my own']]);
});

test('a second sample adds a battle alone, however the starter tabs were changed', () => {
  const file = openFile();
  file.request('makeSample', { rules: '5e' });
  expect(namesOf(file)).toEqual([
    'Sheet1',
    'Bestiary 5e',
    'Sample battle 5e',
    'Sample battle 5e log',
  ]);
  const bestiary = file.tab('Bestiary 5e');
  bestiary.rename("Bob's monsters");
  bestiary.type(bestiary.find('Orc'), 'Grey Raider');
  const [cells, names] = [bestiary.values(), namesOf(file)];
  file.menu('Add a sample battle (5e)');
  expect(namesOf(file).filter((name) => !names.includes(name))).toEqual([
    'Sample battle 5e 2',
    'Sample battle 5e 2 log',
  ]);
  expect(bestiary.values()).toEqual(cells);
  expect(file.screen.panel.html).toContain(`data-battle="${file.activeTab().id}"`);
});

test('a busy file is told so, and gets no tab', () => {
  const file = openFile();
  file.menu('Add a sample battle (3.5e)', { busyLock: true });
  expect(file.screen.alerts).toHaveLength(1);
  expect(namesOf(file)).toEqual(['Sheet1']);
});
