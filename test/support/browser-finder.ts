import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_APPS = ['Google Chrome', 'Chromium'];
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

/** The browser that CHROME_PATH names, or else the first in the usual places. */
export function findBrowser(env = process.env): string | undefined {
  if (env.CHROME_PATH) {
    if (existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, but there is no such file.`);
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_ROOTS.flatMap((root) =>
      env[root] ? [join(env[root], 'Google/Chrome/Application/chrome.exe')] : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

const succeeds = (command: string, ...args: string[]) =>
  spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  }).status === 0;

function installByApt(): void {
  const apt = (...args: string[]) =>
    process.getuid?.() === 0
      ? succeeds('apt-get', ...args)
      : succeeds('sudo', '-n', 'apt-get', ...args);
  if (process.platform === 'linux' && apt('update', '-qq')) {
    apt('install', '-y', '-qq', 'chromium', 'fonts-liberation');
  }
}

function installByPlaywright(): void {
  const cli = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
  succeeds(process.execPath, cli, 'install', 'chromium');
}

/** Finds a browser or installs one. With none to be had it throws, so no test is ever skipped. */
export function ensureBrowser(
  find = findBrowser,
  installers = [installByApt, installByPlaywright],
) {
  for (const install of installers) {
    if (!find()) install();
  }
  const found = find();
  if (found) return found;
  throw new Error('No Chrome or Chromium was found or could be installed. Set CHROME_PATH to one.');
}

/** Jest's global set-up, so that an install happens once and outside any test's time limit. */
export default function setUp(): void {
  ensureBrowser();
}
