import { amend, amendBattle, dismiss, enlist } from '../core/amend';
import { type Unit, unitOf } from '../core/battle';
import type { RosterCommand } from '../core/command';
import { rollInitiative } from '../core/initiative';
import { makeObjective } from '../core/objective';
import type { Handlers } from '../core/play';
import { forbid, remark } from '../core/play';
import { refuse } from '../core/problem';
import {
  announcementOf,
  bringOn,
  bringOnDue,
  heldBack,
  isAwaited,
  staysHidden,
} from '../core/reinforcements';
import { delay } from '../core/turns';
import { grouped, listed } from '../core/words';
import { isGate } from '../map/board';
import { complaintOfOrders, makeOrders, parseOrders, unitsNamed } from '../tactics/orders';
import { complaintOfObjective } from './objective';
import { departedWith } from './report';
import type { StepPlay } from './step';

/** Orders and the objective go by names, so they follow a unit that is about to be renamed. */
function followName(play: StepPlay, unit: Unit, name: string): void {
  const { battle } = play;
  const means = (named: string) => unitsNamed({ ...battle, units: [unit] }, named).length > 0;
  const { objective } = battle;
  if (objective && 'quarry' in objective && means(objective.quarry))
    amendBattle(play).objective = { side: objective.side, quarry: name };
  for (const other of battle.units) {
    const orders = parseOrders(other.orders);
    if (orders?.name && orders.kind !== 'go' && means(orders.name))
      amend(play, other).orders = makeOrders({ ...orders, name });
  }
}

export const ROSTER_HANDLERS: Handlers<StepPlay, RosterCommand> = {
  join(play, { units }) {
    // A recruit's own figures are checked when its row is written and read back.
    const joined = units.map((recruit) => enlist(play, heldBack(recruit)));
    remark(play, `Joining the battle: ${listed(joined.map((u) => `${u.name} (${u.side})`))}.`);
    if (play.battle.round === 0) return;
    for (const unit of bringOnDue(play, play.battle.round)) remark(play, announcementOf(unit));
    rollInitiative(play);
  },
  remove(play, { unit: id }) {
    const before = play.battle;
    const unit = unitOf(before, id);
    remark(play, `Removed from the battle: ${unit.name}.`);
    dismiss(play, id);
    amendBattle(play).departed = departedWith(unit, before, play.battle);
  },
  delay(play) {
    if (play.rules.phaseOf?.(play.battle))
      refuse('Sides take their turns whole, so nobody can delay.');
    delay(play);
  },
  objective(play, { objective }) {
    const complaint = complaintOfObjective(play.battle, objective);
    if (complaint) refuse(complaint);
    amendBattle(play).objective = objective;
    remark(play, objective ? `Objective for ${makeObjective(objective)}.` : 'No objective.');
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
      hidden = staysHidden(was),
      withdrawn = was.withdrawn,
      modes = was.modes,
      orders = was.orders,
    } = command;
    const complaint = orders !== was.orders && complaintOfOrders(play.battle, was, orders);
    if (complaint) refuse(complaint);
    if (name !== was.name) followName(play, was, name);
    const aloft = command.aloft ?? (was.aloft && modes.includes('fly'));
    if (command.aloft && !modes.includes('fly')) forbid(play, 'T6', `${was.name} cannot fly.`);
    const [gone, back] = isGate(was)
      ? ['opened', 'shut']
      : ['withdrawn from the field', 'back on the field'];
    const unit = Object.assign(amend(play, was), { name, side, initiative, modes, aloft, orders });
    if (was.arrival && isAwaited(was)) unit.arrival = { ...was.arrival, unseen: hidden };
    else Object.assign(unit, { hidden, withdrawn });
    const [come] = isAwaited(was) && !withdrawn ? bringOn(play, ({ id }) => id === was.id) : [];
    const changes = [
      name !== was.name && `now called ${name}`,
      side !== was.side && `now with ${side}`,
      initiative !== was.initiative && `initiative ${initiative}`,
      hidden !== staysHidden(was) && (hidden ? 'hidden from the players' : 'revealed'),
      withdrawn !== was.withdrawn && (withdrawn ? gone : back),
      String(modes) !== String(was.modes) && `able to ${listed(['walk', ...modes])}`,
      aloft !== was.aloft && (aloft ? 'aloft' : 'back on the ground'),
      orders !== was.orders && (orders ? `new orders, "${orders}"` : 'no orders'),
    ].filter((change) => change !== false);
    remark(play, come ? announcementOf(come) : `${was.name}: ${listed(changes) || 'no change'}.`);
  },
};
