import type { Dice } from '../core/dice/dice';
import type { Play, Remark } from '../core/play';
import { attempt, type Problem } from '../core/problem';
import type { Command } from './command';
import { actOnMap, keepFormations } from './map/act';
import { isMapCommand } from './map/command';
import { actOnRoster, isRosterCommand } from './roster';
import { type AnyBattle, type RulesEvent, rulesOf } from './rules';

export type BattleEvent = RulesEvent | Remark;

export interface Outcome<B extends AnyBattle = AnyBattle> {
  readonly battle: B;
  readonly events: readonly BattleEvent[];
}

/** The whole game as one pure function. The server, the sidebar and the forecast all call it. */
export function step<B extends AnyBattle>(
  battle: B,
  command: Command,
  dice: Dice,
  overrule = false,
): Outcome<B> | Problem {
  const rules = rulesOf(battle.rules);
  const { copier } = rules;
  const play: Play<AnyBattle, RulesEvent> = { battle, dice, events: [], overrule, copier };
  return attempt(() => {
    rules.upkeep(play);
    if (isRosterCommand(command)) actOnRoster(play, command);
    else if (isMapCommand(command)) actOnMap(play, command);
    else rules.act(play, command);
    if (play.battle.map) keepFormations(play, battle);
    // A step never changes a battle's edition.
    return { battle: play.battle as B, events: play.events };
  });
}
