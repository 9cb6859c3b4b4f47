import type { Formula } from '../app/formulas/formula';
import type { Battle, MapSize, UnitIn } from '../core/battle';
import type { Creature, EditionName } from '../core/creature';
import type { StatBlock } from '../core/stat-block';
import type { FieldKind } from '../map/fields';
import type { Layout } from '../storage/codecs/layout';
import type { Levy } from './levy';

export interface FieldSample<B extends Battle> {
  readonly map: MapSize;
  readonly field: FieldKind;
  /** The attackers first. Each has its place, as it would be typed in the battle tab. */
  armies(find: (name: string) => Creature): (readonly [unit: UnitIn<B>, place: string])[];
}

/** What only the server needs of an edition. */
export interface EditionServer<
  B extends Battle,
  Row = Record<string, unknown>,
  Settings = Record<string, unknown>,
> {
  readonly name: EditionName;
  readonly layout: Layout<B, Row, Settings>;
  /** Its custom functions, and then those that work out odds. */
  readonly formulas: readonly Formula[];
  readonly oddsFormulas: readonly Formula[];
  /** The units that a row of an army list makes, and any that the rules put beside them. */
  recruits(levy: Levy, battle?: B): { readonly own: UnitIn<B>[]; readonly beside: UnitIn<B>[] };
  /** The reverse: a unit at full strength as such a row. */
  levyOf(unit: UnitIn<B>): Levy;
  /** With no head count, the edition's usual one. */
  statBlock(creature: Creature, members?: number): StatBlock;
  /** The starter bestiary: records a blank line apart, with | or a new line between their cells. */
  readonly starter: { readonly text: string; readonly credit: string };
  /** The armies of the sample battle, from creatures of the starter bestiary. */
  sample(find: (name: string) => Creature): UnitIn<B>[];
  /** The sample that its map rules name. */
  readonly fieldSample?: FieldSample<B>;
}
