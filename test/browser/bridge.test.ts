import { eventually, openPanel } from '../support/browser';
import { openFile } from '../support/host';

const code = `
function onOpen() { SpreadsheetApp.getUi().createAddonMenu().addItem('Sidebar', 'side').addToUi(); }
function side() { SpreadsheetApp.getUi().showSidebar(page_().setTitle('Side').setWidth(500)); }
function wide() { SpreadsheetApp.getUi().showModelessDialog(page_().setWidth(640), 'Wide'); }
function page_() { return HtmlService.createHtmlOutputFromFile('Page'); }
function echo(value) { return value; }
function dated() { return { when: new Date() }; }
function broken() { throw new Error('No orcs.'); }
`;

const Page = `<!doctype html><html lang="en"><title>Page</title><body><main><h1>Page</h1></main><script>
  window.ask = (name, ...args) => new Promise((resolve) => google.script.run
    .withSuccessHandler(resolve).withFailureHandler((error) => resolve(error.message))[name](...args));
</script>`;

async function open(options = {}, page = Page) {
  const app = await openPanel({ file: openFile({ code, pages: { Page: page } }), ...options });
  return { app, inPage: (script: string) => app.page.frames()[1].evaluate(script) };
}

test('a sidebar is 300 px wide, and its page calls the script as on Google', async () => {
  const { app, inPage } = await open();
  expect(await inPage('innerWidth')).toBe(300);
  expect(await inPage('ask("echo", { a: [1, undefined] })')).toEqual({ a: [1, null] });
  expect(await inPage('ask("dated")')).toBeNull();
  expect(await inPage('ask("broken")')).toBe('No orcs.');
  expect(await inPage('ask("page_")')).toMatch(/not found/);
  await expect(inPage('ask("echo", new Date())')).rejects.toThrow(/illegal value/);
  app.faults = { severalAccounts: true };
  expect(await inPage('ask("echo", 1)')).toMatch(/PERMISSION_DENIED/);
  await app.axe();
});

test('a dialog opens beside the sidebar, and each closes itself', async () => {
  const { app, inPage } = await open();
  await inPage('setTimeout(google.script.run.wide, 200)');
  await eventually(() => expect(app.page.frames()).toHaveLength(3));
  await inPage('setTimeout(google.script.host.close, 200)');
  await eventually(async () => expect(await inPage('innerWidth')).toBe(640));
  await inPage('setTimeout(google.script.host.close, 200)');
  await eventually(() => expect(app.page.frames()).toHaveLength(1));
});

test('slow calls reach the server out of order', async () => {
  const { app, inPage } = await open({ delay: 400 });
  const names = Array.from({ length: 20 }, (_, index) => `missing${index}`);
  await inPage(`Promise.all(${JSON.stringify(names)}.map((name) => ask(name)))`);
  expect(app.requests).not.toEqual(names);
  expect([...app.requests].sort()).toEqual([...names].sort());
});

test('a bare frame has no workers or storage', async () => {
  const full = await open();
  expect(await full.inPage('[typeof Worker, localStorage.length]')).toEqual(['function', 0]);
  const { inPage } = await open({ bare: true });
  expect(await inPage('typeof Worker')).toBe('undefined');
  await expect(inPage('localStorage')).rejects.toThrow(/denied/);
});

test('the accessibility check sees inside the frame', async () => {
  const { app } = await open({}, Page.replace('</h1>', '</h1><input>'));
  await expect(app.axe()).rejects.toThrow(/label/);
});
