import type { Calendar, Cell, CellGrid, PlainCell } from '../../cells/cell';
import type { EditionName } from '../../core/creature';
import type { Problem } from '../../core/problem';

export type Rows = readonly (readonly PlainCell[])[];

interface Described {
  /** As the help box shows it, such as base_hp. Errors use it too. */
  readonly name: string;
  /** The help box drops notation, so an optional parameter states its default in words. */
  readonly help: string;
  readonly type: 'number' | 'string' | 'boolean' | 'range';
}

/** Read a cell at a time, so that a range is broadcast. */
export interface CellParameter<T> extends Described {
  /** Gives its Problem rather than throwing it, since a range may hold 100,000 of them. */
  read(cell: Cell, calendar: Calendar): T | Problem;
  /** What a blank or omitted argument means. Without one, the parameter is required. */
  readonly fallback?: { readonly value: T };
  /** A range is refused, where each result would take too long. */
  readonly single?: boolean;
}

/** Read whole and once, such as a bestiary. */
export interface TableParameter<T> extends Described {
  readTable(grid: CellGrid, calendar: Calendar): T;
}

export type Parameter<T = unknown> = CellParameter<T> | TableParameter<T>;

/** Stands for the starter bestiary of an edition. */
export interface Starter {
  readonly starter: EditionName;
}

export type ExampleArgument = PlainCell | Rows | Starter;

interface Declaration<Values extends readonly unknown[], Result> {
  readonly name: string;
  readonly help: string;
  readonly parameters: { readonly [I in keyof Values]: Parameter<Values[I]> };
  /** Arguments for the reference page and the tab of examples. Prefer ones that tell a story. */
  readonly example: readonly ExampleArgument[];
  /** May `refuse`, as for two arguments that do not fit together. */
  body(...values: Values): Result;
}

/** A custom function. Its stub, its help, its example and its reference all come from this. */
export type Formula =
  | (Declaration<readonly unknown[], PlainCell> & { readonly spills: false })
  | (Declaration<readonly unknown[], Rows> & { readonly spills: true });

/** A function that gives one cell, and a cell for each row when it is given ranges. */
export const formula = <Values extends readonly unknown[]>(
  declaration: Declaration<Values, PlainCell>,
): Formula => ({ ...declaration, spills: false });

/** A function that gives a table. Ranges give a table for each row, one below another. */
export const spillingFormula = <Values extends readonly unknown[]>(
  declaration: Declaration<Values, Rows>,
): Formula => ({ ...declaration, spills: true });

/** A long range repeats a few questions, so each is answered once. */
export function remembered<K, T>(known: Map<K, T>, key: K, work: () => T): T {
  const answer = known.get(key) ?? work();
  known.set(key, answer);
  return answer;
}
