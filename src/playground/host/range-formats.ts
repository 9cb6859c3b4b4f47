import type { Area } from './area';
import { fail, type Look, MAX_CELL_LENGTH, type Sheet } from './book';
import { clearContent, clearFormat, paint, paintEach } from './cells';
import type * as G from './google';
import { onceEach } from './once-each';
import { validationOf } from './rules';

/** Refuses a grid that is not the shape of the range, and copies one that is. */
export function fitted<T>(area: Area, grid: readonly (readonly T[])[]): T[][] {
  const mismatch = (axis: string, data: number, range: number) =>
    fail(
      `The number of ${axis} in the data does not match the number of ${axis} in the range. The data has ${data} but the range has ${range}.`,
    );
  if (!Array.isArray(grid) || !grid.every(Array.isArray)) {
    fail("The parameters don't match the method signature: expected an array of rows.");
  }
  if (grid.length !== area.rows) mismatch('rows', grid.length, area.rows);
  return Array.from(grid, (row: readonly T[]) =>
    row.length === area.columns ? [...row] : mismatch('columns', row.length, area.columns),
  );
}

function noteOf(text: string | null): Look {
  if (text && text.length > MAX_CELL_LENGTH) fail('The note is too long.');
  return { note: text || undefined };
}

const wrapOf = (on: boolean): Look => ({ wrap: on ? 'WRAP' : 'OVERFLOW' });

/**
 * The formatting methods that a range and a range list share. `edit` holds a change for each of
 * their areas, and gives the range or list back.
 */
export function uniformFormats<Self>(sheet: Sheet, edit: (change: (area: Area) => void) => Self) {
  const all = (look: Look) => edit((area) => paint(sheet, area, look));
  const one = (key: keyof Look) => (value: unknown) => all({ [key]: value ?? undefined });
  type Edge = boolean | null;
  return {
    setBackground: one('background'),
    setFontColor: one('fontColor'),
    setFontWeight: one('fontWeight'),
    setFontStyle: one('fontStyle'),
    setFontLine: one('fontLine'),
    setFontSize: one('fontSize'),
    setFontFamily: one('fontFamily'),
    setHorizontalAlignment: one('horizontal'),
    setVerticalAlignment: one('vertical'),
    setNumberFormat: one('numberFormat'),
    setWrap: (on: boolean) => all(wrapOf(on)),
    setWrapStrategy: (strategy: G.WrapStrategy) => all({ wrap: String(strategy) }),
    setNote: (text: string | null) => all(noteOf(text)),
    clearNote: () => all(noteOf(null)),
    clearDataValidations: () => all({ validation: undefined }),
    clearFormat: () => edit((area) => clearFormat(sheet, area)),
    clearContent: () => edit((area) => clearContent(sheet, area)),
    setBorder(
      top: Edge,
      left: Edge,
      bottom: Edge,
      right: Edge,
      vertical: Edge,
      horizontal: Edge,
      colour?: string | null,
      style?: G.BorderStyle | null,
    ) {
      const border = { colour: colour ?? '#000000', style: String(style ?? 'SOLID') };
      return edit((area) => {
        const { row, column, rows, columns } = area;
        const edges: [Edge, keyof Look, Partial<Area>][] = [
          [top, 'top', { rows: 1 }],
          [left, 'left', { columns: 1 }],
          [bottom, 'bottom', { row: row + rows - 1, rows: 1 }],
          [right, 'right', { column: column + columns - 1, columns: 1 }],
          [vertical, 'right', { columns: columns - 1 }],
          [vertical, 'left', { column: column + 1, columns: columns - 1 }],
          [horizontal, 'bottom', { rows: rows - 1 }],
          [horizontal, 'top', { row: row + 1, rows: rows - 1 }],
        ];
        for (const [on, side, part] of edges) {
          if (typeof on !== 'boolean') continue;
          paint(sheet, { ...area, ...part }, { [side]: on ? border : undefined });
        }
      });
    },
  };
}

/** The formatting methods that only a range has, which mostly take a value for each cell. */
export function cellFormats(
  sheet: Sheet,
  area: Area,
  edit: (change: () => void) => G.Range,
): Partial<G.Range> {
  const each = <T>(grid: T[][], toLook: (item: T) => Look) => {
    const lookOf = onceEach(toLook);
    const looks = fitted(area, grid).map((row) => row.map(lookOf));
    return edit(() => paintEach(sheet, area, looks));
  };
  const many = (key: keyof Look) => (grid: unknown[][]) =>
    each(grid, (value) => ({ [key]: value ?? undefined }));
  return {
    setBackgrounds: many('background'),
    setFontColors: many('fontColor'),
    setFontWeights: many('fontWeight'),
    setFontStyles: many('fontStyle'),
    setFontLines: many('fontLine'),
    setFontSizes: many('fontSize'),
    setFontFamilies: many('fontFamily'),
    setHorizontalAlignments: many('horizontal'),
    setVerticalAlignments: many('vertical'),
    setNumberFormats: many('numberFormat'),
    setWraps: (grid) => each(grid, wrapOf),
    setWrapStrategies: (grid) => each(grid, (strategy) => ({ wrap: String(strategy) })),
    setNotes: (grid) => each(grid, noteOf),
    setDataValidations: (grid) => each(grid, (rule) => ({ validation: validationOf(rule) })),
    setDataValidation(rule) {
      const validation = validationOf(rule);
      return edit(() => paint(sheet, area, { validation }));
    },
  };
}
