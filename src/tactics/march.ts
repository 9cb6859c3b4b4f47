// A unit's move for one turn, and what the commander reckons by in choosing one.

import { areAllies, isFighter, type Unit } from '../core/battle';
import { arsenalOf, reachOf, weightIn } from './dossier';
import type { Turn } from './drill';
import { chooseFoe } from './open-field';
import { foeOverGround } from './rough-ground';
import { haltOf, type Stance } from './stance';

export interface March {
  /** An enemy, a friend or a marker. Null is to stay. */
  readonly toward: Unit | null;
  /** How near it wants to be, the best first, and the most that it will move. In feet. */
  readonly gaps: readonly number[];
  readonly most: number;
  reason(): string;
}

export const march = (
  toward: Unit | null,
  reason: () => string,
  gaps = [0],
  most = Infinity,
): March => ({
  toward,
  gaps,
  most,
  reason,
});

export const gapsOf = ({ range }: Stance, halt: number): number[] =>
  range > halt ? [halt, range] : [halt];

/** Straight at the nearest foe, as near as it likes to fight from. */
export function charge(
  { simulation, drill, unit }: Turn,
  stance = drill.stanceOf(unit),
  only?: readonly Unit[],
): March {
  const contact = drill.contactOf(unit);
  const gaps = gapsOf(stance, haltOf(stance, contact));
  const foe =
    gaps[0] === Infinity
      ? null
      : (foeOverGround(simulation, unit, stance, gaps, only) ??
        chooseFoe(simulation, unit, drill.feetTo, contact, only));
  return march(foe, () => (foe ? `It goes for ${foe.name}.` : 'It has nobody to go for.'), gaps);
}

/** How far off a unit can bring its blows to bear in one turn. */
export const strikingOf = ({ drill }: Turn, unit: Unit): number =>
  drill.stride(unit) + drill.contactOf(unit);

export const isInContact = ({ simulation, drill }: Turn, unit: Unit, other: Unit): boolean =>
  unit.aloft === other.aloft &&
  drill.feetTo(simulation, unit, other) <= Math.max(drill.contactOf(unit), drill.contactOf(other));

export const friendsOf = ({ simulation, unit }: Turn): Unit[] =>
  simulation.battle.units.filter((it) => it !== unit && isFighter(it) && areAllies(unit, it));

/** A caster stands off as an archer does, if its powers outweigh its weapons. */
export function stanceIn(turn: Turn, unit: Unit): Stance {
  const usual = turn.drill.stanceOf(unit);
  const { mainstay, might } = arsenalOf(turn, unit);
  if (!mainstay || might <= weightIn(turn, unit, usual.standsOff)) return usual;
  return { ...usual, standsOff: true, range: reachOf(mainstay) };
}

/** It means to come to blows, and can. */
export function isCharger(turn: Turn, unit: Unit): boolean {
  const { hasMelee, standsOff } = stanceIn(turn, unit);
  return hasMelee && !standsOff && turn.drill.canAct(unit);
}
