import type { Calendar, Grid, PlainCell } from '../tables/cell';

/** Rows and columns count from 0. */
export interface Area {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

export interface Tab {
  readonly id: number;
  name(): string;
  /** An area, or everything from A1 to the last content. */
  read(area?: Area): Grid;
  /** Text stays text, and the grid grows to fit. */
  write(row: number, column: number, cells: readonly (readonly PlainCell[])[]): void;
}

/** The open spreadsheet, as far as the use cases need it. */
export interface Workbook {
  readonly calendar: Calendar;
  tabs(): Tab[];
  tab(id: number): Tab | null;
}
