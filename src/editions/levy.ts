import type { Creature } from '../core/creature';
import { MAX_UNITS } from '../core/limits';
import { refuse } from '../core/problem';

/** So many of one creature on one side. */
export interface Levy {
  readonly side: string;
  readonly creature: Creature;
  /** Null is as many as a regiment can have, where the edition sets a limit. */
  readonly members: number | null;
}

export function several<U>(count: number, recruit: (index: number) => U): U[] {
  if (count > MAX_UNITS) refuse(`That makes ${count} units, and a battle holds ${MAX_UNITS}.`);
  return Array.from({ length: count }, (_, index) => recruit(index));
}
