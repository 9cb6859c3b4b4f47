import { type Area, isOneCell } from './area';
import type { Book, Plain, Sheet } from './book';
import { plainOf, storedAt } from './cells';
import {
  type AuthMode,
  Execution,
  type Faults,
  Interruption,
  noCalls,
  type World,
} from './execution';
import { CellError, calculate, type Result, resultOf } from './formula';
import { rangeService } from './range';
import type { Realm } from './realm';
import type { Declaration, Project } from './script';
import { AUTH_MODES, services } from './services';
import { sheetService } from './sheet';
import { spreadsheetService } from './spreadsheet';
import { isLegal } from './transfer';
import { Screen } from './ui';

/** A project made ready to run. */
export interface Script extends Project {
  readonly declarations: readonly Declaration[];
  newRealm(): Realm;
}

/** What a script threw, remade in our realm. */
class ScriptError extends Error {
  constructor(thrown: unknown) {
    const { message = String(thrown), stack }: Partial<Error> = Object(thrown);
    super(message);
    if (stack) this.stack = stack;
  }
}

const SEVERAL_ACCOUNTS =
  "We're sorry, a server error occurred while reading from storage. Error code PERMISSION_DENIED.";

/** Apps Script for one spreadsheet: runs a built script in each of the ways that Google does. */
export class Host implements World {
  readonly screen = new Screen();
  readonly parents = { sheet: sheetService, spreadsheet: spreadsheetService };
  readonly locks = new Map<string, Execution>();
  readonly cache = new Map<string, string>();
  readonly pages: World['pages'];
  readonly manifest: World['manifest'];
  readonly unticked = new Set<string>();
  /** The service calls of the execution that ended last. */
  calls = noCalls();

  constructor(
    readonly script: Script,
    readonly book: Book,
  ) {
    this.pages = script.pages ?? {};
    this.manifest = JSON.parse(script.manifest);
  }

  private declares(name: string): boolean {
    return this.script.declarations.some((each) => each.name === name);
  }

  /** Loads the script afresh and calls one of its top-level functions. */
  execute(
    name: string,
    mode: AuthMode,
    argumentsFor: (run: Execution) => readonly unknown[] = () => [],
    faults: Faults = {},
  ): unknown {
    const run = new Execution(this, this.script.newRealm(), mode, faults);
    try {
      try {
        const entry = run.realm.load(services(run))[name];
        if (!this.declares(name) || typeof entry !== 'function') {
          throw new Error(`Script function not found: ${name}`);
        }
        const result: unknown = entry(...argumentsFor(run).map((each) => run.adopt(each)));
        if (run.fatal) throw run.fatal;
        return result;
      } finally {
        run.releaseLocks();
        run.flush();
      }
    } catch (error) {
      throw run.fatal ?? new ScriptError(error);
    } finally {
      this.calls = run.calls;
      run.realm.dispose?.();
    }
  }

  /** As from a cell. */
  readonly customFunction = (name: string, args: readonly unknown[]): Result => {
    const declared = this.script.declarations.find(
      (each) => each.name.toUpperCase() === name.toUpperCase(),
    );
    if (!declared) throw new CellError('#NAME?', `Unknown function: '${name}'.`);
    try {
      return resultOf(this.execute(declared.name, 'CUSTOM_FUNCTION', () => args));
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      throw Object.assign(new CellError('#ERROR!', error.message), { stack: error.stack });
    }
  };

  calculate(): void {
    calculate(this.book, this.customFunction);
  }

  /** As from `google.script.run`. */
  callFromPage(name: string, args: readonly unknown[], faults: Faults = {}): unknown {
    if (!isLegal(args)) throw new TypeError('Failed due to illegal value in property: 0');
    if (faults.severalAccounts) {
      const wording = faults.severalAccounts;
      throw new ScriptError(wording === true ? SEVERAL_ACCOUNTS : wording);
    }
    const sent = (run: Execution) => run.realm.global.JSON.parse(JSON.stringify(args));
    const result = this.execute(name, 'FULL', sent, faults);
    if (faults.lostReply) throw new Interruption('NetworkError: Connection failure due to HTTP 0');
    return isLegal(result) ? JSON.parse(JSON.stringify(result ?? null)) : null;
  }

  /** Fires `onOpen`, or `onInstall` for the mode that only an install has. */
  open(mode: Exclude<AuthMode, 'CUSTOM_FUNCTION'> = 'LIMITED'): void {
    const trigger = mode === 'FULL' ? 'onInstall' : 'onOpen';
    this.screen.menus = [];
    if (!this.declares(trigger)) return;
    this.execute(trigger, mode, (run) => [
      { authMode: AUTH_MODES[mode], source: mode === 'NONE' ? undefined : spreadsheetService(run) },
    ]);
  }

  /** Fires `onEdit` for cells that a person has changed. */
  edited(sheet: Sheet, area: Area, oldValue: Plain = '', faults: Faults = {}): void {
    if (!this.declares('onEdit')) return;
    const text = (value: Plain) => {
      if (!isOneCell(area) || value === '') return undefined;
      return typeof value === 'boolean' ? String(value).toUpperCase() : String(value);
    };
    const event = (run: Execution) => ({
      authMode: AUTH_MODES.LIMITED,
      source: spreadsheetService(run),
      range: rangeService(run, sheet, area),
      value: text(plainOf(storedAt(sheet, area.row, area.column))),
      oldValue: text(oldValue),
    });
    this.execute('onEdit', 'LIMITED', (run) => [event(run)], faults);
  }
}
