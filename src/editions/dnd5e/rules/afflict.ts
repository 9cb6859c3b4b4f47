// What a hit or a power leaves on its target, besides the damage.

import { amend } from '../../../core/amend';
import { unitOf } from '../../../core/battle';
import { rollDice } from '../../../core/dice/roll';
import { type Effect, effectOf, type Modifiers } from '../../../core/effects/effect';
import { dropEffects, endConcentration, heldBy, putEffect } from '../../../core/effects/lasting';
import { remark } from '../../../core/play';
import { NO_REGENERATION } from '../../../core/powers/kit';
import type { Power } from '../../../core/powers/power';
import { withSpent } from '../../../core/powers/uses';
import { type Play5e, ROUNDS_A_MINUTE, type Unit5e } from './battle';
import { defenderOf, idledBy, statesIn } from './conditions';
import type { Dealt } from './event';
import { restore } from './harm';
import { type Endured, hurtingTypes, isBeatenBy } from './hit';
import { isImmuneTo, traitThat } from './kit';
import { push } from './push';
import { abilityOf, planSave, rollSave } from './saves';
import { does } from './wording';

/** What of an effect the unit is not immune to. Null if it shrugs off the first condition, which carries the rest. */
export function effectOn(unit: Unit5e, modifiers: Modifiers): Modifiers | null {
  const defender = defenderOf(unit);
  const [main] = modifiers.states ?? [];
  if (unit.object || (main && isImmuneTo(defender, main))) return null;
  return {
    ...modifiers,
    states: modifiers.states?.filter((state) => !isImmuneTo(defender, state)),
  };
}

/** Null lasts until it is ended. */
export function roundsOf({ dice }: Play5e, { duration }: Power, by: Unit5e): number | null {
  if (!duration) return null;
  const { total } = rollDice(dice, duration.dice, { purpose: 'duration', by });
  return Math.max(1, total * (duration.unit === 'minute' ? ROUNDS_A_MINUTE : 1));
}

/** By sides the counts change every round, so an effect has none. */
export const countOf = ({ battle }: Play5e): number | null =>
  battle.settings.bySides ? null : battle.count;

/** The save that throws an effect off: the one that let it in, or Strength against a hold. */
function escapeOf({ save, saveEnds, effect, duration }: Power, dc: number): Effect['ends'] {
  const holds = effect?.states?.some((state) => state === 'grappled' || state === 'restrained');
  if (holds && save !== 'con' && (saveEnds || !duration)) return { save: 'str', dc };
  return saveEnds ? { save: abilityOf(save ?? 'con'), dc } : undefined;
}

export function afflict(
  play: Play5e,
  by: Unit5e,
  target: Unit5e,
  power: Power,
  dc: number,
  rounds: number | null,
): void {
  const unit = unitOf(play.battle, target.id);
  if (power.push && unit.hp > 0) push(play, by, unit, power.push);
  if (!power.effect || unit.hp <= 0) return;
  const modifiers = effectOn(unit, power.effect);
  if (!modifiers) {
    remark(
      play,
      () =>
        `${does(unit, 'are', 'is')} immune to being ${power.effect?.states?.[0] ?? 'affected'}.`,
    );
    return;
  }
  const lasting = {
    ...modifiers,
    rounds,
    ends: escapeOf(power, dc),
    heldBy: power.concentration && by.id,
  };
  const effect = effectOf(power.name, lasting, countOf(play));
  putEffect(play, unit, effect);
  play.events.push({ kind: 'affected', unit, effect });
  if (idledBy(unitOf(play.battle, unit.id))) endConcentration(play, unit.id);
}

/** B24: only a lone caster checks. Null if no check is due. */
export const concentrationDc = (play: Play5e, unit: Unit5e, damage: number): number | null =>
  unit.lone && unit.hp > 0 && damage > 0 && heldBy(play.battle, unit.id)
    ? Math.max(10, Math.floor(damage / 2))
    : null;

export function wake(play: Play5e, unit: Unit5e): void {
  dropEffects(play, unit, (effect) => statesIn(effect).some(({ wakes }) => wakes));
}

/** What became of one action against one unit. */
export interface Toll {
  /** The damage of each hit. */
  readonly hits: number[];
  /** Each term of damage that arrived, as rolled and as taken. */
  readonly terms: Dealt[];
  readonly endured: Endured[];
  /** Hits that a parry turned. */
  parried: number;
}

export const newToll = (): Toll => ({ hits: [], terms: [], endured: [], parried: 0 });

function absorb(play: Play5e, unit: Unit5e, toll: Toll): void {
  const trait = traitThat(defenderOf(unit), 'absorbs');
  const fed = toll.terms.filter(({ type }) => trait?.only?.includes(type));
  if (trait && fed.length > 0 && unit.hp > 0)
    restore(
      play,
      unit,
      fed.reduce((sum, { rolled }) => sum + rolled, 0),
      trait.name,
    );
}

function succumb(play: Play5e, unit: Unit5e, toll: Toll): void {
  const trait = traitThat(defenderOf(unit), 'suffers');
  if (trait && hurtingTypes(toll.terms).some((type) => trait.only?.includes(type)))
    afflict(play, unit, unit, trait, 0, 1);
}

/** Follows damage that an attack or a power has dealt. */
export function aftermath(play: Play5e, id: string, toll: Toll): void {
  const now = () => unitOf(play.battle, id);
  const once = toll.endured.find(({ check }) => !check);
  if (once) amend(play, now()).spent = withSpent(now().spent, once.trait.name, 1);
  const regeneration = traitThat(defenderOf(now()), 'regenerates');
  if (
    regeneration &&
    isBeatenBy(regeneration, hurtingTypes(toll.terms)) &&
    (now().hp > 0 || now().lone)
  ) {
    putEffect(play, now(), effectOf(NO_REGENERATION, {}, null));
    remark(play, `That stops ${regeneration.name} for a turn.`);
  }
  absorb(play, now(), toll);
  succumb(play, now(), toll);
  if (toll.hits.some((damage) => damage > 0)) wake(play, now());
  for (const damage of toll.hits) {
    const unit = now();
    const dc = concentrationDc(play, unit, damage);
    if (dc === null) continue;
    const check = rollSave(
      play.dice,
      { purpose: 'concentration', by: unit },
      planSave(unit, defenderOf(unit), 'con', []),
      dc,
    );
    play.events.push({
      kind: 'saved',
      unit,
      check,
      deeds: ['keep', 'lose'],
      what: heldBy(play.battle, id)?.ongoing ? 'its hold' : 'concentration',
    });
    if (!check.passed) endConcentration(play, id);
  }
}
