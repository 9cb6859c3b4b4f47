// How effects come and go in a battle.

import { amend } from '../amend';
import type { Battle } from '../battle';
import { type Play, remark } from '../play';
import { refuse } from '../problem';
import { TOP_OF_ROUND } from '../turns';
import { type Affected, type Effect, effectsWith, isCalled } from './effect';
import { describeEffect } from './notation';

type Field = Battle<Affected>;

export function putEffect<E>(play: Play<Field, E>, unit: Affected, effect: Effect): void {
  const affected = amend(play, unit);
  affected.effects = effectsWith(affected, effect);
}

/** One that the DM gives. */
export function addEffect<E>(play: Play<Field, E>, unit: Affected, effect: Effect): void {
  putEffect(play, unit, effect);
  remark(play, `On ${unit.name}: ${describeEffect(effect)}.`);
}

/** Ends those of a unit's effects that `picks`, and says so. */
export function dropEffects<E>(
  play: Play<Field, E>,
  unit: Affected,
  picks: (effect: Effect) => boolean,
): void {
  if (!unit.effects.some(picks)) return;
  const freed = amend(play, unit);
  for (const { name } of freed.effects.filter(picks)) {
    if (freed.hp > 0) remark(play, `${name} ends on ${unit.name}.`);
  }
  freed.effects = freed.effects.filter((effect) => !picks(effect));
}

export function endEffect<E>(play: Play<Field, E>, unit: Affected, name: string): void {
  const effects = unit.effects.filter((effect) => !isCalled(effect, name));
  if (effects.length === unit.effects.length) refuse(`There is no ${name} on ${unit.name}.`);
  amend(play, unit).effects = effects;
  remark(play, `${name} ends on ${unit.name}.`);
}

/** The effect that the unit of this ID is concentrating on, if any. */
export function heldBy({ units }: Field, id: string): Effect | undefined {
  for (const { effects } of units)
    for (const effect of effects) if (effect.heldBy === id) return effect;
  return undefined;
}

export function endConcentration<E>(play: Play<Field, E>, id: string): void {
  if (!heldBy(play.battle, id)) return;
  for (const unit of play.battle.units) dropEffects(play, unit, (effect) => effect.heldBy === id);
}

function runDown<E>(play: Play<Field, E>, unit: Affected, above: number, downTo: number): void {
  const isDue = ({ rounds, count }: Effect) =>
    rounds !== null && (count === null ? above === TOP_OF_ROUND : count < above && count >= downTo);
  if (!unit.effects.some(isDue)) return;
  dropEffects(play, unit, (effect) => isDue(effect) && effect.rounds === 1);
  const older = amend(play, unit);
  older.effects = older.effects.map((effect) =>
    effect.rounds && isDue(effect) ? { ...effect, rounds: effect.rounds - 1 } : effect,
  );
}

/** Takes a round off each effect whose count is passed on the way down from one count to another. */
export function passCounts<E>(play: Play<Field, E>, above: number, downTo: number): void {
  for (const unit of play.battle.units)
    if (unit.effects.length > 0) runDown(play, unit, above, downTo);
}
