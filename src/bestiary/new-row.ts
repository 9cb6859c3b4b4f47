import type { Calendar, Cell, CellGrid, PlainCell } from '../cells/cell';
import { parseNumber } from '../cells/figures';
import type { EditionName } from '../core/creature';
import { MAX_BESTIARY_ROWS } from '../core/limits';
import { refuse } from '../core/problem';
import { grouped } from '../core/words';
import { kindOf } from './attack-columns';
import type { Column, ColumnMatch } from './columns';
import { type Field, isAttackField, meaningOf } from './headers';
import type { PastedBlock } from './pasted';
import { type Entry, readLine } from './read';
import { openBestiary } from './table';
import { BESTIARY_HEADERS, ourHeaderFor, writeEntry } from './write';

export interface FittedRow {
  /** The creature as the table will give it. Its row is an old one, if it is there already. */
  readonly entry: Entry;
  readonly cells: readonly PlainCell[];
  /** Headers for the last of the cells, which the table had no columns for. */
  readonly added: readonly string[];
  readonly headerRow: number;
}

/** Columns whose words say more than the creature's figures do. */
const WORDY: readonly Field[] = [
  'actions',
  'otherActions',
  'xp',
  'spells',
  'conditionImmunities',
  'spellResistance',
];
const UNREAD_HEADER = 'Not Read';
const squashed = (header: string): string => header.toLowerCase().replace(/[^a-z]/g, '');
const figuresOf = (entry: Entry): PlainCell[] => writeEntry({ ...entry, notes: [] });

/** Puts a stat block into a table's own columns, and adds columns until nothing of it is lost. */
export function fitRow(
  grid: CellGrid,
  block: PastedBlock,
  calendar: Calendar,
  match: ColumnMatch,
  chosen?: EditionName,
): FittedRow {
  const bestiary = openBestiary(grid, calendar, match, chosen);
  const last = bestiary.lines[bestiary.lines.length - 1];
  const layout = last?.layout ?? bestiary.layout;
  const wanted = figuresOf(block.entry);
  const ours = (header: string | null) => wanted[BESTIARY_HEADERS.indexOf(header ?? '')];
  const unplaced = new Map(block.cells);
  const take = (test: (label: string) => boolean) => {
    const label = [...unplaced.keys()].find(test) ?? '';
    const words = unplaced.get(label);
    unplaced.delete(label);
    return words;
  };
  const valueFor = (header: string, column: Column | undefined, above: Cell | undefined) => {
    if (!column) return take((label) => squashed(label) === squashed(header));
    const slot = layout.slots.findIndex((each) => each.length > 1 && each.includes(column));
    const isSpread = slot >= 0;
    // Of attacks with a column for each figure, the first is for melee and the second for range.
    const spread = { ...column, slot: kindOf(column) ?? ['melee', 'ranged'][slot] ?? 'other' };
    const figure = ours(ourHeaderFor(isSpread && column.field !== 'range' ? spread : column));
    const isAlike = (label: string) => {
      const meaning = meaningOf(label);
      return (
        meaning?.field === column.field && meaning.slot === column.slot && !label.includes('/')
      );
    };
    const isWordy = typeof above === 'string' && above !== '' && parseNumber(above) === null;

    if (isAttackField(column.field) && !isSpread) return take(isAlike);
    const needsWords = isWordy || figure === undefined || block.unread.some(isAlike);
    return (needsWords && !isSpread ? take(isAlike) : undefined) ?? figure;
  };
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  const headers = Array.from({ length: width }, (_, i) => layout.headers[i] ?? '');
  const cells = headers.map((header, i): PlainCell => {
    const column = layout.columns.find(({ index }) => index === i);
    const isFirst =
      !column || isAttackField(column.field) || layout.byField.get(column.field)?.[0] === column;
    const isOwn = isFirst || squashed(header) === 'speeds';
    return (isOwn ? valueFor(header, column, last?.cells[i]) : undefined) ?? '';
  });
  const add = (header: string, cell: PlainCell | undefined) => {
    const at = headers.findIndex((other) => squashed(other) === squashed(header));
    cells[at < 0 ? headers.push(header) - 1 : at] = cell ?? '';
  };
  const readBack = (): Entry => {
    const table = openBestiary([headers, ...(last ? [last.cells] : []), cells], calendar, match);
    const line = table.lines[table.lines.length - 1];
    const row = grid.length;
    return line
      ? readLine(
          { ...table, edition: bestiary.edition, holdsModifiers: bestiary.holdsModifiers },
          { ...line, row },
        )
      : block.entry;
  };
  if (block.entry.creature.edition !== bestiary.edition.name)
    add(layout.byField.get('edition')?.[0]?.header ?? 'Edition', ours('Edition'));
  for (const [label, words] of unplaced) {
    const field = meaningOf(label)?.field;
    if (!field || WORDY.includes(field) || block.unread.includes(label)) add(label, words);
  }
  let got = figuresOf(readBack());
  for (const header of ['Full Attack', ...BESTIARY_HEADERS]) {
    const i = BESTIARY_HEADERS.indexOf(header);
    if (got[i] === wanted[i] || wanted[i] === '') continue;
    add(header, wanted[i]);
    got = figuresOf(readBack());
  }
  // A column that had to take a figure may have held unread words.
  const lost = [...block.cells].filter(
    ([label, words]) => block.unread.includes(label) && !cells.includes(words),
  );
  if (lost.length > 0) add(UNREAD_HEADER, lost.map((line) => line.join(': ')).join('\n'));
  const entry = readBack();
  const twin = bestiary.lines
    .filter(({ name }) => name === entry.creature.name)
    .map((line) => readLine(bestiary, line))
    .find((other) => figuresOf(other).join() === got.join());
  if (!twin && bestiary.lines.length >= MAX_BESTIARY_ROWS) {
    refuse(
      `That bestiary is full, at ${grouped(MAX_BESTIARY_ROWS)} creatures. Add this one to another tab.`,
    );
  }
  const added = twin ? [] : headers.slice(width);
  return { entry: twin ?? entry, cells, added, headerRow: layout.row };
}
