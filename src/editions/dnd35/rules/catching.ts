// Giants catch the rocks that would hit them.

import type { Attack } from '../../../core/attack';
import { certain, type Distribution, mixture } from '../../../core/dice/distribution';
import { isRock } from '../../../core/powers/kit';
import { sizeStep } from '../../../core/size';
import { grouped, signed } from '../../../core/words';
import type { Unit35 } from './battle';
import type { Play35 } from './event';
import { traitThat } from './kit';
import { chanceOf, saveBonusOf, succeeds } from './saves';
import { canAct, sizeOf } from './unit';

export interface Catch {
  readonly name: string;
  readonly bonus: number;
  readonly dc: number;
}

/** The DC goes by the rock, which is two sizes smaller than its thrower: 15 for Small, up to 25. */
export function catchOf(thrower: Unit35, target: Unit35, weapon: Attack): Catch | undefined {
  const trait = weapon.kind === 'ranged' && traitThat(target, 'catches');
  if (!trait || !isRock(weapon) || !canAct(target)) return undefined;
  return {
    name: trait.name,
    bonus: saveBonusOf(target, 'ref') + (trait.amount ?? 0),
    dc: 10 + 5 * Math.min(3, Math.max(1, sizeStep(sizeOf(thrower)))),
  };
}

export function unlessCaught(save: Catch | undefined, hit: Distribution): Distribution {
  if (!save) return hit;
  const chance = chanceOf(save.bonus, save.dc);
  return mixture([
    [chance, certain(0)],
    [1 - chance, hit],
  ]);
}

/** Saves against each hit, and gives the damage that this stops. */
export function rollCatches(
  play: Play35,
  by: Unit35,
  save: Catch,
  hits: readonly number[],
): number {
  const { name, bonus, dc } = save;
  const faces = hits.map(() => play.dice.roll(20, { purpose: 'save against a hit', by }));
  const caught = hits.filter((_, i) => succeeds(faces[i] ?? 1, bonus, dc));
  const stopped = caught.reduce((sum, damage) => sum + damage, 0);
  play.events.push({
    kind: 'told',
    line: `${name} stops ${caught.length} of ${hits.length}${stopped > 0 ? `, and ${grouped(stopped)} of that damage` : ''}.`,
    dice: [`${by.name}: d20 ${faces.join(', ')} ${signed(bonus)} v DC ${dc}`],
  });
  return stopped;
}
