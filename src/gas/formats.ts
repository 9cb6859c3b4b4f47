import { addressOf } from '../cells/cell';
import {
  type Area,
  areaAround,
  areaOf,
  type Condition,
  type Formats,
  type Style,
} from '../cells/formats';

type Sheet = GoogleAppsScript.Spreadsheet.Sheet;

interface Grid {
  range(area: Area): GoogleAppsScript.Spreadsheet.Range;
  grow(area: Area): void;
}

const a1 = ({ row, column, rows, columns }: Area): string =>
  `${addressOf(row, column)}:${addressOf(row + rows - 1, column + columns - 1)}`;

const real = (areas: readonly Area[]) => areas.filter(({ rows, columns }) => rows * columns > 0);

export function applyFormats(sheet: Sheet, formats: Formats, grid: Grid): void {
  // Many conditions share their areas, and each range costs a service call.
  const known = new Map<string, GoogleAppsScript.Spreadsheet.Range>();
  const range = (area: Area) => {
    grid.grow(area);
    const found = known.get(a1(area)) ?? grid.range(area);
    known.set(a1(area), found);
    return found;
  };
  for (const { areas, ...style } of formats.styles ?? []) {
    const targets = real(areas);
    targets.forEach(grid.grow);
    if (targets.length > 0) applyStyle(sheet.getRangeList(targets.map(a1)), style);
  }
  if (formats.paint) paint(formats.paint, range);
  for (const { row, column, text } of formats.notes ?? []) range(areaOf(row, column)).setNote(text);
  for (const area of formats.merges ?? []) range(area).merge();
  for (const { first, count, pixels } of formats.widths ?? []) {
    grid.grow(areaOf(0, first, 1, count));
    sheet.setColumnWidths(first + 1, count, pixels);
  }
  for (const { first, count, pixels, forced } of formats.heights ?? []) {
    grid.grow(areaOf(first, 0, count, 1));
    sheet[forced ? 'setRowHeightsForced' : 'setRowHeights'](first + 1, count, pixels);
  }
  if (formats.frozen?.rows !== undefined) sheet.setFrozenRows(formats.frozen.rows);
  if (formats.frozen?.columns !== undefined) sheet.setFrozenColumns(formats.frozen.columns);
  if (formats.conditions) {
    sheet.setConditionalFormatRules(formats.conditions.map((rule) => ruleOf(rule, range)));
  }
  if (formats.choices?.length) offer(formats.choices, range);
  if (formats.gridlines !== undefined) sheet.setHiddenGridlines(!formats.gridlines);
  if (formats.tabColour) sheet.setTabColor(formats.tabColour);
  if (formats.folded) {
    const { first, count } = formats.folded;
    range(areaOf(0, first, 1, count))
      .shiftColumnGroupDepth(1)
      .collapseGroups();
  }
}

function applyStyle(cells: GoogleAppsScript.Spreadsheet.RangeList, style: Style): void {
  if (style.bold !== undefined) cells.setFontWeight(style.bold ? 'bold' : 'normal');
  if (style.italic !== undefined) cells.setFontStyle(style.italic ? 'italic' : 'normal');
  if (style.font) cells.setFontFamily(style.font);
  if (style.size) cells.setFontSize(style.size);
  if (style.ink) cells.setFontColor(style.ink);
  if (style.fill) cells.setBackground(style.fill);
  if (style.align) cells.setHorizontalAlignment(style.align);
  if (style.vertical) cells.setVerticalAlignment(style.vertical);
  if (style.numberFormat) cells.setNumberFormat(style.numberFormat);
  if (style.wrap) {
    const { WRAP, CLIP, OVERFLOW } = SpreadsheetApp.WrapStrategy;
    cells.setWrapStrategy({ wrap: WRAP, clip: CLIP, overflow: OVERFLOW }[style.wrap]);
  }
  if (style.border) {
    const { edges, ink, thick } = style.border;
    const { SOLID, SOLID_MEDIUM } = SpreadsheetApp.BorderStyle;
    // Null leaves an edge as it is.
    const inner = edges === 'all' || null;
    const side = edges === 'box' || inner;
    const [top, bottom] = [edges === 'top' || side, edges === 'bottom' || side];
    cells.setBorder(top, side, bottom, side, inner, inner, ink, thick ? SOLID_MEDIUM : SOLID);
  }
}

function paint(painting: NonNullable<Formats['paint']>, range: Grid['range']): void {
  const { row, column, fills, inks, notes } = painting;
  const layers = [
    ['setBackgrounds', fills],
    ['setFontColors', inks],
    ['setNotes', notes],
  ] as const;
  for (const [method, cells] of layers) {
    if (!cells?.[0]?.length) continue;
    const values = cells.map((line) => line.map((value) => value || null));
    range(areaOf(row, column, cells.length, cells[0].length))[method](values);
  }
}

/** Every drop-down list in one call, on the rectangle that holds them all. */
function offer(choices: NonNullable<Formats['choices']>, range: Grid['range']): void {
  const around = areaAround(choices.map(({ area }) => area));
  const rules = Array.from({ length: around.rows }, () => Array(around.columns).fill(null));
  for (const { area, options } of choices) {
    const list = SpreadsheetApp.newDataValidation().requireValueInList([...options], true);
    const rule = list.setAllowInvalid(true).build();
    const [top, left] = [area.row - around.row, area.column - around.column];
    for (const line of rules.slice(top, top + area.rows))
      line.fill(rule, left, left + area.columns);
  }
  range(around).setDataValidations(rules);
}

function ruleOf({ areas, formula, ink, fill, bold, struck }: Condition, range: Grid['range']) {
  const rule = SpreadsheetApp.newConditionalFormatRule().whenFormulaSatisfied(formula);
  if (ink) rule.setFontColor(ink);
  if (fill) rule.setBackground(fill);
  if (bold) rule.setBold(true);
  if (struck) rule.setStrikethrough(true);
  return rule.setRanges(real(areas).map(range)).build();
}
