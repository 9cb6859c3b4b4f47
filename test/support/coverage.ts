import { readEntries } from '../../src/bestiary/read';
import { openBestiary } from '../../src/bestiary/table';
import { CONDITIONS } from '../../src/core/effects/effect';
import { hasOutcome, type Power, ridesOn } from '../../src/core/powers/power';
import { isHeading, spelledOut } from '../../src/core/powers/spells';
import { handlingOfPower } from '../../src/core/powers/traits';
import { CONDITIONS_5E } from '../../src/editions/dnd5e/rules/conditions';
import { POWERS_5E } from '../../src/editions/dnd5e/rules/power-rules';
import { STATES } from '../../src/editions/dnd35/rules/conditions';
import { outfitOf } from '../../src/editions/dnd35/rules/outfit';
import { POWERS_35 } from '../../src/editions/dnd35/rules/power-rules';

const EDITIONS = {
  '3.5e': {
    rules: POWERS_35,
    mustered: outfitOf,
    conditions: STATES.filter((it) => it !== 'deafened'),
    lacks: ['push', 'withers'],
  },
  '5e': {
    rules: POWERS_5E,
    mustered: (creature) => creature,
    conditions: CONDITIONS_5E,
    lacks: [],
  },
};

/** Whether all that it does is to name a condition, or give a term, which the edition does not play. */
function isLabel(power, { conditions, lacks }): boolean {
  const { states = [], ...modifiers } = power.effect ?? {};
  const acts = (state) => conditions.includes(state) || !CONDITIONS.includes(state);
  const rest = { ...power, ...Object.fromEntries(['effect', ...lacks].map((key) => [key])) };
  return hasOutcome(power) && !hasOutcome(rest) && !states.some(acts) && !Object.keys(modifiers)[0];
}

/** A trait that is said to be in the figures of the attacks must have added a term to one. */
const isUncounted = ({ name }, { attacks }): boolean =>
  /^(heat|cold|acid)$/i.test(name) && !attacks.some(({ damage }) => damage.length > 1);

/** Words that tell of more than was read: lingering harm, a lower maximum, or turning to stone by stages. */
const isPartly = ({ words = '', effect, withers }: Power): boolean =>
  (/damage at the (start|end) of each/i.test(words) && !effect?.ongoing) ||
  (/maximum is reduced/i.test(words) && !withers) ||
  (/restrained.*petrified|petrified.*restrained/i.test(words) &&
    !effect?.states?.includes('turning to stone'));

/** For each creature of a table, the names of what the rules leave to the DM, and of what they pass over. */
export const coverageOf = (grid, edition?) =>
  readEntries(openBestiary(grid, () => ({ month: 1, day: 1 }), [], edition)).map(({ creature }) => {
    const { rules, mustered } = EDITIONS[creature.edition];
    const { traits, powers } = mustered(creature);
    const left = { abilities: new Set(), spells: new Set(), peaceful: new Set() };
    const file = (it, handling, kind = 'abilities') => {
      const name = it.on && !rules.traits.ruleOf(it.name) ? `${it.name} (on a hit)` : it.name;
      if (handling === 'peaceful') left.peaceful.add(name);
      else if (handling === 'reminder') left[kind].add(name);
      else if (it.on && !creature.attacks.some((attack) => ridesOn(it, attack.name)))
        left[kind].add(`${name} (on no attack)`);
      else if (hasOutcome(rules.traits.filledIn(it)) && isPartly(it))
        left[kind].add(`${name} (in part)`);
      else if (
        !/immunities$/i.test(it.name) &&
        isLabel(spelledOut(it, rules.spells.find), EDITIONS[creature.edition])
      )
        left[kind].add(`${name} (only shown)`);
      else if (isUncounted(it, creature)) left[kind].add(`${name} (in no attack)`);
    };
    for (const it of traits)
      file(it, rules.traits.handlingOf(it), isHeading(it) ? 'spells' : 'abilities');
    const firstList = powers.findIndex(isHeading);
    powers.forEach((it, i) => {
      const isSpell = firstList >= 0 && i > firstList && !it.words?.includes('. ');
      file(it, handlingOfPower(it, rules.spells), isSpell ? 'spells' : 'abilities');
    });
    return {
      abilities: [...left.abilities],
      spells: [...left.spells],
      peaceful: [...left.peaceful],
    };
  });
