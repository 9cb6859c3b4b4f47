import type { Settings5e } from './battle';

interface Choice {
  readonly title: string;
  readonly off: string;
  readonly on: string;
  /** What turning it on does to play. */
  readonly effect: string;
}

export const SETTING_KEYS = [
  'bySides',
  'daylight',
  'everyCreature',
  'printedToHit',
  'hardCap',
] as const;

/** The order of play, the light and the three house rules. Saved battles are read by `title`, `off` and `on`. */
export const CHOICES: Readonly<Record<keyof Settings5e, Choice>> = {
  bySides: {
    title: 'Order of play',
    off: 'Initiative',
    on: 'Sides',
    effect: 'leaders roll each round for their sides. Every side moves, then every side fights.',
  },
  daylight: {
    title: 'Light',
    off: 'Shade or night',
    on: 'Sunlight',
    effect: 'creatures with Sunlight Sensitivity attack at a disadvantage.',
  },
  everyCreature: {
    title: 'Attack rolls',
    off: 'One a kind',
    on: 'One a creature',
    effect:
      'every creature rolls and damage removes hit points, not units, so numbers tell and luck evens out.',
  },
  printedToHit: {
    title: 'Attack bonus',
    off: 'Ability modifier',
    on: 'Printed to-hit',
    effect: 'attacks add the whole to-hit, so guards hit guards 47.5% of the time, not 38.25%.',
  },
  hardCap: {
    title: 'Mounted cap',
    off: 'Round up',
    on: 'Never past 1,000',
    effect: 'mounted regiments round down like foot, so knights on warhorses muster 10, not 15.',
  },
};
