import { type Battle, unitOf } from '../core/battle';
import { type RosterCommand, rosterCommands } from '../core/command';
import { dismiss, enlist, type Play, put, remark } from '../core/play';
import { type InitiativeRolled, rollInitiative } from '../core/turns';
import { listed } from '../core/words';

type RosterPlay<E> = Play<Battle, E | InitiativeRolled>;

const KINDS: ReadonlySet<string> = new Set(
  rosterCommands.map(({ entries }) => entries.kind.literal),
);

export const isRosterCommand = (command: { kind: string }): command is RosterCommand =>
  KINDS.has(command.kind);

export function actOnRoster<E>(play: RosterPlay<E>, command: RosterCommand): void {
  if (command.kind === 'join') {
    const joined = command.units.map((recruit) => enlist(play, recruit));
    remark(play, `Joining the battle: ${listed(joined.map((u) => `${u.name} (${u.side})`))}.`);
    if (play.battle.round > 0) rollInitiative(play);
  } else if (command.kind === 'remove') {
    remark(play, `Removed from the battle: ${unitOf(play.battle, command.unit).name}.`);
    dismiss(play, command.unit);
  } else {
    edit(play, command);
  }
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
