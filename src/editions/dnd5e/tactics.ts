import { areAllies, isFighter, unitOf } from '../../core/battle';
import { meanOf } from '../../core/dice/notation';
import { isIn } from '../../core/effects/effect';
import { isSo } from '../../core/vantage';
import { hasLine } from '../../map/sight';
import { surveyOf } from '../../map/survey';
import { command } from '../../tactics/commander';
import type { Drill } from '../../tactics/drill';
import { chooseFoe, closeIn, feetBetween, walk } from '../../tactics/open-field';
import { landed } from '../../tactics/rough-ground';
import { areMapped, type Simulation, type Tactics } from '../../tactics/simulation';
import { haltOf } from '../../tactics/stance';
import { routTestOf, withVantage } from './map/facts';
import { gapOf } from './map/map-rules';
import { approach, flight, type Halt, haltsOf, marchTo, shiftTo, wayToward } from './map/moves';
import type { Battle5e, Unit5e } from './rules/battle';
import type { Command5e, CommandOf } from './rules/command';
import { idledBy } from './rules/conditions';
import { damageTaken } from './rules/damage';
import { traitThat } from './rules/kit';
import { hexesLeft, hexesOf, weaponNames } from './rules/march';
import { inContact, RALLY_RANGE, testsDue } from './rules/morale';
import { cancelsCharge } from './rules/muster';
import { odds5e } from './rules/odds';
import { FEET_PER_HEX, planAttack } from './rules/plan';
import { POWERS_5E } from './rules/power-rules';
import { declaredTarget } from './rules/sides';
import { frontOf, fullHp, startingUnits, unitsLeft } from './rules/strength';
import { mayAct } from './rules/turns';
import { stanceFor } from './stance';

type Simulation5e = Simulation<Battle5e, Command5e>;

const { ceil, floor, max, min } = Math;

const halt = (unit: Unit5e): number => haltOf(stanceFor(unit), FEET_PER_HEX);

/** Off the map, a new foe is always at least a move away. */
function hexesTo(simulation: Simulation5e, unit: Unit5e, other: Unit5e): number {
  if (areMapped(simulation.battle, unit, other)) return gapOf(unit, other);
  return inContact(unit, other)
    ? 1
    : max(2, ceil(feetBetween(simulation, unit, other) / FEET_PER_HEX));
}

function moveOnMap(simulation: Simulation5e, unit: Unit5e, to: Halt | null, target?: string): void {
  if (!to) return;
  let march = marchTo(simulation.battle, unit, to, target);
  // B16: by sides, whoever stops beside an enemy declares an attack.
  if (simulation.battle.phase && !march.target && unit.morale !== 'routing')
    march = marchTo(simulation.battle, unit, to, march.beside?.[0]);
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

function advance(
  simulation: Simulation5e,
  unit: Unit5e,
  foe: Unit5e,
  gaps: readonly number[],
  most: number,
): void {
  const inHexes = (feet: number) => floor(feet / FEET_PER_HEX);
  const [wanted, left] = [inHexes(gaps[0] ?? 0), min(hexesLeft(unit), inHexes(most))];
  const target = areAllies(unit, foe) ? undefined : foe.id;
  if (areMapped(simulation.battle, unit, foe)) {
    if (gapOf(unit, foe) <= wanted && hasLine(simulation, unit, foe)) return;
    let way = null;
    if (surveyOf(simulation))
      for (const feet of gaps) way ??= wayToward(simulation, unit, foe, inHexes(feet));
    moveOnMap(
      simulation,
      unit,
      approach(simulation, unit, foe, wanted, haltsOf(simulation, unit, left), way),
      target,
    );
    return;
  }
  const gap = target
    ? hexesTo(simulation, unit, foe)
    : ceil(feetBetween(simulation, unit, foe) / FEET_PER_HEX);
  const hexes = min(left, gap - wanted);
  if (hexes <= 0) return;
  closeIn(simulation, unit, foe, hexes * FEET_PER_HEX, target ? FEET_PER_HEX : 0);
  simulation.give({
    kind: 'march',
    unit: unit.id,
    hexes,
    target: gap - hexes === 1 ? target : undefined,
  });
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

function attack(
  simulation: Simulation5e,
  unit: Unit5e,
  target: Unit5e,
  ranged: boolean,
): Command5e[] | null {
  if (isIn(target, 'banished')) return null;
  const distance = hexesTo(simulation, unit, target);
  const blow = { kind: 'attack', unit: unit.id, target: target.id, ranged, distance } as const;
  const command = withVantage<CommandOf<'attack'>>(simulation, blow, [target]);
  if (isSo(command, target, 'walled')) return null;
  const resists = frontOf(target).creature.resistances.length > 0;
  return [resists ? { ...command, weapon: bestWeapon(simulation.battle, unit, command) } : command];
}

const canAct = (unit: Unit5e): boolean =>
  isFighter(unit) && unit.morale === 'steady' && !idledBy(unit);

const DRILL: Drill<Battle5e, Command5e> = {
  powers: POWERS_5E,
  odds: (battle, command) =>
    odds5e(
      battle,
      command.kind === 'attack'
        ? { ...command, weapon: bestWeapon(battle, unitOf(battle, command.unit), command) }
        : command,
    ),
  stanceOf: stanceFor,
  creatureOf: (unit) => frontOf(unit).creature,
  regenerationOf: (unit) => traitThat(frontOf(unit).creature, 'regenerates'),
  isPlain: ({ troops, leaders }) =>
    leaders.length === 0 &&
    troops.every(({ creature, mount }) => !mount && creature.powers.length === 0),
  isPc: ({ lone }) => lone?.pc === true,
  canAct,
  braces: cancelsCharge,
  leftOf: (unit) => (unit.lone ? unit.hp : unitsLeft(unit)),
  woundsOf: (unit) => (unit.lone ? fullHp(unit) - unit.hp : startingUnits(unit) - unitsLeft(unit)),
  stride: (unit) => hexesOf(unit) * FEET_PER_HEX,
  contactOf: () => FEET_PER_HEX,
  feetTo: (simulation, unit, other) => hexesTo(simulation, unit, other) * FEET_PER_HEX,
  sample: (unit, target, manner) => ({
    kind: 'attack',
    unit: unit.id,
    target: target.id,
    charging: manner === 'charge',
    ...(typeof manner === 'number' && { ranged: true, distance: manner / FEET_PER_HEX }),
  }),
  advance,
  attack,
  aimed(_, command, __, { targets, vantage }) {
    const [target, ...others] = targets.map(({ id }) => id);
    const isBarred =
      command.kind !== 'spell' || !target || targets.some((it) => isIn(it, 'banished'));
    return isBarred ? null : { ...command, target, others, vantage };
  },
};

function act(simulation: Simulation5e, actor: Unit5e): void {
  if (!isFighter(actor)) return;
  if (actor.morale === 'test due') testMorale(simulation);
  let unit = unitOf(simulation.battle, actor.id);
  if (unit.aloft) unit = landed(simulation, unit, stanceFor(unit));
  const { phase } = simulation.battle;
  const declared = declaredTarget(simulation.battle, unit);
  if (idledBy(unit) || (!declared && (unit.thisTurn.attacked || unit.thisTurn.cast))) return;
  if (declared) {
    const blows =
      phase === 'combat' && attack(simulation, unit, declared, !stanceFor(unit).hasMelee);
    for (const blow of blows || []) simulation.give(blow);
  } else if (unit.morale === 'routing') {
    const foe = phase !== 'combat' && chooseFoe(simulation, unit, hexesTo);
    if (foe) flee(simulation, unit, foe);
  } else command(simulation, DRILL, unit, phase !== 'combat', phase !== 'move');
  testMorale(simulation);
}

export const tactics5e: Tactics<Battle5e, Command5e> = {
  actors: mayAct,
  act,
  stride: DRILL.stride,
  halt,
  alive: unitsLeft,
  isPc: DRILL.isPc,
  movesAreOver: ({ phase }) => phase === 'combat',
  work: { base: 700, aUnit: 50 },
};
