import { makeDamage } from '../../../core/attack';
import { areAllies } from '../../../core/battle';
import { SAVES_35 } from '../../../core/creature';
import { memoBy } from '../../../core/memo';
import { isOnSide } from '../../../core/powers/kit';
import type { Power } from '../../../core/powers/power';
import type { Member, PowerRules } from '../../../core/powers/rules';
import { capitalized, signed } from '../../../core/words';
import type { Base35, Battle35 } from './battle';
import { describeDefences } from './defence';
import { unitsAround } from './nearness';
import { waysOf35 } from './powers';
import { isFriendly, type Spell, spellTermsOf } from './spell-power';
import { SPELLS_35 } from './spells';
import { TRAITS_35 } from './traits';

export function memberOf(base: Base35): Member {
  const { creature: name, ac, touchAc, hp, speed, saves, traits, powers } = base;
  const routines = base.routines.map((routine) =>
    routine
      .map(({ name, bonus, damage }) =>
        [name, bonus !== null && signed(bonus), `(${makeDamage(damage)})`]
          .filter(Boolean)
          .join(' '),
      )
      .join(', '),
  );
  const lines = Object.entries({
    Attacks: capitalized(routines.join(' or ')),
    Defence: `AC ${ac}, touch ${touchAc}, ${hp} hp, speed ${speed} ft.`,
    Saves: SAVES_35.map((it) => `${capitalized(it)} ${signed(saves[it])}`).join(', '),
    Resistances: describeDefences(base),
  }).flatMap(([label, text]) => (text ? { label, text } : []));
  return { name, lines, traits, powers };
}

const termsOf = memoBy((power: Power) => power, spellTermsOf);

export const POWERS_35: PowerRules<Battle35, Spell> = {
  traits: TRAITS_35,
  spells: SPELLS_35,
  membersOf: (unit) => [memberOf(unit.base)],
  waysOf: (_, unit) => waysOf35(unit),
  commandFor(battle, unit, { power, slot }, chosen) {
    const { name, area, range, only, missiles } = power;
    const terms = termsOf(power);
    const helps = isFriendly(terms.form);
    // A burst around its user has no need of aiming.
    const around =
      area?.kind === 'burst' && range === 0 ? unitsAround(battle, unit, area.feet) : [];
    const caught = around
      .filter((other) => isOnSide(only, unit, other) && (!helps || areAllies(unit, other)))
      .map(({ id }) => id);
    const own = helps && range === 0 ? [unit.id] : [];
    const ids = own.length + caught.length > 0 ? [...own, ...caught] : chosen;
    const targets = missiles
      ? ids.slice(0, 1).map((id) => ({ id, missiles }))
      : ids.map((id) => ({ id }));
    return { kind: 'spell', unit: unit.id, name, power: name, slot, ...terms, targets };
  },
};
