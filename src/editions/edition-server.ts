import type { Formula } from '../app/formulas/formula';
import type { PlainCell } from '../cells/cell';
import type { Battle, MapSize, UnitIn } from '../core/battle';
import type { Creature, EditionName } from '../core/creature';
import type { Odds, TargetOdds } from '../core/odds';
import type { StatBlock } from '../core/stat-block';
import type { FieldKind } from '../map/fields';
import type { Layout } from '../storage/codecs/layout';
import type { Stance } from '../tactics/stance';
import type { Levy } from './levy';

export interface FieldSample<B extends Battle> {
  readonly map: MapSize;
  readonly field: FieldKind;
  /** The attackers first. Each has its place, as it would be typed in the battle tab. */
  armies(find: (name: string) => Creature): (readonly [unit: UnitIn<B>, place: string])[];
}

/** For the formulas that size up an army list. */
export interface ArmyFigures<B extends Battle> {
  acOf(unit: UnitIn<B>): number;
  /** The edition's own columns, by header. */
  readonly figures: Readonly<Record<string, (unit: UnitIn<B>) => PlainCell>>;
  /** How great a foe some units are together. */
  readonly rating: {
    readonly header: string;
    of(units: readonly UnitIn<B>[], battle: B): PlainCell;
  };
  stanceOf(unit: UnitIn<B>): Stance;
  measureOf(target: UnitIn<B>): TargetOdds['measure'];
  /** One turn of its usual attack, on open ground. The enemy's odds come first. */
  oddsOf(battle: B, unit: UnitIn<B>, enemy: UnitIn<B>, shoots: boolean): Odds;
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
  readonly army: ArmyFigures<B>;
  /** With no head count, the edition's usual one. */
  statBlock(creature: Creature, members?: number): StatBlock;
  /** The starter bestiary: records a blank line apart, with | or a new line between their cells. */
  readonly starter: { readonly text: string; readonly credit: string };
  /** The armies of the sample battle, from creatures of the starter bestiary. */
  sample(find: (name: string) => Creature): UnitIn<B>[];
  /** The sample that its map rules name. */
  readonly fieldSample?: FieldSample<B>;
}
