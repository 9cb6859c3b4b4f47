import {
  areAllies,
  type Battle,
  findUnit,
  isAfield,
  type Unit,
  type UnitIn,
  unitOf,
} from '../core/battle';
import type { Usable } from '../core/powers/uses';
import { arsenalOf } from './dossier';
import type { Drill, Turn } from './drill';
import { marchOf, namedBy } from './manoeuvre';
import { charge, type March } from './march';
import { chooseFoe } from './open-field';
import { bestAttack, bestPower, type Choice } from './options';
import { type Orders, parseOrders } from './orders';
import { isKnown, knownOf, type Simulation } from './simulation';
import { quarryOf } from './stakes';
import { worthOfAttack } from './worth';

const NO_ORDERS: Orders = { kind: 'best', name: '' };

/** Weighing every enemy would make a turn's work grow with the square of the armies. */
export const MOST_WEIGHED = 8;

function nearestEnemies({ simulation, drill, unit }: Turn): Unit[] {
  const enemies = knownOf(simulation.battle, unit, 'enemies');
  if (enemies.length <= MOST_WEIGHED) return enemies;
  return enemies
    .map((enemy) => ({ enemy, feet: drill.feetTo(simulation, unit, enemy) }))
    .sort((a, b) => a.feet - b.feet || a.enemy.hp - b.enemy.hp)
    .slice(0, MOST_WEIGHED)
    .map(({ enemy }) => enemy);
}

/** The nearest of the enemies that it knows of, and its side's quarry however far off. */
function enemiesOf(turn: Turn): Unit[] {
  const { battle } = turn.simulation;
  const enemies = nearestEnemies(turn);
  for (const it of quarryOf(battle)) {
    const isPrey = isAfield(it) && !areAllies(turn.unit, it) && isKnown(battle, it);
    if (isPrey && !enemies.includes(it)) enemies.push(it);
  }
  return enemies;
}

/** Whom it may attack, having marched on this foe. One that goes to break a gate throws at its defenders. */
function marksOf(turn: Turn, foe: Unit | null, ranged = false): Unit[] {
  const { simulation, drill, orders, unit } = turn;
  if (orders.kind !== 'charge') {
    const enemies = enemiesOf(turn);
    return foe?.object && !enemies.includes(foe) ? [...enemies, foe] : enemies;
  }
  const isSpent =
    !foe || (foe.object ? ranged : drill.feetTo(simulation, unit, foe) > drill.contactOf(unit));
  const nearest = isSpent ? chooseFoe(simulation, unit, drill.feetTo, drill.contactOf(unit)) : null;
  return [...(nearest && nearest !== foe ? [nearest] : []), ...(foe ? [foe] : [])];
}

const hasPowers = (turn: Turn): boolean =>
  turn.orders.kind !== 'charge' && arsenalOf(turn).ways.length > 0;

const weighs = (turn: Turn, marks: readonly Unit[]): boolean =>
  turn.orders.kind !== 'charge' && (marks.length > 1 || hasPowers(turn));

const takesAction = ({ power }: Usable): boolean => !power.quick;

/** Its best action from where it stands. It shoots only if it has no blow to strike. */
function choose(turn: Turn, marks: readonly Unit[]): Choice | null {
  const careful = weighs(turn, marks);
  const attack = bestAttack(turn, marks, false, careful) ?? bestAttack(turn, marks, true, careful);
  return hasPowers(turn) ? bestPower(turn, marks, takesAction, attack) : attack;
}

function carryOut(turn: Turn, choice: Choice | null, plan: March): void {
  const { simulation } = turn;
  if (!choice || choice.commands.length === 0) return;
  const kind = turn.orders.kind;
  simulation.explain?.(
    kind === 'best' || kind === 'manual'
      ? choice.reason()
      : `Under orders: ${plan.reason()} ${choice.reason()}`,
  );
  for (const command of choice.commands) simulation.give(command);
  turn.unit = unitOf(simulation.battle, turn.unit.id);
}

/** For a unit that is about to reach its foe: a breath that beats closing in, or a volley on the way (A12). */
function opening(turn: Turn, foe: Unit, { gaps }: March): Choice | null {
  const { simulation, drill, unit } = turn;
  const throws = drill.tramples?.(unit) && drill.stanceOf(unit).range > 0;
  const contact = drill.contactOf(unit);
  if (!(throws || hasPowers(turn)) || gaps[0] !== contact) return null;
  const feet = drill.feetTo(simulation, unit, foe);
  if (feet <= contact || feet > drill.stride(unit) + contact) return null;
  const marks = marksOf(turn, foe, true);
  if (hasPowers(turn)) {
    const closing = { worth: worthOfAttack(turn, foe, 'charge'), commands: [], reason: () => '' };
    const power = bestPower(turn, marks, takesAction, closing);
    if (power !== closing) return power;
  }
  return throws ? bestAttack(turn, marks, true, weighs(turn, marks)) : null;
}

/** The enemy that it marched on, as it now stands. */
function foeIn({ simulation, unit }: Turn, { toward }: March): Unit | null {
  const foe = toward && findUnit(simulation.battle, toward.id);
  return foe && isAfield(foe) && !areAllies(unit, foe) ? foe : null;
}

/** More than any creature has. Suggest spends none, so they would never run out. */
const MOST_QUICK = 6;

const isLegendary = ({ power, left }: Usable): boolean => !!power.legendary && left !== null;

/** Its bonus action, and as many legendary actions as it has. */
function useQuickPowers(turn: Turn, plan: March): void {
  let hasBonus = true;
  const isOpen = (way: Usable) => !takesAction(way) && (hasBonus || isLegendary(way));
  for (let used = 0; used < MOST_QUICK && hasPowers(turn) && turn.drill.canAct(turn.unit); used++) {
    const choice = bestPower(turn, marksOf(turn, null), isOpen, null);
    if (!choice?.way) return;
    carryOut(turn, choice, plan);
    hasBonus &&= isLegendary(choice.way);
  }
}

function fight(turn: Turn, plan: March): void {
  useQuickPowers(turn, plan);
  if (!turn.drill.canAct(turn.unit)) return;
  const ordered = turn.orders.kind === 'engage' && choose(turn, namedBy(turn));
  carryOut(turn, ordered || choose(turn, marksOf(turn, foeIn(turn, plan))), plan);
}

function play(turn: Turn, moves: boolean, fights: boolean): void {
  const { simulation, drill, orders } = turn;
  const plan = orders.kind === 'charge' ? charge(turn) : marchOf(turn, enemiesOf(turn));
  simulation.explain?.(plan.reason());
  const foe = moves && fights && foeIn(turn, plan);
  const early = foe ? opening(turn, foe, plan) : null;
  carryOut(turn, early, plan);
  if (turn.unit.thisTurn.cast) {
    useQuickPowers(turn, plan);
    return;
  }
  const toward = early ? foeIn(turn, plan) : plan.toward;
  if (moves && toward && plan.most > 0) {
    drill.advance(simulation, turn.unit, toward, plan.gaps, plan.most);
    turn.unit = unitOf(simulation.battle, turn.unit.id);
  }
  if (fights && !early && drill.canAct(turn.unit)) fight(turn, plan);
  if (drill.tramples?.(turn.unit)) drill.trample?.(simulation, turn.unit, foeIn(turn, plan));
}

/** Plays a unit's move and its action, or whichever the phase allows. Manual is played as no orders. */
export function command<B extends Battle, C>(
  simulation: Simulation<B, C>,
  drill: Drill<B, C>,
  unit: UnitIn<B>,
  moves = true,
  fights = true,
): void {
  const orders = (unit.orders && parseOrders(unit.orders)) || NO_ORDERS;
  play({ simulation, drill, orders, unit, bulwark: null }, moves, fights);
}
