// A stat line names an ability and leaves its figures to the SRD's formulas. Muster writes them into the row.

import { type Creature, modifierOf } from '../../../core/creature';
import { parseTerms } from '../../../core/powers/notation';
import { hasOutcome, type Power, type Terms, type Trait } from '../../../core/powers/power';
import { isHeading } from '../../../core/powers/spells';
import type { TraitRule } from '../../../core/powers/traits';
import { sizeStep } from '../../../core/size';
import type { Does } from './does';
import { usualDc } from './kit';
import { SPELLS_35 } from './spells';
import { TRAITS_35 } from './traits';

const modifierIn = ({ abilities }: Creature, ability: keyof Creature['abilities']): number =>
  modifierOf(abilities[ability] ?? 10);

function dcFrom(creature: Creature, by: NonNullable<Does['dcBy']>): number {
  const might = modifierIn(creature, 'str') + 4 * sizeStep(creature.size ?? 'Medium');
  if (by === 'trip') return Math.max(0, 10 + might);
  if (by === 'grapple')
    return Math.max(0, 10 + (creature.grapple ?? might + (creature.baseAttack ?? 0)));
  // Undead have no Constitution, and use their Charisma.
  const ability = by === 'con' && creature.abilities.con === undefined ? 'cha' : by;
  return usualDc(creature.hitDice) + modifierIn(creature, ability);
}

const touchOf = (creature: Creature): number =>
  (creature.baseAttack ?? Math.floor((creature.hitDice ?? 1) / 2)) + modifierIn(creature, 'dex');

function workedOut(creature: Creature, { usual = '', does }: TraitRule<Does>): Terms {
  const on = does.carriers?.find((it) =>
    creature.attacks.some(({ name }) => name.toLowerCase().includes(it)),
  );
  const terms = { ...parseTerms(usual), ...parseTerms(does.figures?.(creature) ?? '') };
  return {
    ...terms,
    ...(on && { on }),
    ...(does.dcBy && { dc: dcFrom(creature, does.dcBy) }),
    ...(terms.attack && { toHit: touchOf(creature) }),
  };
}

function castingOf(creature: Creature, heading: Power): Power {
  const mental = /^spells/i.test(heading.name)
    ? (['int', 'wis', 'cha'] as const)
    : (['cha'] as const);
  return {
    casterLevel: Math.max(1, Math.floor(creature.hitDice ?? 1)),
    dc: 10 + Math.max(...mental.map((it) => modifierIn(creature, it))),
    toHit: touchOf(creature),
    ...heading,
  };
}

/** What a creature brings to a battle. An ability that the rules know by name is a trait, wherever it was listed. */
export function outfitOf(creature: Creature): { traits: Trait[]; powers: Power[] } {
  const traits: Trait[] = [];
  const powers: Power[] = [];
  const addTrait = (trait: Trait) => {
    const rule = TRAITS_35.ruleOf(trait.name);
    // A rider is often named twice: in its attack, and among the special attacks.
    const twin = rule?.usual?.startsWith('on ')
      ? traits.findIndex(({ name, on }) => TRAITS_35.ruleOf(name) === rule && !(on && trait.on))
      : -1;
    if (twin < 0) traits.push(trait);
    else traits[twin] = { ...traits[twin], ...trait };
  };
  // A spell-like ability may be listed among the qualities.
  const isSpellLike = ({ name, on }: Trait) =>
    !on && !TRAITS_35.ruleOf(name) && SPELLS_35.find(name);
  creature.traits.filter((it) => !isSpellLike(it)).forEach(addTrait);
  let isListed = false;
  for (const power of [...creature.powers, ...creature.traits.filter(isSpellLike)]) {
    const isSpell = isListed && SPELLS_35.find(power.name);
    const rule = isSpell ? undefined : TRAITS_35.ruleOf(power.name);
    if (isHeading(power)) {
      isListed = true;
      powers.push(castingOf(creature, power));
    } else if (rule && !(hasOutcome(power) && power.area && power.save)) addTrait(power);
    else if (power.save && power.dc === undefined && power.level === undefined)
      powers.push({ ...power, dc: dcFrom(creature, 'con') });
    else {
      if (!isListed && !hasOutcome(power) && SPELLS_35.find(power.name)) {
        isListed = true;
        powers.push(castingOf(creature, { name: 'Spells' }));
      }
      powers.push(power);
    }
  }
  return {
    traits: traits.map((trait) => {
      const rule = TRAITS_35.ruleOf(trait.name);
      return rule ? { ...workedOut(creature, rule), ...trait } : trait;
    }),
    powers,
  };
}
