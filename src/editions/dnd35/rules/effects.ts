import { CONDITIONS, type Effect } from '../../../core/effects/effect';
import { makeModifiers } from '../../../core/effects/notation';
import { counted, listed } from '../../../core/words';
import type { Unit35 } from './battle';
import { does, is } from './wording';

/** To read aloud: "Orcs are asleep for 10 rounds." */
export function tellEffect(unit: Unit35, effect: Effect): string {
  const { states = [], rounds } = effect;
  const others = states.filter((it) => !CONDITIONS.some((condition) => condition === it));
  const state = listed(states.filter((it) => !others.includes(it)));
  const bonuses = listed(makeModifiers({ ...effect, states: others }));
  const what =
    state || !bonuses
      ? `${is(unit)} ${state || 'affected'}${bonuses && `, with ${bonuses},`}`
      : `${does(unit, 'get')} ${bonuses}`;
  return rounds === null
    ? `${what.replace(/,$/, '')}.`
    : `${what} for ${counted(rounds, 'round')}.`;
}
