import { isBlank, type PlainCell } from '../../cells/cell';
import type { Battle, Unit, UnitBasics } from '../../core/battle';
import { attempt, isProblem, Refusal, refuse } from '../../core/problem';
import { heldBack } from '../../core/reinforcements';
import { clipped } from '../../core/words';
import type { Field, Fields, Heading, Layout, Wrong } from '../codecs/layout';
import { BATTLE_FIELDS, UNIT_FIELDS } from './columns';

/** A unit's row, or the settings, by header. */
export type Cells = ReadonlyMap<string, PlainCell>;

/** Where values are read from, and how to point a user at one of them. */
export interface Source {
  cell(heading: Heading): PlainCell;
  address(heading: Heading): string | undefined;
}

export const sourceOf = (cells: Cells): Source => ({
  cell: ({ header }) => cells.get(header) ?? '',
  address: () => undefined,
});

export function quoted(cell: PlainCell): string {
  return isBlank(cell) ? 'blank' : `"${clipped(String(cell), 40)}"`;
}

function refuseCell(source: Source, heading: Heading, advice: string): never {
  const cell = source.address(heading);
  const where = cell ? `${heading.header} in cell ${cell}` : heading.header;
  return refuse(`${where} is ${quoted(source.cell(heading))}. ${advice}`, { cell });
}

export function readField<T>(source: Source, field: Field<T>): T {
  const value = attempt(() => field.codec.parse(source.cell(field)));
  if (value === undefined) refuseCell(source, field, `It must be ${field.codec.expects}.`);
  return isProblem(value) ? refuseCell(source, field, value.problem) : value;
}

export function readFields<V>(source: Source, fields: Fields<V>): V {
  const values: Partial<V> = {};
  for (const key in fields) values[key] = readField(source, fields[key]);
  // The loop has filled every key.
  return values as V;
}

export function writeFields<V>(fields: Fields<V>, values: V, cells = new Map<string, PlainCell>()) {
  for (const key in fields) cells.set(fields[key].header, fields[key].codec.make(values[key]));
  return cells;
}

const wrongIn =
  <V>(source: Source, fields: Fields<V>): Wrong<V> =>
  (key, must) =>
    refuseCell(source, fields[key], `It must be ${must}.`);

export const writeUnit = (layout: Layout<Battle>, unit: Unit): Cells =>
  writeFields(layout.columns, layout.toRow(unit), writeFields<UnitBasics>(UNIT_FIELDS, unit));

export function readUnit(layout: Layout<Battle>, source: Source): Unit {
  const unit = heldBack(readFields(source, UNIT_FIELDS));
  return layout.fromRow(readFields(source, layout.columns), unit, wrongIn(source, layout.columns));
}

export const writeSettings = (layout: Layout<Battle>, battle: Battle): Cells =>
  writeFields(layout.settings, layout.toSettings(battle), writeFields(BATTLE_FIELDS, battle));

export function readSettings(
  layout: Layout<Battle>,
  source: Source,
  units: readonly Unit[],
): Battle {
  const battle = { ...readFields(source, BATTLE_FIELDS), units };
  const settings = readFields(source, layout.settings);
  return layout.fromSettings(settings, battle, wrongIn(source, layout.settings));
}

/** A unit from the page, as its row would read. Nothing else checks a recruit's figures. */
export function checkedRecruit(layout: Layout<Battle>, recruit: Unit): Unit {
  try {
    // Unchecked as yet: whatever it lacks makes a codec refuse or throw.
    const cells = writeUnit(layout, { ...recruit, id: 'U0' });
    return readUnit(layout, sourceOf(cells));
  } catch (error) {
    const why =
      error instanceof Refusal ? error.message : "Its figures do not fit this battle's rules.";
    return refuse(`${recruit.name} cannot join. ${why}`);
  }
}
