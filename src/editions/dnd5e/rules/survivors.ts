import { lingering, NO_RESPITE, type Respite, recoveredOf } from '../../../core/afterwards';
import { carriedOver } from '../../../core/reinforcements';
import type { Battle5e, Leader, Unit5e } from './battle';
import { cancelsCharge, loneFrom } from './muster';
import { redeployed } from './standing';
import { fullHp, hpOfUnits, livingOf, unitsLeft, withCounts } from './strength';

/** A PC at 0 hit points is down, not dead, and a rest brings them round. */
const comesBack = (pc: boolean, respite: Respite): boolean =>
  (pc && respite.rest) || recoveredOf(1, respite) > 0;

const leadersOf = ({ leaders }: Unit5e, respite: Respite): Leader[] =>
  leaders.flatMap((leader) => {
    if (leader.alone || (leader.hp <= 0 && !comesBack(leader.pc, respite))) return [];
    return respite.rest || leader.hp <= 0 ? { ...leader, hp: leader.creature.hp } : leader;
  });

function marchersOf(unit: Unit5e, respite: Respite): Unit5e[] {
  const [front, rear] = withCounts(unit, (troop) => {
    const living = livingOf(unit, troop);
    if (unit.lone) return living || Number(comesBack(unit.lone.pc, respite));
    return living + recoveredOf(troop.count - living, respite);
  }).filter(({ count }) => count > 0);
  const leaders = leadersOf(unit, respite);
  if (!front) {
    return leaders.map((leader) => ({ ...loneFrom(leader, unit.side), ...carriedOver(unit) }));
  }
  const troops: Unit5e['troops'] = rear ? [front, rear] : [front];
  const isUp = unit.hp > 0;
  const wounds = respite.rest || !isUp ? 0 : hpOfUnits(unit, unitsLeft(unit)) - unit.hp;
  const whole = fullHp({ troops });
  return [
    {
      ...redeployed(unit),
      troops,
      // Wounds of the rear kind must not fell a weaker one who has come back to the front.
      hp: Math.max(whole - wounds, hpOfUnits({ troops }, front.count + (rear?.count ?? 0) - 1) + 1),
      reach: troops.length < unit.troops.length ? cancelsCharge(unit) : unit.reach,
      leaders,
      effects: isUp ? lingering(unit.effects, respite) : [],
      spent: respite.rest ? [] : unit.spent,
    },
  ];
}

/** A regiment's survivors are its new starting strength, which moves the rout line. */
export const survivors5e = ({ units }: Battle5e, respite = NO_RESPITE): Unit5e[] =>
  units.flatMap((unit) => marchersOf(unit, unit.object ? NO_RESPITE : respite));
