import type { Edition } from './creature';
import { refuse } from './problem';

/** A square or a hex, as column and row from the map's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface MapSize {
  readonly width: number;
  readonly height: number;
}

/** A row of the tracker. Each rule set adds its own figures. */
export interface Unit {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  /** Null until rolled. Roll-offs are kept as decimals: 14.17 goes before 14.03. */
  readonly initiative: number | null;
  readonly initiativeBonus: number;
  readonly withdrawn: boolean;
  /** Left off the players' tabs. */
  readonly hidden: boolean;
  /** Actions taken so far, which key the unit's dice. */
  readonly acts: number;
  /** Damage dealt so far, for the report. */
  readonly dealt: number;
  /** The top left square of each block or of a lone creature, or one hex. Empty off the map. */
  readonly place: readonly Point[];
}

export interface Battle<U extends Unit = Unit> {
  readonly rules: Edition;
  readonly seed: number;
  /** 0 until initiative is rolled. */
  readonly round: number;
  /** The ID of the unit whose turn it is. */
  readonly turn: string | null;
  /** That unit's initiative, so that play goes on from the right place if its row is deleted. */
  readonly count: number | null;
  /** Actions whose subject is the battle, and the map. Moving a counter must not change a roll. */
  readonly acts: number;
  readonly mapActs: number;
  /** The number in the newest unit's ID. */
  readonly lastId: number;
  readonly map: MapSize | null;
  readonly units: readonly U[];
}

export type UnitIn<B extends Battle> = B['units'][number];

/** A unit that has not joined a battle yet. */
export const recruitOf = (name: string, side: string, initiativeBonus: number): Unit => ({
  id: '',
  name,
  side,
  initiative: null,
  initiativeBonus,
  withdrawn: false,
  hidden: false,
  acts: 0,
  dealt: 0,
  place: [],
});

export const emptyBattle = <R extends Edition>(rules: R, seed: number) => ({
  rules,
  seed,
  round: 0,
  turn: null,
  count: null,
  acts: 0,
  mapActs: 0,
  lastId: 0,
  map: null,
  units: [],
});

export function findUnit<B extends Battle>(battle: B, id: string | null): UnitIn<B> | undefined {
  for (const unit of battle.units) if (unit.id === id) return unit;
  return undefined;
}

export function unitOf<B extends Battle>(battle: B, id: string): UnitIn<B> {
  return findUnit(battle, id) ?? refuse(`Unit ${id} has left the battle. Choose another unit.`);
}

/** Every step compares sides, and a battle has only a few. */
const sideKeys = new Map<string, string>();

/** Sides are typed by hand, so case and stray spaces do not make a new one. */
export function sideKey(side: string): string {
  let key = sideKeys.get(side);
  if (key === undefined) {
    key = side.trim().toLowerCase();
    sideKeys.set(side, key);
  }
  return key;
}

export const areAllies = (a: Unit, b: Unit): boolean =>
  a.side === b.side || sideKey(a.side) === sideKey(b.side);

/** U2 before U10. Anything that rolls for several units goes in this order, never in row order. */
export const byId = (a: Unit, b: Unit): number =>
  a.id.length - b.id.length || (a.id < b.id ? -1 : Number(a.id > b.id));

/** Sorts in place. Most lists of a step have one entry, and `sort` is slow to start. */
export const inOrderOfId = <U extends Unit>(units: U[]): U[] =>
  units.length > 1 ? units.sort(byId) : units;

/** Each side once, in the order of joining, which fixes its colour. */
export function sidesOf({ units }: Battle): string[] {
  const sides = new Map<string, string>();
  for (const { side } of [...units].sort(byId)) {
    if (!sides.has(sideKey(side))) sides.set(sideKey(side), side);
  }
  return [...sides.values()];
}
