import { isHelpful } from '../../../core/powers/power';
import { refuse } from '../../../core/problem';
import type { Battle35, Unit35 } from '../rules/battle';
import type { SpellForm, SpellTarget } from '../rules/command';
import { POWERS_35 } from '../rules/power-rules';
import { type Preset, presetOf } from '../rules/presets';
import type { Spell } from '../rules/spell';
import type { SpellTerms } from '../rules/spell-power';
import { casterLevelOf } from '../rules/unit';

/** Any other spell, by its kind: the words in the list, and the terms that it opens on. */
export const KINDS: Record<
  Exclude<SpellForm, 'heal'>,
  { readonly label: string; readonly terms: SpellTerms }
> = {
  missile: { label: 'Single-target damage', terms: { form: 'missile', damage: '1d6' } },
  death: { label: 'Death spell', terms: { form: 'death', save: { kind: 'fort', dc: 20 } } },
  blast: {
    label: 'Area damage or breath',
    terms: { form: 'blast', damage: '5d6', save: { kind: 'ref', dc: 15 } },
  },
  area: {
    label: 'Area effect',
    terms: { form: 'area', save: { kind: 'will', dc: 15 }, effect: { state: 'helpless' } },
  },
  hold: {
    label: 'Single-target hold',
    terms: { form: 'hold', save: { kind: 'will', dc: 15 }, effect: { state: 'helpless' } },
  },
  buff: { label: 'Buff', terms: { form: 'buff', effect: {} } },
};

export const usualLevel = (preset: Preset, caster: Unit35): number =>
  Math.max(preset.leastLevel, casterLevelOf(caster));

/** A preset at a level. Its missiles all go to the first target. */
export function presetSpell(
  unit: string | undefined,
  preset: Preset,
  level: number,
  targets: readonly SpellTarget[],
): Spell {
  const missiles = preset.missiles(level);
  return {
    kind: 'spell',
    unit,
    name: preset.name,
    level,
    ...preset.terms(level),
    targets: missiles ? targets.slice(0, 1).map(({ id }) => ({ id, missiles })) : [...targets],
  };
}

const FIREBALL_LEVEL = 5;

/** The first harmful power of its row. Failing that a fireball, or magic missiles from one too green for it. */
export function firstSpell(battle: Battle35, caster: Unit35, id: string, level?: number): Spell {
  const ways = POWERS_35.waysOf(battle, caster).filter(({ left }) => left !== 0);
  const way = ways.find(({ power }) => !isHelpful(power)) ?? ways[0];
  if (way)
    return POWERS_35.commandFor(battle, caster, way, [isHelpful(way.power) ? caster.id : id]);
  const green = (level ?? caster.base.hitDice ?? FIREBALL_LEVEL) < FIREBALL_LEVEL;
  const preset = presetOf(green ? 'Magic Missile' : 'Fireball') ?? refuse('Choose a spell.');
  return presetSpell(caster.id, preset, level ?? usualLevel(preset, caster), [{ id }]);
}
