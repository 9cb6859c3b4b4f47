import type { Battle, Point, Unit, UnitIn } from '../core/battle';
import { areAllies, isAfield, isFighter, unitOf } from '../core/battle';
import { type Board, isGate, isPresent } from '../map/board';
import { occupancyIn, unitsUnder } from '../map/footprint-cache';
import { middleOf } from '../map/formation';
import { canStand, goingOf } from '../map/going';
import { nearestByPath } from '../map/pursuit';
import { hasLine } from '../map/sight';
import { isOn } from '../map/squares';
import { surfaceAt, surveyOf } from '../map/survey';
import { areMapped, isKnown, markerFor, PATIENCE, type Simulation } from './simulation';
import { isHolding } from './stakes';
import type { Stance } from './stance';

/**
 * Over terrain, the enemy that a unit has the shortest way to fight from one of these gaps, in feet,
 * or an object in the way of that. Null on a bare field, or with no way.
 */
export function foeOverGround(
  simulation: Simulation,
  unit: Unit,
  stance: Stance,
  gaps: readonly number[],
  only?: readonly Unit[],
): Unit | null {
  const going = isPresent(unit) ? goingOf(simulation, unit) : null;
  if (!going) return null;
  const { battle, footprints } = simulation;
  for (const [choice, feet] of gaps.entries()) {
    const shoots = stance.standsOff || choice > 0;
    const mayFight = (it: Unit) =>
      (shoots || it.aloft === unit.aloft) &&
      (only ? only.includes(it) || (isGate(it) && !only[0]?.object) : isKnown(battle, it));
    const foe = nearestByPath(
      simulation,
      unit,
      going,
      Math.floor(feet / footprints.rules.feet),
      mayFight,
    );
    if (foe) return foe;
  }
  if (battle.round > PATIENCE && !isHolding(battle, unit)) openGates(simulation, unit);
  return null;
}

/** The middle of a unit on the map, as a point of the drawing. */
export function spotOf(board: Board, unit: Unit): Point {
  return board.footprints.rules.grid.centre(middleOf(occupancyIn(board, unit)));
}

const cellOf = (board: Board, unit: Unit): Point =>
  board.footprints.rules.grid.cellAt(spotOf(board, unit));

export function isInCover(board: Board, unit: Unit): boolean {
  const survey = isPresent(unit) && !unit.aloft && surveyOf(board);
  if (!survey) return false;
  const { x, y } = cellOf(board, unit);
  return surfaceAt(survey, x, y).cover !== undefined;
}

/** Whether a unit could walk straight to another, or `shoot` at it. */
export function isOpenBetween(board: Board, unit: Unit, other: Unit, shoot = false): boolean {
  const survey = areMapped(board.battle, unit, other) && surveyOf(board);
  if (!survey || (!shoot && unit.modes.includes('fly'))) return true;
  if (shoot) return hasLine(board, unit, other);
  return board.footprints.rules.grid
    .line(cellOf(board, unit), cellOf(board, other))
    .every(
      ({ x, y }) => surfaceAt(survey, x, y).cost < Infinity && !surfaceAt(survey, x, y).raised,
    );
}

/** A marker that a unit would be on with one of its blocks over this cell. */
export function markerAt({ footprints }: Board, unit: Unit, { x, y }: Point): Unit {
  const back = Math.floor((footprints.rules.blockSizeOf(unit) - 1) / 2);
  return markerFor(unit, [{ x: Math.max(0, x - back), y: Math.max(0, y - back) }]);
}

/** A marker so many feet straight back from a threat, or at the map's edge. Null if it could not stand there. */
export function stepBackFrom(board: Board, unit: Unit, threat: Unit, feet: number): Unit | null {
  const { grid, feet: across } = board.footprints.rules;
  const { width = 1, height = 1 } = board.battle.map ?? {};
  const [own, other] = [spotOf(board, unit), spotOf(board, threat)];
  const share = feet / across / Math.max(1, Math.hypot(own.x - other.x, own.y - other.y));
  const { x, y } = grid.cellAt({
    x: own.x + (own.x - other.x) * share,
    y: own.y + (own.y - other.y) * share,
  });
  const marker = markerAt(board, unit, { x: Math.min(width - 1, x), y: Math.min(height - 1, y) });
  const going = goingOf(board, unit);
  return !going || marker.place.every((block) => canStand(going, block)) ? marker : null;
}

/** The nearest free cell in the thick of some cover, within so many feet, and in range of a mark. */
export function coverNear(
  board: Board,
  unit: Unit,
  feet: number,
  mark: Unit,
  range: number,
): Point | null {
  const survey = areMapped(board.battle, unit, mark) && !unit.aloft && surveyOf(board);
  if (!survey) return null;
  const { grid, feet: across, singleCell } = board.footprints.rules;
  const [own, theirs, cells] = [
    cellOf(board, unit),
    cellOf(board, mark),
    Math.floor(feet / across),
  ];
  const covers = ({ x, y }: Point) =>
    isOn({ x, y }, survey) && surfaceAt(survey, x, y).cover !== undefined;
  let [best, least]: [Point | null, number] = [null, Infinity];
  for (let y = own.y - cells; y <= own.y + cells; y++) {
    for (let x = own.x - cells; x <= own.x + cells; x++) {
      const cell = { x, y };
      if (
        !covers(cell) ||
        grid.steps(own, cell) > cells ||
        grid.steps(cell, theirs) * across > range
      )
        continue;
      const cost =
        grid.steps(own, cell) - (singleCell ? 0 : 2 * grid.around(cell).filter(covers).length);
      const isFree = () =>
        unitsUnder(board, { place: [cell], blockSize: 1 }).every((it) => it.unit === unit);
      const sees = () => hasLine(board, unit, mark, Infinity, { place: [cell], blockSize: 1 });
      if (cost < least && isFree() && sees()) [best, least] = [cell, cost];
    }
  }
  return best;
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
