import { activeSheet, checkPresent, fail, type Sheet, sheetNamed, sheetWithId } from './book';
import { CellImage } from './cells';
import { type Execution, enumeration } from './execution';
import type * as G from './google';
import { areaOf, rangeList, rangeService } from './range';
import { conditionalFormatBuilder, validationBuilder } from './rules';
import { SheetType, selectionOf, sheetOf, sheetService } from './sheet';
import { addSheet, freeName, removeSheet } from './structure';
import { ui } from './ui';

const FILE_ID = 'local-file';
const BorderStyle = enumeration<G.SpreadsheetApp['BorderStyle']>(
  'DOTTED',
  'DASHED',
  'SOLID',
  'SOLID_MEDIUM',
  'SOLID_THICK',
  'DOUBLE',
);
const WrapStrategy = enumeration<G.SpreadsheetApp['WrapStrategy']>('WRAP', 'OVERFLOW', 'CLIP');
const ProtectionType = enumeration<G.SpreadsheetApp['ProtectionType']>('RANGE', 'SHEET');

/** The application and the file both have these. */
function selectionMethods(run: Execution) {
  const active = () => activeSheet(run.read());
  return {
    getActiveSheet: () => sheetService(run, active()),
    getActiveRange: () => rangeService(run, active(), selectionOf(active())),
    getActiveRangeList: () => rangeList(run, active(), active().selection),
    setActiveSheet: (sheet: G.Sheet) => sheet.activate(),
    setActiveRange: (range: G.Range) => range.activate(),
  };
}

export function spreadsheetService(run: Execution): G.Spreadsheet {
  const { book, screen } = run.world;
  const found = (sheet: Sheet | undefined) => (sheet ? sheetService(run, sheet) : null);
  return run.service<G.Spreadsheet>('Spreadsheet', {
    ...selectionMethods(run),
    getId: () => FILE_ID,
    getUrl: () => `https://docs.google.com/spreadsheets/d/${FILE_ID}/edit`,
    getName: () => book.name,
    getSpreadsheetLocale: () => book.locale,
    getSpreadsheetTimeZone: () => book.timeZone,
    getNumSheets: () => run.read().sheets.length,
    getSheets: () => run.read().sheets.map((sheet) => sheetService(run, sheet)),
    getSheetByName: (name) => found(sheetNamed(run.read(), name)),
    getSheetById: (id) => found(sheetWithId(run.read(), id)),
    insertSheet(...args: unknown[]) {
      if (args.some((each) => typeof each === 'object')) run.lacks('insertSheet with a template');
      const name =
        args.find((each) => typeof each === 'string') ??
        freeName(book, `Sheet${book.sheets.length + 1}`);
      const index =
        args.find((each) => typeof each === 'number') ?? book.sheets.indexOf(activeSheet(book)) + 1;
      if (index < 0 || index > book.sheets.length) fail('Invalid argument: sheetIndex');
      run.writeNow(() => addSheet(book, name, index));
      return sheetService(run, activeSheet(book));
    },
    deleteSheet: (sheet) =>
      run.writeNow(() => {
        checkPresent(book, sheetOf(sheet));
        removeSheet(book, sheetOf(sheet));
      }),
    moveActiveSheet: (position) =>
      run.writeNow(() => {
        if (position < 1 || position > book.sheets.length) fail('Invalid argument: pos');
        const moved = book.sheets.splice(book.sheets.indexOf(activeSheet(book)), 1);
        book.sheets.splice(position - 1, 0, ...moved);
      }),
    toast(text, title: string = '') {
      run.allow(['LIMITED', 'FULL']);
      screen.toasts.push({ title, text });
    },
  });
}

function cellImageBuilder(run: Execution, url = ''): G.CellImageBuilder {
  return run.service<G.CellImageBuilder>('CellImageBuilder', {
    setSourceUrl: (source) => cellImageBuilder(run, source),
    // A script can only put it in a cell.
    build: () => new CellImage(url) as unknown as G.CellImage,
  });
}

export function spreadsheetApp(run: Execution): G.SpreadsheetApp {
  const active = () => {
    run.allow(['CUSTOM_FUNCTION', 'LIMITED', 'FULL'], 'spreadsheets.currentonly');
    return spreadsheetService(run);
  };
  const another = () => {
    run.allow(['FULL'], 'spreadsheets');
    return run.lacks('a second spreadsheet');
  };
  return run.service<G.SpreadsheetApp>('SpreadsheetApp', {
    ...selectionMethods(run),
    BorderStyle,
    WrapStrategy,
    ProtectionType,
    SheetType,
    getActive: active,
    getActiveSpreadsheet: active,
    openById: another,
    openByUrl: another,
    create: another,
    getUi: () => ui(run),
    newCellImage: () => cellImageBuilder(run),
    newDataValidation: () => validationBuilder(run),
    newConditionalFormatRule: () => conditionalFormatBuilder(run, areaOf),
    flush() {
      run.calls.flushes++;
      run.served.clear();
      run.read();
    },
  });
}
