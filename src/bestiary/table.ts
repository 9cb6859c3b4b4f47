import { type Calendar, type Cell, type CellGrid, isBlank } from '../cells/cell';
import type { EditionName } from '../core/creature';
import { MAX_BESTIARY_ROWS } from '../core/limits';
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
import { editionOfTable } from './edition';
import { type Meaning, meaningOf } from './headers';
import { holdsModifiers } from './scores';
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
  /** What the table's own signs point to. */
  readonly edition: EditionName | null;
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

/** A stat block has only so many labels. */
const meanings = new Map<string, Meaning | null>();

/** A row with a whole stat block in one cell gains a column for each figure that its table lacks. */
export function unfolded(line: Line): Line {
  const { row, headers, columns, byField } = line.layout;
  const [block] = byField.get('block') ?? [];
  if (!block) return line;
  const cells = [...line.cells];
  const added = [...cellsOf(String(cells[block.index] ?? ''))].flatMap(
    ([header, text]): Column[] => {
      const meaning = meanings.get(header) ?? meaningOf(header);
      meanings.set(header, meaning);
      if (!meaning || byField.has(meaning.field)) return [];
      return [{ ...meaning, header, index: cells.push(text) - 1, within: block.index }];
    },
  );
  return { ...line, cells, layout: arranged(row, headers, [...columns, ...added]) };
}

export function openBestiary(
  grid: CellGrid,
  calendar: Calendar,
  match: ColumnMatch = [],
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
    edition: editionOfTable(grid, top),
    holdsModifiers: holdsModifiers(grid, top),
    calendar,
  };
}

const isNameHeader = (text: string, { byField }: Layout): boolean =>
  text !== '' &&
  (text === byField.get('name')?.[0]?.header || /^\s*(name|creature|monster)\s*$/i.test(text));
