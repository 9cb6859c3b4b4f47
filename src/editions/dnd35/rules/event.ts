import type { Point } from '../../../core/battle';
import type { InitiativeRolled } from '../../../core/initiative';
import type { Play } from '../../../core/play';
import type { Battle35, Unit35 } from './battle';
import type { Salvo } from './hit';
import type { Swing } from './strike';

/** One hit's dice: each face, followed by its bonus rolls as negative numbers. */
export interface RolledHit {
  readonly faces: readonly number[];
  readonly damage: number;
}

export type Event35 =
  | InitiativeRolled
  | { readonly kind: 'round'; readonly round: number }
  | { readonly kind: 'turn'; readonly unit: Unit35 }
  | {
      readonly kind: 'hits';
      readonly salvo: Salvo;
      readonly total: number;
      /** The first few only. */
      readonly rolled: readonly RolledHit[];
    }
  | {
      readonly kind: 'swings';
      readonly attacker: Unit35;
      readonly target: Unit35;
      readonly swings: readonly Swing[];
    }
  | {
      readonly kind: 'scatter';
      readonly unit: Unit35;
      readonly faces: readonly number[];
      readonly squares: number;
      /** The d8: 1 is north, then clockwise. 0 when on target. */
      readonly direction: number;
    }
  | {
      readonly kind: 'wounded' | 'healed';
      readonly before: Unit35;
      readonly after: Unit35;
      readonly amount: number;
      /** No attack or spell has said the amount already. */
      readonly plain: boolean;
      /** The trait or power that heals. */
      readonly by?: string;
    }
  | {
      readonly kind: 'split' | 'brokeUp';
      /** As it stood just before, with its place. */
      readonly parent: Unit35;
      /** The new units, each with the parent's place until the map shares it out. */
      readonly parts: readonly Unit35[];
      /** The blocks that left, if the command named them. */
      readonly at: readonly Point[];
    }
  /** Spells are rare enough to word as they happen. */
  | { readonly kind: 'told'; readonly line: string; readonly dice: readonly string[] };

export type EventOf<K extends Event35['kind']> = Event35 & { readonly kind: K };

export type Play35 = Play<Battle35, Event35>;
