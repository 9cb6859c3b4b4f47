import type { Creature } from './creature';

/** Slower than this, a creature cannot cross a hex. */
const LEAST_WALK = 10;

/** How far a creature moves on a battlefield, in feet. It flies if faster, and swims if it must. */
export function paceOf({ speed, prose }: Creature): number | null {
  const by = (mode: RegExp) => Number(mode.exec(prose.speeds ?? '')?.[1] ?? 0);
  if (speed === null) return null;
  const pace = Math.max(speed, by(/\bfly\D{0,9}(\d{1,3})\b/i));
  return pace < LEAST_WALK ? Math.max(pace, by(/\bswim\D{0,9}(\d{1,3})\b/i)) : pace;
}
