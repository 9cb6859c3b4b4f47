import type { Battle, UnitIn } from './battle';
import type { Copier, Play } from './play';
import type { Standing } from './standing';
import type { Story } from './story';

/** All that the engine knows of an edition. */
export interface RuleSet<B extends Battle, C, E> {
  readonly copier: Copier<B>;
  /** A battle with no units, under the default house rules. */
  newBattle(seed: number): B;
  /** Catches up with hand edits before a command, such as a break-up after typed hit points. */
  upkeep(play: Play<B, E>): void;
  act(play: Play<B, E>, command: C): void;
  tell(event: E): Story;
  standing(unit: UnitIn<B>, battle: B): Standing;
  /** Everyone who took the field, as they first stood, for a rematch. */
  rematch(battle: B): UnitIn<B>[];
  /** Those left, as they would march to the next battle. */
  survivors(battle: B): UnitIn<B>[];
}
