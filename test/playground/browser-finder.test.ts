import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBrowser, findBrowser } from '../support/browser-finder';

test('the setting comes first, then the PATH', () => {
  const folder = mkdtempSync(join(tmpdir(), 'regiments-'));
  const [chrome, chosen] = [join(folder, 'google-chrome'), join(folder, 'chosen')];
  try {
    for (const path of [chrome, chosen]) writeFileSync(path, '');
    expect(findBrowser({ PATH: folder })).toBe(chrome);
    expect(findBrowser({ PATH: folder, CHROME_PATH: chosen })).toBe(chosen);
    expect(() => findBrowser({ CHROME_PATH: join(folder, 'gone') })).toThrow(/no such file/);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('installers are tried in turn until there is a browser, and then no more', () => {
  let path: string | undefined;
  const installers = [jest.fn(), jest.fn(() => (path = 'installed')), jest.fn()];
  expect(ensureBrowser(() => path, installers)).toBe('installed');
  expect(installers.map(({ mock }) => mock.calls.length)).toEqual([1, 1, 0]);
});

test('with no browser to be had, tests fail rather than skip', () => {
  expect(() => ensureBrowser(() => undefined, [])).toThrow(/Set CHROME_PATH/);
});
