import { chromium } from 'playwright-core';
import { battle35, DWARF, ORC, troop } from '../support/battle35';
import { ensureBrowser } from '../support/browser-finder';
import { openFile } from '../support/host';
import { duration, median, within } from './measure';
import { sidebarOf } from './page';

const CLICKS = 15;

/** The built page on a server that opens the battle and then never answers again. */
function pageOf(count: number): string {
  const file = openFile();
  const { units } = battle35(
    ...Array.from({ length: count }, (_, i) => troop(i % 2 ? DWARF : ORC, 2000)),
  );
  const commands = [{ kind: 'join', units }, { kind: 'begin' }];
  file.request('createBattle', { name: 'Battle', rules: '3.5e', commands, seed: 1 });
  return sidebarOf(file);
}

/** From the click to the task after the next frame, by when the new line has been painted. */
async function timeClick(button: HTMLElement): Promise<number> {
  const line = () => document.querySelector('.result').textContent;
  const before = line();
  await new Promise((resolve) => setTimeout(resolve, 100));
  const start = performance.now();
  button.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (line() === before) throw new Error('The click showed no result.');
  return performance.now() - start;
}

export default async function rows() {
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const measured = [];
  for (const count of [6, 500]) {
    const page = await browser.newPage({ viewport: { width: 300, height: 800 } });
    await page.setContent(pageOf(count));
    const roll = page.getByRole('button', { name: 'Roll', exact: true });
    const times = [];
    for (let i = 0; i < CLICKS; i++) times.push(await roll.evaluate(timeClick));
    const work = `Click to result on screen, ${count} units, the server silent`;
    measured.push(within(work, median(times), 50, `first click ${duration(times[0])}`));
  }
  await browser.close();
  return measured;
}
