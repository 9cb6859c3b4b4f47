import { addressOf, isBlank, type PlainCell } from '../../cells/cell';
import type { Battle, Unit } from '../../core/battle';
import { MAX_UNITS } from '../../core/limits';
import { attempt, isProblem, type Problem, refuse } from '../../core/problem';
import type { Heading } from '../codecs/layout';
import { BATTLE_FIELDS, DAMAGE, FORMAT, LINKS, UNIT_FIELDS } from './columns';
import { readField, readSettings, readUnit, type Source } from './fields';
import {
  cellAt,
  columnOf,
  columnsOf,
  gridWith,
  type Headers,
  type Outline,
  rowSource,
  settingsSource,
  type Write,
  withoutHeaders,
} from './outline';
import { refusePartialSort } from './partial-sort';
import { type Plan, planOf } from './plan';

/** A battle tab with every needed column, and each ID once. Its cells may still be wrong. */
export interface BattleTab extends Outline {
  readonly plan: Plan;
  readonly rows: ReadonlyMap<string, number>;
  /** Rows already read. An action reads the tab several times, and changes few of them. */
  readonly known: Map<string, { readonly cells: readonly PlainCell[]; readonly unit: Unit }>;
}

/** A cell that was cleared or spoiled says nothing, so the tab is taken to be up to date. */
export const formatOf = (outline: Outline): number =>
  Number(settingsSource(outline).cell(LINKS.format)) || FORMAT;

export const isNewer = (outline: Outline): boolean => formatOf(outline) > FORMAT;

/** Those of these headings that a tab of this format does not have yet. */
export const laterThan = <H extends Heading>(format: number, headings: readonly H[]): H[] =>
  headings.filter(({ since = 1 }) => since > format);

/** In an older tab, a header that a later format took for its own is still the DM's. */
function withNeeded(
  found: Headers,
  ours: readonly Heading[],
  format: number,
  noun: string,
): Headers {
  const later = laterThan(format, ours);
  const headers = withoutHeaders(found, later);
  requireHeaders(
    headers,
    ours.filter((heading) => !later.includes(heading)),
    noun,
  );
  return headers;
}

function requireHeaders(headers: Headers, needed: readonly Heading[], noun: string): void {
  const cell = addressOf(headers.row, 0);
  for (const { header } of needed) {
    if (columnOf(headers, header) !== undefined) continue;
    refuse(
      `The ${noun} "${header}" is missing from row ${headers.row + 1}. ` +
        'Bring it back with Edit > Undo, or type that header again.',
      { cell },
    );
  }
}

function refuseRepeats(headers: Headers, ours: readonly Heading[]): void {
  for (const { header } of ours) {
    const [first, cell] = columnsOf(headers, header).map((at) => addressOf(headers.row, at));
    if (cell) refuse(`Cells ${first} and ${cell} both say "${header}". Rename your own.`, { cell });
  }
}

export const unitSource = ({ grid, headers }: Outline, row: number): Source =>
  rowSource(grid, headers, row);

function rowsOf(outline: Outline): Map<string, number> {
  const { id: field } = UNIT_FIELDS;
  const column = columnOf(outline.headers, field.header) ?? 0;
  const rows = new Map<string, number>();
  for (let row = outline.headers.row + 1; row < outline.grid.length; row++) {
    if (isBlank(cellAt(outline.grid, row, column))) continue;
    const id = readField(unitSource(outline, row), field);
    const earlier = rows.get(id);
    if (earlier !== undefined) {
      const cell = addressOf(row, column);
      refuse(
        `Cells ${addressOf(earlier, column)} and ${cell} both hold the ID ${id}. ` +
          "Clear the copy's ID, and it will be given its own.",
        { cell },
      );
    }
    rows.set(id, row);
  }
  return rows;
}

/** Pass the `earlier` table of the same tab to spare reading its rows again. */
export function battleTabOf(outline: Outline, earlier?: BattleTab): BattleTab {
  requireHeaders(outline.labels, [BATTLE_FIELDS.rules], 'setting');
  const plan = planOf(readField(settingsSource(outline), BATTLE_FIELDS.rules));
  const format = formatOf(outline);
  const headers = withNeeded(outline.headers, [...plan.fields, DAMAGE], format, 'column');
  const labels = withNeeded(outline.labels, plan.settings, format, 'setting');
  refuseRepeats(headers, [...plan.fields, ...plan.shown]);
  refuseRepeats(labels, plan.settings);
  const rows = rowsOf(outline);
  refusePartialSort({ ...outline, labels }, rows);
  const alike =
    earlier?.plan.layout === plan.layout &&
    sameCells(earlier.grid[earlier.headers.row], outline.grid[headers.row]);
  return {
    grid: outline.grid,
    labels,
    headers,
    plan,
    rows,
    known: alike ? earlier.known : new Map(),
  };
}

/** The table as it will be after writes to its units and settings. */
export function tabWith(tab: BattleTab, writes: readonly Write[]): BattleTab {
  if (writes.length === 0) return tab;
  const changed = { ...tab, grid: gridWith(tab.grid, writes) };
  return { ...changed, rows: rowsOf(changed) };
}

const sameCells = (a: readonly PlainCell[] = [], b: readonly PlainCell[] = []): boolean =>
  a === b || (a.length === b.length && a.every((cell, i) => cell === b[i]));

function filledFields(tab: BattleTab, row: number): number {
  const source = unitSource(tab, row);
  return tab.plan.fields.filter((field) => !isBlank(source.cell(field))).length;
}

function requireRoom(units: number): void {
  if (units <= MAX_UNITS) return;
  refuse(`A battle holds at most ${MAX_UNITS} units, and this has ${units}. Delete some rows.`);
}

export function readBattle(tab: BattleTab): Battle {
  const { plan, known, grid } = tab;
  requireRoom(tab.rows.size);
  const units: Unit[] = [];
  for (const [id, row] of tab.rows) {
    const cells = grid[row] ?? [];
    const read = known.get(id);
    if (read && sameCells(read.cells, cells)) units.push(read.unit);
    // A row emptied of all but its ID is as good as deleted.
    else if (filledFields(tab, row) > 1) {
      const unit = readUnit(plan.layout, unitSource(tab, row));
      known.set(id, { cells, unit });
      units.push(unit);
    }
  }
  return readSettings(plan.layout, settingsSource(tab), units);
}

/** Rows that were typed or pasted without an ID. One that is not yet whole does not stop play. */
export function newcomersOf(tab: BattleTab): { ids: Write[]; unfinished: Problem[] } {
  const { id: idField, side } = UNIT_FIELDS;
  const column = columnOf(tab.headers, idField.header) ?? 0;
  const taken = new Set(tab.rows.values());
  const ids: Write[] = [];
  const unfinished: Problem[] = [];
  let last = Number(settingsSource(tab).cell(BATTLE_FIELDS.lastId)) || 0;
  for (const id of tab.rows.keys()) last = Math.max(last, Number(id.slice(1)));
  for (let row = tab.headers.row + 1; row < tab.grid.length; row++) {
    if (taken.has(row)) continue;
    const source = unitSource(tab, row);
    // A heading or a total is the DM's own.
    if (isBlank(source.cell(side)) && filledFields(tab, row) < 3) continue;
    const value = `U${last + ids.length + 1}`;
    const cell: Source['cell'] = (field) => (field === idField ? value : source.cell(field));
    const unit = attempt(() => {
      requireRoom(tab.rows.size + ids.length + 1);
      return readUnit(tab.plan.layout, { ...source, cell });
    });
    if (isProblem(unit)) {
      unfinished.push({ ...unit, problem: `Row ${row + 1} is not a unit yet. ${unit.problem}` });
    } else ids.push({ row, column, value });
    if (unfinished.length >= MAX_UNITS) break;
  }
  return { ids, unfinished };
}
