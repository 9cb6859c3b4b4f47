import { readFileSync } from 'node:fs';
import { playgroundUrl } from '../support/browser-playground';
import { newPage, PanelPage } from '../support/browser-session';

const built = readFileSync('build/out/Code.js', 'utf8');

async function openInstallPage() {
  const page = await newPage({ width: 1000, height: 1050 });
  await page.goto(`${await playgroundUrl()}install.html`);
  return page;
}

test('the install page copies the script whole, and names the consent screen', async () => {
  const page = await openInstallPage();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy Regiments.gs' }).click();
  await page.getByText('Copied.').waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.replaceAll('\r\n', '\n') === built).toBe(true);
  expect(await page.getByRole('main').innerText()).toMatch(
    /one Google account[\s\S]*consent screen[\s\S]*Advanced/,
  );
  const view = new PanelPage(page);
  await view.axe('html');
  await view.shot('install');
});

test('with no clipboard, the file is shown to be copied by hand', async () => {
  const page = await openInstallPage();
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.getByRole('button', { name: 'Copy Regiments.gs' }).click();
  const shown = await page.getByRole('textbox', { name: 'Regiments.gs' }).inputValue();
  expect(shown === built).toBe(true);
});

test('the server is on loopback, and gives out the built site alone', async () => {
  const url = await playgroundUrl();
  expect(new URL(url).hostname).toBe('127.0.0.1');
  const statusOf = async (path: string) => (await fetch(url + path, { method: 'HEAD' })).status;
  const paths = ['', 'project.json?v=1', 'missing.js', '..%2F..%2Fpackage.json', 'univer.stamp'];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 404, 404, 404]);
});
