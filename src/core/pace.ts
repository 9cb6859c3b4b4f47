import type { Mode } from './battle';
import { MODES } from './battle';
import type { Creature } from './creature';

/** Slower than this, a creature cannot cross a hex. */
const LEAST_WALK = 10;

const speedBy = ({ prose }: Creature, mode: Mode): number =>
  Number(new RegExp(`\\b${mode}\\D{0,9}(\\d{1,3})\\b`, 'i').exec(prose.speeds ?? '')?.[1] ?? 0);

/** The ways to move that all these creatures have. */
export const modesOf = (...creatures: readonly Creature[]): Mode[] =>
  MODES.filter((mode) => creatures.every((creature) => speedBy(creature, mode) > 0));

/** How far a creature moves on a battlefield, in feet. It flies if faster, and swims if it must. */
export function paceOf(creature: Creature): number | null {
  if (creature.speed === null) return null;
  const pace = Math.max(creature.speed, speedBy(creature, 'fly'));
  return pace < LEAST_WALK ? Math.max(pace, speedBy(creature, 'swim')) : pace;
}

/** A Speeds line from which `modesOf` and `paceOf` give these back. */
export const makeSpeeds = (modes: readonly Mode[], pace: number): string =>
  modes.map((mode) => `${mode} ${pace} ft.`).join(', ');
