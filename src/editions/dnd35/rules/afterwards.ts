import {
  isDrivenOff,
  lingering,
  NO_RESPITE,
  type Rated,
  type Respite,
  recoveredOf,
  tallied,
} from '../../../core/afterwards';
import { findUnit } from '../../../core/battle';
import type { Battle35, Unit35 } from './battle';
import { BLOCK_MEMBERS } from './regiment';
import { musteredOf, redeployed, standing35 } from './standing';
import { aliveOf, fullHpOf, isRegiment, survivorsOf } from './unit';
import { shortName } from './wording';

/** A regiment is rated whole (A2), so each of its members is a share of that. */
export function overcome35(unit: Unit35, battle: Battle35): Rated[] {
  const { alive, members, fallen, origin = null } = standing35(unit, battle);
  const root = findUnit(battle, origin) ?? unit;
  const lost = fallen || isDrivenOff(unit, fullHpOf(unit)) ? members : members - alive;
  return tallied([{ cr: standing35(root, battle).cr, count: lost / musteredOf(battle, root) }]);
}

/** The rows that march as one: a regiment that gets casualties back takes in those who outlived it. */
function rallied(battle: Battle35, unit: Unit35, respite: Respite) {
  const rows = [unit, ...survivorsOf(battle, unit)];
  const living = rows.reduce((sum, row) => sum + aliveOf(row), 0);
  const back = unit.object ? 0 : recoveredOf(unit.members - living, respite);
  return { rows: back > 0 ? rows : [unit], back };
}

/** The recovered come back whole. A regiment forms up anew, and three are too few for one. */
export function survivors35(battle: Battle35, respite = NO_RESPITE): Unit35[] {
  const bands = battle.units.map((unit) => ({ unit, ...rallied(battle, unit, respite) }));
  const takenIn = new Set(bands.flatMap(({ rows }) => rows.slice(1)));
  return bands.flatMap(({ unit, rows, back }) => {
    const living = rows.filter((row) => aliveOf(row) > 0);
    const members = living.reduce((sum, row) => sum + aliveOf(row), back);
    if (members === 0 || takenIn.has(unit)) return [];
    const { hp: each, creature } = unit.base;
    const rests = respite.rest && !unit.object;
    const hp = rests ? members * each : living.reduce((sum, row) => sum + row.hp, back * each);
    const marcher = (count: number, share: number): Unit35 => ({
      ...redeployed(unit, count, share),
      effects: unit.hp > 0 ? lingering(unit.effects, respite) : [],
      spent: respite.rest ? [] : unit.spent,
    });
    if (!isRegiment(unit) || members >= BLOCK_MEMBERS) return [marcher(members, hp)];
    return Array.from({ length: members }, (_, index): Unit35 => {
      // Each keeps at least 1 hit point, however the wounds lay.
      const share = Math.max(1, Math.min(each, hp - index * each));
      return { ...marcher(1, share), name: shortName(creature), role: 'lone' };
    });
  });
}
