import { isFighter, unitOf } from '../../core/battle';
import { meanOf } from '../../core/dice/notation';
import { isIn } from '../../core/effects/effect';
import { isSo } from '../../core/vantage';
import { hasLine } from '../../map/sight';
import { surveyOf } from '../../map/survey';
import { chooseFoe, closeIn, feetBetween, walk } from '../../tactics/open-field';
import { foeOverGround, gapsOf, landed } from '../../tactics/rough-ground';
import { areMapped, type Simulation, type Tactics } from '../../tactics/simulation';
import { haltOf } from '../../tactics/stance';
import { routTestOf, withVantage } from './map/facts';
import { gapOf } from './map/map-rules';
import { approach, flight, type Halt, haltsOf, marchTo, shiftTo, wayToward } from './map/moves';
import type { Battle5e, Unit5e } from './rules/battle';
import type { Command5e, CommandOf } from './rules/command';
import { idledBy } from './rules/conditions';
import { damageTaken } from './rules/damage';
import { hexesLeft, hexesOf, weaponNames } from './rules/march';
import { inContact, RALLY_RANGE, testsDue } from './rules/morale';
import { FEET_PER_HEX, planAttack } from './rules/plan';
import { declaredTarget } from './rules/sides';
import { frontOf, unitsLeft } from './rules/strength';
import { mayAct } from './rules/turns';
import { stanceFor } from './stance';

type Simulation5e = Simulation<Battle5e, Command5e>;

const { ceil, max, min } = Math;

const halt = (unit: Unit5e): number => haltOf(stanceFor(unit), FEET_PER_HEX);

/** Off the map, a new foe is always at least a move away. */
function hexesTo(simulation: Simulation5e, unit: Unit5e, other: Unit5e): number {
  if (areMapped(simulation.battle, unit, other)) return gapOf(unit, other);
  return inContact(unit, other)
    ? 1
    : max(2, ceil(feetBetween(simulation, unit, other) / FEET_PER_HEX));
}

const foeOf = (simulation: Simulation5e, unit: Unit5e): Unit5e | null =>
  (unit.morale === 'routing'
    ? null
    : foeOverGround(simulation, unit, stanceFor(unit), halt(unit))) ??
  chooseFoe(simulation, unit, hexesTo);

function moveOnMap(simulation: Simulation5e, unit: Unit5e, to: Halt | null, target?: string): void {
  if (!to) return;
  const march = marchTo(simulation.battle, unit, to, target);
  if (to.cost > 0) simulation.give(shiftTo(unit, to));
  if (to.cost > 0 || (march.clear && unit.morale === 'routing')) simulation.give(march);
}

function flee(simulation: Simulation5e, unit: Unit5e, foe: Unit5e): void {
  if (areMapped(simulation.battle, unit, foe)) {
    moveOnMap(simulation, unit, flight(simulation, unit));
    return;
  }
  const hexes = hexesLeft(unit);
  if (inContact(unit, foe)) closeIn(simulation, unit, foe, Infinity, FEET_PER_HEX);
  const gap = hexesTo(simulation, unit, foe) + hexes;
  walk(simulation, unit, foe, -hexes * FEET_PER_HEX);
  const other = chooseFoe(simulation, unit, feetBetween) ?? foe;
  const nearest = other === foe ? gap : feetBetween(simulation, unit, other) / FEET_PER_HEX;
  simulation.give({ kind: 'march', unit: unit.id, hexes, clear: nearest > RALLY_RANGE });
}

function advance(simulation: Simulation5e, unit: Unit5e, foe: Unit5e, gap: number): void {
  const wanted = halt(unit) / FEET_PER_HEX;
  if (areMapped(simulation.battle, unit, foe)) {
    if (gap <= wanted && hasLine(simulation, unit, foe)) return;
    let way = null;
    if (surveyOf(simulation)) {
      for (const hexes of gapsOf(simulation, stanceFor(unit), halt(unit)))
        way ??= wayToward(simulation, unit, foe, hexes);
    }
    moveOnMap(
      simulation,
      unit,
      approach(simulation, unit, foe, wanted, haltsOf(simulation, unit), way),
      foe.id,
    );
    return;
  }
  if (gap <= wanted) return;
  const hexes = min(hexesLeft(unit), gap - wanted);
  if (hexes === 0) return;
  closeIn(simulation, unit, foe, hexes * FEET_PER_HEX, FEET_PER_HEX);
  const target = gap - hexes === 1 ? foe.id : undefined;
  simulation.give({ kind: 'march', unit: unit.id, hexes, target });
}

function testMorale(simulation: Simulation5e): void {
  for (const unit of testsDue(simulation.battle)) {
    const { battle } = simulation;
    const isMapped = areMapped(battle, unit, unit);
    simulation.give(isMapped ? routTestOf(battle, unit) : { kind: 'routTest', unit: unit.id });
  }
}

/** The weapon that deals the most through the target's resistances. The usual one wins a tie. */
function bestWeapon(
  battle: Battle5e,
  unit: Unit5e,
  command: CommandOf<'attack'>,
): string | undefined {
  const worthOf = (weapon?: string) => {
    const plan = planAttack(battle, { ...command, weapon });
    const { creature } = frontOf(plan.target);
    let worth = 0;
    for (const { attack, rolls, damage, range } of plan.strikes) {
      for (const term of range === 'out' ? [] : damage) {
        worth += rolls * damageTaken(meanOf(term), term.type, creature, plan, false, attack);
      }
    }
    return worth;
  };
  const names = weaponNames(unit, command.ranged ? 'ranged' : 'melee').slice(1);
  return names.reduce<string | undefined>(
    (best, name) => (worthOf(name) > worthOf(best) ? name : best),
    undefined,
  );
}

function attack(simulation: Simulation5e, unit: Unit5e, target: Unit5e, distance: number): void {
  const { hasMelee, longRange } = stanceFor(unit);
  const ranged = distance > 1 || !hasMelee || unit.aloft !== target.aloft;
  if (ranged && distance * FEET_PER_HEX > longRange) return;
  if (idledBy(unit) || isIn(target, 'banished')) return;
  const blow = { kind: 'attack', unit: unit.id, target: target.id, ranged, distance } as const;
  const command = withVantage<CommandOf<'attack'>>(simulation, blow, [target]);
  if (isSo(command, target, 'walled')) return;
  const resists = frontOf(target).creature.resistances.length > 0;
  simulation.give(
    resists ? { ...command, weapon: bestWeapon(simulation.battle, unit, command) } : command,
  );
  testMorale(simulation);
}

function act(simulation: Simulation5e, actor: Unit5e): void {
  if (!isFighter(actor)) return;
  if (actor.morale === 'test due') testMorale(simulation);
  let unit = unitOf(simulation.battle, actor.id);
  if (unit.aloft) unit = landed(simulation, unit, stanceFor(unit));
  const { phase } = simulation.battle;
  const declared = declaredTarget(simulation.battle, unit);
  if (declared && phase === 'combat') attack(simulation, unit, declared, 1);
  if (declared || unit.thisTurn.attacked || unit.thisTurn.cast) return;
  const foe = foeOf(simulation, unit);
  if (!foe) return;
  if (unit.morale === 'routing') {
    if (phase !== 'combat') flee(simulation, unit, foe);
    return;
  }
  let target = foe;
  let gap = hexesTo(simulation, unit, foe);
  if (phase !== 'combat' && gap > 1) {
    advance(simulation, unit, foe, gap);
    unit = unitOf(simulation.battle, unit.id);
    target = foeOf(simulation, unit) ?? foe;
    gap = hexesTo(simulation, unit, target);
  }
  if (phase !== 'move') attack(simulation, unit, target, gap);
}

export const tactics5e: Tactics<Battle5e, Command5e> = {
  actors: mayAct,
  act,
  stride: (unit) => hexesOf(unit) * FEET_PER_HEX,
  halt,
  alive: unitsLeft,
  isPc: ({ lone }) => lone?.pc === true,
  movesAreOver: ({ phase }) => phase === 'combat',
  work: { base: 700, aUnit: 50 },
};
