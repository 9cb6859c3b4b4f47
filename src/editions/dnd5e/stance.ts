import type { Attack, AttackKind } from '../../core/attack';
import { memoBy } from '../../core/memo';
import { stanceOf } from '../../tactics/stance';
import type { Unit5e } from './rules/battle';
import { rangeOf } from './rules/march';
import { eachAttacker, FEET_PER_HEX, routineOf } from './rules/plan';
import { frontOf } from './rules/strength';

/** Stands in for the range of a weapon that states none, and so reaches anything. */
const ANY_RANGE = 10_000;

/** The panel and the tactics both go by this. The front kind tells which kinds are left. */
export const stanceFor = memoBy(
  (unit: Unit5e) => frontOf(unit),
  (unit) => {
    // Leaders go along with the troops.
    const troops = { ...unit, leaders: [] };
    const attacksOf = (kind: AttackKind) => {
      const attacks: Attack[] = [];
      eachAttacker(troops, false, (creature) => {
        attacks.push(...routineOf(creature, kind).filter((attack) => attack.kind === kind));
      });
      return attacks;
    };
    const shots = attacksOf('ranged');
    const { normal = 0, long = 0 } = rangeOf(troops) ?? {};
    return stanceOf(attacksOf('melee'), shots, {
      range: Math.min(normal, ANY_RANGE) * FEET_PER_HEX,
      longRange: Math.min(long, ANY_RANGE) * FEET_PER_HEX,
      thrown: shots.every(({ thrown }) => thrown),
    });
  },
);
