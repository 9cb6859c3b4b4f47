import { seededDice } from '../../src/core/dice/stream';
import { regiment5e } from '../../src/editions/dnd5e/rules/muster';
import { fightUntil, finish, forecastOf } from '../../src/engine/forecast/forecast';
import { outlookOf } from '../../src/engine/forecast/tally';
import { deployed, mirrored } from '../support/armies';
import { battle35, ORC, troop } from '../support/battle35';
import { battleOf5e } from '../support/battles5e';
import { orc } from '../support/creatures5e';
import { openFile } from '../support/host';
import { timeOnce, within } from './measure';

const times = (count: number, recruit: (side: string) => unknown) =>
  mirrored((side) => Array.from({ length: count }, () => recruit(side)));

const orcs35 = (count: number) => battle35(...times(count, (side) => troop(ORC, 100, { side })));
const orcs5e = (count: number) => battleOf5e(times(count, (side) => regiment5e(orc, side, 65)));

const charging = (battle) =>
  deployed({ ...battle, units: battle.units.map((unit) => ({ ...unit, orders: 'Charge' })) });

const sampleOf = (rules: string) =>
  openFile().request('makeSample', { rules, onField: true }).battle;

/** Timed once and not warmed up, as a user meets it. */
function row(work: string, battle, battles: number, goalMs: number) {
  const forecast = forecastOf(battle, seededDice('bench'));
  const ms = timeOnce(() => finish(fightUntil(forecast, battles)));
  return within(work, ms, goalMs, `${outlookOf(forecast.tally).rounds.toFixed(1)} rounds a battle`);
}

// The first three goals are 1.25, 1.25 and 0.5 times what 1.0.0 takes on the machine of docs/performance.md.
export default () => [
  row('10,000 battles, 100 orcs a side, 3.5e', orcs35(1), 10_000, 560),
  row('10,000 battles, 65 orcs a side, 5e', orcs5e(1), 10_000, 690),
  row(
    '1,000 battles, 10 regiments a side, on squares, all Charge',
    charging(orcs35(10)),
    1000,
    1150,
  ),
  row('1,000 battles, 10 regiments a side, on hexes, all Charge', charging(orcs5e(10)), 1000, 2000),
  row('1,000 battles of the siege sample', sampleOf('3.5e'), 1000, 10_000),
  row('1,000 battles of the river crossing sample', sampleOf('5e'), 1000, 10_000),
];
