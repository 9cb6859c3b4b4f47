import { signal } from '@preact/signals';
import Papa from 'papaparse';
import { roundTrip, type SharedLine } from './bridge';
import { Grid } from './grid/grid';
import type { Area } from './host/area';
import { activeSheet, type Book, newBook, type Sheet, sheetWithId } from './host/book';
import { dataArea, plainOf, storedAt } from './host/cells';
import type { Faults } from './host/execution';
import { Host, type Script } from './host/host';
import { asImported, importRows } from './host/import';
import { saveBook } from './host/saved';
import { selectionOf } from './host/sheet';
import { freeName, removeSheet, sortedRows } from './host/structure';
import { type Menu, type Message, menuItems, type Panel } from './host/ui';
import { forgetClicks, keep } from './storage';

const SAVE_AFTER = 400;
/** An imported table's header is the first well-filled row of so many. */
const TITLE_ROWS = 6;
/** The script shares the page's thread, so the page gets time to paint before it runs. */
const QUICKEST_CALL = 80;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Univer reads typing as US English does, so that is the file's locale. */
export const emptyBook = (): Book =>
  newBook('en_US', Intl.DateTimeFormat().resolvedOptions().timeZone);

export function sampleBook(script: Script): Book {
  const host = new Host(script, { ...emptyBook(), name: 'Sample battle' });
  host.callFromPage('regimentsRequest', [JSON.stringify(['makeSample', {}])]);
  const { book } = host;
  const battle = book.activeSheet;
  host.execute('regimentsAddFormulas', 'FULL');
  book.activeSheet = battle;
  const blank = sheetWithId(book, 0);
  if (blank && book.sheets.length > 1) removeSheet(book, blank);
  return book;
}

/** One open file: the script's host, the grid that shows it, and what the script has on screen. */
export class Playground {
  readonly name = signal('');
  readonly menus = signal<readonly Menu[]>([]);
  readonly panels = signal<readonly Panel[]>([]);
  /** What a second editor of the same file has open. */
  readonly secondPanels = signal<readonly Panel[]>([]);
  readonly toast = signal<Message | null>(null);
  readonly alert = signal<Message | null>(null);
  readonly saving = signal<'saved' | 'saving' | 'failed'>('saved');
  /** Milliseconds that each call from the page takes. */
  readonly delay = signal(0);
  readonly faults = signal<Faults>({});
  readonly line: SharedLine;
  readonly secondLine: SharedLine;
  readonly grid: Grid;
  /** Calls and edits that the script has yet to deal with. */
  pending = 0;
  private host: Host;
  private second: Host;
  private saveTimer?: ReturnType<typeof setTimeout>;

  constructor(container: HTMLElement, script: Script, book: Book, bare: boolean) {
    this.host = new Host(script, book);
    this.second = new Host(script, book);
    this.grid = new Grid(container, () => this.host, {
      changed: () => this.saveSoon(),
      edited: (gridId, area, before) => {
        // The grid is in the middle of a command, and may not be changed until that ends.
        void this.later(0, () => this.reporting(() => this.edited(gridId, area, before)));
      },
    });
    this.line = this.lineTo(
      () => this.host,
      () => this.faults.value,
      bare,
    );
    this.secondLine = this.lineTo(
      () => this.second,
      () => ({}),
      bare,
    );
    this.start();
  }

  private lineTo(host: () => Host, faults: () => Faults, bare: boolean): SharedLine {
    return {
      bare,
      call: (name, args) =>
        this.later(Math.max(this.delay.value, QUICKEST_CALL), async () => {
          const timer = this.saveTimer;
          try {
            return this.run(() => host().callFromPage(name, args, faults()));
          } finally {
            // The answer makes the sidebar say "Saved", which must outlast a reload.
            if (timer !== this.saveTimer) await this.saveNow();
          }
        }),
      close: (id) => {
        host().screen.close(id);
        this.showPanels();
      },
    };
  }

  private showPanels(): void {
    this.panels.value = this.host.screen.panels;
    this.secondPanels.value = this.second.screen.panels;
  }

  private async later<T>(delay: number, work: () => T): Promise<T> {
    this.pending++;
    try {
      return await roundTrip(delay, work);
    } finally {
      this.pending--;
    }
  }

  private start(): void {
    this.name.value = this.host.book.name;
    this.reporting(() => this.run(() => this.host.open()));
    this.openSidebar(this.host);
    this.saveSoon();
  }

  private openSidebar(host: Host): void {
    const item = menuItems(this.menus.value).find(({ caption }) => /sidebar/i.test(caption));
    if (item) this.runMenuItem(item.functionName, host);
  }

  openSecondEditor(): void {
    this.openSidebar(this.second);
  }

  /** Replaces the file. */
  open(book: Book): void {
    this.host = new Host(this.host.script, book);
    this.second = new Host(this.host.script, book);
    forgetClicks();
    this.grid.mirror.push(book);
    this.start();
  }

  openSample(): void {
    this.open(sampleBook(this.host.script));
  }

  /** Runs `work` on the workbook as it now is on screen, then shows what it changed. */
  private run<T>(work: () => T): T {
    const { mirror } = this.grid;
    const { screen, book } = this.host;
    mirror.pull();
    const { properties } = book;
    try {
      return work();
    } finally {
      if (mirror.push() || book.properties !== properties) this.saveSoon();
      this.menus.value = screen.menus;
      this.showPanels();
      this.toast.value = screen.toasts.splice(0).at(-1) ?? this.toast.value;
      this.alert.value = screen.alerts.splice(0).at(-1) ?? this.alert.value;
    }
  }

  private reporting(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.alert.value = { title: 'The script failed', text: messageOf(error) };
    }
  }

  private edited(gridId: string, area: Area, before: Sheet | undefined): void {
    this.run(() => {
      const sheet = this.grid.mirror.sheetOf(gridId);
      if (!sheet || area.row + area.rows > sheet.size.rows) return;
      const { row, column } = area;
      const { busyLock } = this.faults.value;
      this.host.edited(sheet, area, before && plainOf(storedAt(before, row, column)), { busyLock });
    });
  }

  runMenuItem(functionName: string, host = this.host): void {
    this.reporting(() => this.run(() => host.execute(functionName, 'FULL')));
  }

  importCsv(fileName: string, text: string): void {
    const { data, errors } = Papa.parse<string[]>(text.trimEnd());
    const broken = errors.find(({ type }) => type === 'Quotes');
    if (broken) throw new Error(`Row ${(broken.row ?? 0) + 1} has a quotation mark out of place.`);
    if (data.length === 0) throw new Error('The file is empty.');
    if (text.includes('\0')) throw new Error('It is not text. Save the table as CSV first.');
    const { book } = this.host;
    const name =
      fileName
        .replace(/\.\w+$/, '')
        .slice(0, 90)
        .trim() || 'Imported';
    const filled = data.slice(0, TITLE_ROWS).map((cells) => cells.filter(Boolean).length);
    const header = filled.findIndex((count) => count * 2 > Math.max(...filled));
    this.run(() => {
      const sheet = importRows(book, freeName(book, name), data, asImported);
      // So that a sort leaves the header, and any title over it, where they are.
      if (data.length > 1) sheet.frozen = { rows: header + 1, columns: 0 };
    });
  }

  /** Sorts the rows under the frozen ones by the selected column. As in Sheets, no trigger fires. */
  sortSheet(descending: boolean): void {
    const { mirror } = this.grid;
    mirror.pull();
    const sheet = activeSheet(this.host.book);
    const [all, row] = [dataArea(sheet), sheet.frozen.rows];
    const computed = sheet.cells
      .slice(row)
      .some((line) => line.some((cell) => typeof cell === 'object'));
    if (computed || sheet.merges.length > 0) {
      const text = 'The playground cannot sort formulas or merged cells.';
      this.alert.value = { title: `Could not sort ${sheet.name}`, text };
    } else if (all.rows > row) {
      const area = { ...all, row, rows: all.rows - row };
      mirror.reorder(sheet, area, sortedRows(sheet, area, selectionOf(sheet).column, descending));
    }
  }

  /** The workbook as text, with the user's latest edits. */
  snapshot(): string {
    this.grid.mirror.pull();
    return saveBook(this.host.book);
  }

  private saveSoon(): void {
    this.saving.value = 'saving';
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.saveNow(), SAVE_AFTER);
  }

  private async saveNow(): Promise<void> {
    const timer = this.saveTimer;
    clearTimeout(timer);
    const outcome = await keep(this.snapshot()).then(
      () => 'saved' as const,
      () => 'failed' as const,
    );
    if (timer === this.saveTimer) this.saving.value = outcome;
  }
}
