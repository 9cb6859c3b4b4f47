import type { PlainCell } from '../../cells/cell';
import type { Battle, Unit } from '../../core/battle';
import { type Livery, liveriesOf } from '../../core/colours';
import type { Problem } from '../../core/problem';
import { absenceOf } from '../../core/reinforcements';
import { conditionOf, healthOf, type Standing } from '../../core/standing';
import { grouped } from '../../core/words';
import { editionOf } from '../../engine/edition';
import { headlineOf } from '../../engine/headline';
import type { Heading } from '../codecs/layout';
import type { BattleTab } from './battle-tab';
import { ALIVE, END_TAG, HEALTH, NOW, STATUS, TAG } from './columns';
import { cellAt, columnOf, type Outline, same, type Write } from './outline';

/** Conditional formats look for these signs, so no action has to format a cell. */
export const TURN_SIGN = '➤';
export const OUT_SIGN = '✕';
export const WARNING_SIGN = '⚠';

const BAR_LENGTH = 10;
const HINT = 'Type 12 in a Damage cell to deal damage, or -5 to heal.';
const MAX_BANNER = 400;

/** Only the unhurt have a full bar, and only the fallen an empty one. */
export function healthBar(standing: Standing): string {
  const health = healthOf(standing);
  const rounded = Math.max(1, Math.min(BAR_LENGTH - 1, Math.round(health * BAR_LENGTH)));
  const full = health > 0 && health < 1 ? rounded : health * BAR_LENGTH;
  const bar = '█'.repeat(full) + '░'.repeat(BAR_LENGTH - full);
  if (standing.mark === null || standing.fallen) return bar;
  const at = Math.round(standing.mark * BAR_LENGTH);
  return `${bar.slice(0, at)}│${bar.slice(at)}`;
}

export const aliveOf = ({ alive, members }: Standing): string =>
  members > 1 ? `${grouped(alive)} of ${grouped(members)}` : '';

export function signOf(unit: Unit, standing: Standing, battle: Battle, livery: Livery): string {
  if (standing.fallen || unit.withdrawn) return OUT_SIGN;
  return battle.turn === unit.id ? `${TURN_SIGN} ${livery.mark}` : livery.mark;
}

export const conditionWord = (unit: Unit, standing: Standing): string =>
  unit.withdrawn && !standing.fallen ? absenceOf(unit) : conditionOf(standing);

export const statusOf = (unit: Unit, standing: Standing): string =>
  [...new Set([conditionWord(unit, standing), ...standing.states])].join(', ');

function topLine(outline: Outline, line: 0 | 1, text: string): Write[] {
  const row = outline.labels.row + line;
  const column = columnOf(outline.headers, NOW.header);
  const value = text.slice(0, MAX_BANNER);
  if (column === undefined || cellAt(outline.grid, row, column) === value) return [];
  return [{ row, column, value }];
}

/** The line under the headline, where a phone learns what is wrong. */
export const noticeWrites = (outline: Outline, problem: Problem | undefined): Write[] =>
  topLine(outline, 1, problem ? `${WARNING_SIGN} ${problem.problem}` : HINT);

export const totalOf = ({ plan }: BattleTab) => plan.layout.outputs.find(({ typedHp }) => typedHp);

/** Those that follow a unit's wounds, and stand side by side. */
const gaugesOf = ({ plan }: BattleTab) => [HEALTH, ALIVE, ...plan.layout.outputs, STATUS];

const outputsOf = (tab: BattleTab) => [NOW, TAG, END_TAG, ...gaugesOf(tab)];

const columnsFor = ({ headers }: BattleTab, headings: readonly Heading[]) =>
  headings.map(({ header }) => columnOf(headers, header));

/** Empties the outputs of each row whose unit has gone. */
export function leftoverWrites(tab: BattleTab): Write[] {
  const [fields, outputs] = [columnsFor(tab, tab.plan.fields), columnsFor(tab, outputsOf(tab))];
  const isOurs = (cell: PlainCell) => /^(U\d+|[█░│]+|(➤ )?[▲●■◆★▼✕])$/.test(String(cell));
  return tab.grid.flatMap((_, row) => {
    const at = (column: number | undefined) => cellAt(tab.grid, row, column);
    if (row <= tab.headers.row || fields.some((column) => at(column) !== '')) return [];
    if (!outputs.map(at).some(isOurs)) return [];
    return outputs.flatMap((column) => (column === undefined ? [] : [{ row, column, value: '' }]));
  });
}

/**
 * Brings the headline and each output column up to date, but for the totals that were `typed`. A
 * deleted column is not missed, and a row that is right is not touched, as it may be protected.
 */
export function outputWrites(
  tab: BattleTab,
  battle: Battle,
  typed: ReadonlyMap<string, unknown>,
): Write[] {
  const rules = editionOf(battle);
  const liveryOf = liveriesOf(battle);
  const columns = columnsFor(tab, outputsOf(tab));
  const gauges = columnsFor(tab, gaugesOf(tab));
  const total = columnOf(tab.headers, totalOf(tab)?.header ?? '');
  const cells = battle.units.flatMap((unit) => {
    const standing = rules.standing(unit, battle);
    const row = tab.rows.get(unit.id) ?? 0;
    const writes = [
      signOf(unit, standing, battle, liveryOf(unit.side)),
      unit.id,
      unit.id,
      healthBar(standing),
      aliveOf(standing),
      ...tab.plan.layout.outputs.map((output) => output.value(unit, battle)),
      statusOf(unit, standing) + (unit.hidden ? ', hidden' : ''),
    ].flatMap((value, i) => {
      const column = columns[i];
      const isInput = column === total && typed.has(unit.id);
      return column === undefined || isInput ? [] : [{ row, column, value }];
    });
    const isStale = ({ column, value }: Write) => !same(cellAt(tab.grid, row, column), value);
    // A row's gauges take one service call together, unless that would rewrite a total for nothing.
    const leading = total === undefined ? gauges : [total];
    const together = writes.some((it) => leading.includes(it.column) && isStale(it));
    return writes.filter((it) => isStale(it) || (together && gauges.includes(it.column)));
  });
  return [...topLine(tab, 0, headlineOf(battle)), ...cells];
}
