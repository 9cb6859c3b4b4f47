import type { Battle } from '../../core/battle';
import type { EditionName } from '../../core/creature';
import type { Problem } from '../../core/problem';
import type { Story } from '../../core/story';

export interface BattleSummary {
  readonly sheetId: number;
  readonly name: string;
  /** Null when the cell that names them cannot be read. */
  readonly rules: EditionName | null;
}

export interface LogLine {
  readonly id: number;
  readonly kind: 'action' | 'damage' | 'undo' | 'reroll';
  /** The request that made the entry, by which a sidebar knows its own. */
  readonly requestId: string;
  readonly round: number;
  readonly actor: string;
  readonly story: Story;
  /** Taken back by an undo or a reroll. */
  readonly undone: boolean;
}

/** All that the sidebar shows of one battle. */
export interface BattleView {
  readonly sheetId: number;
  readonly name: string;
  /** Changes whenever anything else here does. */
  readonly stamp: string;
  /** The battle, or what stops it being read. */
  readonly battle: Battle | Problem;
  /** Saved by a newer release. */
  readonly readOnly: boolean;
  /** Cells that need a look but do not stop play, such as a half-typed row. */
  readonly warnings: readonly Problem[];
  /** Something waits for `catchUp`, such as Damage from an editor whose typing fires no trigger. */
  readonly due: boolean;
  /** The newest entries, oldest first. */
  readonly log: readonly LogLine[];
  /** The entry that an undo would take back. It may be older than any in `log`. */
  readonly undo: number | null;
  /** The players' tab, if there is one, and whose numbers it shows. */
  readonly players: { readonly sheetId: number; readonly side: string } | null;
  readonly mapTab: { readonly sheetId: number } | null;
  /** The ID of the tab that holds the map's picture. */
  readonly picture: number | null;
}

/** What came of one click. */
export type Outcome =
  | { readonly outcome: 'done'; readonly entry: number; readonly story: Story }
  /** The subject has acted since, or the entry is no longer the one to undo. Nothing was done. */
  | { readonly outcome: 'stale' }
  | { readonly outcome: 'refused'; readonly refusal: Problem }
  /** Cells were edited by hand since the entry. Asking again with `anyway` overwrites them. */
  | { readonly outcome: 'conflict'; readonly edits: readonly Problem[] };

export type ActReply =
  /** `more` tells of the clicks behind the first, as far as they were taken. */
  | (Outcome & { readonly view: BattleView; readonly more?: readonly Outcome[] })
  /** Another editor held the lock. The same request can be sent again. */
  | { readonly outcome: 'busy' };
