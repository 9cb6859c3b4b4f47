import type { PlainCell } from '../../cells/cell';
import type { Battle, UnitBasics, UnitIn } from '../../core/battle';
import type { Codec } from './codec';

/** What heads a column of the battle tab, or labels a setting above the columns. */
export interface Heading {
  /** Saved battles are read by it, so it never changes. */
  readonly header: string;
  /** Explains the column, as a note on its header. */
  readonly note: string;
  /** A column that a DM watches. Any other is folded away, with the settings. */
  readonly shown?: boolean;
  /** In pixels. */
  readonly width?: number;
  /** The format that brought it in, if not the first. Older tabs read it as blank. */
  readonly since?: number;
}

export interface Field<T = unknown> extends Heading {
  readonly codec: Codec<T>;
}

export const field = <T>(
  header: string,
  codec: Codec<T>,
  note: string,
  options?: Pick<Heading, 'shown' | 'width' | 'since'>,
): Field<T> => ({ header, codec, note, ...options });

/** A field for each key of V, in the order of the columns. */
export type Fields<V> = { readonly [K in keyof V]: Field<V[K]> };

/** The values that a set of fields holds: `ValuesOf<typeof columns>`. */
export type ValuesOf<F> = { readonly [K in keyof F]: F[K] extends Field<infer T> ? T : never };

/** Refuses a cell that is readable but does not fit the others. `must` ends "It must be ...". */
export type Wrong<V> = (key: keyof V, must: string) => never;

/** A column that is rewritten after each action. It is always shown. */
export interface Output<B extends Battle> extends Omit<Heading, 'shown'> {
  value(unit: UnitIn<B>, battle: B): PlainCell;
  /** For one that invites typing: the hit points that were typed over it, if any were. */
  typedHp?(cell: PlainCell): number | undefined;
}

/**
 * What an edition keeps in the battle tab, besides the fields of UnitBasics and Battle. Reading back
 * what was written must give an equal unit and battle, since the cells are all that is saved.
 */
export interface Layout<
  B extends Battle = Battle,
  Row = Record<string, unknown>,
  Settings = Record<string, unknown>,
> {
  readonly columns: Fields<Row>;
  toRow(unit: UnitIn<B>): Row;
  fromRow(row: Row, unit: UnitBasics, wrong: Wrong<Row>): UnitIn<B>;
  readonly settings: Fields<Settings>;
  toSettings(battle: B): Settings;
  /** `battle` holds the common settings and the units, already read. */
  fromSettings(settings: Settings, battle: Battle<UnitIn<B>>, wrong: Wrong<Settings>): B;
  readonly outputs: readonly Output<B>[];
  /** The column of a unit's strength, and why a cell of it was read as another figure, if it was. */
  readonly strength?: {
    readonly field: Field;
    outOfBounds(cell: PlainCell, unit: UnitIn<B>): string | null;
  };
}
