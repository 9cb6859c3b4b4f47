import {
  areAllies,
  type Battle,
  findUnit,
  isFighter,
  type Unit,
  type UnitIn,
} from '../core/battle';
import { byInitiative } from '../core/initiative';
import { parseOrders } from './orders';
import {
  drawLot,
  isKnown,
  markerFor,
  type Post,
  type Simulation,
  type Tactics,
} from './simulation';

// The open field stands in for a map: each unit is a point on a plain.

const { cos, max, min, PI, round, sin, sqrt } = Math;

/** Stands the armies in a ring, each the opening distance from its neighbours. */
export function openField(simulation: Simulation, armies: readonly (readonly Unit[])[]): void {
  const radius = simulation.terms.distance / 2 / sin(PI / max(2, armies.length));
  // The battle does not record who waited, so everyone is taken to in every other round.
  const waited = simulation.battle.round % 2 === 0 ? simulation.battle.round - 1 : -1;
  const seats = armies.map((_, seat) => seat);
  armies.forEach((army, side) => {
    const [seat = 0] = seats.splice(drawLot(simulation.lots, seats.length), 1);
    const angle = (2 * PI * seat) / armies.length;
    for (const { id } of army) {
      simulation.posts.set(id, {
        x: radius * cos(angle),
        y: radius * sin(angle),
        side,
        foe: null,
        walked: 0,
        waited,
      });
    }
  });
}

/** Whoever outlives a regiment takes over from where it stood. */
export function postOf(simulation: Simulation, unit: Unit): Post {
  const { posts, battle } = simulation;
  const known = posts.get(unit.id);
  if (known) return known;
  // A part that has just split off may break up before it has a post.
  const elder = findUnit(battle, unit.origin);
  const parent = elder ? postOf(simulation, elder) : posts.get(unit.origin ?? '');
  if (!parent) throw new Error(`${unit.name} came from nowhere.`);
  const post = {
    x: parent.x,
    y: parent.y,
    side: parent.side,
    foe: parent.foe,
    walked: 0,
    waited: -1,
  };
  posts.set(unit.id, post);
  return post;
}

const lengthOf = (a: Post, b: Post): number => sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const feetBetween = (simulation: Simulation, a: Unit, b: Unit): number =>
  round(lengthOf(postOf(simulation, a), postOf(simulation, b)));

/** Moves a unit straight at another, or away from it for negative feet. */
export function walk(simulation: Simulation, unit: Unit, toward: Unit, feet: number): void {
  const from = postOf(simulation, unit);
  const to = postOf(simulation, toward);
  const length = lengthOf(from, to);
  if (length === 0) {
    from.x += min(0, feet);
    return;
  }
  const share = min(1, feet / length);
  from.x += (to.x - from.x) * share;
  from.y += (to.y - from.y) * share;
}

/** Walks at most `stride` feet to end `halt` feet from a foe, and tells how far that was. */
export function closeIn(
  simulation: Simulation,
  unit: Unit,
  foe: Unit,
  stride: number,
  halt: number,
) {
  const feet = max(0, min(stride, feetBetween(simulation, unit, foe) - halt));
  if (feet > 0) walk(simulation, unit, foe, feet);
  return feet;
}

/** How far behind its starting line a unit can give ground. */
const DEPTH = 60;

/** A marker so many feet straight back from a threat. Null if that is off the field. */
export function fallBackFrom(
  simulation: Simulation,
  unit: Unit,
  threat: Unit,
  feet: number,
): Unit | null {
  const marker = markerFor(unit, []);
  const post = { ...postOf(simulation, unit) };
  simulation.posts.set(marker.id, post);
  walk(simulation, marker, threat, -feet);
  return Math.hypot(post.x, post.y) <= simulation.terms.distance / 2 + DEPTH ? marker : null;
}

/** T6: an enemy at another height is chosen last. */
const OUT_OF_REACH = 1e6;

/** The foe that a unit is in contact with, or else the nearest enemy, by lot among equals. `only` names those to choose from. */
export function chooseFoe<B extends Battle, C>(
  simulation: Simulation<B, C>,
  unit: UnitIn<B>,
  gapTo: (simulation: Simulation<B, C>, unit: UnitIn<B>, enemy: UnitIn<B>) => number,
  contact = 1,
  only?: readonly Unit[],
): UnitIn<B> | null {
  const post = postOf(simulation, unit);
  const last = findUnit(simulation.battle, post.foe);
  if (
    last &&
    !only &&
    isFighter(last) &&
    last.aloft === unit.aloft &&
    gapTo(simulation, unit, last) <= contact
  )
    return last;
  let foe: UnitIn<B> | null = null;
  let least = Infinity;
  let equals = 0;
  for (const other of only ?? simulation.battle.units) {
    const isFoe = isFighter(other) && !areAllies(unit, other);
    if (!only && !(isFoe && isKnown(simulation.battle, other))) continue;
    const gap = gapTo(simulation, unit, other) + (other.aloft === unit.aloft ? 0 : OUT_OF_REACH);
    if (gap > least) continue;
    equals = gap < least ? 1 : equals + 1;
    least = gap;
    if (equals === 1 || drawLot(simulation.lots, equals) === 0) foe = other;
  }
  post.foe = foe ? foe.id : null;
  return foe;
}

/** Longer than any army takes to close. */
const ROUNDS_RECKONED = 100;

/** An older battle has no list of turns until its next step, so the count tells. */
const hasHadTurn = ({ turn, count, hadTurn }: Battle, { id, initiative }: Unit): boolean =>
  id !== turn &&
  (hadTurn.length > 0 ? hadTurn.includes(id) : (initiative ?? -Infinity) > (count ?? Infinity));

/** A battle without a map keeps no positions, so the advance of the rounds gone by is replayed. */
export function catchUp<B extends Battle, C>(
  simulation: Simulation<B, C>,
  tactics: Tactics<B, C>,
): void {
  const { battle } = simulation;
  if (battle.round === 0) return;
  const advances = ({ orders }: Unit) => !/hold|go|guard/.test(parseOrders(orders)?.kind ?? '');
  const units: UnitIn<B>[] = battle.units
    .filter((it) => isFighter(it) && advances(it))
    .sort(byInitiative);
  const movesAreOver = tactics.movesAreOver?.(battle);
  let moving = true;
  for (let past = 1; moving && past <= min(battle.round, ROUNDS_RECKONED); past++) {
    moving = false;
    for (const unit of units) {
      if (past === battle.round && !movesAreOver && !hasHadTurn(battle, unit)) continue;
      if (past < (unit.arrival?.round ?? 0)) continue;
      const foe = chooseFoe(simulation, unit, feetBetween);
      if (foe && closeIn(simulation, unit, foe, tactics.stride(unit), tactics.halt(unit)))
        moving = true;
    }
  }
}
