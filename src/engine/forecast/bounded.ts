import type { Battle } from '../../core/battle';
import { watched } from '../../core/dice/roll';
import { seededDice } from '../../core/dice/stream';
import { refuse } from '../../core/problem';
import { counted, grouped } from '../../core/words';
import { MOST_WEIGHED } from '../../tactics/commander';
import { parseOrders } from '../../tactics/orders';
import { DEFAULT_TERMS } from '../../tactics/simulation';
import { editionOf } from '../edition';
import { tacticsOf } from '../simulate';
import { forecastOf } from './forecast';
import type { Tally } from './tally';

// Work is counted, never timed, so that the same arguments are always answered or always refused.
// Its unit is one or two nanoseconds on the machine of docs/performance.md.
const WORK_A_DIE = 30;
const WORK_AN_OPTION = 900;

/** At most about a third of Google's 30 seconds, which leaves room for a slower machine. */
const MOST_WORK = 4e9;

/** The first battles tell what the rest will cost: so many, or fewer if they are long. */
const PILOT_BATTLES = 20;
const PILOT_WORK = MOST_WORK / 25;

function refuseBattles(battles: number, fitting: number): never {
  const step = 10 ** Math.max(0, String(fitting).length - 2);
  const fix =
    fitting > 0
      ? `Set battles to ${grouped(step * Math.floor(fitting / step))} or fewer`
      : 'Use fewer regiments';
  return refuse(
    `${counted(battles, 'battle')} of these armies would not finish in Google's 30 seconds. ` +
      `${fix}, or run the forecast in the sidebar, which has no limit.`,
  );
}

/** About how many options the commander weighs for each step: a unit's weapons and powers, against each enemy. */
function optionsIn(battle: Battle): number {
  const { units } = battle;
  const enemies = Math.min(MOST_WEIGHED, units.length / 2);
  let options = 0;
  for (const unit of units) {
    const ways = editionOf(battle).powers?.waysOf(battle, unit).length ?? 0;
    if (parseOrders(unit.orders)?.kind !== 'charge') options += (enemies - 1) / 2 + ways * enemies;
  }
  return options / units.length;
}

/** A whole forecast in one go, or an early refusal if it is too much work for a formula. */
export function boundedForecast(battle: Battle, battles: number, seed: string): Tally {
  const { base, aUnit } = tacticsOf(battle).work;
  const weighing = WORK_AN_OPTION * optionsIn(battle);
  let work = 0;
  const dice = watched(seededDice(`${seed}/forecast`), () => {
    work += WORK_A_DIE;
  });
  const { tally, advance } = forecastOf(battle, dice, DEFAULT_TERMS, ({ units }) => {
    work += base + weighing + aUnit * units.length;
  });
  let piloting = true;
  while (tally.rounds.length < battles) {
    const before = tally.rounds.length;
    advance();
    const fought = tally.rounds.length;
    if (fought === 0 && work > PILOT_WORK && work * battles > MOST_WORK) refuseBattles(battles, 0);
    const isPilotOver =
      piloting && fought > before && (fought >= PILOT_BATTLES || work > PILOT_WORK);
    // Rare long battles can mislead the pilot, so the limit is also kept on the way.
    if (isPilotOver || work > 2 * MOST_WORK) {
      const fitting = Math.floor((MOST_WORK * fought) / work);
      if (battles > fitting) refuseBattles(battles, fitting);
      piloting = false;
    }
  }
  return tally;
}
