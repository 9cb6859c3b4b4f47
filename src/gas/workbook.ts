import { areaOf } from '../cells/formats';
import type { Tab, Workbook } from '../cells/workbook';
import { refuse } from '../core/problem';
import { sheetCalendar } from './calendar';
import { explainedNow, flush, forgetReads } from './faults';
import { showPanel } from './panels';
import { freeName, tabOf } from './tab';

/** Long enough for a table of editors, and well inside the 30 seconds that onEdit is given. */
const LOCK_WAIT_MS = 15_000;

/** A chart moved to a tab of its own is a sheet too, and asking for its cells throws. */
const hasCells = (sheet: GoogleAppsScript.Spreadsheet.Sheet): boolean =>
  sheet.getType() === SpreadsheetApp.SheetType.GRID;

/** All at once, since one costs as much as the lot. */
function readSettings() {
  const store = PropertiesService.getDocumentProperties();
  const values = new Map<string, string | null>(Object.entries(store?.getProperties() ?? {}));
  return { store, values };
}

/** The open spreadsheet. It calls no service until it is used, so any trigger may make one. */
export function openWorkbook(): Workbook {
  let opened: GoogleAppsScript.Spreadsheet.Spreadsheet | undefined;
  let holdsLock = false;
  let kept: ReturnType<typeof readSettings> | undefined;
  const settings = () => (kept ??= readSettings());
  const known = new Map<number, Tab>();
  const file = () => (opened ??= SpreadsheetApp.getActiveSpreadsheet());

  /** One Tab for each sheet, since a Tab remembers the size of its grid. */
  function wrap(
    sheet: GoogleAppsScript.Spreadsheet.Sheet,
    id = sheet.getSheetId(),
    newName?: string,
  ): Tab {
    const tab = known.get(id) ?? tabOf(file(), sheet, id, newName);
    known.set(id, tab);
    return tab;
  }

  return {
    calendar: sheetCalendar(),
    id: () => file().getId(),
    tabs: (surely) =>
      file()
        .getSheets()
        .flatMap((sheet) => {
          const id = sheet.getSheetId();
          return surely?.has(id) || hasCells(sheet) ? [wrap(sheet, id)] : [];
        }),
    tab(id) {
      const sheet = file().getSheetById(id);
      return sheet && wrap(sheet, id);
    },
    addTab(wanted) {
      let empty: Tab | undefined;
      const name = freeName(wanted, (each) => {
        const other = file().getSheetByName(each);
        if (other && hasCells(other) && other.getLastRow() === 0) empty = wrap(other);
        return other !== null && !empty;
      });
      if (empty) return empty;
      const sheet = explainedNow(() => file().insertSheet(name, file().getNumSheets()));
      return wrap(sheet, sheet.getSheetId(), name);
    },
    activeTab: () => wrap(file().getActiveSheet()),
    selection: () =>
      (hasCells(file().getActiveSheet())
        ? (file().getActiveRangeList()?.getRanges() ?? [])
        : []
      ).map((range) =>
        areaOf(
          range.getRow() - 1,
          range.getColumn() - 1,
          range.getNumRows(),
          range.getNumColumns(),
        ),
      ),
    showPanel,
    flush,
    forgetReads,
    locked(work) {
      if (holdsLock) return work();
      const lock = LockService.getDocumentLock() ?? refuse('Open Regiments from a spreadsheet.');
      if (!lock.tryLock(LOCK_WAIT_MS)) return null;
      holdsLock = true;
      // Another editor may have changed a grid or a setting while we waited.
      const hasRead = known.size > 0;
      known.clear();
      kept = undefined;
      try {
        if (hasRead) forgetReads();
        return work();
      } finally {
        holdsLock = false;
        try {
          flush();
        } finally {
          lock.releaseLock();
        }
      }
    },
    recall: (key) => settings().values.get(key) ?? null,
    remember(key, value) {
      const { store, values } = settings();
      if (value === null) store?.deleteProperty(key);
      else store?.setProperty(key, value);
      values.set(key, value);
    },
    newSeed: () => 1 + Math.floor(Math.random() * 999_999_999),
  };
}
