import type { Leader, Troop, Unit5e } from './battle';

type Ranks = Pick<Unit5e, 'troops'>;

/** B1: a unit's hit points are its riders' and a fighting mount's. */
export const unitHp = ({ creature, mount }: Troop): number =>
  mount ? creature.hp * mount.riders + (mount.fights ? mount.creature.hp : 0) : creature.hp;

export const startingUnits = ({ troops }: Ranks): number =>
  troops[0].count + (troops[1]?.count ?? 0);

/** The same kinds, in other numbers. */
export function withCounts({ troops }: Ranks, countOf: (troop: Troop) => number): Unit5e['troops'] {
  const recounted = (troop: Troop): Troop => ({ ...troop, count: countOf(troop) });
  return troops[1] ? [recounted(troops[0]), recounted(troops[1])] : [recounted(troops[0])];
}

const rearHp = ({ troops }: Ranks): number => (troops[1] ? troops[1].count * unitHp(troops[1]) : 0);

/** The hit points of so many units. The front kind dies first (B6), so the rear is counted first. */
export function hpOfUnits(unit: Ranks, units: number): number {
  const rear = unit.troops[1];
  if (rear && units <= rear.count) return units * unitHp(rear);
  return rearHp(unit) + (units - (rear?.count ?? 0)) * unitHp(unit.troops[0]);
}

export function unitsAt(unit: Ranks, hp: number): number {
  const rear = unit.troops[1];
  const behind = rearHp(unit);
  if (rear && hp <= behind) return Math.ceil(hp / unitHp(rear));
  return (rear?.count ?? 0) + Math.ceil((hp - behind) / unitHp(unit.troops[0]));
}

export const unitsLeft = (unit: Unit5e): number => unitsAt(unit, unit.hp);

export const fullHp = (unit: Ranks): number => hpOfUnits(unit, startingUnits(unit));

/** Units left of one of the regiment's kinds. */
export function livingOf(unit: Unit5e, troop: Troop): number {
  const units = unitsLeft(unit);
  const behind = unit.troops[1]?.count ?? 0;
  return troop === unit.troops[0] ? Math.max(0, units - behind) : Math.min(units, behind);
}

export const livingTroops = (unit: Unit5e): Troop[] =>
  unit.troops.filter((troop) => livingOf(unit, troop) > 0);

/** The kind that gives the AC and takes the next hit (B6). */
export const frontOf = (unit: Unit5e, hp = unit.hp): Troop =>
  unit.troops[1] && hp <= rearHp(unit) ? unit.troops[1] : unit.troops[0];

/** B13: a regiment tests for rout at this many units or fewer. */
export const routLine = (unit: Ranks): number => Math.floor(startingUnits(unit) / 3);

export const isInRanks = (leader: Leader): boolean => leader.hp > 0 && !leader.alone;
