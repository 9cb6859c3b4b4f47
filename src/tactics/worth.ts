// Everything is valued in one coin: the damage a turn that it takes from the enemy, or gives back to a friend.

import type { DamageTerm } from '../core/attack';
import { areAllies, isFighter, type Unit } from '../core/battle';
import { isSameType } from '../core/defences';
import { meanOf } from '../core/dice/notation';
import { isCalled, type State } from '../core/effects/effect';
import { isBurnt } from '../core/powers/kit';
import type { Power } from '../core/powers/power';
import type { Usable } from '../core/powers/uses';
import { arsenalOf, expectedOf, giftsOf, harmOf, LEAST_STANDOFF } from './dossier';
import type { Manner, Turn } from './drill';
import { isKnown, knownOf } from './simulation';
import { isQuarry } from './stakes';

/** The share of a power's dice that get past saves and misses. */
const TELLING = 0.7;

/** The same turn, as if it were another unit's. */
export const turnOf = ({ simulation, drill, orders }: Turn, unit: Unit): Turn => ({
  simulation,
  drill,
  orders,
  unit,
  bulwark: null,
});

const sturdiest = (units: readonly Unit[]): Unit | undefined =>
  units.reduce<Unit | undefined>((most, it) => (most && most.hp >= it.hp ? most : it), undefined);

/**
 * Whom a unit's might is measured against. A fighter fears for itself. A PC or a caster acts for its
 * army, of which it is too small a part to stand for it.
 */
function victimOf(turn: Turn, unit: Unit): Unit | undefined {
  const { simulation, drill, unit: own } = turn;
  const { battle } = simulation;
  if (areAllies(unit, own)) return sturdiest(knownOf(battle, own, 'enemies'));
  turn.bulwark ??=
    drill.isPc(own) || arsenalOf(turn).isGifted
      ? (sturdiest(knownOf(battle, own, 'friends')) ?? own)
      : own;
  return turn.bulwark;
}

/** The hit points a turn that a unit deals, fighting as it likes to. */
function mightOf(turn: Turn, unit: Unit): number {
  const { drill } = turn;
  const { hasMelee, standsOff, range } = drill.stanceOf(unit);
  const victim = (hasMelee || standsOff) && !unit.object && victimOf(turn, unit);
  let might = Math.max(1, TELLING * arsenalOf(turn, unit).might);
  if (victim) {
    const manner = standsOff ? Math.min(range, LEAST_STANDOFF) : 'blow';
    const harm = harmOf(turnOf(turn, unit), victim, manner);
    might = Math.max(might, (harm * victim.hp) / Math.max(1, drill.leftOf(victim)));
  }
  return drill.canAct(unit) ? might : might / 2;
}

/** To fell the objective's quarry is to beat its whole army. */
function stakeIn(turn: Turn, unit: Unit): number {
  const { battle } = turn.simulation;
  if (!isQuarry(battle, unit)) return mightOf(turn, unit);
  const army = battle.units.filter(
    (it) => it.id === unit.id || (isFighter(it) && areAllies(it, unit) && isKnown(battle, it)),
  );
  return army.reduce((sum, it) => sum + mightOf(turn, it), 0);
}

/** Whether this damage would stop the target's regeneration, which nothing has yet. */
export const burns = ({ drill }: Turn, target: Unit, damage: readonly DamageTerm[]): boolean =>
  !!drill
    .regenerationOf(target)
    ?.except?.some((bane) => damage.some(({ type }) => isSameType(type, bane))) &&
  !isBurnt(giftsOf(target));

/** What is left of the worth of wounds that will close again, on one who will get up again. */
const FLEETING = 0.15;

/** Burning is worth the regeneration that it stops, and as much again for keeping the fallen down. */
function worthOfHarm(
  turn: Turn,
  target: Unit,
  harm: number,
  damage: readonly DamageTerm[],
): number {
  const { drill } = turn;
  const trait = drill.regenerationOf(target);
  const burning = harm > 0 && burns(turn, target, damage);
  const lasts = !trait?.except || burning || isBurnt(giftsOf(target));
  const share =
    (harm + (burning ? 2 * (trait?.amount ?? 0) : 0)) / Math.max(1, drill.leftOf(target));
  return stakeIn(turn, target) * Math.min(1, share) * (lasts ? 1 : FLEETING);
}

export function worthOfAttack(turn: Turn, target: Unit, manner: Manner): number {
  const { blows, shots } = turn.drill.stanceOf(turn.unit);
  return worthOfHarm(
    turn,
    target,
    harmOf(turn, target, manner),
    typeof manner === 'number' ? shots : blows,
  );
}

const DISABLING: readonly State[] = [
  'asleep',
  'banished',
  'confused',
  'cowering',
  'dazed',
  'helpless',
  'incapacitated',
  'nauseated',
  'panicked',
  'paralyzed',
  'petrified',
  'stunned',
  'unconscious',
];

/** What an effect is worth beside a death. */
function severityOf({ effect, duration, saveEnds }: Power): number {
  const brief = duration?.unit === 'round' && meanOf(duration.dice) < 2;
  const weight = effect?.states?.some((state) => DISABLING.includes(state)) ? 0.6 : 0.1;
  return weight * (brief ? 0.3 : saveEnds ? 0.6 : 1);
}

/** To one enemy that it falls on, or one friend that it heals. */
export function worthOfPower(turn: Turn, way: Usable, target: Unit): number {
  const { simulation, drill, unit } = turn;
  const { power } = way;
  if (power.healing) {
    const healed = Math.min(meanOf(power.healing), drill.woundsOf(target));
    return healed > 0
      ? (stakeIn(turn, target) * healed) / (Math.max(0, drill.leftOf(target)) + healed)
      : 0;
  }
  const { harm, holds } = expectedOf(turn, target, way, () => {
    const command = drill.powers.commandFor(simulation.battle, unit, way, [target.id]);
    return drill.aimed(simulation, command, power, { targets: [target] });
  });
  const isFresh =
    drill.canAct(target) && !giftsOf(target).effects.some((it) => isCalled(it, power.name));
  const held =
    isFresh && holds > 0 ? holds * severityOf(power) * (drill.shareOf?.(power, target) ?? 1) : 0;
  return (
    worthOfHarm(turn, target, harm, power.damage ?? []) + (held && held * mightOf(turn, target))
  );
}

/** Another spell that needs concentration would end the one that it is keeping up. */
export const isConcentrating = ({ simulation, unit }: Turn): boolean =>
  simulation.battle.units.some((it) =>
    giftsOf(it).effects.some(({ heldBy }) => heldBy === unit.id),
  );
