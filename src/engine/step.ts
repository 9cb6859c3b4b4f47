import type { Battle } from '../core/battle';
import type { Dice } from '../core/dice/dice';
import { NO_DICE } from '../core/dice/dice';
import type { Remark } from '../core/play';
import type { Problem } from '../core/problem';
import { attempt } from '../core/problem';
import { catchUpTurns } from '../core/turns';
import { MAP_HANDLERS } from '../map/handlers';
import type { MapPlay } from '../map/map-rules';
import { repairFormations } from '../map/repair-formations';
import type { Command } from './command';
import type { AnyEdition, EditionEvent } from './edition';
import { boardOf, editionOf } from './edition';
import { ROSTER_HANDLERS } from './roster';

export type BattleEvent = EditionEvent | Remark;

export interface Outcome<B extends Battle = Battle> {
  readonly battle: B;
  readonly events: readonly BattleEvent[];
}

export type StepPlay = MapPlay<Battle, EditionEvent> & { readonly rules: AnyEdition };

/** Each handler is looked up by the kind of the very command that it is given. */
type ByKind = Partial<Record<string, (play: StepPlay, command: Command) => void>>;

const COMMON_HANDLERS = { ...ROSTER_HANDLERS, ...MAP_HANDLERS };

const passesTurn = ({ kind }: Command): boolean =>
  kind === 'endTurn' || kind === 'begin' || kind === 'delay';

/**
 * The whole game as one pure function. The server, the sidebar and the forecast all call it.
 * Whoever takes many steps on a map passes the same `footprints` to each, which only saves time.
 */
export function step<B extends Battle>(
  battle: B,
  command: Command,
  dice: Dice,
  overrule = false,
  footprints = boardOf(battle).footprints,
): Outcome<B> | Problem {
  const rules = editionOf(battle);
  const play: StepPlay = { battle, rules, footprints, dice, events: [], overrule };
  const handle =
    (rules.handlers as ByKind)[command.kind] ?? (COMMON_HANDLERS as ByKind)[command.kind];
  if (!handle) throw new Error(`${battle.rules} has no command called ${command.kind}.`);
  return attempt(() => {
    catchUpTurns(play);
    if (passesTurn(command)) rules.upkeep(play);
    handle(play, command);
    return outcomeOf(play, battle);
  });
}

function outcomeOf<B extends Battle>(play: StepPlay, before: B): Outcome<B> {
  if (play.battle.map) repairFormations(play, before);
  // A step never changes a battle's edition.
  return { battle: play.battle as B, events: play.events };
}

/** Lets an edition catch up with what was typed into the battle's tab. It rolls no dice. */
export function caughtUp<B extends Battle>(battle: B, hook: 'upkeep' | 'followEdits'): Outcome<B> {
  const rules = editionOf(battle);
  const play: StepPlay = { ...boardOf(battle), rules, dice: NO_DICE, events: [], overrule: false };
  rules[hook]?.(play);
  return play.battle === battle ? { battle, events: [] } : outcomeOf(play, battle);
}
