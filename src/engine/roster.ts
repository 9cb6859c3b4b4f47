import { unitOf } from '../core/battle';
import { type RosterCommand, rosterCommands } from '../core/command';
import { dismiss, enlist, type Play, put, remark } from '../core/play';
import { refuse } from '../core/problem';
import { type InitiativeRolled, rollInitiative } from '../core/turns';
import { grouped, listed } from '../core/words';
import { resized5e } from '../rules5e/muster';
import { startingUnits } from '../rules5e/strength';
import { withMembers } from '../rules35/muster';
import { isRegiment } from '../rules35/unit';
import type { AnyBattle, AnyUnit } from './rules';

type RosterPlay<E> = Play<AnyBattle, E | InitiativeRolled>;

const KINDS: ReadonlySet<string> = new Set(
  rosterCommands.map(({ entries }) => entries.kind.literal),
);

export const isRosterCommand = (command: { kind: string }): command is RosterCommand =>
  KINDS.has(command.kind);

export function actOnRoster<E>(play: RosterPlay<E>, command: RosterCommand): void {
  if (command.kind === 'join') {
    // A recruit's own figures are checked when its row is written and read back.
    const joined = command.units.map((recruit) => enlist(play, recruit as AnyUnit));
    remark(play, `Joining the battle: ${listed(joined.map((u) => `${u.name} (${u.side})`))}.`);
    if (play.battle.round > 0) rollInitiative(play);
  } else if (command.kind === 'remove') {
    remark(play, `Removed from the battle: ${unitOf(play.battle, command.unit).name}.`);
    dismiss(play, command.unit);
  } else if (command.kind === 'resize') {
    resize(play, unitOf(play.battle, command.unit), command.members);
  } else {
    edit(play, command);
  }
}

export const canResize = (unit: AnyUnit): boolean =>
  'troops' in unit ? unit.lone === null : isRegiment(unit);

function resize<E>(play: RosterPlay<E>, was: AnyUnit, members: number): void {
  if (!canResize(was)) refuse(`${was.name} is one creature. Only a regiment has a head count.`);
  const unit: AnyUnit =
    'troops' in was ? { ...resized5e(was, members), morale: 'steady' } : withMembers(was, members);
  put(play, unit);
  const count = 'troops' in unit ? startingUnits(unit) : members;
  remark(play, `${unit.name}: now ${grouped(count)} strong, and at full strength.`);
}

function edit<E>(play: RosterPlay<E>, command: Extract<RosterCommand, { kind: 'edit' }>): void {
  const was = unitOf(play.battle, command.unit);
  const {
    name = was.name,
    side = was.side,
    initiative = was.initiative,
    hidden = was.hidden,
    withdrawn = was.withdrawn,
  } = command;
  put(play, { ...was, name, side, initiative, hidden, withdrawn });
  const changes = [
    name !== was.name && `now called ${name}`,
    side !== was.side && `now with ${side}`,
    initiative !== was.initiative && `initiative ${initiative}`,
    hidden !== was.hidden && (hidden ? 'hidden from the players' : 'revealed'),
    withdrawn !== was.withdrawn && (withdrawn ? 'withdrawn from the field' : 'back on the field'),
  ].filter((change) => change !== false);
  remark(play, `${was.name}: ${listed(changes) || 'no change'}.`);
}
