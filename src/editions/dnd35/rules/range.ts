import { amend } from '../../../core/amend';
import { type Attack, chooseWeapon, eachAttack } from '../../../core/attack';
import { forbid } from '../../../core/play';
import { refuse } from '../../../core/problem';
import { withKnownRange } from '../../../core/weapons';
import { grouped } from '../../../core/words';
import { type Armed, weaponOf } from './attack';
import type { Unit35 } from './battle';
import type { CommandOf } from './command';
import type { Play35 } from './event';
import { type Range, rangeOf } from './weapons';

/** A13, in feet. */
export interface RangeBands {
  readonly increment: number;
  /** No scatter up to here. */
  readonly accurate: number;
  readonly longest: number;
}

function bandsOf({ increment, thrown }: Range, baseAttack: number): RangeBands {
  const longest = increment * (thrown ? 5 : 10);
  const accurate = increment * (3 + Math.max(0, Math.floor((baseAttack - 1) / 5)));
  return { increment, accurate, longest };
}

/** Null if the unit has no such weapon, or nobody has given its range. */
export function rangeBandsOf(unit: Unit35, weapon?: string): RangeBands | null {
  const armed = chooseWeapon(unit.base.routines, 'ranged', weapon);
  const range = armed && rangeOf(armed.attack);
  return range && bandsOf(range, unit.base.baseAttack);
}

export const rangePenaltyAt = ({ increment }: RangeBands, distance: number): number =>
  2 * Math.max(0, Math.ceil(distance / increment) - 1);

export const scatterDiceAt = ({ increment, accurate }: RangeBands, distance: number): number =>
  Math.max(0, Math.ceil((distance - accurate) / increment));

type Shot = Pick<CommandOf<'volley'>, 'weapon' | 'range' | 'thrown'>;

/** Writes a range that the DM gave into the unit's row, so that it is asked for once. */
export function learnRange(play: Play35, unit: Unit35, { weapon, range, thrown }: Shot): Unit35 {
  if (range === undefined) return unit;
  const { name } = weaponOf(unit, 'ranged', weapon).attack;
  const taught = (attack: Attack): Attack =>
    attack.kind === 'ranged' && attack.name === name
      ? { ...attack, range, thrown: thrown ?? attack.thrown }
      : attack;
  const routines = eachAttack(unit.base.routines, taught);
  const learned = amend(play, unit);
  learned.base = { ...unit.base, routines };
  return learned;
}

/** The weapon's bands, once the distance is known to be within them. */
export function requireInRange(
  play: Play35,
  unit: Unit35,
  { attack }: Armed,
  distance: number,
): RangeBands {
  const range =
    rangeOf(attack) ??
    refuse(`What is the range increment of ${attack.name}, and is it thrown?`, {
      question: {
        kind: 'range',
        weapon: attack.name,
        thrown: Number(withKnownRange(attack, 'increment').thrown),
      },
    });
  const bands = bandsOf(range, unit.base.baseAttack);
  if (distance > bands.longest) {
    const limit = `${attack.name} carries ${grouped(bands.longest)} ft`;
    forbid(play, 'A13', `${grouped(distance)} ft is out of range: ${limit}.`);
  }
  return bands;
}
