// What a hit or a power leaves on its target, besides the damage.

import type { Attack, DamageTerm } from '../../../core/attack';
import { unitOf } from '../../../core/battle';
import { getsPast, isSameType } from '../../../core/defences';
import type { Roll } from '../../../core/dice/dice';
import { rollDice } from '../../../core/dice/roll';
import { type Effect, effectOf, type Modifiers } from '../../../core/effects/effect';
import { dropEffects, putEffect } from '../../../core/effects/lasting';
import { remark } from '../../../core/play';
import { NO_REGENERATION } from '../../../core/powers/kit';
import type { Power } from '../../../core/powers/power';
import { ROUNDS_A_MINUTE, type Unit35 } from './battle';
import { conditionOf } from './conditions';
import { isImmune } from './defence';
import { tellEffect } from './effects';
import type { Play35 } from './event';
import { playedOf, traitThat } from './kit';
import { rollSave } from './saves';
import { canAct, isRegiment } from './unit';

/** What keeps off an effect's first condition, which carries the rest. */
export function immunityTo(unit: Unit35, { states: [state] = [] }: Modifiers = {}): string | null {
  if (!state) return null;
  const wards = (it: string) =>
    isImmune(unit, it) ||
    playedOf(unit).some(
      ({ does, effect }) =>
        does.ignores && [...does.ignores, ...(effect?.states ?? [])].includes(it),
    );
  const ward = conditionOf(state).wardedBy?.find(wards);
  return ward ?? (wards(state) ? `being ${state}` : null);
}

/** Null lasts until it is ended. */
export function roundsOf({ dice }: Play35, { duration }: Power, by: Roll['by']): number | null {
  if (!duration) return null;
  const { total } = rollDice(dice, duration.dice, { purpose: 'duration', by });
  return Math.max(1, total * (duration.unit === 'minute' ? ROUNDS_A_MINUTE : 1));
}

const isHold = ({ states = [] }: Modifiers): boolean =>
  states.some((state) => conditionOf(state).pace === 0);

/** A power's effect. Strength breaks a hold, and a grapple ends with the one who has it. */
export function effectFrom(
  { battle }: Play35,
  power: Power,
  by: Unit35 | null,
  rounds: number | null,
): Effect {
  const { name, effect = {}, save = 'will', dc = 10, saveEnds, concentration, on } = power;
  const ends = saveEnds && { save: isHold(effect) ? 'str' : save, dc };
  const heldBy = concentration || (on && isHold(effect)) ? by?.id : undefined;
  return effectOf(name, { ...effect, rounds, ends, heldBy }, battle.count);
}

/** Ends what a unit keeps up by concentrating, but for the spell of this name. */
export function loseFocus(play: Play35, { id }: Unit35, kept?: string): void {
  for (const unit of play.battle.units) {
    dropEffects(play, unit, (it) => isFocusOf(id, it) && !(kept && it.name.includes(kept)));
  }
}

const isFocusOf = (id: string, effect: Effect): boolean => effect.heldBy === id && !isHold(effect);

export function afflict(play: Play35, target: Unit35, effect: Effect): void {
  putEffect(play, target, effect);
  const unit = unitOf(play.battle, target.id);
  remark(play, () => tellEffect(unit, effect));
  if (!canAct(unit)) loseFocus(play, unit);
}

/** A19: a regenerator that is hurt by what it cannot mend misses a turn of it. */
export function scorch(
  play: Play35,
  target: Unit35,
  damage: readonly DamageTerm[],
  weapon?: Attack,
): void {
  const trait = traitThat(target, 'mends');
  const beats = (bane: string) =>
    damage.some(({ type }) => isSameType(type, bane) && !isImmune(target, type)) ||
    (weapon && getsPast(weapon, bane));
  if (!trait?.except?.some(beats)) return;
  // A regiment that has just broken up passes it on.
  for (const unit of play.battle.units) {
    const isHeir = unit.origin === target.id && !isRegiment(unit) && isRegiment(target);
    if (isHeir || (unit.id === target.id && (unit.hp > 0 || !isRegiment(unit))))
      putEffect(play, unit, effectOf(NO_REGENERATION, {}, null));
  }
  remark(play, `That stops ${trait.name} for a turn.`);
}

/** A27: a lone caster who is hurt checks to keep a spell up. */
export function jolt(play: Play35, target: Unit35, damage: number): void {
  if (damage === 0 || isRegiment(target)) return;
  for (const { effects } of play.battle.units) {
    if (effects.length === 0 || !effects.some((it) => isFocusOf(target.id, it))) continue;
    const unit = unitOf(play.battle, target.id);
    const bonus = Math.floor(unit.base.hitDice ?? 1) + 3;
    const check = { kind: 'fort', bonus, dc: 10 + damage, label: 'Concentration' } as const;
    if (!canAct(unit) || !rollSave(play, unit, check, 'concentration')) loseFocus(play, unit);
    return;
  }
}
