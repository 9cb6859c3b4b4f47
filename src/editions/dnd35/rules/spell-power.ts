// A spell command has fields for the figures that its form shows, and the rest of a power in `terms`.

import { makeDice, requireDice } from '../../../core/dice/notation';
import { parseTerms } from '../../../core/powers/notation';
import { isHelpful, type Power, type SpellArea, type Terms } from '../../../core/powers/power';
import { makeTerms } from '../../../core/powers/terms';
import { ROUNDS_A_MINUTE } from './battle';
import type { CommandOf, SpellForm } from './command';
import { kindOf } from './saves';

export type Spell = CommandOf<'spell'>;
export type SpellTerms = Omit<Spell, 'kind' | 'unit' | 'name' | 'targets'>;

export const USUAL_AREA: SpellArea = { kind: 'burst', feet: 20 };

export const isFriendly = (form: SpellForm): boolean => form === 'buff' || form === 'heal';

function formOf(power: Power): SpellForm {
  if (power.slays) return 'death';
  if (power.damage) return power.area ? 'blast' : 'missile';
  if (power.healing || (power.tempHp && !power.effect)) return 'heal';
  if (isHelpful(power)) return 'buff';
  return power.area || (power.targets ?? 1) > 1 ? 'area' : 'hold';
}

/** Leaves out what is not there, so that it does not cover what is. */
function given<T extends object>(figures: T): Partial<T> {
  const isThere = (it: unknown) => it !== undefined && !(Array.isArray(it) && it.length === 0);
  return Object.fromEntries(Object.entries(figures).filter(([, it]) => isThere(it))) as Partial<T>;
}

/** For a power whose figures have been scaled. */
export function spellTermsOf(power: Power): SpellTerms {
  const { level, casterLevel, area, range, targets, hitDice, duration, onSave, dc = 10 } = power;
  const form = formOf(power);
  const [first, ...others] = power.damage ?? [];
  const {
    attack,
    ac,
    damage,
    saves,
    states: [state, ...states] = [],
    ...more
  } = power.effect ?? {};
  const fixed = power.effect && duration?.dice.handfuls.length === 0 ? duration : undefined;
  const rounds = fixed && fixed.dice.bonus * (fixed.unit === 'minute' ? ROUNDS_A_MINUTE : 1);
  const kind = power.save && kindOf(power.save);
  const creatures =
    form === 'buff' && !area && range !== 0 && (targets ?? (level !== undefined && 1));
  const { healing, tempHp, drains, only, except, pool, ignoresResistance } = power;
  const { saveEnds, concentration, repeats, quick } = power;
  const rest: Terms = {
    ...{ level, targets, healing, tempHp, drains, only, except, pool, ignoresResistance },
    ...{ saveEnds, concentration, repeats, quick },
    ...given({ damage: others }),
    range: range === 0 ? 0 : undefined,
    effect: { ...more, states },
    duration: fixed ? undefined : duration,
    dc: kind ? undefined : power.dc,
    onSave: onSave === 'partial' ? onSave : undefined,
  };
  return {
    form,
    ...given({
      level: casterLevel || undefined,
      area,
      range: range || (area?.kind === 'burst' ? undefined : area?.feet),
      damage: first && makeDice(first),
      damageType: first?.type || undefined,
      touch: power.attack || power.toHit !== undefined ? (power.toHit ?? 0) : undefined,
      save: kind && { kind, dc, ...(first && !onSave && { negates: true }) },
      hitDice,
      effect:
        power.effect &&
        given({ attack, ac, damage, saves, state, rounds: (!creatures && rounds) || undefined }),
      castings: creatures ? [{ creatures, ...(rounds ? { rounds } : {}) }] : undefined,
      terms: makeTerms(rest).join(', ') || undefined,
    }),
  };
}

/** All of a spell command's figures, as a row would keep them. */
export function powerOf(spell: Spell): Power {
  const { name, form, save, touch, hitDice } = spell;
  const rest = parseTerms(spell.terms ?? '');
  const { state, rounds, ...bonuses } = spell.effect ?? {};
  const harms = form === 'missile' || form === 'blast' || (form === 'death' && spell.damage);
  const first = harms && {
    ...requireDice(spell.damage ?? '', `The damage of ${name}`),
    type: spell.damageType?.trim().toLowerCase() ?? '',
  };
  const states = [...(state ? [state] : []), ...(rest.effect?.states ?? [])];
  const affects = spell.effect ?? ['area', 'hold', 'buff'].includes(form);
  return {
    name,
    ...rest,
    ...given<Terms>({
      casterLevel: spell.level,
      damage: first ? [first, ...(rest.damage ?? [])] : undefined,
      slays: form === 'death' || undefined,
      area:
        spell.area ??
        (form === 'blast' || (form === 'area' && !rest.targets) ? USUAL_AREA : undefined),
      range: spell.range,
      attack: touch === undefined ? undefined : true,
      toHit: touch,
      save: save?.kind,
      dc: save?.dc,
      hitDice,
      effect: affects ? { ...rest.effect, ...given({ ...bonuses, states }) } : undefined,
      duration: rounds ? { dice: { handfuls: [], bonus: rounds }, unit: 'round' } : undefined,
    }),
    onSave: first && save && !save.negates ? (rest.onSave ?? 'half') : undefined,
  };
}
