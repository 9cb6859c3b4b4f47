import { amendEach } from '../../../core/amend';
import { areAllies, byId, findUnit, isAfield, isFighter, sideKey } from '../../../core/battle';
import { isIn } from '../../../core/effects/effect';
import { byInitiative } from '../../../core/initiative';
import { hexDistance } from '../../../map/hexes';
import type { Battle5e, Play5e, Unit5e } from './battle';
import { leadersOf } from './morale';

// Play by sides (B16). A side's roll is written as the initiative of each of its units.

/** The oldest unit on the field of each side, which stands for it. */
function captainsOf({ units }: Battle5e): Unit5e[] {
  const captains: Unit5e[] = [];
  for (const unit of units.filter(isFighter).sort(byId)) {
    if (!captains.some((captain) => areAllies(captain, unit))) captains.push(unit);
  }
  return captains;
}

/** C1: the captain of the first side that has yet to have its turn in this phase, if any has. */
export function nextSide(battle: Battle5e): Unit5e | undefined {
  const had = new Set(battle.hadTurn);
  const gone = battle.units.filter(({ id }) => had.has(id));
  return captainsOf(battle)
    .sort(byInitiative)
    .find((captain) => !gone.some((unit) => areAllies(unit, captain)));
}

/** The enemy that a unit is still bound to attack. */
export function declaredTarget(battle: Battle5e, unit: Unit5e): Unit5e | null {
  if (!unit.thisTurn.declared || unit.morale === 'routing') return null;
  const target = findUnit(battle, unit.engaged);
  if (!target || !isAfield(target) || isIn(target, 'banished') || target.aloft !== unit.aloft)
    return null;
  // The DM may have put either counter elsewhere since.
  const [from, to] = [unit.place[0], target.place[0]];
  return battle.map && from && to && hexDistance(from, to) > 1 ? null : target;
}

interface Contender {
  readonly captain: Unit5e;
  readonly side: string;
  readonly leader: string;
  readonly modifier: number;
  readonly faces: number[];
}

/** The side's quickest designated leader rolls, or its quickest unit if it has none. */
function contenderOf(battle: Battle5e, captain: Unit5e): Contender {
  const units = battle.units
    .filter((unit) => isFighter(unit) && areAllies(unit, captain))
    .sort(byId);
  const leaders = units.flatMap(leadersOf);
  const quickest = (
    leaders.length > 0
      ? leaders
      : units.map(({ name, initiativeBonus }) => ({ name, initiative: initiativeBonus }))
  ).reduce((best, other) => (other.initiative > best.initiative ? other : best));
  const { side } = captain;
  return { captain, side, leader: quickest.name, modifier: quickest.initiative, faces: [] };
}

const totalOf = ({ faces, modifier }: Contender): number => (faces[0] ?? 0) + modifier;

/** The higher total, then the higher modifier, then each reroll in turn. */
function byRoll(a: Contender, b: Contender): number {
  const rerolls = a.faces.map((face, i) => (b.faces[i] ?? face) - face);
  return totalOf(b) - totalOf(a) || b.modifier - a.modifier || (rerolls.find(Boolean) ?? 0);
}

export function rollSides(play: Play5e): void {
  const all = captainsOf(play.battle).map((captain) => contenderOf(play.battle, captain));
  let tied = all;
  while (tied.length > 0) {
    for (const { captain, leader, faces } of tied) {
      const purpose = faces.length === 0 ? 'initiative' : 'roll-off';
      faces.push(play.dice.roll(20, { purpose, by: { id: captain.id, name: leader } }));
    }
    const rolled = tied;
    tied = rolled.filter((a) => rolled.some((b) => a !== b && byRoll(a, b) === 0));
  }
  const rolls = all.sort(byRoll);
  const counts = new Map(
    rolls.map((roll, place) => {
      // Thousandths keep sides with the same total in their order.
      const beaten = rolls.slice(place + 1).filter((other) => totalOf(other) === totalOf(roll));
      return [sideKey(roll.side), (totalOf(roll) * 1000 + beaten.length) / 1000];
    }),
  );
  amendEach(
    play,
    ({ object }) => !object,
    (unit) => {
      unit.initiative = counts.get(sideKey(unit.side)) ?? unit.initiative;
    },
  );
  play.events.push({ kind: 'sidesRolled', rolls });
}
