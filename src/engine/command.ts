import * as v from 'valibot';
import { findUnit } from '../core/battle';
import { type RosterCommand, rosterCommands } from '../core/command';
import type { Edition } from '../core/creature';
import { commands5e } from '../rules5e/command';
import { commands35 } from '../rules35/command';
import { isMapCommand, type MapCommand, mapCommands } from './map/command';
import type { AnyBattle, RulesCommand } from './rules';

export type Command = RulesCommand | RosterCommand | MapCommand;

export const commandSchema = (edition: Edition): v.GenericSchema<unknown, Command> =>
  v.variant('kind', [
    ...(edition === '3.5e' ? commands35 : commands5e),
    ...rosterCommands,
    ...mapCommands,
  ]);

const BATTLE = '(battle)';
const MAP = '(map)';

/** Whose action count a command raises, and so whose dice it rolls. */
export function subjectOf(command: Command): string {
  if (isMapCommand(command)) return MAP;
  return ('unit' in command && command.unit) || BATTLE;
}

export function actsOf(battle: AnyBattle, subject: string): number {
  if (subject === BATTLE) return battle.acts;
  return subject === MAP ? battle.mapActs : (findUnit(battle, subject)?.acts ?? 0);
}

/** The battle with one more action counted, which gives the subject new dice. */
export function countAct<B extends AnyBattle>(battle: B, subject: string): B {
  if (subject === BATTLE) return { ...battle, acts: battle.acts + 1 };
  if (subject === MAP) return { ...battle, mapActs: battle.mapActs + 1 };
  const units = battle.units.map((unit) =>
    unit.id === subject ? { ...unit, acts: unit.acts + 1 } : unit,
  );
  return { ...battle, units };
}

/** An earlier battle with the counts of a later one, so that the same order rolls new dice. */
export function withActsOf<B extends AnyBattle>(earlier: B, later: AnyBattle): B {
  const acts = new Map(later.units.map((unit) => [unit.id, unit.acts]));
  const units = earlier.units.map((unit) => ({ ...unit, acts: acts.get(unit.id) ?? unit.acts }));
  return { ...earlier, acts: later.acts, mapActs: later.mapActs, units };
}
