import { addressOf, type CellGrid, type PlainCell } from '../../cells/cell';
import { type Area, areaOf, widthsOf } from '../../cells/formats';
import type { Tab, Workbook } from '../../cells/workbook';
import { attempt } from '../../core/problem';
import { FORMULAS } from '../formulas';
import { evaluate, signatureOf } from '../formulas/evaluate';
import type { ExampleArgument, Formula, Rows, Starter } from '../formulas/formula';
import { findOwnTab, HEADING_BAND, MUTED, OWN_HEADINGS } from './own-tab';
import { starterTab } from './starter';

const HEADING = OWN_HEADINGS.examples;
const INTRODUCTION =
  'Change a yellow cell to see the result change. Click a result to see its formula.';
const WIDTHS = [130, 190, 130, 100, 100, 100, 100];
/** Room for a table to grow when its arguments are changed. */
const SPARE_ROWS = 6;

/** The tab as it is laid out, top to bottom. */
interface Page {
  readonly rows: (readonly PlainCell[])[];
  /** The first row of each formula's result, with the label beside it. */
  readonly results: Area[];
  readonly bands: Area[];
  readonly inputs: Area[];
  readonly hints: Area[];
}

const isStarter = (argument: ExampleArgument): argument is Starter =>
  typeof argument === 'object' && 'starter' in argument;

function rangeOf({ row, column, rows, columns }: Area): string {
  const first = addressOf(row, column);
  return rows * columns === 1
    ? first
    : `${first}:${addressOf(row + rows - 1, column + columns - 1)}`;
}

/** Lays out one argument, and gives what the formula says for it and what that holds. */
function addArgument(
  page: Page,
  { name, help }: Formula['parameters'][number],
  argument: ExampleArgument,
  workbook: Workbook,
): { readonly reference: string; readonly grid: CellGrid } {
  const row = page.rows.length;
  if (isStarter(argument)) {
    const tab = starterTab(workbook, argument.starter);
    const [grid, tabName] = [tab.read(), tab.name()];
    page.rows.push([name, `The tab ${tabName}`, help]);
    page.hints.push(areaOf(row, 2));
    const cells = rangeOf(areaOf(0, 0, grid.length, grid[0]?.length));
    return { reference: `'${tabName.replace(/'/g, "''")}'!${cells}`, grid };
  }
  const grid: Rows = typeof argument === 'object' ? argument : [[argument]];
  const area = areaOf(row, 1, grid.length, grid[0]?.length);
  page.rows.push(...grid.map((cells, i) => (i === 0 ? [name, ...cells, help] : ['', ...cells])));
  page.inputs.push(area);
  page.hints.push(areaOf(row, 1 + area.columns));
  return { reference: rangeOf(area), grid };
}

function addExample(page: Page, formula: Formula, workbook: Workbook): void {
  page.bands.push(areaOf(page.rows.length, 0, 1, WIDTHS.length));
  page.rows.push([signatureOf(formula)], [formula.help]);
  const given = formula.parameters.map((parameter, i) =>
    addArgument(page, parameter, formula.example[i] ?? '', workbook),
  );
  // Every locale takes semicolons, and with the arguments in cells there are no decimals to write.
  const text = `=${formula.name}(${given.map(({ reference }) => reference).join('; ')})`;
  const grids = given.map(({ grid }) => grid);
  // Tried here only to learn its size, so one that is slow makes do with the spare rows.
  const isQuick = !formula.parameters.some((parameter) => 'single' in parameter);
  const result =
    formula.spills && isQuick && attempt(() => evaluate(formula, grids, workbook.calendar));
  const table: Rows = Array.isArray(result) ? result : [];
  page.results.push(areaOf(page.rows.length, 0, 1, 1 + (table[0]?.length ?? WIDTHS.length)));
  const room = formula.spills ? table.length + SPARE_ROWS : 1;
  page.rows.push(['Result', text], ...Array.from({ length: room }, () => []));
}

/** The tab with a working example of every custom function: the file's own, or else a new one. */
export function examplesTab(workbook: Workbook): Tab {
  const found = findOwnTab(workbook, HEADING);
  if (found) return found;
  const rows = [[HEADING], [INTRODUCTION], []];
  const page: Page = { rows, results: [], bands: [], inputs: [], hints: [areaOf(1, 0)] };
  const tablesLast = [false, true].flatMap((spills) => FORMULAS.filter((f) => f.spills === spills));
  for (const formula of tablesLast) addExample(page, formula, workbook);
  const tab = workbook.addTab('Formulas');
  tab.format({
    styles: [
      { areas: [areaOf(0, 0)], bold: true, size: 14 },
      { areas: [areaOf(0, 1, page.rows.length, WIDTHS.length - 1)], align: 'left' },
      { areas: page.bands, ...HEADING_BAND },
      { areas: page.hints, ...MUTED },
      { areas: page.inputs, fill: '#fef7e0' },
      // This also widens the grid to fit each spill.
      { areas: page.results, bold: true },
    ],
    widths: widthsOf(WIDTHS),
    gridlines: false,
  });
  // Last, since other calls wait while custom functions compute, and at once, so the tab is whole.
  tab.writeFormulas(0, 0, page.rows);
  return tab;
}
