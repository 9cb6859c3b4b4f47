import { workbookOf } from '../grid/to-univer';
import { activeSheet, type Book } from '../host/book';
import { loadBook } from '../host/saved';
import type { Menu } from '../host/ui';
import { emptyBook, messageOf, type Playground } from '../playground';
import type { Choice } from './menu-bar';

/** About what a call to Google takes. */
const SLOW = 1000;

function chooseFile(app: Playground, accept: string, use: (name: string, text: string) => void) {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      use(file.name, decode(await file.arrayBuffer()));
    } catch (error) {
      app.alert.value = { title: `Could not open ${file.name}`, text: messageOf(error) };
    }
  });
  input.click();
}

/** Excel still saves CSV in Windows-1252, and "Unicode text" in UTF-16. */
function decode(bytes: ArrayBuffer): string {
  const encoding = new Uint8Array(bytes).at(0) === 0xff ? 'utf-16le' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function parseWorkbook(text: string): Book {
  try {
    const book = loadBook(text);
    // A dry run, so that a damaged file fails before the open one is given up.
    workbookOf(book, activeSheet(book).name);
    return book;
  } catch {
    throw new Error('It is not a workbook that the playground saved. For a table, use Import CSV.');
  }
}

function fileMenu(app: Playground): Choice {
  const replace = (open: () => void) => {
    if (confirm('This replaces the open file. To keep it, cancel and use File > Download.')) open();
  };
  const openSaved = (_: string, text: string) => {
    const book = parseWorkbook(text);
    replace(() => app.open(book));
  };
  return {
    caption: 'File',
    items: [
      { caption: 'New empty file', run: () => replace(() => app.open(emptyBook())) },
      { caption: 'New sample file', run: () => replace(() => app.openSample()) },
      null,
      {
        caption: 'Import CSV…',
        run: () => chooseFile(app, '.csv,.tsv,.txt', (name, text) => app.importCsv(name, text)),
      },
      null,
      { caption: 'Download', run: () => download(`${app.name.value}.json`, app.snapshot()) },
      { caption: 'Open a download…', run: () => chooseFile(app, '.json', openSaved) },
    ],
  };
}

const dataMenu = (app: Playground): Choice => ({
  caption: 'Data',
  items: [
    { caption: 'Sort by this column, A to Z', run: () => app.sortSheet(false) },
    { caption: 'Sort by this column, Z to A', run: () => app.sortSheet(true) },
  ],
});

function simulateMenu(app: Playground): Choice {
  const { delay, faults } = app;
  const fault = (caption: string, key: 'busyLock' | 'lostReply' | 'severalAccounts'): Choice => ({
    caption,
    checked: Boolean(faults.value[key]),
    run() {
      faults.value = { ...faults.value, [key]: !faults.value[key] };
    },
  });
  const slow: Choice = {
    caption: 'A slow server',
    checked: delay.value > 0,
    run() {
      delay.value = delay.value > 0 ? 0 : SLOW;
    },
  };
  return {
    caption: 'Simulate',
    items: [
      { caption: 'A second editor', run: () => app.openSecondEditor() },
      null,
      slow,
      fault('Another editor saving', 'busyLock'),
      fault('A lost connection', 'lostReply'),
      fault('Several Google accounts', 'severalAccounts'),
    ],
  };
}

export function menusOf(app: Playground): Choice[] {
  const scripted = ({ caption, items }: Menu): Choice => ({
    caption,
    items: items.map((item) => {
      if (!item || 'items' in item) return item && scripted(item);
      return { caption: item.caption, run: () => app.runMenuItem(item.functionName) };
    }),
  });
  return [fileMenu(app), dataMenu(app), ...app.menus.value.map(scripted), simulateMenu(app)];
}
