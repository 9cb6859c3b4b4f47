import { amend } from '../../../core/amend';
import { remark } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { TOP_OF_ROUND } from '../../../core/turns';
import { counted, listed, signed } from '../../../core/words';
import type { Effect, Unit35 } from './battle';
import type { Lasting } from './command';
import type { Play35 } from './event';
import { does, is } from './wording';

export const EFFECT_BONUSES = ['attack', 'ac', 'damage', 'saves'] as const;

/** Brackets and semicolons mark off effects in a cell, so a name cannot hold them. */
const effectName = (name: string): string =>
  name.replace(/\(/g, '[').replace(/\)/g, ']').replace(/;/g, ',').replace(/\s+/g, ' ').trim();

export const effectOf = (name: string, lasting: Lasting, count: number | null): Effect => ({
  name: effectName(name),
  attack: lasting.attack ?? 0,
  ac: lasting.ac ?? 0,
  damage: lasting.damage ?? 0,
  saves: lasting.saves ?? 0,
  state: lasting.state ?? null,
  rounds: lasting.rounds ?? null,
  count: lasting.rounds ? count : null,
});

export const isCalled = (effect: Effect, name: string): boolean =>
  effect.name.toLowerCase() === name.toLowerCase();

/** Such as ["+1 attack", "10 rounds"]. */
export function termsOf(effect: Effect): string[] {
  const bonuses = EFFECT_BONUSES.filter((to) => effect[to] !== 0).map(
    (to) => `${signed(effect[to])} ${to === 'ac' ? 'AC' : to}`,
  );
  return [
    ...(effect.state ? [effect.state] : []),
    ...bonuses,
    ...(effect.rounds === null ? [] : [counted(effect.rounds, 'round')]),
  ];
}

export const describeEffect = (effect: Effect, terms = termsOf(effect)): string =>
  terms.length > 0 ? `${effect.name} (${terms.join(', ')})` : effect.name;

/** To read aloud: "Orcs are asleep for 10 rounds." */
export function tellEffect(unit: Unit35, effect: Effect): string {
  const { state, rounds } = effect;
  const bonuses = listed(termsOf({ ...effect, state: null, rounds: null }));
  const what =
    state || !bonuses
      ? `${is(unit)} ${state ?? 'affected'}${bonuses && `, with ${bonuses},`}`
      : `${does(unit, 'get')} ${bonuses}`;
  return rounds === null
    ? `${what.replace(/,$/, '')}.`
    : `${what} for ${counted(rounds, 'round')}.`;
}

/** An effect never stacks with itself: the new casting replaces the old. */
export const effectsWith = ({ effects }: Unit35, effect: Effect): Effect[] => [
  ...effects.filter((old) => !isCalled(old, effect.name)),
  effect,
];

export function putEffect(play: Play35, unit: Unit35, effect: Effect): void {
  const affected = amend(play, unit);
  affected.effects = effectsWith(affected, effect);
}

export function addEffect(play: Play35, unit: Unit35, name: string, lasting: Lasting): void {
  const effect = effectOf(name, lasting, play.battle.count);
  putEffect(play, unit, effect);
  remark(play, `On ${unit.name}: ${describeEffect(effect)}.`);
}

export function endEffect(play: Play35, unit: Unit35, name: string): void {
  const effects = unit.effects.filter((effect) => !isCalled(effect, name));
  if (effects.length === unit.effects.length) refuse(`There is no ${name} on ${unit.name}.`);
  amend(play, unit).effects = effects;
  remark(play, `${name} ends on ${unit.name}.`);
}

/** Takes a round off each effect whose count is passed on the way down from one count to another. */
export function passCounts(play: Play35, above: number, downTo: number): void {
  for (const unit of play.battle.units) {
    if (unit.effects.length === 0) continue;
    const isDue = ({ rounds, count }: Effect) =>
      rounds !== null &&
      (count === null ? above === TOP_OF_ROUND : count < above && count >= downTo);
    if (!unit.effects.some(isDue)) continue;
    const effects = unit.effects.flatMap((effect) => {
      if (effect.rounds === null || !isDue(effect)) return [effect];
      if (effect.rounds > 1) return [{ ...effect, rounds: effect.rounds - 1 }];
      if (unit.hp > 0) remark(play, `${effect.name} ends on ${unit.name}.`);
      return [];
    });
    amend(play, unit).effects = effects;
  }
}
