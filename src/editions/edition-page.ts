import type { Battle, Point, UnitIn } from '../core/battle';
import type { EditionName } from '../core/creature';
import type { TypedRolls } from '../core/dice/physical';
import type { Odds } from '../core/odds';
import type { StatLine } from '../core/stat-block';
import type { GroundFact } from '../core/vantage';
import type { Command, CommonCommand } from '../engine/command';
import type { SpellArea } from '../map/areas';
import type { Board } from '../map/board';
import type { Footprint } from '../map/squares';

export interface TurnBar {
  readonly headline: string;
  /** The words on the button that ends the turn. */
  readonly next: string;
  /** The IDs of the units that may act now, when that is not just the one whose turn it is. */
  readonly acting?: readonly string[];
}

/** What to say beside the pointer. */
export interface Caption {
  readonly title: string;
  readonly lines: readonly string[];
  readonly warnings: readonly string[];
}

/** All that a move would come to, worked out at each step of a drag. */
export interface MovePreview extends Caption {
  readonly id: string;
  readonly by: Point;
  /** Where its blocks end, which on squares may be squeezed into a gap. */
  readonly place?: readonly Point[];
  /** Over terrain, the spots that its way passes through. */
  readonly route?: readonly Point[];
  /** The enemy that the unit was dropped on, and so means to attack. */
  readonly target?: string;
  readonly blocked?: boolean;
}

/** The draft as it would be if pointed at a spot, and what to draw there. */
export interface Aim extends Caption {
  readonly command: Command;
  readonly cells: readonly Point[];
  /** The targets, or those of their blocks that are wholly covered. */
  readonly marked: readonly Footprint[];
}

/** A spell that may cover ground. An area that the DM gives it is remembered under `key`. */
export interface AreaChoice {
  readonly key: string;
  readonly usual: SpellArea | null;
}

/** A row of boxes on a printed card, to tick off as they are lost. */
export interface Boxes {
  readonly label: string;
  readonly count: number;
  /** The last few are marked, since something happens once only they are left. */
  readonly last?: { readonly count: number; readonly means: string };
}

/** What the report and the cards need of an edition. */
export interface Reckoning<B extends Battle> {
  /** For one foe, to a whole party. */
  experienceFor(cr: number, partyLevel: number): number;
  readonly goesByLevel?: boolean;
  /** How experience is worked out, in a sentence or two. */
  method(partyLevel: number): string;
  /** The level of each PC in a unit, or null where it is not known. */
  pcsIn(unit: UnitIn<B>): (number | null)[];
  /** For its card. Each takes the place of any line of its creatures that has the same label. */
  linesOf(unit: UnitIn<B>): StatLine[];
  /** Null for one creature, whose boxes are its hit points. */
  boxesOf(unit: UnitIn<B>): Boxes | null;
}

/** What only the page needs of an edition, apart from its components. None of it draws. */
export interface EditionPage<B extends Battle, C> {
  readonly name: EditionName;
  /** May refuse a command that is half filled in. */
  odds(battle: B, command: C): Odds;
  /** A command with the facts that the map can give. Those of a unit off the map stay as typed. */
  withFacts(board: Board<B>, command: C): C;
  /** A command with what the ground says of it, unless it has that already. */
  onGround(board: Board<B>, command: C): C;
  /** The facts of the ground that the DM may tick for each target of a draft. */
  groundChoices(draft: C): readonly GroundFact[];
  /** A fresh draft turned on whoever is within the unit's reach. */
  withTargets(board: Board<B>, command: C): C;
  /** All the commands that one click amounts to. */
  orders(board: Board<B>, command: C | CommonCommand, rolls: TypedRolls): Command[];
  /** What the action panel opens on. `last` is the unit's previous action, worth keeping. */
  firstChoice(battle: B, unit: UnitIn<B>, last: C | undefined): C | null;
  readonly reckoning: Reckoning<B>;
  turnBar(battle: B): TurnBar;
  /** The names of the PCs that a unit is or holds. */
  pcsIn(unit: UnitIn<B>): string[];
  /** The IDs of those whom a draft is aimed at. */
  targetsOf(draft: C): (string | undefined)[];
  /** The weapon of a draft that shoots. Null for any other draft. */
  shotOf(draft: C): { readonly weapon?: string } | null;
  areaOf(draft: C): AreaChoice | null;
  /** The cells that a draft falls on by itself, before any click. */
  cellsOf?(board: Board<B>, draft: C): Point[] | null;
  /** Null where a click would not be an aim, as on a friend or on empty ground. */
  aim(board: Board<B>, unit: UnitIn<B>, draft: C, area: SpellArea | null, spot: Point): Aim | null;
  previewMove(board: Board<B>, unit: UnitIn<B>, by: Point): MovePreview;
}
