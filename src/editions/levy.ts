import type { Creature } from '../core/creature';
import { MAX_UNITS } from '../core/limits';
import { refuse } from '../core/problem';

/** So many of one creature. */
export interface Kind {
  readonly creature: Creature;
  /** Null is the edition's usual number. */
  readonly members: number | null;
  readonly mount?: {
    readonly creature: Creature;
    readonly riders?: number;
    readonly fights: boolean;
  };
  readonly pc?: boolean;
}

/** A row of an army list, with its creatures found. */
export interface Levy extends Kind {
  readonly side: string;
  readonly second?: Kind;
  readonly leaders?: readonly Pick<Kind, 'creature' | 'pc'>[];
}

export function several<U>(count: number, recruit: (index: number) => U): U[] {
  if (count > MAX_UNITS) refuse(`That makes ${count} units, and a battle holds ${MAX_UNITS}.`);
  return Array.from({ length: count }, (_, index) => recruit(index));
}
