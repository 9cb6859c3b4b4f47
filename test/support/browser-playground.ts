import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { parseA1 } from '../../src/playground/host/area';
import { eventually, newPage, PanelPage } from './browser-session';
import { type Faults, openFile, type TestFile } from './host';

export interface PlaygroundOptions {
  /** The workbook to open. With none it opens on the sample battle, as for a newcomer. */
  readonly file?: TestFile;
  /** Milliseconds that each server call takes. */
  readonly delay?: number;
  /** No workers, storage or clipboard in the panel. */
  readonly bare?: boolean;
  readonly viewport?: { width: number; height: number };
}

let server: ChildProcess | undefined;
let address: Promise<string> | undefined;

afterAll(() => {
  server?.kill();
});

/** Starts what `npm start` starts, once for each test file. */
export function playgroundUrl(): Promise<string> {
  address ??= (async () => {
    server = spawn(process.execPath, ['build/serve.mjs'], { env: { ...process.env, PORT: '0' } });
    const [said] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    const [url] = /http:\S+/.exec(String(said)) ?? [];
    if (!url) throw new Error(String(said));
    return url;
  })();
  return address;
}

/** The whole playground, worked by mouse and keyboard. */
export class PlaygroundApp extends PanelPage {
  async ready() {
    await this.page.waitForFunction(
      () => globalThis.playground?.grid.api.getCurrentLifecycleStage() >= 2,
    );
    await this.saved();
  }

  /** Waits until the script has nothing left to do and the workbook is saved. */
  async saved() {
    await this.page.waitForFunction(
      () => globalThis.playground.pending === 0 && globalThis.playground.saving.value === 'saved',
    );
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await this.ready();
  }

  /** A copy of the workbook as it is on screen, formulas' results included, to read cells from. */
  async file(): Promise<TestFile> {
    return openFile({ saved: await this.page.evaluate(() => globalThis.playground.snapshot()) });
  }

  /** Waits until a range of the tab in view holds this value, or these rows. */
  async expectCells(a1: string, expected: unknown) {
    await eventually(async () => {
      const tab = (await this.file()).activeTab();
      expect(a1.includes(':') ? tab.values(a1) : tab.get(a1)).toEqual(expected);
    });
  }

  async setFaults(faults: Omit<Faults, 'before'>) {
    await this.page.evaluate(
      (value) => Object.assign(globalThis.playground.faults, { value }),
      faults,
    );
  }

  async showTab(name: string) {
    await this.page
      .getByRole('tab')
      .and(this.page.locator('#grid *'))
      .getByText(name, { exact: true })
      .click();
    await eventually(async () => expect((await this.file()).activeTab().name).toBe(name));
    await this.saved();
  }

  /** The middle of a cell that is in view. */
  async pointOf(a1: string): Promise<[number, number]> {
    const area = parseA1(a1, { rows: 1, columns: 1 });
    const { x, y, width, height } = await this.page.evaluate(
      (cell) => globalThis.playground.grid.rectOf(cell).toJSON(),
      area,
    );
    return [x + width / 2, y + height / 2];
  }

  async click(a1: string) {
    await this.page.mouse.click(...(await this.pointOf(a1)));
  }

  async hover(a1: string) {
    await this.page.mouse.move(...(await this.pointOf(a1)), { steps: 3 });
  }

  /** Types over a cell, and presses Enter unless told not to. */
  async type(a1: string, text: string, { enter = true } = {}) {
    await this.click(a1);
    await this.page.keyboard.type(text, { delay: 20 });
    if (!enter) return;
    await this.page.keyboard.press('Enter');
    await this.saved();
  }

  /** Clicks through the menu bar, as in `menu('Regiments', 'Open sidebar')`. */
  async menu(...captions: (string | RegExp)[]) {
    const bar = this.page.getByRole('menubar', { name: 'Menus' });
    for (const caption of captions) await bar.getByText(caption, { exact: true }).click();
  }

  async chooseFile(caption: string, name: string, content: string | Buffer) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.menu('File', caption);
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** Imports a file as a new tab of the same name. */
  async importCsv(name: string, content: string | Buffer) {
    await this.chooseFile('Import CSV…', `${name}.csv`, content);
    await eventually(async () => expect((await this.file()).activeTab().name).toBe(name));
    await this.saved();
  }
}

export async function openPlayground(options: PlaygroundOptions = {}): Promise<PlaygroundApp> {
  const { file, delay = 0, bare, viewport = { width: 1400, height: 850 } } = options;
  const [url, page] = await Promise.all([playgroundUrl(), newPage(viewport)]);
  page.on('dialog', (dialog) => dialog.accept());
  if (file) {
    await page.goto(`${url}install.html`);
    await page.evaluate(
      (text) => caches.open('regiments').then((store) => store.put('workbook', new Response(text))),
      file.save(),
    );
  }
  await page.goto(bare ? `${url}?bare` : url);
  const app = new PlaygroundApp(page);
  await app.ready();
  await page.evaluate((value) => Object.assign(globalThis.playground.delay, { value }), delay);
  return app;
}
