import { ifFeasible, type Odds } from '../core/odds';
import type { Command5e } from '../rules5e/command';
import { odds5e } from '../rules5e/odds';
import type { Command35 } from '../rules35/command';
import { odds35 } from '../rules35/odds';
import type { Command } from './command';
import type { AnyBattle } from './rules';

/** Empty for a command that harms nobody or is half filled in. Only the page loads this. */
export const oddsOf = (battle: AnyBattle, command: Command): Odds =>
  ifFeasible(() =>
    // A battle meets only its own edition's commands.
    battle.rules === '3.5e'
      ? odds35(battle, command as Command35)
      : odds5e(battle, command as Command5e),
  ) ?? [];
