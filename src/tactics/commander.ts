import {
  areAllies,
  type Battle,
  findUnit,
  isAfield,
  isFighter,
  type Unit,
  type UnitIn,
  unitOf,
} from '../core/battle';
import type { Drill, Turn } from './drill';
import { charge, type March, marchOf, namedBy } from './march';
import { chooseFoe } from './open-field';
import { bestAttack, bestPower, type Choice } from './options';
import { type Orders, parseOrders } from './orders';
import { isKnown, type Simulation } from './simulation';
import { arsenalOf, worthOfAttack } from './worth';

const NO_ORDERS: Orders = { kind: 'best', name: '' };

/** Weighing every enemy would make a turn's work grow with the square of the armies. */
const MOST_WEIGHED = 8;

/** The nearest of the enemies that it knows of. */
function enemiesOf({ simulation, drill, unit }: Turn): Unit[] {
  const { battle } = simulation;
  const enemies = battle.units.filter(
    (it) => isFighter(it) && !areAllies(unit, it) && isKnown(battle, it),
  );
  if (enemies.length <= MOST_WEIGHED) return enemies;
  return enemies
    .map((enemy) => ({ enemy, feet: drill.feetTo(simulation, unit, enemy) }))
    .sort((a, b) => a.feet - b.feet || a.enemy.hp - b.enemy.hp)
    .slice(0, MOST_WEIGHED)
    .map(({ enemy }) => enemy);
}

/** Whom it may attack, having marched on this foe. One that goes to break a gate throws at its defenders. */
function marksOf(turn: Turn, foe: Unit | null, ranged = false): Unit[] {
  const { simulation, drill, orders, unit } = turn;
  if (orders.kind !== 'charge') return foe?.object ? [...enemiesOf(turn), foe] : enemiesOf(turn);
  const isSpent =
    !foe || (foe.object ? ranged : drill.feetTo(simulation, unit, foe) > drill.contactOf(unit));
  const nearest = isSpent ? chooseFoe(simulation, unit, drill.feetTo, drill.contactOf(unit)) : null;
  return [...(nearest && nearest !== foe ? [nearest] : []), ...(foe ? [foe] : [])];
}

const hasPowers = (turn: Turn): boolean =>
  turn.orders.kind !== 'charge' && arsenalOf(turn).ways.length > 0;

/** Its best action from where it stands: on the unit that its orders name, if it can. */
function choose(turn: Turn, foe: Unit | null, shotsOnly = false): Choice | null {
  const casts = hasPowers(turn);
  const among = (marks: readonly Unit[]) => {
    const attack = bestAttack(
      turn,
      marks,
      turn.orders.kind !== 'charge' && (casts || marks.length > 1),
      shotsOnly,
    );
    return casts ? bestPower(turn, marks, false, attack) : attack;
  };
  return (
    (turn.orders.kind === 'engage' && among(namedBy(turn))) || among(marksOf(turn, foe, shotsOnly))
  );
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

/** A breath that beats closing in, or a volley on the way (A12). */
function opening(turn: Turn, foe: Unit, { gaps: [halt = 0] }: March): Choice | null {
  const { simulation, drill, unit } = turn;
  if (halt > drill.contactOf(unit)) return null;
  const arrives = () => drill.feetTo(simulation, unit, foe) <= drill.stride(unit) + halt;
  if (hasPowers(turn)) {
    const least = {
      worth: arrives() ? worthOfAttack(turn, foe, 'charge') : Infinity,
      commands: [],
      reason: () => '',
    };
    const power = bestPower(turn, marksOf(turn, foe), false, least);
    if (power !== least) return power;
  }
  return drill.tramples?.(unit) && drill.stanceOf(unit).range > 0 && arrives()
    ? bestAttack(turn, marksOf(turn, foe, true), turn.orders.kind !== 'charge', true)
    : null;
}

function play(turn: Turn, moves: boolean, fights: boolean): void {
  const { simulation, drill, orders } = turn;
  const plan = orders.kind === 'charge' ? charge(turn) : marchOf(turn, enemiesOf(turn));
  simulation.explain?.(plan.reason());
  const foeNow = () => {
    const foe = plan.toward && findUnit(simulation.battle, plan.toward.id);
    return foe && isAfield(foe) && !areAllies(turn.unit, foe) ? foe : null;
  };
  const foe = foeNow();
  const early = foe && moves && fights ? opening(turn, foe, plan) : null;
  carryOut(turn, early, plan);
  if (turn.unit.thisTurn.cast) return;
  const toward = early ? foeNow() : plan.toward;
  if (moves && toward && plan.most > 0) {
    drill.advance(simulation, turn.unit, toward, plan.gaps, plan.most);
    turn.unit = unitOf(simulation.battle, turn.unit.id);
  }
  if (fights && !early && drill.canAct(turn.unit)) {
    if (hasPowers(turn)) carryOut(turn, bestPower(turn, marksOf(turn, foeNow()), true, null), plan);
    if (drill.canAct(turn.unit)) carryOut(turn, choose(turn, foeNow()), plan);
  }
  if (drill.tramples?.(turn.unit)) drill.trample?.(simulation, turn.unit, foeNow());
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
  play({ simulation, drill, orders, unit }, moves, fights);
}
