// Retakes the manual's pictures: npm run screenshots
import { openPanel, openPlayground } from './support/browser';

const pathOf = (name) => ({ path: `docs/images/${name}.png` });
const press = (app, name) => app.panel.getByRole('button', { name, exact: true }).click();

test('the battle tab and the sidebar', async () => {
  const app = await openPlayground({ viewport: { width: 1280, height: 800 } });
  await app.panel.getByLabel('Squares').fill('8');
  await press(app, 'Roll');
  await app.panel.getByText('Saved', { exact: true }).waitFor();
  await app.saved();
  await app.page.screenshot(pathOf('battle'));
});

test('three pages of the sidebar, side by side', async () => {
  const app = await openPanel({ sample: '5e', height: 780 });
  const shots = [];
  await press(app, 'Muster');
  await app.panel.getByRole('combobox', { name: 'Creature' }).fill('knight');
  await app.panel.getByRole('option', { name: /^Knight/ }).click();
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

test('the map', async () => {
  const app = await openPanel({ sample: '3.5e', menu: /map/i });
  await press(app, 'Make the map');
  await app.saved();
  await app.page.screenshot(pathOf('map'));
});
