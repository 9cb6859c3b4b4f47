import { areaOf } from '../cells/formats';
import type { Tab, Workbook } from '../cells/workbook';
import { refuse } from '../core/problem';
import { sheetCalendar } from './calendar';
import { explained, flush } from './faults';
import { showPanel } from './panels';
import { freeName, tabOf } from './tab';

/** Long enough for a table of editors, and well inside the 30 seconds that onEdit is given. */
const LOCK_WAIT_MS = 15_000;

/** A chart moved to a tab of its own is a sheet too, and asking for its cells throws. */
const hasCells = (sheet: GoogleAppsScript.Spreadsheet.Sheet): boolean =>
  sheet.getType() === SpreadsheetApp.SheetType.GRID;

/** The open spreadsheet. It calls no service until it is used, so any trigger may make one. */
export function openWorkbook(): Workbook {
  let opened: GoogleAppsScript.Spreadsheet.Spreadsheet | undefined;
  let holdsLock = false;
  const known = new Map<number, Tab>();
  const file = () => (opened ??= SpreadsheetApp.getActiveSpreadsheet());

  /** One Tab for each sheet, since a Tab remembers the size of its grid. */
  function wrap(sheet: GoogleAppsScript.Spreadsheet.Sheet, id = sheet.getSheetId()): Tab {
    const tab = known.get(id) ?? tabOf(file(), sheet, id);
    known.set(id, tab);
    return tab;
  }

  return {
    calendar: sheetCalendar(),
    tabs: () =>
      file()
        .getSheets()
        .filter(hasCells)
        .map((sheet) => wrap(sheet)),
    tab(id) {
      const sheet = file().getSheetById(id);
      return sheet && wrap(sheet, id);
    },
    addTab(name) {
      const sheets = file().getSheets();
      return wrap(explained(() => file().insertSheet(freeName(name, sheets), sheets.length)));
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
    locked(work) {
      if (holdsLock) return work();
      const lock = LockService.getDocumentLock() ?? refuse('Open Regiments from a spreadsheet.');
      if (!lock.tryLock(LOCK_WAIT_MS)) return null;
      holdsLock = true;
      // Another editor may have grown a grid while we waited.
      known.clear();
      try {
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
    recall: (key) => PropertiesService.getDocumentProperties()?.getProperty(key) ?? null,
    remember(key, value) {
      const properties = PropertiesService.getDocumentProperties();
      if (value === null) properties?.deleteProperty(key);
      else properties?.setProperty(key, value);
    },
    newSeed: () => 1 + Math.floor(Math.random() * 999_999_999),
  };
}
