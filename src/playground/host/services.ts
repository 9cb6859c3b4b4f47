import { fail } from './book';
import { printDate, serialOf } from './dates';
import { type Execution, enumeration } from './execution';
import { spreadsheetApp } from './spreadsheet';
import { htmlService } from './ui';

type Properties = GoogleAppsScript.Properties.Properties;

export const AUTH_MODES = enumeration<typeof GoogleAppsScript.Script.AuthMode>(
  'NONE',
  'CUSTOM_FUNCTION',
  'LIMITED',
  'FULL',
);

const bytes = (text: string) => new TextEncoder().encode(text).length;

/** Executions nest and never wait, so a lock that another one holds is one that timed out. */
function lock(run: Execution, name: string) {
  run.authorized();
  const { locks } = run.world;
  const hasLock = () => locks.get(name) === run;
  const tryLock = () => {
    if (!run.faults.busyLock && !locks.has(name)) locks.set(name, run);
    return hasLock();
  };
  return run.service<GoogleAppsScript.Lock.Lock>('Lock', {
    hasLock,
    tryLock,
    waitLock() {
      if (!tryLock()) fail('Lock timeout: another process was holding the lock for too long.');
    },
    releaseLock() {
      if (hasLock()) locks.delete(name);
    },
  });
}

function documentProperties(run: Execution): Properties {
  run.authorized();
  const { book } = run.world;
  const keep = (entries: [string, unknown][]) => {
    const texts = entries.map(([key, value]) => [key, String(value)] as const);
    if (texts.some(([, value]) => bytes(value) > 9 * 1024)) fail('Argument too large: value');
    if (bytes(texts.flat().join('')) > 500 * 1024) {
      fail('You have exceeded the property storage quota. Please remove some properties.');
    }
    book.properties = Object.fromEntries(texts);
    return self;
  };
  const all = () => Object.entries(book.properties);
  const self: Properties = run.service<Properties>('Properties', {
    getProperty: (key) => new Map(all()).get(key) ?? null,
    getProperties: () => ({ ...book.properties }),
    getKeys: () => Object.keys(book.properties),
    setProperty: (key, value) => keep([...new Map(all()).set(key, value)]),
    setProperties: (added, deleteOthers?: boolean) =>
      keep(Object.entries({ ...(deleteOthers ? {} : book.properties), ...added })),
    deleteProperty: (key) => keep(all().filter(([each]) => each !== key)),
    deleteAllProperties: () => keep([]),
  });
  return self;
}

function cache(run: Execution, owner: string) {
  run.authorized();
  const items = run.world.cache;
  const keyOf = (key: string) => (key.length > 250 ? fail('Argument too large: key') : owner + key);
  return run.service<GoogleAppsScript.Cache.Cache>('Cache', {
    get: (key) => items.get(keyOf(key)) ?? null,
    put(key, value) {
      if (bytes(String(value)) > 100 * 1024) fail('Argument too large: value');
      items.set(keyOf(key), String(value));
    },
    remove(key) {
      items.delete(keyOf(key));
    },
  });
}

/** The globals that Apps Script gives a script. */
export const services = (run: Execution) => ({
  SpreadsheetApp: spreadsheetApp(run),
  HtmlService: htmlService(run),
  LockService: run.service<GoogleAppsScript.Lock.LockService>('LockService', {
    getDocumentLock: () => lock(run, 'document'),
    getScriptLock: () => lock(run, 'script'),
  }),
  PropertiesService: run.service<GoogleAppsScript.Properties.PropertiesService>(
    'PropertiesService',
    { getDocumentProperties: () => documentProperties(run) },
  ),
  CacheService: run.service<GoogleAppsScript.Cache.CacheService>('CacheService', {
    getDocumentCache: () => cache(run, 'document:'),
    getUserCache: () => cache(run, 'user:'),
  }),
  ScriptApp: run.service<GoogleAppsScript.Script.ScriptApp>('ScriptApp', {
    AuthMode: AUTH_MODES,
    requireAllScopes: () => run.requireAllScopes(),
  }),
  Session: run.service<GoogleAppsScript.Base.Session>('Session', {
    getScriptTimeZone: () => run.world.manifest.timeZone,
  }),
  Utilities: run.service<GoogleAppsScript.Utilities.Utilities>('Utilities', {
    getUuid: () => crypto.randomUUID(),
    // Nothing else runs while a script does, so there is nothing to wait for.
    sleep: () => undefined,
    formatDate: (date, timeZone, pattern) => printDate(serialOf(date.getTime(), timeZone), pattern),
  }),
  console: { log: console.log, info: console.info, warn: console.warn, error: console.error },
});
