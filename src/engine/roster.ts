import { amend, dismiss, enlist } from '../core/amend';
import { unitOf } from '../core/battle';
import type { RosterCommand } from '../core/command';
import { rollInitiative } from '../core/initiative';
import type { Handlers } from '../core/play';
import { remark } from '../core/play';
import { refuse } from '../core/problem';
import { grouped, listed } from '../core/words';
import type { StepPlay } from './step';

export const ROSTER_HANDLERS: Handlers<StepPlay, RosterCommand> = {
  join(play, { units }) {
    // A recruit's own figures are checked when its row is written and read back.
    const joined = units.map((recruit) => enlist(play, recruit));
    remark(play, `Joining the battle: ${listed(joined.map((u) => `${u.name} (${u.side})`))}.`);
    if (play.battle.round > 0) rollInitiative(play);
  },
  remove(play, { unit }) {
    remark(play, `Removed from the battle: ${unitOf(play.battle, unit).name}.`);
    dismiss(play, unit);
  },
  resize(play, { unit: id, members }) {
    const { rules, battle } = play;
    const was = unitOf(battle, id);
    if (!rules.headCounts(was, battle)) {
      refuse(`${was.name} is one creature. Only a regiment has a head count.`);
    }
    const unit = Object.assign(amend(play, was), rules.resized(was, members));
    const count = rules.standing(unit, play.battle).members;
    remark(play, `${unit.name}: now ${grouped(count)} strong, and at full strength.`);
  },
  edit(play, command) {
    const was = unitOf(play.battle, command.unit);
    const {
      name = was.name,
      side = was.side,
      initiative = was.initiative,
      hidden = was.hidden,
      withdrawn = was.withdrawn,
    } = command;
    Object.assign(amend(play, was), { name, side, initiative, hidden, withdrawn });
    const changes = [
      name !== was.name && `now called ${name}`,
      side !== was.side && `now with ${side}`,
      initiative !== was.initiative && `initiative ${initiative}`,
      hidden !== was.hidden && (hidden ? 'hidden from the players' : 'revealed'),
      withdrawn !== was.withdrawn && (withdrawn ? 'withdrawn from the field' : 'back on the field'),
    ].filter((change) => change !== false);
    remark(play, `${was.name}: ${listed(changes) || 'no change'}.`);
  },
};
