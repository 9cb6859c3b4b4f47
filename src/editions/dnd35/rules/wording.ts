import { type DamageTerm, makeDamage } from '../../../core/attack';
import { type DiceExpression, makeDice } from '../../../core/dice/notation';
import type { Rolled } from '../../../core/dice/roll';
import { beside, grouped, isPluralName } from '../../../core/words';
import type { Unit35 } from './battle';

export const isPlural = ({ role, name }: Unit35): boolean =>
  role === 'regiment' && isPluralName(name);

export const verb = (unit: Unit35, plural: string, singular = `${plural}s`): string =>
  isPlural(unit) ? plural : singular;

/** "Orcs hit", "Hill Giant hits". */
export const does = (unit: Unit35, plural: string, singular?: string): string =>
  `${unit.name} ${verb(unit, plural, singular)}`;

export const is = (unit: Unit35): string => does(unit, 'are', 'is');

/** "Dwarf, 1st-Level Warrior" gives "Dwarf". */
export const shortName = (creature: string): string =>
  creature.split(/[,(]/)[0]?.trim() || creature;

/** "Orcs twice", and "Orcs 2, 4 times". */
export const hitTimes = (whom: string, count: number): string =>
  beside(whom, ['once', 'twice'][count - 1] ?? `${grouped(count)} times`, ', ');

const FACES_SHOWN = 40;

/** Such as "[4!3, 2]", where the 3 is the bonus roll of the 4. */
export function makeFaces(faces: readonly number[]): string {
  if (faces.length === 0) return '';
  const shown = faces
    .slice(0, FACES_SHOWN)
    .map((face, index) => (face < 0 ? `!${-face}` : `${index > 0 ? ', ' : ''}${face}`));
  return `[${shown.join('')}${faces.length > FACES_SHOWN ? ', …' : ''}]`;
}

export const makeRoll = (dice: DiceExpression, { faces, total }: Rolled): string =>
  faces.length > 0 ? `${makeDice(dice)}: ${makeFaces(faces)} = ${total}` : `Damage: ${total}`;

/** Damage with a flat extra folded into the weapon's own bonus: 1d6+6 and 8 give "1d6+14". */
export function makeTotalDamage(damage: readonly DamageTerm[], extra: number): string {
  return makeDamage(
    damage.map((term, i) => (i > 0 ? term : { ...term, bonus: term.bonus + extra })),
  );
}
