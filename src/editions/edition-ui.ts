import type { ComponentChildren, FunctionComponent } from 'preact';
import type { Battle, MapSize, Point, UnitIn } from '../core/battle';
import type { Creature, EditionName } from '../core/creature';
import type { Problem, Question } from '../core/problem';
import type { StatBlock } from '../core/stat-block';
import type { Board } from '../map/board';
import type { Shift } from '../map/command';
import type { MovePreview } from './edition-page';

/** A figure that the muster view can ask for when the bestiary has none. */
export type Figure = 'size' | 'hp' | 'ac' | 'speed' | 'cr' | 'attackBonus';

/** A recruit and its stat block. A lone creature has no block. */
export interface Mustered<B extends Battle> {
  readonly unit: UnitIn<B>;
  readonly block: StatBlock | null;
  /** What the DM should know before it joins. */
  readonly warning?: string;
}

export interface Opening<C> {
  readonly name: string;
  readonly sentence: string;
  readonly commands: readonly C[];
}

export interface ActionsProps<B extends Battle, C> {
  readonly battle: B;
  readonly unit: UnitIn<B>;
  readonly draft: C | null;
  /** Keeps a draft as it was typed. */
  readonly edit: (command: C) => void;
  /** For a new kind of action or a new target: the map may fill in the facts. */
  readonly propose: (command: C) => void;
}

export interface QuestionProps<B extends Battle, C> {
  readonly battle: B;
  readonly command: C;
  readonly question: Question;
  readonly answer: (command: C) => void;
}

export interface MusterProps<B extends Battle> {
  readonly creature: Creature;
  readonly side: string;
  readonly children: (mustered: Mustered<B> | Problem) => ComponentChildren;
}

/** One range band: the cells within it, and words to put just inside its edge. */
export interface RangeRing {
  readonly cells: readonly Point[];
  readonly words: string;
  readonly accurate: boolean;
}

/** The sign on a counter, for what kind of fighter it is. */
export type Emblem = 'foot' | 'archers' | 'cavalry' | 'caster' | 'monster' | 'pc';

/** What an edition draws on the map, and does there. */
export interface MapUi<B extends Battle, C> {
  /** What the map works out for the DM, as a sentence. */
  readonly promise: string;
  /** What to do next with the acting unit. */
  advice(unit: UnitIn<B>, draft: C | null): string;
  /** Blocks of creatures, a token for one creature, or a tile with a head count. */
  counterOf(unit: UnitIn<B>): 'blocks' | 'token' | 'tile';
  emblemOf(unit: UnitIn<B>): Emblem;
  isShaken(unit: UnitIn<B>): boolean;
  rangesOf(unit: UnitIn<B>, map: MapSize, weapon?: string): RangeRing[];
  /** Carries out a drag that has ended. */
  finishMove(battle: B, unit: UnitIn<B>, shift: Shift, preview: MovePreview): void;
  /** Follows a change of formation. `battle` is as it stood before. */
  onReshaped?(battle: B, unit: UnitIn<B>, place: readonly Point[]): void;
  /** Under the counters: where the unit of this ID can go. */
  readonly Ground: FunctionComponent<{ board: Board<B>; map: MapSize; id: string | undefined }>;
  /** Over the counters. */
  readonly Marks: FunctionComponent<{ readonly board: Board<B> }>;
  readonly Cards: FunctionComponent<{ readonly board: Board<B>; readonly draft: C | null }>;
  readonly Keys: FunctionComponent<{ readonly battle: B }>;
}

/** An edition's components. */
export interface EditionUi<B extends Battle, C> {
  readonly name: EditionName;
  readonly map: MapUi<B, C>;
  /** What Balance overlooks when it asks for a larger regiment. */
  readonly growthCaveat?: string;
  /** House rules that change so much that New battle offers them. The first is the usual one. */
  readonly openings?: readonly Opening<C>[];
  /** The rows of a new army list, under all of its headers. */
  readonly exampleList: readonly (readonly (string | number)[])[];
  lacks(creature: Creature): readonly Figure[];
  musterDefault(
    creature: Creature,
    members: number | undefined,
    side: string,
  ): Mustered<B> | Problem;
  readonly Actions: FunctionComponent<ActionsProps<B, C>>;
  readonly Question?: FunctionComponent<QuestionProps<B, C>>;
  /** Whatever must be settled whoever is acting, such as a rout test. */
  readonly Due?: FunctionComponent<{ readonly battle: B }>;
  readonly UnitTools?: FunctionComponent<{ readonly battle: B; readonly unit: UnitIn<B> }>;
  readonly Settings: FunctionComponent<{ readonly battle: B }>;
  readonly Muster: (props: MusterProps<B>) => ComponentChildren;
  readonly TypedPc: (props: Omit<MusterProps<B>, 'creature'>) => ComponentChildren;
}
