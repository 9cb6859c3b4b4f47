import { buildSync } from 'esbuild';
import type { Page } from 'playwright-core';
import { roundTrip } from '../../src/playground/bridge';
import { eventually, newPage, PanelPage } from './browser-session';
import { type Faults, openFile, type TestFile } from './host';

export interface PanelOptions {
  /** An empty file by default. */
  readonly file?: TestFile;
  /** Makes the sample battle of these rules first. */
  readonly sample?: '3.5e' | '5e';
  /** The menu item that opens the panel. The sidebar's, by default. */
  readonly menu?: string | RegExp;
  /** Milliseconds that each server call takes. */
  readonly delay?: number;
  /** No workers, storage or clipboard. */
  readonly bare?: boolean;
  readonly height?: number;
}

let html: string | undefined;

function pageHtml(): string {
  const [script, styles] = buildSync({
    entryPoints: ['test/support/browser-panel-page.tsx'],
    bundle: true,
    write: false,
    outdir: 'unused',
    jsx: 'automatic',
    jsxImportSource: 'preact',
  }).outputFiles;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Panel</title>
    <style>body { display: flex; height: 100vh; margin: 0 } ${styles.text}</style>
    <body><script>${script.text}</script>`;
}

/** The add-on's page with no grid beside it. Its server is `file`, in the test's own process. */
export class PanelApp extends PanelPage {
  /** What goes wrong with each call from now on. A function can choose by route. */
  faults: Faults | ((route: string) => Faults | undefined) = {};
  delay = 0;
  /** The route of each request that has reached the server. */
  readonly requests: string[] = [];
  private inFlight = 0;
  private shown: unknown = null;

  constructor(
    page: Page,
    readonly file: TestFile,
    private readonly height: number,
  ) {
    super(page);
  }

  async callScript(name: string, args: unknown[]) {
    this.inFlight++;
    try {
      const result = await roundTrip(this.delay, () => {
        const route = name === 'regimentsRequest' ? JSON.parse(String(args[0]))[0] : name;
        this.requests.push(route);
        const faults = typeof this.faults === 'function' ? this.faults(route) : this.faults;
        return this.file.host.callFromPage(name, args, faults);
      });
      await this.show();
      return { result };
    } catch (error) {
      return { error: error.message };
    } finally {
      this.inFlight--;
    }
  }

  private async show() {
    const { panel, panels } = this.file.screen;
    if (panels === this.shown) return;
    this.shown = panels;
    if (panel) {
      const dialog = { width: panel.width + 40, height: panel.height + 72 };
      const sidebar = { width: panel.width + 1, height: this.height };
      await this.page.setViewportSize(panel.kind === 'sidebar' ? sidebar : dialog);
    }
    await this.page.evaluate((shown) => globalThis.showPanels(shown), panels);
  }

  async menu(caption: string | RegExp) {
    this.file.menu(caption);
    await this.show();
  }

  async closePanel(id = this.file.screen.panel?.id) {
    this.file.screen.close(id);
    await this.show();
  }

  /** Waits until the page has no server call in flight, and starts none in answer to the last. */
  async saved() {
    await eventually(async () => {
      const seen = this.requests.length;
      expect(this.inFlight).toBe(0);
      await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 30)));
      expect([this.inFlight, this.requests.length]).toEqual([0, seen]);
    });
  }
}

/** Opens the sidebar or a dialog alone, which is many times lighter than the playground. */
export async function openPanel(options: PanelOptions = {}): Promise<PanelApp> {
  const {
    file = openFile({ warm: true }),
    sample,
    menu = /sidebar/i,
    delay = 0,
    bare,
    height = 900,
  } = options;
  if (sample) expect(file.request('makeSample', { rules: sample })).not.toHaveProperty('problem');
  const page = await newPage({ width: 301, height });
  const app = new PanelApp(page, file, height);
  app.delay = delay;
  await page.exposeFunction('callScript', (name, args) => app.callScript(name, args));
  await page.exposeFunction('panelClosed', (id) => app.closePanel(id));
  html ??= pageHtml();
  // A real origin gives the frame storage and workers. The request never leaves the browser.
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto(`http://panel.localhost/${bare ? '?bare' : ''}`);
  await app.menu(menu);
  return app;
}
