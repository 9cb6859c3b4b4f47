import { addressOf } from '../../cells/cell';
import { always, areaOf, type Formats } from '../../cells/formats';
import { DIMMED_INK, HEADER_STYLE, MUTED_INK } from '../tab/new-tab';
import { ENTRY_FIELDS } from './entry';

/** Of what happened, and of the dice beside it. */
const PROSE_WIDTH = 420;

export function logFormats(): Formats {
  const fields = Object.values(ENTRY_FIELDS);
  const shown = fields.indexOf(ENTRY_FIELDS.status);
  // Rows that are added later take their looks from the last of these.
  const body = (column: number, columns = 1) => areaOf(1, column, 999, columns);
  const dice = fields.indexOf(ENTRY_FIELDS.dice);
  const status = `$${addressOf(1, shown)}`;
  return {
    styles: [
      { areas: [body(0, shown)], vertical: 'top' },
      // Not the dice, which can run to thousands.
      { areas: [body(0, dice)], wrap: 'wrap' },
    ],
    paint: { row: 0, column: 0, notes: [fields.map(({ note }) => note)] },
    widths: [{ first: fields.indexOf(ENTRY_FIELDS.line), count: 2, pixels: PROSE_WIDTH }],
    frozen: { rows: 1 },
    folded: { first: shown, count: fields.length + 1 - shown },
    conditions: [
      {
        areas: [body(0, shown)],
        formula: `=(${status}="undone")+(${status}="void")>0`,
        ink: DIMMED_INK,
        struck: true,
      },
      always([areaOf(0, 0, 1, fields.length + 1)], HEADER_STYLE),
      always([body(dice)], { ink: MUTED_INK }),
    ],
  };
}
