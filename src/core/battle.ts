import type { Rated } from './afterwards';
import type { Arrival } from './arrival';
import type { EditionName } from './creature';
import type { Objective } from './objective';
import type { Structure } from './objects';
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

/** A row of signs for each row of the map: see `map/ground.ts`. Open ground at the ends is left off. */
export type Terrain = readonly string[];

/** Words written on the map. */
export interface MapLabel extends Point {
  readonly text: string;
}

/** Ways to move besides walking. */
export const MODES = ['fly', 'swim'] as const;
export type Mode = (typeof MODES)[number];

/** What a unit has done with its turn in this round (C2). An edition may add to it. */
export interface ThisTurn {
  /** In squares or hexes. */
  readonly moved: number;
  readonly attacked: boolean;
  readonly cast: boolean;
}

export const IDLE: ThisTurn = { moved: 0, attacked: false, cast: false };

/** The part of a unit that every edition keeps in the same columns. */
export interface UnitBasics {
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
  /** T5: a thing that can be broken, and takes no turn. Null for creatures. */
  readonly object: Structure | null;
  readonly modes: readonly Mode[];
  /** T6: in the air. */
  readonly aloft: boolean;
  /** Set for a reinforcement. */
  readonly arrival: Arrival | null;
  /** What the DM means it to do, as typed. */
  readonly orders: string;
}

/** A row of the tracker. Each edition adds its own figures. */
export interface Unit extends UnitBasics {
  readonly hp: number;
  /** The ID of the regiment that this unit split from or outlived. */
  readonly origin: string | null;
  readonly thisTurn: ThisTurn;
  /** Still on its feet at exactly 0 hp. */
  readonly standsAtZero?: boolean;
}

/** What the report keeps of a unit whose row was removed. */
export interface Departed {
  readonly name: string;
  readonly side: string;
  readonly survivors: number;
  readonly losses: number;
  readonly dealt: number;
  readonly overcome: readonly Rated[];
}

export interface SideColour {
  readonly side: string;
  readonly colour: string;
}

export interface Battle<U extends Unit = Unit> {
  readonly rules: EditionName;
  readonly seed: number;
  /** 0 until initiative is rolled. */
  readonly round: number;
  /** The ID of the unit whose turn it is. */
  readonly turn: string | null;
  /** The initiative count that the round has come down to. */
  readonly count: number | null;
  /** The IDs of those who have had their turn in this round, or are having it (C1). */
  readonly hadTurn: readonly string[];
  readonly departed: readonly Departed[];
  readonly objective: Objective | null;
  /** Those that sides wore in earlier battles. */
  readonly colours: readonly SideColour[];
  /** Actions whose subject is the battle, and the map. Moving a counter must not change a roll. */
  readonly acts: number;
  readonly mapActs: number;
  /** The number in the newest unit's ID. */
  readonly lastId: number;
  readonly map: MapSize | null;
  readonly terrain: Terrain;
  readonly labels: readonly MapLabel[];
  readonly units: readonly U[];
}

export type UnitIn<B extends Battle> = B['units'][number];

/** A unit that has not joined a battle yet. */
export const recruitOf = (name: string, side: string, initiativeBonus: number): UnitBasics => ({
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
  object: null,
  modes: [],
  aloft: false,
  arrival: null,
  orders: '',
});

/** On the ground where the `last` was fought, if there was one. */
export const emptyBattle = <R extends EditionName>(rules: R, seed: number, last?: Battle) => ({
  rules,
  seed,
  round: 0,
  turn: null,
  count: null,
  hadTurn: [],
  departed: [],
  objective: null,
  colours: [],
  acts: 0,
  mapActs: 0,
  lastId: 0,
  map: null,
  terrain: last?.terrain ?? [],
  labels: last?.labels ?? [],
  units: [],
});

export function findUnit<B extends Battle>(battle: B, id: string | null): UnitIn<B> | undefined {
  for (const unit of battle.units) if (unit.id === id) return unit;
  return undefined;
}

export function unitOf<B extends Battle>(battle: B, id: string): UnitIn<B> {
  return findUnit(battle, id) ?? refuse(`Unit ${id} has left the battle. Choose another unit.`);
}

export const isStanding = ({ hp, standsAtZero }: Unit): boolean =>
  hp > 0 || (hp === 0 && standsAtZero === true);

/** On the field: neither fallen nor withdrawn. */
export const isAfield = (unit: Unit): boolean => isStanding(unit) && !unit.withdrawn;

/** On the field, and no object: one who takes turns and keeps a side in the fight (T5). */
export const isFighter = (unit: Unit): boolean => unit.object === null && isAfield(unit);

/** Sides are typed by hand, so case and stray spaces do not make a new one. */
export const sideKey = (side: string): string => side.trim().toLowerCase();

const isVisibleAscii = (code: number): boolean => code > 32 && code < 127;

/** Every step compares sides, and where two first differ is nearly always enough to tell. */
export function isSameSide(a: string, b: string): boolean {
  if (a === b) return true;
  let at = 0;
  while (a.charCodeAt(at) === b.charCodeAt(at)) at++;
  const ours = a.charCodeAt(at);
  const theirs = b.charCodeAt(at);
  if (isVisibleAscii(ours) && isVisibleAscii(theirs) && (ours | 32) !== (theirs | 32)) return false;
  return sideKey(a) === sideKey(b);
}

export const areAllies = (a: Unit, b: Unit): boolean => isSameSide(a.side, b.side);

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
