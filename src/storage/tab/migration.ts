import { isBlank } from '../../cells/cell';
import type { Formats, Span } from '../../cells/formats';
import { areaOf } from '../../cells/formats';
import type { Field, Heading } from '../codecs/layout';
import type { BattleTab } from './battle-tab';
import { formatOf, laterThan } from './battle-tab';
import { END_TAG, INITIATIVE_STYLE, LINKS, UNIT_FIELDS } from './columns';
import { BODY_ROWS, HEADER_STYLE, USUAL_WIDTH } from './new-tab';
import type { Outline, Write } from './outline';
import { cellAt, columnOf, columnsOf, headersOf } from './outline';

/**
 * How an older tab gains the columns and settings that it lacks. Until the Format cell is raised
 * they are not read, and whatever an interrupted try left is taken up again by the next.
 */
export interface Migration {
  /** Blank columns to make first. The writes and formats then follow from the tab as it is. */
  readonly insert: Span | null;
  readonly writes: readonly Write[];
  readonly formats: Formats;
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);

const isBlankFrom = ({ grid }: Outline, top: number, column: number): boolean =>
  range(top, grid.length).every((row) => isBlank(cellAt(grid, row, column)));

/** Where headings still have to go: columns under the headers, or settings under the labels. */
function claim(
  tab: BattleTab,
  row: number,
  headings: readonly Heading[],
  isEmpty: (column: number) => boolean,
) {
  const found = headersOf(tab.grid[row] ?? [], row);
  const placed = new Map<Heading, number>();
  const renames: Write[] = [];
  for (const heading of headings) {
    for (const column of columnsOf(found, heading.header)) {
      if (isEmpty(column) && !placed.has(heading)) placed.set(heading, column);
      else renames.push({ row, column, value: `${cellAt(tab.grid, row, column)} (own)` });
    }
  }
  return { placed, renames, homeless: () => headings.filter((heading) => !placed.has(heading)) };
}

export function migrationOf(tab: BattleTab): Migration {
  const { grid, labels, headers, plan } = tab;
  const format = formatOf(tab);
  const width = Math.max(...grid.map((cells) => cells.length));
  const isVacant = (column: number) => isBlankFrom(tab, headers.row, column);
  const fields = laterThan(format, plan.fields);
  // Inside the fold they move with a sort through to the ID, but that would shift whatever is beyond.
  const acts = columnOf(headers, UNIT_FIELDS.acts.header) ?? 0;
  const ours = new Set(
    [...plan.fields, ...plan.shown].map(({ header }) => columnOf(headers, header)),
  );
  const inside = range(acts, width).every(
    (column) => ours.has(column) || isBlankFrom(tab, 0, column),
  );
  const wanted =
    inside || fields.length === 0 || columnOf(headers, END_TAG.header) !== undefined
      ? fields
      : [...fields, END_TAG];
  const columns = claim(tab, headers.row, wanted, (column) =>
    isBlankFrom(tab, headers.row + 1, column),
  );
  const count = columns.homeless().length;
  let first = width;
  if (inside) {
    first = acts;
    while (first > 0 && acts - first < count && isVacant(first - 1)) first--;
    const lacking = count - (acts - first);
    if (lacking > 0) return { insert: { first: acts, count: lacking }, writes: [], formats: {} };
  }
  for (const [i, heading] of columns.homeless().entries()) columns.placed.set(heading, first + i);

  const isUnset = (column: number) => isBlank(cellAt(grid, labels.row + 1, column));
  const settings = claim(tab, labels.row, laterThan(format, plan.settings), isUnset);
  let free = columnOf(labels, LINKS.format.header) ?? 0;
  for (const heading of settings.homeless()) {
    while (!isUnset(free) || !isBlank(cellAt(grid, labels.row, free))) free++;
    settings.placed.set(heading, free++);
  }

  const titled = (row: number, placed: ReadonlyMap<Heading, number>) =>
    [...placed].map(([heading, column]) => ({ row, column, heading }));
  const titles = [...titled(headers.row, columns.placed), ...titled(labels.row, settings.placed)];
  const texts = (placed: ReadonlyMap<Heading, number>, of: readonly Field[]) =>
    of.flatMap((field) => (field.codec.numeric ? [] : (placed.get(field) ?? [])));
  return {
    insert: null,
    writes: [
      ...columns.renames,
      ...settings.renames,
      ...titles.map(({ row, column, heading }) => ({ row, column, value: heading.header })),
    ],
    formats: {
      styles: [
        {
          areas: [
            areaOf(
              headers.row + 1,
              columnOf(headers, UNIT_FIELDS.initiative.header) ?? 0,
              BODY_ROWS,
            ),
          ],
          ...INITIATIVE_STYLE,
        },
        {
          areas: [...columns.placed.values()].map((at) => areaOf(headers.row, at)),
          ...HEADER_STYLE,
        },
        {
          areas: [
            ...texts(columns.placed, fields).map((at) => areaOf(headers.row + 1, at, BODY_ROWS)),
            ...texts(settings.placed, plan.settings).map((at) => areaOf(labels.row + 1, at)),
          ],
          numberFormat: '@',
          align: 'left',
          wrap: 'clip',
        },
      ],
      notes: titles.map(({ row, column, heading }) => ({ row, column, text: heading.note })),
      widths: [...columns.placed].map(([{ width: pixels = USUAL_WIDTH }, first]) => ({
        first,
        count: 1,
        pixels,
      })),
    },
  };
}
