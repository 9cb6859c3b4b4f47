import type { Battle, Unit, UnitIn } from '../core/battle';
import { areAllies, isAfield, isFighter, unitOf } from '../core/battle';
import { isGate, isPresent } from '../map/board';
import { goingOf } from '../map/going';
import { quarryOf } from '../map/pursuit';
import type { Simulation } from './simulation';
import type { Stance } from './stance';

/** Rounds that a side waits behind its gates for the enemy to break in. */
const PATIENCE = 15;

/** The gaps in cells that a unit would fight from, the one that it likes best first. */
export function gapsOf({ footprints }: Simulation, { range }: Stance, halt: number): number[] {
  const gaps = range > halt ? [halt, range] : [halt];
  return gaps.map((feet) => Math.floor(feet / footprints.rules.feet));
}

/** Over terrain, the enemy that a unit has the shortest way to fight. Null on a bare field, or with no way. */
export function foeOverGround<B extends Battle, C>(
  simulation: Simulation<B, C>,
  unit: UnitIn<B>,
  stance: Stance,
  halt: number,
): UnitIn<B> | null {
  const going = isPresent(unit) && halt < Infinity ? goingOf(simulation, unit) : null;
  if (!going) return null;
  for (const [choice, gap] of gapsOf(simulation, stance, halt).entries()) {
    const shoots = stance.standsOff || choice > 0;
    const quarry = quarryOf(
      simulation,
      unit,
      going,
      gap,
      ({ aloft }) => shoots || aloft === unit.aloft,
    );
    if (quarry) return quarry;
  }
  if (simulation.battle.round > PATIENCE) openGates(simulation, unit);
  return null;
}

function openGates(simulation: Simulation, unit: Unit): void {
  for (const gate of simulation.battle.units) {
    if (isGate(gate) && isAfield(gate) && areAllies(gate, unit)) {
      simulation.give({ kind: 'edit', unit: gate.id, withdrawn: true });
    }
  }
}

/** T6: a flyer that fights hand to hand comes down, unless it has an enemy in the air. Gives it as it then is. */
export function landed<B extends Battle, C>(
  simulation: Simulation<B, C>,
  unit: UnitIn<B>,
  { standsOff }: Stance,
): UnitIn<B> {
  const isRival = (other: Unit) => other.aloft && isFighter(other) && !areAllies(unit, other);
  if (standsOff || simulation.battle.units.some(isRival)) return unit;
  simulation.give({ kind: 'edit', unit: unit.id, aloft: false });
  return unitOf(simulation.battle, unit.id);
}
