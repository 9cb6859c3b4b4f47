// Where those go who fight hand to hand.

import { areAllies, type Unit } from '../core/battle';
import { isGate, isPresent } from '../map/board';
import { harmOf } from './dossier';
import type { Turn } from './drill';
import {
  friendsOf,
  gapsOf,
  isCharger,
  isInContact,
  type March,
  march,
  stanceIn,
  strikingOf,
} from './march';
import { chooseFoe, postOf } from './open-field';
import { feetApart } from './options';
import { foeOverGround, isOpenBetween } from './rough-ground';
import { takeBest } from './simulation';
import { isHolding, isQuarry } from './stakes';
import type { Stance } from './stance';
import { worthOfAttack } from './worth';

/** Of a foe that threatens a friend who shoots or must not fall, and of a foe with pikes. */
const [RESCUE, PIKES] = [1.5, 0.2];

/** In turns, added to each foe's distance. The less it is, the more the nearest is preferred. */
const NEARNESS = 0.3;

/** The foe that its blows count most against, for the turns that it takes to get there. */
export function foeAmong(turn: Turn, enemies: readonly Unit[]): Unit | undefined {
  const { simulation, drill, unit } = turn;
  if (enemies.length < 2) return enemies[0];
  const contact = drill.contactOf(unit);
  const level = enemies.filter(({ aloft }) => aloft === unit.aloft);
  const met = level.filter((it) => isInContact(turn, unit, it) && harmOf(turn, it, 'blow') > 0);
  if (met.length > 0)
    return takeBest(simulation.lots, met, (it) => worthOfAttack(turn, it, 'blow'));
  const wards = friendsOf(turn).filter(
    (it) => stanceIn(turn, it).standsOff || isQuarry(simulation.battle, it),
  );
  return takeBest(simulation.lots, level, (foe) => {
    const turns = (drill.feetTo(simulation, unit, foe) - contact) / Math.max(1, drill.stride(unit));
    const striking = isCharger(turn, foe) ? strikingOf(turn, foe) : -1;
    const harries =
      striking >= 0 && wards.some((ward) => drill.feetTo(simulation, foe, ward) <= striking);
    const worth =
      worthOfAttack(turn, foe, 'charge') *
      (harries ? RESCUE : 1) *
      (drill.braces?.(foe) ? PIKES : 1);
    return worth / (NEARNESS + Math.max(0, turns)) ** 2;
  });
}

/** The share of its blows that one unit could land on another at once, from so far. */
const onsetOf = (turn: Turn, unit: Unit, foe: Unit, feet: number): number =>
  feet > strikingOf(turn, unit)
    ? 0
    : (turn.drill.onsetOf?.(turn.simulation.battle, unit, foe, feet) ?? 1);

/** So weak an onset is worth drawing, since it brings the foe within a full one. */
const GRAZE = 0.4;

/** One that has only to hold need not go to the enemy, unless it is being shot at. */
function mayBide(turn: Turn, enemies: readonly Unit[]): boolean {
  const { simulation, drill, unit } = turn;
  const shoots = (foe: Unit) => {
    const { standsOff, range } = stanceIn(turn, foe);
    return standsOff && drill.feetTo(simulation, unit, foe) <= range;
  };
  return isHolding(simulation.battle, unit) && !enemies.some(shoots);
}

const BIDING = march(null, () => 'Time is on its side, so it stands.');

/** Closes with the best foe, or stops short of it, so that the first full blow is its own. */
export function close(turn: Turn, stance: Stance, enemies: readonly Unit[]): March {
  const { simulation, drill, unit } = turn;
  const { battle } = simulation;
  const foe = foeAmong(turn, enemies);
  if (!foe || !isOpenBetween(simulation, unit, foe)) return overGround(turn, stance, enemies);
  const gaps = gapsOf(stance, drill.contactOf(unit));
  const feet = drill.feetTo(simulation, unit, foe);
  const going = march(foe, () => `Its blows will count for most against ${foe.name}.`, gaps);
  if (feet <= drill.contactOf(unit) || !isCharger(turn, foe)) return going;
  // Whoever comes on is answered in full. That is worth it unless both onsets are weak.
  const onset = onsetOf(turn, unit, foe, feet);
  if (onset > 0 && onset + onsetOf(turn, foe, unit, feet) >= 1) return going;
  if (mayBide(turn, enemies)) return BIDING;
  const striking = strikingOf(turn, foe);
  const margin = onsetOf(turn, foe, unit, striking) < GRAZE ? 0 : simulation.footprints.rules.feet;
  const most = Math.max(0, feet - striking - margin);
  const post = postOf(simulation, unit);
  // Two who each waited for the other would never meet.
  if (most >= drill.stride(unit) || (most === 0 && post.waited === battle.round - 1)) return going;
  if (most === 0) post.waited = battle.round;
  return march(
    foe,
    () => `It lets ${foe.name} come on, so as to strike the first full blow.`,
    gaps,
    most,
  );
}

/** Takes the shortest way to a fight. With none, it stands behind its own gate. */
function overGround(turn: Turn, stance: Stance, enemies: readonly Unit[]): March {
  const { simulation, drill, unit } = turn;
  const gaps = gapsOf(stance, drill.contactOf(unit));
  const foe = foeOverGround(simulation, unit, stance, gaps);
  const isFar = foe && drill.feetTo(simulation, unit, foe) > strikingOf(turn, unit);
  if (isFar && isCharger(turn, foe) && mayBide(turn, enemies)) return BIDING;
  if (foe) return march(foe, () => `The shortest way to a fight is to go for ${foe.name}.`, gaps);
  const gates = simulation.battle.units.filter(
    (it) => isGate(it) && isPresent(it) && areAllies(unit, it),
  );
  const gate = takeBest(simulation.lots, gates, (it) => -feetApart(turn, unit, it));
  return gate
    ? beside(turn, gate)
    : march(chooseFoe(simulation, unit, drill.feetTo), () => 'It goes for the nearest foe.', gaps);
}

export function beside(
  turn: Turn,
  ward: Unit,
  gap = 2 * turn.simulation.footprints.rules.feet,
): March {
  return march(
    feetApart(turn, turn.unit, ward) > gap ? ward : null,
    () => `It stands by ${ward.name}.`,
    [gap],
  );
}
