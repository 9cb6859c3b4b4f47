import { isSameSide } from '../../../core/battle';
import { meanOf } from '../../../core/dice/notation';
import type { Unit5e } from './battle';
import { CHOICES } from './house-rules';
import { attackersOf } from './plan';
import { startingUnits } from './strength';

/** B1: a warning for a regiment that one average hit would destroy, from an enemy or else from its own kind. */
export function frailtyOf(recruit: Unit5e, others: readonly Unit5e[]): string | undefined {
  const enemies = others.filter(({ side, object }) => !object && !isSameSide(side, recruit.side));
  const units = startingUnits(recruit);
  for (const creature of [...enemies, recruit].flatMap(attackersOf)) {
    for (const { name, damage } of creature.routines.flat()) {
      const average = Math.floor(damage.reduce((sum, term) => sum + meanOf(term), 0));
      if (average < units) continue;
      return (
        `One average hit would destroy all ${units}: each point of damage removes a unit, and ` +
        `${creature.name}'s ${name.toLowerCase()} deals ${average}. Field them as lone creatures, or choose ${CHOICES.everyCreature.on} in Setup.`
      );
    }
  }
  return undefined;
}
