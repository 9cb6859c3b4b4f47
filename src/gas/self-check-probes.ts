// What Regiments relies on and Google does not document. Each probe uses the product's own code.

import { type Cell, type CellGrid, MAX_CELL_LENGTH } from '../cells/cell';
import { isDate, isErrorCell, parseCr } from '../cells/figures';
import { always, areaOf } from '../cells/formats';
import type { Tab, Workbook } from '../cells/workbook';
import { pageFor } from './panels';
import { NEW_GRID } from './tab';

export interface Scratch {
  readonly workbook: Workbook;
  readonly tab: Tab;
  /** For what the port never does, such as writing a cell as if a person typed it. */
  readonly sheet: GoogleAppsScript.Spreadsheet.Sheet;
}

/** Gives what it found and what it should have. Its rows are empty when it starts. */
type Probe = (scratch: Scratch) => readonly [found: unknown, wanted: unknown];

const AWKWARD = [
  '=1+1',
  '+1 Guard',
  '-5',
  '1/2',
  '2-4',
  '007',
  '1e3',
  '50%',
  'TRUE',
  "'a",
  ' a\nb ',
];
/** The rows that a probe may use. */
export const PROBE_ROWS = 10;
/** These are written with no apostrophe. */
const ORDINARY = ['U7', 'Orcs 2', '1.5e', '2e', '2d4+4', '25 of 25', '40 x 30', 'C4 E4', '➤ ▲'];
const ONE_PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const FORMULA_WAITS = 30;

const rowOf = (tab: Tab, row: number, columns: number) =>
  tab.read(areaOf(row, 0, 1, columns))[0] ?? [];

function writtenBack({ tab, workbook }: Scratch, cells: readonly Exclude<Cell, Date>[], row = 0) {
  tab.write(row, 0, [cells]);
  workbook.flush();
  return rowOf(tab, row, cells.length);
}

/** Types the inputs into row 1 and the formulas into row 2, and gives their results. */
function calculated(
  { tab, sheet, workbook }: Scratch,
  inputs: readonly (string | number)[],
  formulas: readonly string[],
  area = areaOf(1, 0, 1, formulas.length),
): CellGrid {
  if (inputs.length > 0) sheet.getRange(1, 1, 1, inputs.length).setValues([[...inputs]]);
  tab.writeFormulas(1, 0, [formulas]);
  workbook.flush();
  for (let wait = 0; ; wait++) {
    const results = tab.read(area);
    // The word is translated, but its dots are not.
    const isLoading = results.flat().some((cell) => /^\S+ ?(\.\.\.|…)$/.test(String(cell)));
    if (!isLoading || wait === FORMULA_WAITS) return results;
    Utilities.sleep(500);
  }
}

export const probes = (): Record<string, Probe> => ({
  'A new tab has room for 1,000 rows and 26 columns': ({ sheet }) => [
    // This first probe finds the tab short of the rows that were deleted for it.
    [sheet.getMaxRows() + PROBE_ROWS >= NEW_GRID.rows, sheet.getMaxColumns() >= NEW_GRID.columns],
    [true, true],
  ],
  "A tab's name is found whatever its case": ({ sheet, tab }) => [
    sheet.getParent().getSheetByName(tab.name().toUpperCase())?.getSheetId(),
    tab.id,
  ],
  'An empty tab has no rows': ({ tab }) => [
    [tab.height(), tab.read()],
    [0, [['']]],
  ],
  'A whole tab is read in one call': ({ tab, workbook }) => {
    tab.write(1, 1, [['a', 'b']]);
    workbook.flush();
    return [
      tab.read(),
      [
        ['', '', ''],
        ['', 'a', 'b'],
      ],
    ];
  },
  'The top rows are read in one call, as far as the last column in use': ({ tab, sheet }) => {
    tab.write(0, 0, [['a'], [], ['', 'b']]);
    return [
      sheet.getSheetValues(1, 1, 2, -1),
      [
        ['a', ''],
        ['', ''],
      ],
    ];
  },
  'Text comes back as it was written': (scratch) => [writtenBack(scratch, AWKWARD), AWKWARD],
  'Names, IDs and dice stay text without an apostrophe': (scratch) => [
    writtenBack(scratch, ORDINARY),
    ORDINARY,
  ],
  'A row is appended under the last, as it was written': ({ tab }) => {
    tab.write(1, 1, [['last']]);
    tab.append(AWKWARD);
    return [rowOf(tab, 2, AWKWARD.length), AWKWARD];
  },
  'Plain-text cells drop an apostrophe': (scratch) => {
    scratch.tab.format({ styles: [{ areas: [areaOf(0, 0, 1, 20)], numberFormat: '@' }] });
    return [writtenBack(scratch, AWKWARD), AWKWARD];
  },
  'A picture reads as a blank, to the script and to a function': (scratch) => {
    const picture = SpreadsheetApp.newCellImage().setSourceUrl(ONE_PIXEL).build();
    scratch.sheet.getRange(1, 1).setValue(picture);
    const results = calculated(scratch, [], ['=REGIMENT_CR(25; A1)']).flat();
    return [
      [...rowOf(scratch.tab, 0, 1), ...results],
      ['', 6],
    ];
  },
  'Numbers, booleans and blanks keep their type': (scratch) => {
    const cells = [14.17, -5, 999_999_999, true, false, ''];
    return [writtenBack(scratch, cells), cells];
  },
  'A cell holds the longest text that we write': (scratch) => {
    const [cell] = writtenBack(scratch, ['x'.repeat(MAX_CELL_LENGTH)]);
    return [String(cell).length, MAX_CELL_LENGTH];
  },
  'Notes keep their text': ({ tab, sheet }) => {
    tab.format({ paint: { row: 0, column: 0, notes: [['=1+1', '1/2']] } });
    return [sheet.getRange(1, 1, 1, 2).getNotes(), [['=1+1', '1/2']]];
  },
  'A typed CR of 1/2 or 1/8 is understood': (scratch) => {
    scratch.sheet.getRange(1, 1, 1, 2).setValues([['1/2', '1/8']]);
    const cells = rowOf(scratch.tab, 0, 2);
    return [cells.map((cell) => parseCr(cell, scratch.workbook.calendar)), [0.5, 0.125]];
  },
  'An error cell is recognised': (scratch) => [
    calculated(scratch, [], ['=1/0']).flat().map(isErrorCell),
    [true],
  ],
  'Functions take semicolons, blanks, skipped arguments and typed fractions': (scratch) => [
    calculated(
      scratch,
      [25, '', '1/2'],
      ['=REGIMENT_CR(A1:A1; B1)', '=REGIMENT_CR(A1; C1)', '=REGIMENT_FACTOR(A1; ; )'],
    ),
    [[6, 6, 6]],
  ],
  'A range spills, with a message in its bad cell alone': (scratch) => [
    calculated(scratch, [25, '', '=1/0', 8], ['=REGIMENT_HP(A1:D1; 5)'], areaOf(1, 0, 1, 4))
      .flat()
      .map((cell) => (/^members is the error/.test(String(cell)) ? 'message' : cell)),
    [125, '', 'message', 40],
  ],
  'Bad input shows as an error': (scratch) => [
    calculated(scratch, [3], ['=REGIMENT_CR(A1)']).flat().map(isErrorCell),
    [true],
  ],
  "A function's text is not read as a date": (scratch) => {
    scratch.tab.write(3, 0, [
      ['Name', 'HP', 'AC'],
      ['1/2', 5, 13],
    ]);
    // Room for the spill, so that this probe tests one thing.
    scratch.tab.write(9, 99, [['.']]);
    const [name = ''] = calculated(scratch, [], ['=BESTIARY(A4:C5)'], areaOf(2, 0)).flat();
    return [isDate(name) ? 'a date' : name, '1/2'];
  },
  'The grid grows to fit': ({ tab, sheet, workbook }) => {
    const [row, column] = [sheet.getMaxRows(), sheet.getMaxColumns()];
    tab.write(row, column, [['far']]);
    workbook.flush();
    return [
      [tab.read(areaOf(row, column)), tab.height()],
      [[['far']], row + 1],
    ];
  },
  'Formats, rules and groups apply': ({ tab }) => {
    const areas = [areaOf(0, 0, 2, 2)];
    const applied = tab.format({
      styles: [{ areas, bold: true, wrap: 'clip', border: { edges: 'box', ink: '#000000' } }],
      paint: { row: 0, column: 0, fills: [['#ffffff', '']], inks: [['#000000', '']] },
      conditions: [
        { areas, formula: '=($A1="x")*($B1<>"")', fill: '#eeeeee' },
        always(areas, { bold: true }),
      ],
      choices: [areaOf(0, 0), areaOf(1, 1)].map((area) => ({ area, options: ['yes', 'no'] })),
      heights: [{ first: 0, count: 2, pixels: 12, forced: true }],
      frozen: { rows: 1, columns: 1 },
      folded: { first: 3, count: 2 },
    });
    return [applied, true];
  },
  'The lock can be taken': ({ workbook }) => [workbook.locked(() => ['held']), ['held']],
  'Settings are kept with the file': ({ workbook }) => {
    workbook.remember('Self-check', '1/2');
    const kept = workbook.recall('Self-check');
    workbook.remember('Self-check', null);
    return [
      [kept, workbook.recall('Self-check')],
      ['1/2', null],
    ];
  },
  "The sidebar's page is installed": () => [
    // The page is lent the rules as the source text of a function.
    /data-panel="map"[\s\S]*id="shared" hidden>[^<]{10000}/.test(pageFor('map').getContent()),
    true,
  ],
});
