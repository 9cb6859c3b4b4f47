import type { Power } from '../../../core/powers/power';
import { scaled } from '../../../core/powers/spells';
import { type SpellTerms, spellTermsOf } from './spell-power';
import { SPELLS_35 } from './spells';

/** An SRD spell, for a caster whose row does not have it. */
export interface Preset {
  readonly name: string;
  /** The lowest caster level, for a wizard or cleric. */
  readonly leastLevel: number;
  missiles(level: number): number | undefined;
  /** The DC and touch bonus are those of an ordinary caster, for the DM to change. */
  terms(level: number): SpellTerms;
}

/** That of a spell of level 0. */
export const ORDINARY_DC = 13;

export const ordinaryTouch = (casterLevel: number): number => Math.floor(casterLevel / 2) + 2;

export function presetOf(name: string): Preset | undefined {
  const spell = SPELLS_35.find(name);
  if (!spell) return undefined;
  const { level = 0, attack } = spell;
  const at = (casterLevel: number): Power =>
    scaled({
      dc: spell.save || spell.saveEnds ? ORDINARY_DC + level : undefined,
      toHit: attack && ordinaryTouch(casterLevel),
      ...spell,
      casterLevel,
    });
  return {
    name: spell.name,
    leastLevel: Math.max(1, 2 * level - 1),
    missiles: (casterLevel) => at(casterLevel).missiles,
    terms: (casterLevel) => spellTermsOf(at(casterLevel)),
  };
}
