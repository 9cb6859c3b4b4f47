import { findUnit, type Unit } from '../../core/battle';
import { type Livery, liveriesOf } from '../../core/colours';
import type { Problem } from '../../core/problem';
import { conditionOf, healthOf, type Standing } from '../../core/standing';
import { grouped } from '../../core/words';
import { type AnyBattle, rulesOf } from '../../engine/rules';
import type { PlainCell } from '../cell';
import { ALIVE, HEALTH, NOW, STATUS, TAG } from './common';
import { cellAt, columnOf, type Outline, type Write } from './outline';
import type { Table } from './table';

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

export function signOf(unit: Unit, standing: Standing, battle: AnyBattle, livery: Livery): string {
  if (standing.fallen || unit.withdrawn) return OUT_SIGN;
  return battle.turn === unit.id ? `${TURN_SIGN} ${livery.mark}` : livery.mark;
}

export const conditionWord = (unit: Unit, standing: Standing): string =>
  unit.withdrawn && !standing.fallen ? 'Withdrawn' : conditionOf(standing);

export const statusOf = (unit: Unit, standing: Standing): string =>
  [...new Set([conditionWord(unit, standing), ...standing.states])].join(', ');

export function headlineOf(battle: AnyBattle, acting: Unit | undefined): string {
  const { round } = battle;
  if (round === 0) return 'Before the battle';
  if (!acting) return `Round ${round}`;
  const phase = battle.rules === '5e' && battle.phase;
  return `Round ${round}: ${phase ? `${acting.side}, ${phase} phase` : acting.name}`;
}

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

const outputsOf = ({ plan }: Table) => [NOW, HEALTH, ALIVE, STATUS, TAG, ...plan.layout.outputs];

export const blankOutputs = (table: Table, row: number): Write[] =>
  outputsOf(table).flatMap(({ header }) => {
    const column = columnOf(table.headers, header);
    return column === undefined ? [] : [{ row, column, value: '' }];
  });

/** Brings the headline and each output column up to date. A deleted column is not missed. */
export function outputWrites(table: Table, battle: AnyBattle): Write[] {
  const rules = rulesOf(battle.rules);
  const liveryOf = liveriesOf(battle);
  const { outputs } = table.plan.layout;
  const lines = battle.units.map((unit) => {
    const standing = rules.standing(unit, battle);
    const values: PlainCell[] = [
      signOf(unit, standing, battle, liveryOf(unit.side)),
      healthBar(standing),
      aliveOf(standing),
      statusOf(unit, standing) + (unit.hidden ? ', hidden' : ''),
      unit.id,
      ...outputs.map((output) => output.value(unit, battle)),
    ];
    return { row: table.rows.get(unit.id) ?? 0, values };
  });
  const cells = outputsOf(table).flatMap(({ header }, i) => {
    const column = columnOf(table.headers, header);
    if (column === undefined) return [];
    const all = lines.map(({ row, values }) => ({ row, column, value: values[i] ?? '' }));
    const stale = all.filter(({ row, value }) => cellAt(table.grid, row, column) !== value);
    // Many scattered cells cost less as one column.
    return stale.length > 4 ? all : stale;
  });
  return [...topLine(table, 0, headlineOf(battle, findUnit(battle, battle.turn))), ...cells];
}
