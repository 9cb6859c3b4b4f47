import type { TypedRolls } from '../../core/dice/physical';
import { isProblem, refuse } from '../../core/problem';
import type { Battle5e, Unit5e } from '../../rules5e/battle';
import type { Command5e, CommandOf } from '../../rules5e/command';
import type { Battle35 } from '../../rules35/battle';
import type { Command35 } from '../../rules35/command';
import type { Command } from '../command';
import { perform } from '../order';
import type { AnyBattle } from '../rules';
import { destinationOf, ralliesDue, withFacts5e } from './facts5e';
import { blowsOwed, landed, withFacts35 } from './facts35';
import { present } from './figures';
import { formed } from './keep';
import { haltAt, marchTo, shiftTo } from './moves5e';
import { withTargets5e, withTargets35 } from './targets';

type Filler<B, C> = (battle: B, command: C) => C;

const byEdition =
  (on35: Filler<Battle35, Command35>, on5e: Filler<Battle5e, Command5e>) =>
  (battle: AnyBattle, command: Command): Command => {
    if (!battle.map) return command;
    const now = formed(battle);
    // A battle meets only its own edition's commands, which the types cannot say.
    return now.rules === '5e' ? on5e(now, command as Command5e) : on35(now, command as Command35);
  };

/** A command with the facts that the map can give. Those of a unit off the map stay as typed. */
export const withFacts = byEdition(withFacts35, withFacts5e);

/** A fresh draft turned on whoever is within the unit's reach, and with its facts. */
export const withTargets = byEdition(
  (battle, command) => withFacts35(battle, withTargets35(battle, command)),
  (battle, command) => withFacts5e(battle, withTargets5e(battle, command)),
);

/** All the commands that one click amounts to on a map. */
export function ordersFor(battle: AnyBattle, command: Command, rolls: TypedRolls = {}): Command[] {
  const now = formed(battle);
  return now.rules === '5e' ? orders5e(now, command) : orders35(now, command, rolls);
}

function orders35(battle: Battle35, command: Command, rolls: TypedRolls): Command[] {
  if (command.kind === 'endTurn') {
    const unit = present(battle, battle.turn);
    return [...(unit ? blowsOwed(battle, unit) : []), command];
  }
  if (command.kind !== 'volley' || !present(battle, command.unit)) return [command];
  // The same dice will be rolled again, so a trial tells where the volley is going to fall.
  const trial = perform(battle, { commands: [command], rolls, overrule: true });
  const question = isProblem(trial) ? trial.question : undefined;
  if (question?.kind !== 'scatter') return [command];
  return [landed(battle, command, Number(question.squares), Number(question.direction))];
}

function orders5e(battle: Battle5e, command: Command): Command[] {
  if (command.kind === 'endTurn') return [...ralliesDue(battle), command];
  const unit = 'unit' in command ? present(battle, command.unit) : null;
  const from = unit?.place[0];
  if (!unit || !from) return [command];
  if (command.kind === 'shift') {
    const halt = haltAt(battle, unit, { x: from.x + command.dx, y: from.y + command.dy });
    return [command, marchTo(battle, unit, halt, command.target)];
  }
  return command.kind === 'march' ? typedMarch(battle, unit, command) : [command];
}

/** A march from the panel moves the counter too, or the map and the log would disagree. */
function typedMarch(battle: Battle5e, unit: Unit5e, typed: CommandOf<'march'>): Command[] {
  if (typed.hexes === 0 || (typed.target && !present(battle, typed.target))) return [typed];
  const halt =
    destinationOf(battle, unit, typed, typed.hexes) ??
    refuse(`Drag ${unit.name} on the map to say where, or choose an enemy to move towards.`);
  // A target that is still out of reach at the end has not been closed with.
  const march = marchTo(battle, unit, halt, typed.target);
  const offered = destinationOf(battle, unit, typed) ?? halt;
  const { clear, charging } = marchTo(battle, unit, offered, typed.target);
  const overruled = (said?: boolean, shown?: boolean) => (said === shown ? undefined : said);
  return [
    shiftTo(unit, halt),
    {
      ...march,
      clear: overruled(typed.clear, clear) ?? march.clear,
      charging: overruled(typed.charging, charging) ?? march.charging,
    },
  ];
}
