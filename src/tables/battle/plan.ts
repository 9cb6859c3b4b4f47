import type { Edition } from '../../core/creature';
import type { AnyBattle } from '../../engine/rules';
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
} from './common';
import type { Field, Heading, Layout } from './layout';
import { layout5e } from './layout5e';
import { layout35 } from './layout35';

/** One edition's whole battle tab. */
export interface Plan {
  readonly layout: Layout<AnyBattle>;
  /** The columns that hold a unit. */
  readonly fields: readonly Field[];
  readonly settings: readonly Field[];
  /** The columns of a new tab, from the left. The ID comes after them. */
  readonly shown: readonly Heading[];
  readonly folded: readonly Field[];
}

export function planOf(edition: Edition): Plan {
  // A tab meets only its own edition's battle, rows and settings, which the types cannot say.
  const layout = (edition === '3.5e' ? layout35 : layout5e) as unknown as Layout<AnyBattle>;
  const { name, side, initiative, id, ...rest } = UNIT_FIELDS;
  const own = Object.values(layout.columns);
  const watched = own.filter((column) => column.shown);
  const folded = [...own.filter((column) => !column.shown), ...Object.values(rest)];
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
