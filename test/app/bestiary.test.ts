import { RAIDER_5E, RAIDER_35, TWO_TROLLS } from '../bestiary/support';
import { PROSE_MARK, table5e, table35 } from '../support/bestiaries';
import { openFile } from '../support/host';

const HEADERS = ['Name', 'Size', 'HP', 'AC', 'CR', 'Attack', 'Fort'];
const ORC = ['Orc', 'Medium', '5', '13', '1/2', 'Falchion +4 melee (2d4+4)', '3'];
const OGRE = ['Ogre', 'Large', 'lots', '16', '3', 'Greatclub +8 melee (2d8+7)', '6'];

function fileWith(rows, options = {}) {
  const file = openFile(options);
  return { file, tab: file.addTab('Monsters', rows, { typed: true }) };
}

function whereIs(shelf, index) {
  const [name, edition, , , , , row, headerRow] = shelf.listed[index];
  return { tab: shelf.tab, row, headerRow, name, edition, tableEdition: shelf.edition };
}

test.each([
  { locale: 'en_US', timeZone: 'America/Los_Angeles' },
  { locale: 'en_GB', timeZone: 'Pacific/Auckland' },
])('BESTIARY undoes the date that Sheets made of a CR in %j', (options) => {
  const { file, tab } = fileWith([HEADERS, ORC], options);
  expect(typeof tab.get('E2')).toBe('object');
  const [headers, row] = file.evaluate('=BESTIARY(Monsters!A1:Z50)');
  expect(headers.slice(0, 17).join()).toBe(
    'Name,Edition,Size,HP,AC,CR,Speed,Melee,Melee Bonus,Melee Damage,Ranged,Ranged Bonus,Ranged Damage,Range,Attacks,Caster,Notes',
  );
  expect(row.slice(0, 17)).toEqual([
    'Orc',
    '3.5e',
    'Medium',
    5,
    13,
    0.5,
    '',
    'falchion',
    4,
    '2d4+4',
    '',
    '',
    '',
    '',
    1,
    false,
    '',
  ]);
});

test('of all the tabs that a sample makes, only the bestiaries are taken for such', () => {
  const file = openFile();
  file.addTab('Loot', [
    ['Name', 'Size', 'Price'],
    ['Ring', 'Tiny', 5],
  ]);
  const { sheetId } = file.request('makeSample', { rules: '3.5e' });
  file.request('setPlayersTab', { sheetId, side: 'Defenders' });
  file.request('makeSample', { rules: '5e' });
  file.menu('Add example formulas');
  const { shelves, tabs } = file.request('listBestiaries', {});
  const starters = ['Bestiary 3.5e', 'Bestiary 5e'];
  expect(shelves.map(({ name }) => name)).toEqual(starters);
  expect(tabs.map(({ name }) => name)).toEqual(['Sheet1', 'Loot', ...starters]);
  for (const { tab } of shelves)
    expect(file.request('checkBestiary', { tab }).findings).toEqual([]);
});

test('a chosen tab and its matched columns are remembered, until the tab goes', () => {
  const { file } = fileWith([HEADERS, ORC]);
  const dutch = file.addTab('Beesten', [
    ['Naam', 'Leven', 'PK'],
    ['Orque', 5, 13],
  ]);
  const names = () =>
    file
      .request('listBestiaries', {})
      .shelves.flatMap(({ listed }) => listed.map(([name]) => name));
  expect(file.request('chooseBestiary', { tab: dutch.id }).shelves[0].problem).toContain('"Naam"');
  file.request('matchColumns', { tab: dutch.id, match: [['Naam', 'Name']] });
  file.request('matchColumns', { tab: dutch.id, match: [['Leven', 'HP']] });
  expect(names()).toEqual(['Orque']);
  file.request('chooseBestiary', {});
  expect(names()).toEqual(['Orc', 'Orque']);
  file.request('chooseBestiary', { tab: dutch.id });
  dutch.remove();
  expect(names()).toEqual(['Orc']);
});

test("a large table's listing has no prose, and one creature costs the same few reads", () => {
  const costs = [200, 2000].map((rows) => {
    const file = openFile();
    file.addTab('Monsters', table5e(rows));
    const listing = file.request('listBestiaries', {});
    expect(JSON.stringify(listing)).not.toContain(PROSE_MARK);
    expect(JSON.stringify(listing).length).toBeLessThan(rows * 70);
    const { creature } = file.request('fetchCreature', whereIs(listing.shelves[0], 150));
    expect(creature).toMatchObject({
      hp: 58,
      prose: { traits: expect.stringContaining('for 150 minutes') },
    });
    return file.calls.reads;
  });
  expect(costs).toEqual([2, 2]);
});

test('a creature is found again after its row has moved, and missed once it has gone', () => {
  const { file, tab } = fileWith(table35(120));
  const where = whereIs(file.request('listBestiaries', {}).shelves[0], 100);
  tab.insertRows(1, 3);
  expect(file.request('fetchCreature', where)).toMatchObject({
    row: 104,
    creature: { name: where.name },
  });
  tab.deleteRows(105, 1);
  expect(file.request('fetchCreature', where).problem).toContain('no longer in');
});

test('the selection gives the creatures whose rows it touches', () => {
  const { file, tab } = fileWith([HEADERS, ORC, [], OGRE, ['Imp', 'Tiny', '3']]);
  tab.select('B1:C4');
  expect(file.request('readSelection', {}).entries.map(({ creature }) => creature.name)).toEqual([
    'Orc',
    'Ogre',
  ]);
  tab.select('A1');
  expect(file.request('readSelection', {}).problem).toContain('No creature is selected');
  file.tab('Sheet1').select('A1');
  expect(file.request('readSelection', {}).problem).toContain('is not a bestiary');
});

test('pasting keeps text as text, and a retry adds no second row', () => {
  const { file, tab } = fileWith([HEADERS, ORC]);
  const request = { tab: tab.id, text: RAIDER_5E.replace('Marsh Raider', '=IMPORTXML("x")') };
  expect(file.request('pasteStatBlock', request).entry).toMatchObject({ row: 2, notes: [] });
  expect(file.request('pasteStatBlock', request).entry.row).toBe(2);
  expect(tab.values('A1:A4').flat()).toEqual(['Name', 'Orc', '=IMPORTXML("x")', '']);
  const { listed } = file.request('listBestiaries', {}).shelves[0];
  expect(listed.map(([, edition, , cr]) => [edition, cr])).toEqual([
    ['3.5e', 0.5],
    ['5e', 0.5],
  ]);
});

test('a block goes to the tab of its edition, and of two creatures each is offered', () => {
  const { file } = fileWith([HEADERS, ORC]);
  file.addTab('Fifth', table5e(3));
  const paste = (text, which?) => file.request('pasteStatBlock', { text, which });
  expect([RAIDER_5E, RAIDER_35].map((text) => paste(text).tabName)).toEqual(['Fifth', 'Monsters']);
  expect(paste(TWO_TROLLS)).toEqual({ names: ['Bog Troll', 'Bog Troll Chief'] });
  expect(paste(TWO_TROLLS, 1).entry).toMatchObject({
    row: 3,
    creature: { name: 'Bog Troll Chief', hp: 104 },
  });
});

test('the edition chosen for a tab is remembered, and picked rows are read again as they stand', () => {
  const { file, tab } = fileWith([
    ['Name', 'HP', 'AC'],
    ['Orc', '5', '13'],
    ['Imp', '3', '12'],
  ]);
  const rows = [{ tab: tab.id, row: 1, name: 'Orc', edition: '3.5e' }];
  file.request('chooseEdition', { tab: tab.id, edition: '5e' });
  tab.type('B2', '15');
  expect(file.request('rereadCreatures', { rows })).toMatchObject([
    { creature: { edition: '5e', hp: 15 } },
  ]);
  expect(file.request('chooseEdition', { tab: tab.id }).shelves[0].edition).toEqual({
    name: '3.5e',
    basis: 'none',
  });
  tab.deleteRows(2, 1);
  expect(file.request('rereadCreatures', { rows }).problem).toContain('no longer in');
});

test('a tab that shows BESTIARY is neither listed nor pasted under, but a copy of its values is', () => {
  const file = openFile();
  file.addTab('Monsters', [HEADERS, ORC]);
  const shown = file.evaluate('=BESTIARY(Monsters!A1:Z50)');
  const echo = file.addTab('Check', [shown[0].map(() => '')]);
  echo.type('A1', '=BESTIARY(Monsters!A1:Z50)');
  expect(echo.values('A1:A2').flat()).toEqual(['Name', 'Orc']);
  const names = () => file.request('listBestiaries', {}).shelves.map(({ name }) => name);
  expect(names()).toEqual(['Monsters']);
  expect(file.request('pasteStatBlock', { text: RAIDER_35 }).tabName).toBe('Monsters');
  expect(file.request('pasteStatBlock', { text: RAIDER_35, tab: echo.id }).problem).toContain(
    'break the formula',
  );
  file.addTab('Copy', shown);
  expect(names()).toEqual(['Monsters', 'Copy']);
});
