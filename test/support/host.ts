import {
  activeSheet,
  copyBook,
  newBook,
  sheetNamed,
  sheetWithId,
} from '../../src/playground/host/book';
import type { AuthMode, Faults } from '../../src/playground/host/execution';
import { evaluate } from '../../src/playground/host/formula';
import { Host } from '../../src/playground/host/host';
import { asText, importRows } from '../../src/playground/host/import';
import { loadBook, saveBook } from '../../src/playground/host/saved';
import { parseTyped } from '../../src/playground/host/typing';
import { menuItems } from '../../src/playground/host/ui';
import { builtScript, scriptOf, warmScript } from './host-script';
import { TestTab } from './host-tab';

export { type Faults, Interruption } from '../../src/playground/host/execution';
export type { TestTab };

export interface FileOptions {
  /** en_US puts the month first, the others the day. Outside English, decimals take a comma. */
  readonly locale?: string;
  /** By default far east of the script's zone, so that its midnight is the day before there. */
  readonly timeZone?: string;
  /** What `save` gave. */
  readonly saved?: string;
  /** Loads the script once for all its executions, for sweeps of thousands. */
  readonly warm?: boolean;
  /** A script to run in place of the built one, with its HTML files. */
  readonly code?: string;
  readonly pages?: Record<string, string>;
}

/** A spreadsheet with the built add-on in it. */
export class TestFile {
  constructor(readonly host: Host) {}

  get screen() {
    return this.host.screen;
  }

  get calls() {
    return this.host.calls;
  }

  tabs(): TestTab[] {
    return this.host.book.sheets.map((sheet) => new TestTab(this.host, sheet));
  }

  tab(which: string | number): TestTab {
    const { book } = this.host;
    const sheet = typeof which === 'string' ? sheetNamed(book, which) : sheetWithId(book, which);
    if (sheet) return new TestTab(this.host, sheet);
    throw new Error(`No tab ${which} among ${book.sheets.map(({ name }) => name).join(', ')}.`);
  }

  activeTab(): TestTab {
    return new TestTab(this.host, activeSheet(this.host.book));
  }

  /** Strings stay text unless `typed`, which reads them as Sheets reads typing. */
  addTab(name: string, rows: readonly (readonly unknown[])[] = [], { typed = false } = {}) {
    const sheet = importRows(this.host.book, name, rows, typed ? parseTyped : asText);
    return new TestTab(this.host, sheet);
  }

  /** Calls a custom function, and throws what its cell would show on hover. */
  call(name: string, ...args: unknown[]) {
    return this.host.customFunction(name, args);
  }

  /** The result of a formula of custom functions, literals and references on the active tab. */
  evaluate(formula: string) {
    const { book, customFunction } = this.host;
    return evaluate(book, activeSheet(book), formula, customFunction);
  }

  /** Asks the server as the page does. */
  request(route: string, input: unknown = {}, faults?: Faults) {
    const request = JSON.stringify([route, input]);
    return JSON.parse(String(this.host.callFromPage('regimentsRequest', [request], faults)));
  }

  run(name: string, args: unknown[] = [], options: { mode?: AuthMode; faults?: Faults } = {}) {
    return this.host.execute(name, options.mode ?? 'FULL', () => args, options.faults);
  }

  /** Fires `onOpen`, or `onInstall` for FULL. */
  open(mode?: 'NONE' | 'LIMITED' | 'FULL') {
    this.host.open(mode);
  }

  menu(caption: string | RegExp, faults?: Faults) {
    if (this.screen.menus.length === 0) this.open();
    const items = menuItems(this.screen.menus);
    const item = items.find((each) =>
      typeof caption === 'string' ? each.caption === caption : caption.test(each.caption),
    );
    if (!item) throw new Error(`No ${caption} among ${items.map((i) => i.caption).join(', ')}.`);
    this.run(item.functionName, [], { faults });
  }

  save(): string {
    return saveBook(this.host.book);
  }

  /** The same workbook, to be changed apart from this one. */
  copy(): TestFile {
    return new TestFile(new Host(this.host.script, copyBook(this.host.book)));
  }
}

export function openFile(options: FileOptions = {}): TestFile {
  const { locale = 'en_US', timeZone = 'Australia/Sydney', saved, code, pages } = options;
  const script =
    code === undefined ? (options.warm ? warmScript() : builtScript()) : scriptOf(code, pages);
  return new TestFile(new Host(script, saved ? loadBook(saved) : newBook(locale, timeZone)));
}
