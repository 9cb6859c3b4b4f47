// What a battle's objective asks of those who play themselves.

import { type Battle, isSameSide, type Unit } from '../core/battle';
import { unitsNamed } from './orders';

const NOBODY: readonly Unit[] = [];

/** The rows that the objective is to destroy. */
export function quarryOf(battle: Battle): readonly Unit[] {
  const { objective } = battle;
  return objective && 'quarry' in objective ? unitsNamed(battle, objective.quarry) : NOBODY;
}

export const isQuarry = (battle: Battle, { id }: Unit): boolean =>
  battle.objective !== null && quarryOf(battle).some((it) => it.id === id);

/** Time is on its side. */
export const isHolding = ({ objective }: Battle, { side }: Unit): boolean =>
  objective !== null && 'rounds' in objective && isSameSide(side, objective.side);
