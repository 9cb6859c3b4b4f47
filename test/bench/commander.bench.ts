import { seededDice } from '../../src/core/dice/stream';
import { fightUntil, finish, forecastOf } from '../../src/engine/forecast/forecast';
import { deployed } from '../support/armies';
import { mirrorMatch, mixedArmy } from '../support/mixed-armies';

/** The commander was tuned on armies 0 to 99. */
const FIRST_ARMY = Number(process.env.BENCH_ARMY ?? 1000);
const ARMIES = Number(process.env.BENCH_ARMIES ?? 40);
/** For each army, half from either side of the field. */
const BATTLES = Number(process.env.BENCH_BATTLES ?? 200);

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
    if (process.env.DEBUG && wins / BATTLES < 0.5)
      console.log(rules, ground, FIRST_ARMY + i, wins / BATTLES, army.join(' | '));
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

export default () =>
  ['3.5e', '5e'].flatMap((rules) => [
    mirrorRow(rules, 'with no map', (battle) => battle),
    mirrorRow(rules, 'on a map', deployed),
  ]);
