import type { AttackKind } from '../../core/attack';
import { chooseWeapon } from '../../core/attack';
import { memoBy } from '../../core/memo';
import { stanceOf } from '../../tactics/stance';
import type { Unit35 } from './rules/battle';
import { rangeBandsOf } from './rules/range';
import { rangeOf } from './rules/weapons';

/** The panel and the tactics both go by this. */
export const stanceFor = memoBy(
  (unit: Unit35) => unit.base,
  (unit) => {
    const attacksOf = (kind: AttackKind) =>
      chooseWeapon(unit.base.routines, kind)?.routine.filter((it) => it.kind === kind) ?? [];
    const shots = attacksOf('ranged');
    const bands = rangeBandsOf(unit);
    // Nobody shoots from so far that a volley would scatter.
    const range = bands ? Math.min(bands.accurate, bands.longest) : 0;
    const thrown = Boolean(shots[0] && rangeOf(shots[0])?.thrown);
    return stanceOf(attacksOf('melee'), shots, { range, longRange: range, thrown });
  },
);
