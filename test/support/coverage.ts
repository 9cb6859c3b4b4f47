import { readEntries } from '../../src/bestiary/read';
import { openBestiary } from '../../src/bestiary/table';
import { hasOutcome, ridesOn } from '../../src/core/powers/power';
import { isHeading } from '../../src/core/powers/spells';
import { handlingOfPower } from '../../src/core/powers/traits';
import { POWERS_5E } from '../../src/editions/dnd5e/rules/power-rules';
import { outfitOf } from '../../src/editions/dnd35/rules/outfit';
import { POWERS_35 } from '../../src/editions/dnd35/rules/power-rules';

const EDITIONS = {
  '3.5e': { rules: POWERS_35, mustered: outfitOf },
  '5e': { rules: POWERS_5E, mustered: (creature) => creature },
};

/** Words that tell of more than an outcome can hold: lingering harm, or turning to stone by stages. */
const PARTLY =
  /damage at the (start|end) of each|maximum is reduced|restrained.*petrified|petrified.*restrained/i;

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
      else if (hasOutcome(rules.traits.filledIn(it)) && PARTLY.test(it.words ?? ''))
        left[kind].add(`${name} (in part)`);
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
