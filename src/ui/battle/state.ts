import type { InputOf } from '../../app/api';
import type { BattleView } from '../../app/battle/view';
import type { Battle } from '../../core/battle';
import type { Problem } from '../../core/problem';
import { isProblem } from '../../core/problem';
import type { Story } from '../../core/story';
import type { Command } from '../../engine/command';
import type { Order } from '../../engine/order';
import type { BattleEvent } from '../../engine/step';

/** An order as this sidebar worked it out, ahead of the server. */
export interface PastAction {
  readonly requestId: string;
  readonly order: Order;
  /** What the DM asked for, before the map and any prompts added to it. */
  readonly asked: readonly Command[];
  /** The battle that an undo returns to, and the one that a reroll starts from. */
  readonly before: Battle;
  readonly origin: Battle;
  readonly events: readonly BattleEvent[];
  readonly story: Story;
}

/** A click as the server takes it. */
export type Click = NonNullable<InputOf<'act'>['more']>[number];

/** A click that the server has yet to confirm. */
export interface Unsaved {
  readonly requestId: string;
  readonly type: 'order' | 'reroll' | 'undo';
  readonly seenCount: number;
  /** Null for an undo, and for an inherited click. */
  readonly action: PastAction | null;
  /** The request that an undo or a reroll means. Without one, an undo takes whatever is next. */
  readonly takesBack?: string;
  readonly anyway?: boolean;
  /** Made while others were unsaved, so an undo means what they left and nothing typed since. */
  readonly queued?: boolean;
  /** As an earlier panel left it. */
  readonly inherited?: Click;
  readonly story: Story;
  /** Null while only the server can know, as when undoing an action from an earlier sitting. */
  readonly after: Battle | null;
}

/** Something that the DM did not expect, shown until dismissed or overtaken. */
export interface Surprise {
  readonly text: string;
  readonly cell?: string;
  /** Hand edits that stand in the way of undoing a log entry. */
  readonly conflict?: { readonly entry: number | null; readonly edits: readonly Problem[] };
  readonly since: number;
}

/** All that the sidebar holds of a battle. */
export interface SidebarState {
  /** The battle as the server last told it. */
  readonly view: BattleView | null;
  readonly unsaved: readonly Unsaved[];
  /** This sidebar's own standing actions, oldest first, for as long as nobody else has cut in. */
  readonly history: readonly PastAction[];
  /** The requests that have been saved, at which an undo or a reroll may aim. */
  readonly saved: ReadonlySet<string>;
  /** Why the server cannot be reached or cannot save. */
  readonly trouble: Problem | null;
  readonly surprises: readonly Surprise[];
  /** True while a call that is not an action may change the battle, or leave it. */
  readonly onErrand: boolean;
}

export const readableBattle = (view: BattleView | null): Battle | null =>
  !view || isProblem(view.battle) ? null : view.battle;
