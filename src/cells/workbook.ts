import type { Calendar, CellGrid, PlainCell } from './cell';
import type { Area, Formats, Span } from './formats';

export type { Area, Formats } from './formats';

export type Rectangle = readonly (readonly PlainCell[])[];

export interface Tab {
  readonly id: number;
  name(): string;
  /** How many rows, and columns, there are from A1 to the last content. */
  height(): number;
  width(): number;
  /** An area, blank where it passes the grid, or everything from A1 to the last content. */
  read(area?: Area): CellGrid;
  /** An area that starts at A1, in one call. It may stop short at the last content. */
  top(size: Pick<Area, 'rows' | 'columns'>): CellGrid;
  hasFormula(row: number, column: number): boolean;
  /** Text stays text, short rows are padded, and the grid grows to fit. */
  write(row: number, column: number, cells: Rectangle): void;
  /** As `write`, under the last content, wherever that is at the instant. */
  append(cells: readonly PlainCell[]): void;
  /**
   * As `write`, but text that starts with "=" is a formula, so never pass it a user's. Separate
   * arguments with ";".
   */
  writeFormulas(row: number, column: number, cells: Rectangle): void;
  /** Makes blank columns, and moves those from there on to the right. */
  insertColumns(span: Span): void;
  /** Empties every cell, and with `formats` drops the notes and all formats but those of numbers. */
  clear(also?: { readonly formats: boolean }): void;
  /** Saves earlier writes first. Looks are never worth an error, so it answers false instead. */
  format(formats: Formats): boolean;
  /** As `format`, but held with the other writes, and its errors are the caller's. */
  restyle(formats: Formats): void;
  /** Brings the tab to the front, at a cell in A1 notation if one is given. */
  show(cell?: string): void;
  remove(): void;
}

export interface PanelOptions {
  /** The sheet id of the battle to open on. */
  readonly battle?: number;
  /** The browser's, in pixels, for the map to fill. Only a page can know it. */
  readonly windowSize?: { readonly width: number; readonly height: number };
}

/** The open spreadsheet, as far as the use cases need it. */
export interface Workbook {
  readonly calendar: Calendar;
  /** A copy of the file has another. */
  id(): string;
  /** Those that have cells. Naming the ones that surely do spares a service call for each. */
  tabs(surely?: ReadonlySet<number>): Tab[];
  tab(id: number): Tab | null;
  /**
   * Adds an empty tab at the end, numbering its name if need be. Google brings it to the front. An
   * empty tab that has the name is given instead, since a try that was cut short leaves one.
   */
  addTab(name: string): Tab;
  activeTab(): Tab;
  /** What is selected on the active tab. */
  selection(): Area[];
  /** Opens the sidebar or the map dialog. Google leaves the other one open. */
  showPanel(panel: 'sidebar' | 'map', options: PanelOptions): void;
  /** Sends the writes made so far, and so meets their errors. */
  flush(): void;
  /** Google may give cells again as it gave them before, until this or a write. */
  forgetReads(): void;
  /** Runs `work` as the file's only writer and saves it. Null if others kept the lock too long. */
  locked<T extends object>(work: () => T): T | null;
  /** Small settings kept with the file. They may not follow a copy of it. Null forgets one. */
  recall(key: string): string | null;
  remember(key: string, value: string | null): void;
  /** Chance, for a new battle's dice. */
  newSeed(): number;
}
