// Wording that the stat block and the unit's card share.

import { type Attack, makeDamage, type Routine } from '../../../core/attack';
import type { StatLine } from '../../../core/stat-block';
import { grouped, listed, signed } from '../../../core/words';
import { attackModifier, type Profile } from './profile';

export const line = (label: string, text: string, note?: string): StatLine[] =>
  text === '' ? [] : [note ? { label, text, note } : { label, text }];

export function describeResistances(creature: Profile): string {
  const effects = ['immune', 'resistant', 'vulnerable'].flatMap((effect) => {
    const types = creature.resistances
      .filter((resistance) => resistance.effect === effect)
      .map(({ type, except }) => (except ? `${type} (except ${except})` : type));
    return types.length > 0 ? `${effect} to ${listed(types)}` : [];
  });
  return effects.join('; ');
}

export function describeRoutine(
  creature: Profile,
  routine: Routine,
  count: number,
  printed: boolean,
) {
  const describe = (attack: Attack) => {
    const { range, longRange } = attack;
    const feet = range === null ? '' : `, range ${range}${longRange ? `/${longRange}` : ''} ft.`;
    const modifier = signed(attackModifier(creature, attack, printed));
    return `${attack.name} ${modifier} (${makeDamage(attack.damage)}${feet})`;
  };
  const texts = routine.map(describe);
  return [...new Set(texts)]
    .map((text) => {
      const rolls = count * texts.filter((other) => other === text).length;
      return rolls > 1 ? `${grouped(rolls)} × ${text}` : text;
    })
    .join(' and ');
}
