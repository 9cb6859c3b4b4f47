import { type Size, sizeStep } from '../../../core/size';

export const BUDGET = 1000;

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19];
export const MAX_SEATS = 19;

/** B7: each size between rider and mount moves on to the next prime. */
export const mountSeats = (rider: Size, mount: Size): number =>
  PRIMES[sizeStep(mount) - sizeStep(rider) - 1] ?? 0;

/** B5 */
export const creatureCost = (hp: number, caster: boolean): number => (caster ? 2 * hp : hp);

/** B4: what a mount that does not fight adds to its unit. */
export const carrierCost = (mountSpeed: number, riderSpeed: number): number =>
  Math.max(0, riderSpeed - Math.floor(mountSpeed / 10));

/** B2, B3: a count is rounded to a five, upwards for mounts, unless it is under five. */
export function roundedToFive(units: number, up: boolean): number {
  if (units < 5) return units;
  return 5 * (up ? Math.ceil(units / 5) : Math.floor(units / 5));
}

/** Units that the budget pays for after what is already spent, before rounding. */
export const affordable = (unitCost: number, spent: number): number =>
  Math.max(0, Math.floor((BUDGET - spent) / unitCost));
