import type { Routine } from '../../core/attack';
import type { ObjectKind } from '../../core/objects';
import { type Size, sizeStep } from '../../core/size';
import type { Emblem } from '../../editions/edition-ui';

/** Each is drawn in a box from -10 to 10. */
export const EMBLEMS: Readonly<
  Record<Emblem | ObjectKind, { readonly words: string; readonly d: string }>
> = {
  foot: { words: 'Foot', d: 'M0-10Q4-7 8.5-7V0Q8 7 0 10.5Q-8 7-8.5 0V-7Q-4-7 0-10Z' },
  archers: {
    words: 'Archers',
    d: 'M-5-11Q11 0-5 11L-6 9.5Q4.5 0-6-9.5ZM-6.2-10h1.3v20h-1.3ZM-10-1.2H5V-4.5L12 0 5 4.5V1.2H-10Z',
  },
  cavalry: {
    words: 'Cavalry',
    d: 'M-5 10Q-5 4 0-1L-4 0-7 2.5-10-1-3-7.5-2-11 1-8Q10-6 9 10Z',
  },
  caster: { words: 'Casters', d: 'M4-11 3-5 6 5 11 7Q0 12-11 7L-6 5-2-6Z' },
  monster: {
    words: 'Monsters',
    d: 'M-4-10Q-3 0-10 8Q-10-2-4-10ZM3-11Q5 1-3 11Q-4-1 3-11ZM9.5-8Q11.5 2 4 10Q3.5 0 9.5-8Z',
  },
  pc: { words: 'PCs', d: 'M-9 8-11-6-4.5-.5 0-10 4.5-.5 11-6 9 8Z' },
  gate: { words: 'Gates', d: 'M-10 9V-9H10V9H5V0A5 5 0 0 0-5 0V9Z' },
  tower: { words: 'Towers', d: 'M-7 10-5-2-8-5V-10h4v3h2v-3h4v3h2v-3h4v5L5-2 7 10Z' },
  bridge: { words: 'Bridges', d: 'M-11 7V-3Q0-10 11-3V7H6A6 7 0 0 0-6 7Z' },
  wagon: {
    words: 'Wagons',
    d: 'M-10 2V-2Q-10-9-4-9H4Q10-9 10-2V2ZM-5 3a3.5 3.5 0 1 0 .1 0ZM5 3a3.5 3.5 0 1 0 .1 0Z',
  },
};

/** All that tells one kind of fighter from another. */
interface Looks {
  readonly name: string;
  readonly size: Size | null;
  readonly routines: readonly Routine[];
  readonly pc: boolean;
  readonly mounted: boolean;
  readonly casts: boolean;
  readonly shoots: boolean;
}

const RIDERS = /cavalry|riders?\b|horse|lancers?\b|centaur|mounted/i;
const BOWMEN = /archers?\b|bowm[ae]n|bows\b|slingers?\b/i;
const NATURAL_WEAPON = /\b(bite|claw|gore|sting|talon|tentacle|beak|tusk)/i;

export function emblemFor({ name, size, routines, pc, mounted, casts, shoots }: Looks): Emblem {
  if (pc) return 'pc';
  if (mounted || RIDERS.test(name)) return 'cavalry';
  if (size && sizeStep(size) > 0) return 'monster';
  if (casts) return 'caster';
  if (shoots || BOWMEN.test(name)) return 'archers';
  return routines[0]?.every((attack) => NATURAL_WEAPON.test(attack.name)) ? 'monster' : 'foot';
}

/** An emblem in a line of text. */
export const EmblemIcon = ({ emblem }: { readonly emblem: Emblem }) => (
  <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d={EMBLEMS[emblem].d} />
  </svg>
);
