import type { Area } from './area';
import type { Sheet } from './book';
import { type Book, fail, ServiceError } from './book';
import type { Value } from './cells';
import { isDate } from './dates';
import type * as G from './google';
import type { Realm } from './realm';
import type { Screen } from './ui';

export type AuthMode = keyof typeof GoogleAppsScript.Script.AuthMode;

/** What can go wrong with one execution. */
export interface Faults {
  /** Google stops the script as it makes this write, counted from 1. */
  readonly dieAtWrite?: number;
  /** How many of the writes still held at that death land, oldest first. All, by default. */
  readonly landing?: number;
  /** This service call, counted from 0, fails. With `landing`, held writes past that many are lost. */
  readonly errorAtCall?: number;
  readonly busyLock?: boolean;
  /** The script finishes, but its answer never arrives. */
  readonly lostReply?: boolean;
  /** The call runs as the wrong one of several accounts. Google's message varies, so give any. */
  readonly severalAccounts?: boolean | string;
  /** Runs before each service call, which is where others' edits and executions fit in. */
  readonly before?: (name: string, index: number) => void;
}

export interface Calls {
  total: number;
  /** Those that may cost a round trip. */
  paid: number;
  /** Reads of a range's cells. */
  reads: number;
  writes: number;
  flushes: number;
  readonly byName: Record<string, number>;
}

export const noCalls = (): Calls => ({
  total: 0,
  paid: 0,
  reads: 0,
  writes: 0,
  flushes: 0,
  byName: {},
});

/** Naming a range and building a rule send nothing to the spreadsheet. */
export const FREE = /Builder\.|\.getRange(List)?$|\.new(DataValidation|ConditionalFormatRule)$/;

/** A death or a lost reply: the caller cannot tell what was written. */
export class Interruption extends Error {
  constructor(
    message: string,
    readonly unflushed = 0,
  ) {
    super(message);
  }
}

/** What executions have in common. */
export interface World {
  readonly book: Book;
  readonly screen: Screen;
  readonly pages: Readonly<Record<string, string>>;
  readonly manifest: { readonly timeZone: string; readonly oauthScopes: readonly string[] };
  readonly locks: Map<string, Execution>;
  readonly cache: Map<string, string>;
  /** The scopes that the user left unticked on the consent screen. */
  readonly unticked: Set<string>;
  /** Lets a range give its sheet, and a sheet its file, without their modules needing each other. */
  readonly parents: {
    sheet(run: Execution, sheet: Sheet): G.Sheet;
    spreadsheet(run: Execution): G.Spreadsheet;
  };
  /** Gives every formula a result. */
  calculate(): void;
}

const SCOPES = 'https://www.googleapis.com/auth/';

/** One run of the script, from loading it to its return. */
export class Execution {
  readonly calls = noCalls();
  /** Ends the execution whatever the script catches: a death, or a gap in the host. */
  fatal: Error | null = null;
  /** The cells read since the last write or flush, which Google may give again however they change. */
  readonly served = new Map<Sheet, readonly { area: Area; values: Value[][] }[]>();
  private held: (() => void)[] = [];
  private current = '';

  constructor(
    readonly world: World,
    readonly realm: Realm,
    readonly mode: AuthMode,
    readonly faults: Faults,
  ) {}

  /**
   * Makes an object of Google's from the methods that we implement. Any other one throws.
   * Those of `more` are made when they are asked for, since most ranges need none of them.
   */
  service<T extends object>(name: string, members: Partial<T>, ...more: (() => Partial<T>)[]): T {
    const ownerOf = (key: string): Partial<T> => {
      if (Object.hasOwn(members, key)) return members;
      for (const make of more) {
        const others = make();
        if (Object.hasOwn(others, key)) return others;
      }
      return this.lacks(`${name}.${key}`);
    };
    const get = (_target: Partial<T>, key: string | symbol): unknown => {
      if (key === 'toString' || key === 'toJSON') return () => name;
      if (typeof key === 'symbol') return undefined;
      const member: unknown = Reflect.get(ownerOf(key), key);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]) => this.call(`${name}.${key}`, () => member(...args));
    };
    // The proxy answers for every member that is left out.
    return new Proxy(members, { get }) as T;
  }

  lacks(what: string): never {
    this.fatal ??= new Error(`The local host does not implement ${what}.`);
    throw this.fatal;
  }

  private call(name: string, method: () => unknown): unknown {
    if (this.fatal) throw this.fatal;
    this.faults.before?.(name, this.calls.total);
    this.calls.total++;
    if (!FREE.test(name)) this.calls.paid++;
    this.calls.byName[name] = (this.calls.byName[name] ?? 0) + 1;
    this.current = name;
    try {
      if (this.calls.total - 1 === this.faults.errorAtCall) {
        this.held = this.held.slice(0, this.faults.landing);
        fail('Service Spreadsheets timed out while accessing document with id local-file.');
      }
      return this.adopt(method());
    } catch (error) {
      if (error instanceof ServiceError) {
        throw Object.assign(new this.realm.global.Error(error.message), { name: 'Exception' });
      }
      this.fatal ??= error instanceof Error ? error : new Error(String(error));
      throw this.fatal;
    }
  }

  /** Remakes arrays and dates inside the script's realm, so that `instanceof` works there. */
  adopt(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (!Array.isArray(value)) {
      return isDate(value) ? new this.realm.global.Date(value.getTime()) : value;
    }
    const copy = new this.realm.global.Array<unknown>();
    for (const item of value) copy.push(this.adopt(item));
    return copy;
  }

  allow(modes: readonly AuthMode[], scope?: string): void {
    const refusal = `You do not have permission to call ${this.current}`;
    if (!modes.includes(this.mode)) fail(`${refusal}.`);
    if (scope && !this.hasScope(SCOPES + scope)) {
      fail(`${refusal}. Required permissions: ${SCOPES}${scope}`);
    }
  }

  /** Triggers and custom functions run without anyone's consent. */
  private hasScope(scope: string): boolean {
    const { manifest, unticked } = this.world;
    return manifest.oauthScopes.includes(scope) && !(this.mode === 'FULL' && unticked.has(scope));
  }

  /** Ends the execution with the consent screen if a scope is missing. A trigger cannot show it. */
  requireAllScopes(): void {
    this.allow(['FULL']);
    const { unticked, screen } = this.world;
    if (unticked.size === 0) return;
    screen.alerts.push({ title: 'Authorization required', text: 'Select all permissions.' });
    this.fatal = new Interruption('Authorization is required to perform that action.');
    throw this.fatal;
  }

  authorized(): void {
    this.allow(['CUSTOM_FUNCTION', 'LIMITED', 'FULL']);
  }

  /** As on Google, a read first sends the writes that are held. */
  read(): Book {
    this.allow(['CUSTOM_FUNCTION', 'LIMITED', 'FULL'], 'spreadsheets.currentonly');
    this.flush();
    return this.world.book;
  }

  /** Holds a change, and any error that it raises, until the next flush or read. */
  write(change: () => void): void {
    this.allow(['LIMITED', 'FULL'], 'spreadsheets.currentonly');
    this.served.clear();
    this.held.push(change);
    if (++this.calls.writes !== this.faults.dieAtWrite) return;
    this.fatal = new Interruption('Exceeded maximum execution time', this.held.length);
    this.held = this.held.slice(0, this.faults.landing);
    this.flush();
    throw this.fatal;
  }

  /** For changes to the shape of the file, which the very next call may depend on. */
  writeNow(change: () => void): void {
    this.write(change);
    this.flush();
  }

  flush(): void {
    for (const change of this.held.splice(0)) change();
  }

  releaseLocks(): void {
    for (const [name, holder] of this.world.locks) {
      if (holder === this) this.world.locks.delete(name);
    }
  }
}

/** Google's enums are objects that print as their names; its typings call them numbers. */
export function enumeration<E>(...names: (keyof E & string)[]): E {
  const members = names.map((name) => [name, Object.freeze({ toString: () => name })]);
  return Object.freeze(Object.fromEntries(members));
}
