/** Rows and columns count from 0. */
export interface Area {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

export const areaOf = (row: number, column: number, rows = 1, columns = 1): Area => ({
  row,
  column,
  rows,
  columns,
});

/** The smallest area that holds all these. */
export function areaAround(areas: readonly Area[]): Area {
  const row = Math.min(...areas.map((area) => area.row));
  const column = Math.min(...areas.map((area) => area.column));
  const bottom = Math.max(...areas.map((area) => area.row + area.rows));
  const right = Math.max(...areas.map((area) => area.column + area.columns));
  return areaOf(row, column, bottom - row, right - column);
}

export interface Style {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly font?: string;
  readonly size?: number;
  readonly ink?: string;
  readonly fill?: string;
  readonly align?: 'left' | 'center' | 'right';
  readonly vertical?: 'top' | 'middle' | 'bottom';
  readonly wrap?: 'wrap' | 'clip' | 'overflow';
  /** "@" keeps what people type as text. */
  readonly numberFormat?: string;
  readonly border?: {
    readonly edges: 'top' | 'bottom' | 'box' | 'all';
    readonly ink: string;
    readonly thick?: boolean;
  };
}

/** A conditional format. Of those that hold in a cell, the first wins. */
export interface Condition {
  readonly areas: readonly Area[];
  /** As it reads in the first area's top left cell. Commas fail in some locales, so use none. */
  readonly formula: string;
  readonly ink?: string;
  readonly fill?: string;
  readonly bold?: boolean;
  readonly struck?: boolean;
}

/** Colours that never change. As a condition they cost no service call of their own. */
export const always = (
  areas: readonly Area[],
  look: Omit<Condition, 'areas' | 'formula'>,
): Condition => ({
  areas,
  formula: '=1=1',
  ...look,
});

type Cells = readonly (readonly string[])[];

/** So many rows or columns, from the first. */
export interface Span {
  readonly first: number;
  readonly count: number;
}

/** How a tab should look. Service calls grow with the lists here, never with the areas in them. */
export interface Formats {
  /** Later styles lie over earlier ones. */
  readonly styles?: readonly (Style & { readonly areas: readonly Area[] })[];
  /** A value for each cell of a rectangle, where '' is the default. It lies over the styles. */
  readonly paint?: {
    readonly row: number;
    readonly column: number;
    readonly fills?: Cells;
    readonly inks?: Cells;
    readonly notes?: Cells;
  };
  /** Notes on scattered cells, at a service call each. */
  readonly notes?: readonly {
    readonly row: number;
    readonly column: number;
    readonly text: string;
  }[];
  readonly merges?: readonly Area[];
  /** Later widths lie over earlier ones. */
  readonly widths?: readonly (Span & { readonly pixels: number })[];
  /** A row grows to fit its text, unless its height is `forced`. */
  readonly heights?: readonly (Span & { readonly pixels: number; readonly forced?: boolean })[];
  readonly frozen?: { readonly rows?: number; readonly columns?: number };
  /** Columns to group and collapse. */
  readonly folded?: Span;
  /** Replaces the tab's conditional formats. */
  readonly conditions?: readonly Condition[];
  /** Drop-down lists, which still allow other input. Any that lie between them are removed. */
  readonly choices?: readonly { readonly area: Area; readonly options: readonly string[] }[];
  readonly gridlines?: boolean;
  readonly tabColour?: string;
}

/** A width for each column from A, with equal neighbours sharing one service call. */
export function widthsOf(pixels: readonly number[]): (Span & { readonly pixels: number })[] {
  const spans: { first: number; count: number; pixels: number }[] = [];
  pixels.forEach((width, first) => {
    const last = spans[spans.length - 1];
    if (last?.pixels === width) last.count++;
    else spans.push({ first, count: 1, pixels: width });
  });
  return spans;
}
