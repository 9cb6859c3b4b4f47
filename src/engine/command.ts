import * as v from 'valibot';
import { amend, amendBattle, amendEach } from '../core/amend';
import type { Battle } from '../core/battle';
import { findUnit } from '../core/battle';
import { type RosterCommand, rosterCommands } from '../core/command';
import type { EditionName } from '../core/creature';
import { isMapCommand, type MapCommand, mapCommands } from '../map/command';
import type { EditionCommand } from './edition';
import { amended, editionOf } from './edition';

/** The same under any rules. */
export type CommonCommand = RosterCommand | MapCommand;
export type Command = EditionCommand | CommonCommand;

export const commandSchema = (rules: EditionName) =>
  // The type of an edition's commands is inferred from these same schemas.
  v.variant('kind', [
    ...editionOf({ rules }).commands,
    ...rosterCommands,
    ...mapCommands,
  ]) as v.GenericSchema<unknown, Command>;

const BATTLE = '(battle)';
const MAP = '(map)';

/** Whose action count a command raises, and so whose dice it rolls. */
export function subjectOf(command: Command): string {
  if (isMapCommand(command)) return MAP;
  return ('unit' in command && command.unit) || BATTLE;
}

export function actsOf(battle: Battle, subject: string): number {
  if (subject === BATTLE) return battle.acts;
  return subject === MAP ? battle.mapActs : (findUnit(battle, subject)?.acts ?? 0);
}

/** The battle with one more action counted, which gives the subject new dice. */
export const countAct = <B extends Battle>(battle: B, subject: string): B =>
  amended(battle, (editing) => {
    const unit = findUnit(battle, subject);
    if (subject === BATTLE) amendBattle(editing).acts++;
    else if (subject === MAP) amendBattle(editing).mapActs++;
    else if (unit) amend(editing, unit).acts++;
  });

/** An earlier battle with the counts of a later one, so that the same order rolls new dice. */
export function withActsOf<B extends Battle>(earlier: B, later: Battle): B {
  const acts = new Map(later.units.map((unit) => [unit.id, unit.acts]));
  return amended(earlier, (editing) => {
    amendEach(
      editing,
      ({ id }) => acts.has(id),
      (unit) => {
        unit.acts = acts.get(unit.id) ?? 0;
      },
    );
    const battle = amendBattle(editing);
    battle.acts = later.acts;
    battle.mapActs = later.mapActs;
  });
}
