import type { Calendar, Cell } from '../cells/cell';
import { addressOf, columnLetters } from '../cells/cell';
import { isDate, isErrorCell } from '../cells/figures';
import { memoByText } from '../core/memo';
import { excerpt } from '../core/quoting';
import type { Column, Layout } from './columns';
import type { Field } from './headers';
import type { Line } from './table';
import { textIn } from './text';

/** Something about a row that the DM should know. */
export interface Note {
  readonly kind: 'unreadable' | 'missing' | 'assumed' | 'unused';
  /** In A1 notation, as if the grid began at A1. It is the name's, if no one cell is at fault. */
  readonly cell: string;
  /** Names the column and the cause. */
  readonly text: string;
}

/** A cell with something in it. */
export interface Found {
  readonly column: Column;
  readonly cell: Cell;
  readonly text: string;
}

/** Speeds, sizes, senses and many attacks are the same on row after row. */
const cleaned = memoByText(textIn);
/** Longer cells seldom are, and are slow to look up. */
const SHORT = 100;
const NO_WORDS: readonly string[] = [];
const NONE: readonly Column[] = [];

/** One creature's cells, asked for by field. It gathers the notes made while they are read. */
export class Row {
  readonly notes: Note[] = [];
  /** By column, the cells that a reader has asked for. Null is one with nothing in it. */
  private readonly opened: (Found | null | undefined)[] = [];
  private readonly refused: Column[] = [];
  private readonly passed: (readonly string[] | undefined)[] = [];

  /** Stretches of text that became a trait or a power, whose words the creature has. */
  readonly kept = new Set<string>();

  readonly cells: readonly Cell[];
  readonly layout: Layout;

  constructor(
    private readonly line: Line,
    readonly calendar: Calendar,
  ) {
    this.cells = line.cells;
    this.layout = line.layout;
  }

  at(column: Column): Found | undefined {
    const cell = this.cells[column.index] ?? '';
    if (cell === '') return undefined;
    let found = this.opened[column.index];
    if (found === undefined) {
      const isShort = typeof cell === 'string' && cell.length < SHORT;
      const isError = typeof cell === 'string' && cell.includes('#') && isErrorCell(cell);
      if (isError) this.note('unreadable', column, `the cell shows the error "${cell}"`);
      const text = isError ? '' : isShort ? cleaned(cell) : textIn(cell);
      found = text === '' ? null : { column, cell, text };
      this.opened[column.index] = found;
    }
    return found ?? undefined;
  }

  /** The cells that were read, and not refused whole. */
  understood(): Found[] {
    return this.opened.filter(
      (found): found is Found => !!found && !this.refused.includes(found.column),
    );
  }

  /** For words that a reader knows it left, even if the creature has the like from elsewhere. */
  passOver(column: Column, words: readonly string[]): void {
    if (words.length > 0) this.passed[column.index] = [...this.passedOver(column), ...words];
  }

  keep(text: string): void {
    if (text) this.kept.add(text);
  }

  /** Cells as paragraphs. One under a header such as "Trait Name" is the title of the next. */
  passages(cells: readonly Found[]): string {
    return cells
      .map(({ column, text }) => text + (/name$/i.test(column.header) ? '. ' : '\n'))
      .join('');
  }

  passedOver(column: Column): readonly string[] {
    return this.passed[column.index] ?? NO_WORDS;
  }

  all(field: Field): Found[] {
    const found: Found[] = [];
    for (const column of this.layout.byField.get(field) ?? NONE) {
      const each = this.at(column);
      if (each) found.push(each);
    }
    return found;
  }

  first(field: Field): Found | undefined {
    for (const column of this.layout.byField.get(field) ?? NONE) {
      const found = this.at(column);
      if (found) return found;
    }
    return undefined;
  }

  /** The words of all of a field's columns. */
  text(field: Field, joint = ', '): string {
    let words = '';
    for (const column of this.layout.byField.get(field) ?? NONE) {
      const found = this.at(column);
      if (found && typeof found.cell !== 'boolean' && found.cell !== 0 && !isDate(found.cell))
        words += (words && joint) + found.text;
    }
    return words;
  }

  /** The first of a field's cells, parsed. One that cannot be is noted as not being `wanted`. */
  read<T>(field: Field, wanted: string, parse: (found: Found) => T | null): T | null {
    const found = this.first(field);
    const value = found ? parse(found) : null;
    if (found && value === null) this.reject(found, wanted);
    return value;
  }

  reject({ column, cell, text }: Found, wanted: string): void {
    const shown = isDate(cell) ? 'Sheets made this a date, which' : excerpt(text);
    this.refuse(column, `${shown} is not ${wanted}`);
  }

  /** Notes a cell of which nothing was used. */
  refuse(column: Column, cause: string): void {
    this.setAside(column);
    this.note('unreadable', column, cause);
  }

  /** For a cell that a note already speaks of as a whole. */
  setAside(column: Column): void {
    this.refused.push(column);
  }

  /** Notes a figure that is not there, unless its cell has a note already. */
  lacks(field: Field, label: string): void {
    const [column] = this.layout.byField.get(field) ?? [];
    const isBlock = this.layout.byField.has('block');
    if (!column)
      this.note(
        'missing',
        label,
        isBlock ? 'none was found in the stat block' : 'the table has no such column',
      );
    else if (!this.notes.some((note) => note.cell === this.addressOf(column))) {
      this.note('missing', column, 'the cell is blank');
    }
  }

  note(kind: Note['kind'], about: Column | string, cause: string): void {
    const isLabel = typeof about === 'string';
    const label = isLabel ? about : about.header || `Column ${columnLetters(about.index)}`;
    const column = isLabel ? this.layout.byField.get('name')?.[0] : about;
    const text = `${label}: ${cause}.`;
    if (!this.notes.some((note) => note.text === text)) {
      this.notes.push({ kind, cell: this.addressOf(column), text });
    }
  }

  private addressOf(column: Column | undefined): string {
    return addressOf(this.line.row, column?.within ?? column?.index ?? 0);
  }
}
