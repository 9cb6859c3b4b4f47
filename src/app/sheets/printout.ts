// Tabs that are only for reading, such as a report. The page lays them out, which keeps the script small.

import * as v from 'valibot';
import { MAX_CELL_LENGTH } from '../../cells/cell';
import { widthsOf } from '../../cells/formats';
import type { Workbook } from '../../cells/workbook';
import { label, text, whole } from '../../core/command';
import { addTabOnce, requestIdSchema } from '../once';

const MAX_ROWS = 20_000;
const MAX_COLUMNS = 26;

const upTo = <S extends v.GenericSchema>(most: number, item: S) =>
  v.pipe(v.array(item), v.maxLength(most));
const gridOf = <S extends v.GenericSchema>(cell: S) => upTo(MAX_ROWS, upTo(MAX_COLUMNS, cell));
const [row, column] = [whole(0, MAX_ROWS), whole(0, MAX_COLUMNS)];

const style = v.object({
  areas: upTo(MAX_ROWS, v.object({ row, column, rows: row, columns: column })),
  ...v.partial(
    v.object({
      bold: v.boolean(),
      size: whole(6, 36),
      ink: text,
      fill: text,
      align: v.picklist(['left', 'right']),
      vertical: v.literal('top'),
      wrap: v.literal('wrap'),
      numberFormat: text,
      border: v.object({ edges: v.picklist(['bottom', 'box']), ink: text }),
    }),
  ).entries,
});

export const printoutSchema = v.object({
  name: label,
  rows: gridOf(v.union([v.number(), v.pipe(v.string(), v.maxLength(MAX_CELL_LENGTH))])),
  styles: upTo(20, style),
  /** Of each cell from A1, where '' is the default. */
  colours: v.optional(v.object({ fills: gridOf(text), inks: gridOf(text) })),
  widths: upTo(MAX_COLUMNS, whole(1, 1000)),
  requestId: requestIdSchema,
});

export type Printout = v.InferOutput<typeof printoutSchema>;

/** Always a new tab, since the DM may have written on the last. Needs the lock. */
export function writePrintout(workbook: Workbook, printout: Printout) {
  const { name, rows, styles, colours, widths, requestId } = printout;
  const tab = addTabOnce(workbook, requestId, name, rows);
  tab.format({
    styles,
    paint: { row: 0, column: 0, ...colours },
    widths: widthsOf(widths),
    gridlines: false,
  });
  tab.show();
  return { tab: tab.name() };
}
