import type { Ability } from '../../../core/creature';
import { isHeading } from '../../../core/powers/spells';
import { abilityModifier, type Profile } from './profile';

const MENTAL: readonly Ability[] = ['int', 'wis', 'cha'];

/** The modifier behind a creature's spells. Breath weapons go by Constitution. */
export const spellModifierOf = (creature: Profile): number =>
  creature.caster
    ? Math.max(...MENTAL.map((it) => abilityModifier(creature, it)))
    : abilityModifier(creature, 'con');

export const spellDcOfOne = (creature: Profile): number =>
  creature.powers.find(isHeading)?.dc ?? 8 + spellModifierOf(creature) + creature.proficiency;
