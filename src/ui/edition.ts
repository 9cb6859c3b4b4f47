import type { ComponentChildren, FunctionComponent } from 'preact';
import type { Battle, UnitIn } from '../core/battle';
import type { Creature } from '../core/creature';
import type { Problem, Question } from '../core/problem';
import type { StatBlock } from '../core/stat-block';

/** A figure that the muster view can ask for when the bestiary has none. */
export type Figure = 'size' | 'hp' | 'ac' | 'speed' | 'cr' | 'attackBonus';

/** A recruit and its stat block. A lone creature has no block. */
export interface Mustered<B extends Battle> {
  readonly unit: UnitIn<B>;
  readonly block: StatBlock | null;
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

export interface TurnBar {
  readonly headline: string;
  /** The words on the button that ends the turn. */
  readonly next: string;
  /** The IDs of the units that may act now, when that is not just the one whose turn it is. */
  readonly acting?: readonly string[];
}

/** All that the sidebar knows of an edition. */
export interface EditionUi<B extends Battle, C> {
  /** What the action panel opens on. `last` is the unit's previous action, worth keeping. */
  firstDraft(battle: B, unit: UnitIn<B>, last: C | undefined): C | null;
  turnBar(battle: B): TurnBar;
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
