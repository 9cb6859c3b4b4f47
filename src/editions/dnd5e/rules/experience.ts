import { isDrivenOff, type Rated, tallied } from '../../../core/afterwards';
import type { Leader, Troop, Unit5e } from './battle';
import { fullHp, livingOf } from './strength';

/** The SRD's awards, in hundreds, for challenge ratings 1 to 30. */
const HUNDREDS = [
  2, 4.5, 7, 11, 18, 23, 29, 39, 50, 59, 72, 84, 100, 115, 130, 150, 180, 200, 220, 250, 330, 410,
  500, 620, 750, 900, 1050, 1200, 1350, 1550,
];

export function experienceFor(cr: number): number {
  if (cr < 1) return cr === 0 ? 10 : 200 * cr;
  return 100 * (HUNDREDS[Math.min(Math.floor(cr), HUNDREDS.length) - 1] ?? 0);
}

/** Riders, mounts that fight, and leaders who have no row of their own. */
function ratedIn(
  { troops, leaders }: Unit5e,
  unitsOf: (troop: Troop) => number,
  counts: (leader: Leader) => boolean,
): Rated[] {
  return tallied([
    ...troops.flatMap((troop) => {
      const [{ creature, mount }, units] = [troop, unitsOf(troop)];
      return [
        { cr: creature.cr, count: units * (mount?.riders ?? 1) },
        { cr: mount?.fights ? mount.creature.cr : null, count: units },
      ];
    }),
    ...leaders
      .filter((leader) => !leader.alone && counts(leader))
      .map(({ creature: { cr } }) => ({ cr, count: 1 })),
  ]);
}

export const everyoneIn = (unit: Unit5e): Rated[] =>
  ratedIn(
    unit,
    ({ count }) => count,
    () => true,
  );

/** A rout overcomes the whole regiment. */
export const overcome5e = (unit: Unit5e): Rated[] =>
  unit.morale === 'routing' || isDrivenOff(unit, fullHp(unit))
    ? everyoneIn(unit)
    : ratedIn(
        unit,
        (troop) => troop.count - livingOf(unit, troop),
        ({ hp }) => hp <= 0,
      );
