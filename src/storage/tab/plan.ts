import type { Battle } from '../../core/battle';
import type { EditionName } from '../../core/creature';
import type { Field, Heading, Layout } from '../codecs/layout';
import { serverOf } from '../edition';
import {
  ALIVE,
  BATTLE_FIELDS,
  DAMAGE,
  HEALTH,
  LINKS,
  NOW,
  STATUS,
  TAG,
  UNIT_FIELDS,
} from './columns';

/** One edition's whole battle tab. */
export interface Plan {
  readonly layout: Layout<Battle>;
  /** The columns that hold a unit. */
  readonly fields: readonly Field[];
  readonly settings: readonly Field[];
  /** The columns of a new tab, from the left. The ID comes after them. */
  readonly shown: readonly Heading[];
  readonly folded: readonly Field[];
}

export function planOf(edition: EditionName): Plan {
  const { layout } = serverOf(edition);
  const { name, side, initiative, acts, id, ...rest } = UNIT_FIELDS;
  const own = Object.values(layout.columns);
  const watched = own.filter((column) => column.shown);
  const unwatched = [...own.filter((column) => !column.shown), ...Object.values(rest)];
  // Later columns stand where a migration puts them.
  const folded = [
    ...unwatched.filter(({ since }) => !since),
    ...unwatched.filter(({ since }) => since),
    acts,
  ];
  return {
    layout,
    fields: [name, ...watched, side, initiative, ...folded, id],
    settings: [BATTLE_FIELDS, layout.settings, LINKS].flatMap((set) => Object.values<Field>(set)),
    // What a phone must show without scrolling comes first.
    shown: [
      NOW,
      name,
      ...watched.slice(0, 1),
      DAMAGE,
      HEALTH,
      ALIVE,
      ...layout.outputs,
      STATUS,
      TAG,
      side,
      initiative,
      ...watched.slice(1),
    ],
    folded,
  };
}
