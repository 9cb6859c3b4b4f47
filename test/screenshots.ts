// Retakes the manual's pictures: npm run screenshots
import { openPanel, openPlayground } from './support/browser';
import { openFile } from './support/host';

const pathOf = (name) => ({ path: `docs/images/${name}.png` });
const press = (app, name) => app.panel.getByRole('button', { name, exact: true }).click();

test('the battle tab and the sidebar', async () => {
  const app = await openPlayground({ viewport: { width: 1280, height: 800 } });
  await app.panel.getByLabel('Squares').fill('8');
  await press(app, 'Roll');
  await app.panel.getByText('Saved', { exact: true }).waitFor();
  await app.saved();
  await app.panel.locator('main').evaluate((page) => page.scrollTo(0, 0));
  await app.page.screenshot(pathOf('battle'));
});

test('three pages of the sidebar, side by side', async () => {
  const app = await openPanel({ sample: '5e', height: 780 });
  const shots = [];
  await press(app, 'Muster');
  await app.panel.getByRole('combobox', { name: 'Creature' }).fill('knight');
  await app.panel.getByRole('option', { name: /^Knight 5e/ }).click();
  await app.panel.getByRole('button', { name: 'Add to battle' }).waitFor();
  shots.push(await app.page.screenshot());
  await press(app, 'Battle');
  await press(app, 'Roll');
  await app.saved();
  shots.push(await app.page.screenshot());
  await press(app, 'Forecast');
  await app.panel.getByRole('button', { name: /again/ }).waitFor();
  shots.push(await app.page.screenshot());

  const images = shots.map(
    (shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`,
  );
  const page = await app.page.context().newPage();
  await page.setViewportSize({ width: 3 * 301 + 2 * 12, height: 780 });
  await page.setContent(
    `<body style="margin:0;display:flex;gap:12px;background:#dadce0">${images.join('')}`,
  );
  await page.screenshot(pathOf('sidebar'));
});

/** The sample on terrain, in a window as large as a desktop's. */
async function openSample(rules) {
  const file = openFile();
  const { sheetId } = file.request('makeSample', { rules, onField: true });
  file.request('setPlayersTab', {
    sheetId,
    side: file.request('viewBattle', { sheetId }).battle.units.at(-1).side,
  });
  const app = await openPanel({ file });
  const request = [
    'openPanel',
    { panel: 'map', battle: sheetId, windowSize: { width: 1440, height: 980 } },
  ];
  await app.closePanel();
  await app.callScript('regimentsRequest', [JSON.stringify(request)]);
  return app;
}

test("the siege, and the players' screen", async () => {
  const app = await openSample('3.5e');
  await app.panel.getByText('Auto-play', { exact: true }).click();
  for (let round = 0; round < 2; round++) await press(app, 'This round');
  await press(app, 'This unit');
  await app.panel.getByText('Auto-play', { exact: true }).click();
  await app.panel.locator('main').evaluate((page) => page.scrollTo(0, 0));
  await app.saved();
  await app.page.mouse.move(0, 0);
  await app.page.screenshot(pathOf('siege'));
  const [second] = await Promise.all([
    app.page.waitForEvent('popup'),
    press(app, 'Show the players'),
  ]);
  await second.locator('.face').first().waitFor();
  await second.screenshot(pathOf('players'));
});

test('the river crossing, with the painting tools', async () => {
  const app = await openSample('5e');
  await press(app, 'Terrain');
  await app.page.screenshot(pathOf('map'));
});
