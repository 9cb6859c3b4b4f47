import type { Unit } from '../../core/battle';
import type { Footprint } from '../../core/squares';

export const blocksOf = (unit: Unit): number => Math.max(1, unit.place.length);

export const sideOf = (_unit: Unit): number => 1;

export const isAfield = (unit: Unit): boolean => !unit.withdrawn;

export const footprintOf = (unit: Unit): Footprint => ({ place: unit.place, side: sideOf(unit) });
