import { addressOf } from '../../cells/cell';
import { type Area, areaOf, type Formats, widthsOf } from '../../cells/formats';
import type { Workbook } from '../../cells/workbook';
import type { StatBlock } from '../../core/stat-block';
import { note, notedBy } from '../once';
import { findOwnTab, MUTED, OWN_HEADINGS } from './own-tab';

const HEADING = OWN_HEADINGS.statBlocks;
/** Label, text and rating. Together they fit the width of an A4 or Letter page. */
const WIDTHS = [170, 370, 100];
const RULE_INK = '#7a200d';
const PARCHMENT = '#fdf8ec';

type Part = 'gap' | 'title' | 'subtitle' | 'opening' | 'line';

interface Row {
  readonly part: Part;
  readonly cells: readonly string[];
  /** For the text and the rating. */
  readonly notes?: readonly [string, string];
}

/** A title runs across two columns, which hold about 44 letters. A merged row would not grow to fit more. */
const linesOf = (title: string): string[] => title.match(/\S.{0,43}(?= |$)|\S{44}/g) ?? [''];

const rowsOf = (block: StatBlock): Row[] => [
  { part: 'gap', cells: [] },
  ...linesOf(block.title).map(
    (line, i): Row =>
      i === 0
        ? { part: 'title', cells: [line, '', block.rating], notes: ['', block.ratingNote ?? ''] }
        : { part: 'title', cells: [line] },
  ),
  { part: 'subtitle', cells: [block.subtitle] },
  ...block.sections.flatMap((lines) =>
    lines.map(
      ({ label, text, note: aside = '' }, i): Row => ({
        part: i === 0 ? 'opening' : 'line',
        cells: [label, text],
        notes: [aside, ''],
      }),
    ),
  ),
];

function formatsOf(rows: readonly Row[], top: number): Formats {
  /** Each unbroken run of rows of these parts. */
  const runs = (parts: readonly Part[], column = 0, columns = WIDTHS.length): Area[] => {
    const has = (i: number) => parts.includes(rows[i]?.part ?? 'gap');
    const areas: Area[] = [];
    for (let first = 0, i = 0; i < rows.length; i++) {
      if (!has(i)) first = i + 1;
      else if (!has(i + 1)) areas.push(areaOf(top + first, column, i + 1 - first, columns));
    }
    return areas;
  };
  const lines: Part[] = ['opening', 'line'];
  const openings = rows.flatMap(({ part }, i) =>
    part === 'opening' ? [areaOf(top + i, 0, 1, WIDTHS.length)] : [],
  );
  return {
    styles: [
      {
        areas: runs(['title', 'subtitle', ...lines]),
        font: 'Georgia',
        fill: PARCHMENT,
        border: { edges: 'box', ink: RULE_INK, thick: true },
      },
      { areas: runs(['title']), bold: true, size: 14, ink: '#ffffff', fill: RULE_INK },
      { areas: runs(['title'], 2, 1), align: 'right' },
      { areas: runs(['subtitle']), italic: true },
      { areas: runs(lines), wrap: 'wrap', vertical: 'top' },
      { areas: runs(lines, 0, 1), bold: true, ink: RULE_INK },
      { areas: openings, border: { edges: 'top', ink: RULE_INK } },
    ],
    paint: { row: top, column: 1, notes: rows.map(({ notes = ['', ''] }) => notes) },
  };
}

/** Draws the blocks below everything on our tab, and brings the first into view. Needs the lock. */
export function writeStatBlocks(
  workbook: Workbook,
  blocks: readonly StatBlock[],
  requestId?: string,
) {
  const tab = findOwnTab(workbook, HEADING) ?? addTab(workbook);
  const rows = blocks.flatMap(rowsOf);
  const [tried] = notedBy(workbook, requestId);
  const isThere =
    tried !== undefined && tab.read(areaOf(tried + 1, 0))[0]?.[0] === rows[1]?.cells[0];
  const top = isThere ? tried : tab.height();
  note(workbook, requestId, top);
  // The gap is not written, so a row inserted just now pushes nothing under the blocks.
  if (!isThere)
    tab.write(
      top + 1,
      0,
      rows.slice(1).map(({ cells }) => cells),
    );
  tab.format(formatsOf(rows, top));
  const cell = addressOf(top + 1, 0);
  tab.show(cell);
  return { tab: tab.name(), cell };
}

function addTab(workbook: Workbook) {
  const tab = workbook.addTab('Stat blocks');
  tab.write(0, 0, [[HEADING]]);
  tab.format({
    styles: [{ areas: [areaOf(0, 0)], ...MUTED, size: 9 }],
    widths: widthsOf(WIDTHS),
    gridlines: false,
  });
  return tab;
}
