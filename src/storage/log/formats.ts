import { addressOf } from '../../cells/cell';
import { areaOf, type Formats, widthsOf } from '../../cells/formats';
import { DIMMED_INK, HEADER_STYLE, MUTED_INK } from '../tab/new-tab';
import { ENTRY_FIELDS } from './entry';

export function logFormats(): Formats {
  const fields = Object.values(ENTRY_FIELDS);
  const shown = fields.indexOf(ENTRY_FIELDS.status);
  // Rows that are added later take their looks from the last of these.
  const body = (column: number, columns = 1) => areaOf(1, column, 999, columns);
  const dice = fields.indexOf(ENTRY_FIELDS.dice);
  const status = `$${addressOf(1, shown)}`;
  return {
    styles: [
      { areas: [areaOf(0, 0, 1, fields.length + 1)], ...HEADER_STYLE },
      { areas: [body(0, fields.length + 1)], vertical: 'top', wrap: 'clip' },
      { areas: [body(1, 2)], wrap: 'wrap' },
      { areas: [areaOf(0, 0, 1000)], align: 'center' },
      { areas: [body(dice)], ink: MUTED_INK, size: 9 },
    ],
    paint: { row: 0, column: 0, notes: [fields.map(({ note }) => note)] },
    widths: widthsOf(fields.map(({ width }) => width ?? 96)),
    frozen: { rows: 1, columns: 0 },
    folded: { first: shown, count: fields.length + 1 - shown },
    conditions: [
      {
        areas: [body(0, shown)],
        formula: `=(${status}="undone")+(${status}="void")>0`,
        ink: DIMMED_INK,
        struck: true,
      },
    ],
    tabColour: MUTED_INK,
  };
}
