import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, chromium, type Page } from 'playwright-core';
import { ensureBrowser } from './browser-finder';

const WAIT = 60_000;

let browser: Promise<Browser> | undefined;
const errors: string[] = [];

afterEach(async () => {
  for (const context of (await browser)?.contexts() ?? []) await context.close();
  expect(errors.splice(0)).toEqual([]);
}, WAIT);

afterAll(async () => {
  await (await browser)?.close();
}, WAIT);

/** A page that is closed after the test, and fails the test if it throws or logs an error. */
export async function newPage(viewport: { width: number; height: number }): Promise<Page> {
  browser ??= chromium.launch({ executablePath: ensureBrowser(), args: ['--disable-gpu'] });
  const context = await (await browser).newContext({ viewport, locale: 'en-US' });
  context.setDefaultTimeout(WAIT);
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return page;
}

/** Tries an assertion until it passes, for what the page does in its own time. */
export async function eventually<T>(check: () => T | Promise<T>, timeout = WAIT): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** A sidebar and a dialog can be open together, and the newer comes last. */
const FRAME = '.panel:last-of-type iframe';

/** What a test can do with any page that shows the sidebar or a dialog. */
export class PanelPage {
  constructor(readonly page: Page) {}

  /** The sidebar or dialog that was opened last. */
  get panel() {
    return this.page.frameLocator(FRAME);
  }

  async shot(name: string): Promise<void> {
    await this.page.screenshot({ path: `test/browser/shots/${name}.png` });
  }

  /** Fails the test with whatever axe finds in the panel. */
  async axe(selector = FRAME): Promise<void> {
    const { violations } = await new AxeBuilder({ page: this.page }).include(selector).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
    expect(found).toEqual([]);
  }
}
