import { NO_DICE } from '../../src/core/dice/dice';
import { seededDice } from '../../src/core/dice/stream';
import { autoPlay } from '../../src/engine/auto-play';
import { fightUntil, finish, forecastOf } from '../../src/engine/forecast/forecast';
import { perform } from '../../src/engine/order';
import { step } from '../../src/engine/step';
import { deployed } from '../support/armies';
import { mirrorMatch, mixedArmy } from '../support/mixed-armies';
import { duration, kept, median, timeOnce, within } from './measure';

/** The commander was tuned on armies 0 to 99. */
const FIRST_ARMY = 2000;
const ARMIES = 25;
/** For each army, half from either side of the field. */
const BATTLES = 60;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function mirrorRow(rules: string, ground: string, lay) {
  const shares = Array.from({ length: ARMIES }, (_, i) => {
    const army = mixedArmy(rules, FIRST_ARMY + i);
    let wins = 0;
    for (const orders of [
      { Led: '', Charging: 'Charge' },
      { Charging: 'Charge', Led: '' },
    ]) {
      const forecast = forecastOf(lay(mirrorMatch(rules, army, orders)), seededDice(`mirror/${i}`));
      wins += finish(fightUntil(forecast, BATTLES / 2)).sides.find(
        ({ name }) => name === 'Led',
      ).wins;
    }
    return wins / BATTLES;
  });
  const [mean, least] = [shares.reduce((a, b) => a + b) / ARMIES, Math.min(...shares)];
  return {
    work: `The commander against Charge, ${ARMIES} mirror matches, ${rules} ${ground}`,
    measured: `wins ${percent(mean)}; ${percent(least)} in the worst`,
    beside: `${shares.filter((share) => share < 0.48).length} under 48%`,
    goal: '70%; 48%',
    met: mean >= 0.7 && least >= 0.48,
  };
}

/** Cold, as a click meets it: every pair's odds are still to be worked out. */
function sideRow(rules: string) {
  const army = [1, 2, 3, 4, 5].flatMap((seed) => mixedArmy(rules, FIRST_ARMY + seed)).slice(0, 20);
  const bare = deployed(mirrorMatch(rules, army, { Red: '', Blue: '' }));
  const onField = step(bare, { kind: 'setField', field: 'rolled', seed: 1 }, NO_DICE).battle;
  const units = onField.units.map((it) => ({ ...it, initiative: it.side === 'Red' ? 20 : 10 }));
  let battle = step({ ...onField, units }, { kind: 'begin' }, seededDice('')).battle;
  const turns = Array.from({ length: 10 }, () => {
    const ms = timeOnce(() => autoPlay(battle, 'side'));
    battle = perform(battle, kept.result.order).battle;
    return ms;
  });
  const slowest = `${duration(Math.max(...turns))} in the slowest of 10 turns`;
  return within(
    `The commander's turn for a side of 20 on terrain, ${rules}`,
    median(turns),
    100,
    slowest,
  );
}

export default () =>
  ['3.5e', '5e'].flatMap((rules) => [
    sideRow(rules),
    mirrorRow(rules, 'with no map', (battle) => battle),
    mirrorRow(rules, 'on a map', deployed),
  ]);
