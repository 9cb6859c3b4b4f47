import { RAIDER_5E, TWO_TROLLS } from '../bestiary/support';
import { table35 } from '../support/bestiaries';
import { openPanel } from '../support/browser';
import { openFile } from '../support/host';

async function musterFrom(name, rows, options = {}) {
  const file = openFile();
  const tab = rows && file.addTab(name, rows);
  const app = await openPanel({ file, height: 760, ...options });
  const button = (name) => app.panel.getByRole('button', { name, exact: true });
  await button('Muster').click();
  const tools = () => app.panel.getByText('Check or add to the bestiary').click();
  return { app, tab, button, tools, search: app.panel.getByRole('combobox', { name: 'Creature' }) };
}

test('a creature is found among 5,000 despite a typo, by keyboard, and as its cells now stand', async () => {
  const { app, tab, search } = await musterFrom('Monsters', table35(5000));
  await search.fill('pale mrash raid');
  await app.panel.getByRole('option', { name: /^Pale Marsh Raider 1 / }).waitFor();
  await search.press('ArrowDown');
  await app.shot('bestiary-search');
  await app.axe();
  await search.press('Enter');
  await app.panel.getByText(/Pale Marsh Raider 1 Regiment/).waitFor();
  expect(await search.getAttribute('aria-expanded')).toBe('false');

  // Out of the frame, as when the DM turns to the sheet.
  await app.page.mouse.click(150, 20);
  tab.type(tab.cell('Pale Marsh Raider 1', 'Armor Class'), '23 or 25');
  await search.fill('pale marsh raider 1');
  await search.press('Enter');
  await app.panel.getByText('Armor Class: 23 was taken from "23 or 25".').waitFor();
  await app.shot('bestiary-picked');
});

test('the check goes to a bad cell, and selected rows are mustered together', async () => {
  const rows = table35(8);
  rows[2][2] = 'varies';
  rows[3][4] = '#REF!';
  for (const row of rows.slice(3)) row[3] = 'Fly 60 ft.';
  rows[4][0] = 'Ancient Two-Headed Marsh Raider of the Nine Drowned Kingdoms';
  const { app, tab, button, tools } = await musterFrom('Monsters', rows);
  await tools();
  await button('Check bestiary').click();
  await app.panel.getByText('8 creatures read, 7 with notes.').waitFor();
  await app.shot('bestiary-check');
  await app.axe();
  await button('Elder Marsh Raider (E4)').first().click();
  await app.saved();
  await button('Use the rows selected in the sheet').click();
  await app.panel.getByText('The bestiary does not give this for Elder Marsh Raider').waitFor();
  tab.select('A6:A7');
  await button('Use the rows selected in the sheet').click();
  await app.panel.getByLabel('Young Marsh Raider').waitFor();
});

test('a Dutch table is matched by hand, and the match outlives the sidebar', async () => {
  const { app, button, tools, search } = await musterFrom('Beesten', [
    ['Naam', 'Maat', 'Leven', 'PK', 'Aanval'],
    ['Orque', 'M', 5, 13, 'Cimeterre +4 (2d4+4)'],
  ]);
  await tools();
  await app.panel.getByLabel('Bestiary tab').selectOption({ label: 'Beesten' });
  const ours = { Naam: 'Name', Maat: 'Size', Leven: 'HP', PK: 'AC', Aanval: 'Attack' };
  for (const [theirs, label] of Object.entries(ours)) {
    await app.panel.getByLabel(new RegExp(`^${theirs},`)).selectOption({ label });
  }
  await app.shot('bestiary-match');
  await app.axe();
  await button('Save').click();
  await app.panel.getByText('Saved. 1 creature can be searched.').waitFor();
  await app.menu(/sidebar/i);
  await button('Muster').click();
  await search.fill('orq');
  await app.panel.getByRole('option', { name: /^Orque 3.5e Medium · 5 hp · AC 13/ }).waitFor();
});

test('an empty file musters from the library, and a table imported meanwhile comes first', async () => {
  const { app, search, button } = await musterFrom('', null);
  const first = app.panel.getByRole('listbox').getByRole('option').first();
  await search.fill('manticor');
  await first.getByText(/57 hp · AC 17 · built in/).waitFor();
  await app.shot('bestiary-library');
  await search.press('Enter');
  await button('Add to a new 3.5e battle').waitFor();

  await app.page.mouse.click(150, 20);
  app.file.addTab('Monsters', [
    ['Name', 'Edition', 'Size', 'HP', 'AC'],
    ['Manticore Cub', '3.5e', 'Medium', 12, 14],
    ['Manticore', '3.5e', 'Large', 99, 20],
  ]);
  await app.panel.getByPlaceholder('Search 2 creatures and the SRD').waitFor();
  await search.fill('manticore');
  const found = await app.panel.getByRole('listbox').getByRole('option').allTextContents();
  expect(found.map((text) => /^(.*?) (3.5e|5e) .* (\d+) hp/.exec(text).slice(1).join())).toEqual([
    'Manticore,3.5e,99',
    'Manticore Cub,3.5e,12',
    'Manticore,5e,68',
  ]);
});

test("a quick Enter waits for a row that has just been added, and takes it over the library's", async () => {
  const { app, tab, search } = await musterFrom('Monsters', table35(3));
  await search.fill('troll');
  await app.panel.getByRole('option', { name: /^Troll 3.5e/ }).waitFor();
  await app.page.mouse.click(150, 20);
  tab.paste('A5', [['Troll', ...tab.values()[1].slice(1)]]);
  app.delay = 1000;
  await search.click();
  await search.press('Enter');
  await app.panel.getByText(/Troll Regiment/).waitFor();
  expect(await app.panel.getByText(/Regeneration/).count()).toBe(0);
});

test('a pasted stat block starts a bestiary in an empty file', async () => {
  const { app, button, tools, search } = await musterFrom('', null);
  await tools();
  await app.panel.getByText('Paste a stat block').click();
  await app.panel.getByLabel('Stat block', { exact: true }).fill(RAIDER_5E);
  await button('Start a bestiary with it').click();
  await app.panel.getByText('Marsh Raider is in row 2 of Bestiary.').waitFor();
  await app.saved();
  await app.shot('bestiary-paste');
  await app.axe();
  expect(app.file.tab('Bestiary').values('A2:G2')).toEqual([
    ['Marsh Raider', '5e', 'Medium', 'humanoid (reptilian)', 22, 15, 0.5],
  ]);
  await search.fill('marsh');
  await app.panel.getByRole('option', { name: /^Marsh Raider 5e/ }).waitFor();
  await search.press('Escape');
  await app.panel.getByLabel('Stat block', { exact: true }).fill(TWO_TROLLS);
  await button('Add to the bestiary').click();
  await button('Add Bog Troll Chief').click();
  await app.panel.getByText('Bog Troll Chief is in row 3 of Bestiary.').waitFor();
  await app.shot('bestiary-paste-several');
});

test('a row mended after the pick is mustered as it stands, in the edition that the DM chose', async () => {
  const { app, tab, button, search } = await musterFrom('Monsters', [
    ['Name', 'Size', 'HP', 'AC', 'Speed', 'Attack'],
    ['Orc', 'Medium', 5, 13, 30, 'Axe +4 (1d8+3 plus slime)'],
  ]);
  await search.fill('jabberwock');
  await app.panel.getByText('No creature has a name like that.').waitFor();
  await button('Type in a PC').click();
  await app.panel.getByLabel("PC's name").waitFor();

  await search.fill('orcs');
  await search.press('Enter');
  await app.panel.getByText('Attack: "slime" is not counted.').waitFor();
  await app.shot('bestiary-edition');
  await app.panel.getByLabel('Edition of Monsters').first().selectOption('5e');
  await button('Add to a new 5e battle').waitFor();
  await app.axe();
  await app.panel.getByLabel('Edition of Monsters').first().selectOption('3.5e');
  await button('Add to a new 3.5e battle').waitFor();

  await app.page.mouse.click(150, 20);
  tab.type('C2', '8');
  await button('Do both').click();
  await app.panel.getByText(/Wrote 1 stat block/).waitFor();
  await app.saved();
  expect(app.file.request('openFile', {}).view.battle.units).toMatchObject([{ hp: 200 }]);
  expect(app.file.tab('Stat blocks').values('A1:C20').join()).toContain('200');
});

test('selected rows ask for what they lack, and go back to the battle of their edition', async () => {
  const { app, tab, button } = await musterFrom('Monsters', [
    ['Name', 'Edition', 'Size', 'HP', 'AC', 'Speed', 'Attack'],
    ['Giant', '3.5e', 'Huge', 150, 25, 40, 'Club +20 (3d6+15)'],
    ['Levy', '3.5e', 'Medium', 4, 11, 30, 'Spear (1d8)'],
    ['Guard', '5e', 'Medium', 11, 16, 30, 'Spear +3 (1d6+1)'],
  ]);
  const select = async (rows) => {
    tab.select(rows);
    await button('Use the rows selected in the sheet').click();
  };
  const add = async (name) => {
    await button(name).click();
    await app.panel.getByText(/joined the battle/).waitFor();
    await app.saved();
  };
  await select('A2:A3');
  await app.panel.getByLabel('Giant', { exact: true }).fill('3');
  await app.shot('bestiary-many');
  await app.axe();
  await app.panel.getByLabel('Attack bonus').fill('1');
  await add('Add to a new 3.5e battle');
  await select('A4');
  await add('Add to a new 5e battle');
  await select('A2');
  await add('Add to Battle (3.5e)');
  const battles = app.file.request('listBattles', {});
  expect(battles.map(({ rules }) => rules)).toEqual(['3.5e', '5e']);
  const { units } = app.file.request('openFile', { sheetId: battles[0].sheetId }).view.battle;
  expect(units.map(({ members }) => members)).toEqual([1, 1, 1, 25, 1]);
});
