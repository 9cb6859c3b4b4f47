import { type Calendar, type Cell, type CellGrid, isBlank } from '../cells/cell';
import type { EditionName } from '../core/creature';
import { MAX_BESTIARY_ROWS } from '../core/limits';
import { memoByText } from '../core/memo';
import { refuse } from '../core/problem';
import { excerpt } from '../core/quoting';
import { grouped, listed } from '../core/words';
import { cellsOf } from './block';
import {
  arranged,
  type Column,
  type ColumnMatch,
  findLayout,
  isUsable,
  type Layout,
  layoutAt,
  mayBeHeader,
} from './columns';
import { editionOfTable, type TableEdition } from './edition';
import { type Field, meaningOf } from './headers';
import { Row } from './row';
import { holdsModifiers } from './scores';
import { blocksIn } from './side-by-side';
import { nameIn } from './text';

/** A creature's row, not yet read. */
export interface Line {
  /** Counted from 0 at the top of the grid. */
  readonly row: number;
  readonly name: string;
  readonly cells: readonly Cell[];
  /** That of the nearest header above. */
  readonly layout: Layout;
}

/** A bestiary whose header and names are known. Opening one costs little beside reading it. */
export interface Bestiary {
  readonly layout: Layout;
  readonly lines: readonly Line[];
  readonly edition: TableEdition;
  readonly holdsModifiers: boolean;
  readonly calendar: Calendar;
}

function refuseHeaders({ headers }: Layout): never {
  const seen = headers.filter(Boolean).map(excerpt);
  const shown = seen.length > 12 ? [...seen.slice(0, 12), `${seen.length - 12} more`] : seen;
  return refuse(
    `The bestiary needs a header row with Name and figures such as HP, AC, Size, CR and Attack. ${
      seen.length > 0 ? `The headers seen were ${listed(shown)}.` : 'No headers were seen.'
    } Include or rename the headers, or match the columns in the sidebar.`,
  );
}

/** An unticked checkbox or a ruled line fills a cell, but makes no creature. */
const isEmpty = (cell: Cell | undefined): boolean =>
  cell === false || isBlank(cell) || (typeof cell === 'string' && /^[-–—:`]{1,50}$/.test(cell));

const TOTAL = /^(grand )?(totals?|sum|averages?):?$/i;

/** A name alone among many empty columns, such as "Goblinoids", is no creature. */
export const isHeading = ({ cells, layout: { columns } }: Line): boolean =>
  columns.length > 3 &&
  columns.every(({ field, index }) => field === 'name' || isEmpty(cells[index]));

/** Stat blocks have only so many labels. */
const meaningOfLabel = memoByText(meaningOf);
/** A block may add to these, where of other figures a column's own is the one. */
const CUMULATIVE: readonly Field[] = ['resistances', 'immunities', 'vulnerabilities'];

/** A row with a whole stat block in one cell gains a column for each figure that it lacks. */
export function rowOf({ calendar }: Bestiary, line: Line): Row {
  const { row, headers, columns, byField } = line.layout;
  const [block] = byField.get('block') ?? [];
  if (!block) return new Row(line, calendar);
  const cells = [...line.cells];
  const blocks = blocksIn(String(cells[block.index] ?? '')).map(cellsOf);
  const own =
    blocks.find((each) => each.get('Name')?.toLowerCase() === line.name.toLowerCase()) ?? blocks[0];
  const isGiven = (field: Field) =>
    !CUMULATIVE.includes(field) &&
    byField.get(field)?.some(({ index }) => field === 'name' || !isEmpty(cells[index]));
  const added = [...(own ?? [])].flatMap(([header, text]): Column[] => {
    const meaning = meaningOfLabel(header);
    if (!meaning || isGiven(meaning.field)) return [];
    return [{ ...meaning, header, index: cells.push(text) - 1, within: block.index }];
  });
  const layout = arranged(row, headers, [...columns, ...added]);
  const unfolded = new Row({ ...line, cells, layout }, calendar);
  const others = blocks
    .filter((each) => each !== own)
    .map((each) => excerpt(each.get('Name') ?? 'another'));
  if (others.length > 0)
    unfolded.note(
      'assumed',
      block,
      `it holds ${blocks.length} creatures, and ${listed(others)} ${others.length > 1 ? 'are' : 'is'} left out`,
    );
  return unfolded;
}

export function openBestiary(
  grid: CellGrid,
  calendar: Calendar,
  match: ColumnMatch = [],
  chosen?: EditionName,
): Bestiary {
  const top = findLayout(grid, match);
  if (!isUsable(top)) refuseHeaders(top);
  const lines: Line[] = [];
  let layout = top;
  for (let row = top.row + 1; row < grid.length; row++) {
    const cells = grid[row] ?? [];
    if (layout.columns.every(({ index }) => isEmpty(cells[index]))) continue;
    // A header may come again, perhaps for a second table in another order.
    if (
      cells.some(
        (cell) => typeof cell === 'string' && cell.length < 30 && isNameHeader(cell, layout),
      ) &&
      mayBeHeader(cells)
    ) {
      const again = layoutAt(grid, row, match);
      if (isUsable(again)) {
        layout = again;
        continue;
      }
    }
    const names = layout.byField.get('name') ?? [];
    const name = nameIn(cells[names[0]?.index ?? 0] ?? '');
    if (TOTAL.test(name)) continue;
    if (lines.push({ row, name, cells, layout }) > MAX_BESTIARY_ROWS) {
      refuse(
        `A bestiary can have at most ${grouped(MAX_BESTIARY_ROWS)} creatures. Split it over tabs, or use a smaller range.`,
      );
    }
  }
  return {
    layout: top,
    lines,
    edition: chosen ? { name: chosen, basis: 'chosen' } : editionOfTable(grid, top),
    holdsModifiers: holdsModifiers(grid, top),
    calendar,
  };
}

const isNameHeader = (text: string, { byField }: Layout): boolean =>
  text !== '' &&
  (text === byField.get('name')?.[0]?.header || /^\s*(name|creature|monster)\s*$/i.test(text));
