import { readFileSync } from 'node:fs';
import { eventually, openPlayground, type PlaygroundApp } from '../support/browser';
import { openFile } from '../support/host';

jest.setTimeout(300_000);

async function figure(app: PlaygroundApp, unit: string, header: string) {
  const tab = (await app.file()).tab('Sample battle 3.5e');
  const a1 = tab.cell(unit, header);
  return { a1, value: tab.get(a1) };
}

test('a newcomer plays the sample battle, by sidebar and by cell, and finds it after a reload', async () => {
  const app = await openPlayground();
  expect((await app.file()).activeTab().name).toBe('Sample battle 3.5e');
  expect((await app.page.locator('.panel iframe').boundingBox()).width).toBe(300);
  await app.axe('#header');

  await app.panel.getByLabel('Target', { exact: true }).selectOption({ label: 'Dwarves' });
  await app.panel.getByRole('button', { name: 'Roll', exact: true }).click();
  await eventually(async () =>
    expect((await figure(app, 'Dwarves', 'HP')).value).toBeLessThan(240),
  );
  expect(await app.page.evaluate(() => document.activeElement.tagName)).toBe('IFRAME');

  await app.click('B5');
  await app.menu('Data', 'Sort by this column, A to Z');
  await app.expectCells(
    'B4:B8',
    ['Dwarves', 'Hill Giant', 'Ogres', 'Orcs', 'Wizard'].map((name) => [name]),
  );

  const { a1 } = await figure(app, 'Orcs', 'Damage');
  await app.type(a1, '12');
  await app.expectCells((await figure(app, 'Orcs', 'HP')).a1, 113);
  await app.expectCells(a1, '');
  await app.hover((await app.file()).activeTab().find('Damage'));
  expect(await app.page.locator('.card-note').innerText()).toMatch(/damage/i);
  await app.shot('playground');

  const before = await app.file();
  await app.reload();
  await eventually(async () => {
    const after = await app.file();
    for (const tab of before.tabs()) expect(after.tab(tab.id).values()).toEqual(tab.values());
    expect(after.activeTab().look('A3')).toEqual(before.activeTab().look('A3'));
  });
  expect(
    before
      .tab('Formulas')
      .values()
      .flat()
      .filter((cell) => /^#[A-Z]/.test(String(cell))),
  ).toEqual([]);

  await app.menu('Regiments', 'Open battle map');
  await app.page.getByRole('region', { name: 'Battle map', exact: true }).waitFor();
  expect(await app.page.locator('.panel').count()).toBe(1);
  await app.saved();
  await app.shot('playground-dialog');
});

test('formulas have autocomplete, spills and error text', async () => {
  const file = openFile();
  file.addTab('Troops', [[25], [''], [100], ['many']]).deleteRows(6, 980);
  const app = await openPlayground({ file });

  await app.type('C1', '=ARMOR_PI', { enter: false });
  await app.page
    .getByText(/Armor Piercing/)
    .first()
    .waitFor();
  await app.shot('playground-autocomplete');
  await app.page.keyboard.press('Tab');
  await app.page.getByText('attack_bonus').first().waitFor();
  await app.page.keyboard.type('4)\n', { delay: 20 });
  await app.expectCells('C1', 14);

  await app.type('B1', '=REGIMENT_HP(A1:A; 5)');
  await app.expectCells('B1:B4', [[125], [''], [500], [expect.stringContaining('members')]]);
  await app.type('A2', '8');
  await app.expectCells('B2', 40);

  await app.type('E1', '=REGIMENT_CR(-3)');
  await app.expectCells('E1', '#ERROR!');
  await app.hover('E1');
  expect(await app.page.locator('.card-error').innerText()).toMatch(/members.*-3/);
  await app.shot('playground-error');

  await app.type('G18', '=REGIMENT_HP(A1:A4, 5)');
  await app.expectCells('G20:G21', [[500], [expect.stringContaining('members')]]);
  expect((await app.file()).activeTab().sheet.size.rows).toBe(21);
});

test('files are imported, refused, downloaded and opened again with nothing lost', async () => {
  const app = await openPlayground({ file: openFile() });
  const refusal = async () => {
    const alert = app.page.getByRole('dialog');
    const text = await alert.innerText();
    await alert.getByRole('button', { name: 'OK' }).click();
    return text;
  };
  await app.chooseFile('Import CSV…', 'torn.csv', 'a,b\n"c,d\n');
  expect(await refusal()).toMatch(/torn\.csv\s+Row 2/);
  await app.chooseFile('Import CSV…', 'huge.csv', `a,${'x'.repeat(50_001)}`);
  expect(await refusal()).toMatch(/50000 characters/);
  await app.chooseFile('Open a download…', 'other.json', '{"sheets": []}');
  expect(await refusal()).toMatch(/not a workbook/);
  expect((await app.file()).tabs()).toHaveLength(1);

  await app.importCsv('Troupes', Buffer.from('Élite;=1+1;+6/+1;007;TRUE\r\n', 'latin1'));
  const row = [['Élite', '=1+1', '+6/+1', 7, true]];
  await app.expectCells('A1:E1', row);
  await app.type('A2', 'typed');

  const download = app.page.waitForEvent('download');
  await app.menu('File', 'Download');
  const saved = readFileSync(await (await download).path());
  await app.menu('File', 'New empty file');
  await eventually(async () => expect((await app.file()).tabs()).toHaveLength(1));
  await app.chooseFile('Open a download…', 'kept.json', saved);
  await app.expectCells('A2', 'typed');
  await app.expectCells('A1:E1', row);

  const second = await app.page.context().newPage();
  await second.goto(app.page.url());
  await second.getByText('open in another tab').waitFor();
});

test('the menus work by keyboard, and the self-check passes in the browser', async () => {
  const app = await openPlayground({ file: openFile() });
  await app.page.getByRole('menuitem', { name: 'File' }).focus();
  for (const key of ['Right', 'Right', 'Down', 'Right', 'Up'])
    await app.page.keyboard.press(`Arrow${key}`);
  expect(await app.page.evaluate(() => document.activeElement.textContent)).toBe('Self-check');
  await app.page.keyboard.press('Enter');
  await app.page.locator('.panel-dialog').waitFor();
  await app.saved();
  const report = await app.panel.locator('textarea').inputValue();
  expect(report).toMatch(/\bok\b/i);
  expect(report).not.toMatch(/FAILED/);
});

test('rows inserted and names typed by hand reach the script, and take no colour from a rule', async () => {
  const app = await openPlayground();
  await app.page.mouse.click(20, (await app.pointOf('A5'))[1], { button: 'right' });
  await app.page.getByText(/rows? above/i).click({ position: { x: 8, y: 8 } });
  await app.expectCells('B5:B6', [[''], ['Ogres']]);
  await app.type('B6', 'Brutes');
  await app.panel.getByRole('option', { name: 'Brutes' }).first().waitFor({ state: 'attached' });
  const tab = (await app.file()).activeTab();
  expect([tab.look('B5').background, tab.look('B6').background]).toEqual([undefined, undefined]);
  await app.shot('playground-hand-edits');
});

test('Ctrl+Z takes back a sort before the typing that preceded it, and a header stays on top', async () => {
  const app = await openPlayground();
  const { a1, value } = await figure(app, 'Orcs', 'HP');
  await app.type(a1, '77');
  await app.click('B5');
  await app.menu('Data', 'Sort by this column, A to Z');
  await app.expectCells('B4', 'Dwarves');
  await app.click('B5');
  await app.page.keyboard.press('Control+Z');
  await app.expectCells('B4:C4', [['Orcs', 77]]);
  await app.page.keyboard.press('Control+Z');
  await app.expectCells('B4:C4', [['Orcs', value]]);

  await app.importCsv('Troops', 'Our troops\nName,HP,AC\nZombie,16,11\nApe,29,14\n');
  await app.click('A3');
  await app.menu('Data', 'Sort by this column, A to Z');
  await app.expectCells('A2:A4', [['Name'], ['Ape'], ['Zombie']]);
  await app.click('A3');
  await app.page.keyboard.press('Control+Z');
  await app.expectCells('A3', 'Zombie');
});

test('two editors play, Damage waits out a busy lock, and "Saved" outlasts a reload', async () => {
  const app = await openPlayground();
  await app.menu('Simulate', 'A second editor');
  const second = app.page.frameLocator('iframe[title="Second editor"]');
  const press = (panel, name) => panel.getByRole('button', { name, exact: true }).click();
  const line = (panel) => panel.locator('.result .story-line');
  await press(app.panel, 'Roll');
  await line(second)
    .filter({ hasText: await line(app.panel).innerText() })
    .waitFor();
  await press(second, 'Undo');
  await line(app.panel)
    .filter({ hasText: /^Undone: Orcs/ })
    .waitFor();
  await app.shot('playground-two-editors');
  await app.page.getByRole('button', { name: 'Close Second editor' }).click();

  await app.menu('Simulate', 'Another editor saving');
  const { a1 } = await figure(app, 'Orcs', 'Damage');
  await app.type(a1, '12');
  await app.expectCells(a1, 12);
  await app.menu('Simulate', 'Another editor saving');
  await app.expectCells(a1, '');
  expect((await figure(app, 'Orcs', 'HP')).value).toBe(113);

  await line(app.panel).filter({ hasText: '113' }).waitFor();
  await press(app.panel, 'End turn');
  await app.panel.getByRole('banner').getByText('Saved').waitFor();
  const headline = (await app.file()).activeTab().get('A1');
  expect(headline).not.toMatch(/Orcs/);
  await app.page.reload();
  await app.ready();
  await app.expectCells('A1', headline);
});
