import type { Battle, Point, Unit, UnitIn } from '../core/battle';
import { areAllies, isFighter } from '../core/battle';
import type { RosterCommand, SharedCommand } from '../core/command';
import type { Dice, Roll } from '../core/dice/dice';
import type { Board } from '../map/board';
import type { MapCommand } from '../map/command';

/** What is assumed of units that are not on a map. */
export interface Terms {
  /** Feet between the armies when the battle opened. */
  readonly distance: number;
  /** How many ranks deep regiments overlap, where they can. */
  readonly ranks: number;
}

export const DEFAULT_TERMS: Terms = { distance: 120, ranks: 1 };

/** What the tactics remember of a unit between turns. */
export interface Post {
  /** Where it is reckoned to stand on the open field, in feet. */
  x: number;
  y: number;
  /** Its side's place in `sides`. */
  readonly side: number;
  /** The ID of the enemy that it last went for. */
  foe: string | null;
  /** Feet that it has walked in this turn, where the battle keeps no count of them. */
  walked: number;
  /** The last round in which it stood and let a foe come on. */
  waited: number;
}

/** The scratch pad of a battle that plays itself. Every change to the battle goes through `give`. */
export interface Simulation<B extends Battle = Battle, C = never> extends Board<B> {
  battle: B;
  give(command: C | SharedCommand | RosterCommand | MapCommand): void;
  readonly terms: Terms;
  readonly posts: Map<string, Post>;
  /** Decides between equally good choices, so that neither rows nor IDs do. */
  readonly lots: Dice;
  /** Hears the reason for each choice, before its commands are given. */
  explain?(sentence: string): void;
}

/** One edition's tactics. */
export interface Tactics<B extends Battle, C = never> {
  /** Those whose turn it is. */
  actors(battle: B): readonly UnitIn<B>[];
  act(simulation: Simulation<B, C>, unit: UnitIn<B>): void;
  /** Feet that it closes in a turn, and how near to the enemy it wants to be. */
  stride(unit: UnitIn<B>): number;
  halt(unit: UnitIn<B>): number;
  alive(unit: UnitIn<B>): number;
  /** A PC who stands alone, and not in a regiment's ranks. */
  isPc(unit: UnitIn<B>): boolean;
  /** Whether everyone has made this round's move, whoever's turn it is. */
  movesAreOver?(battle: B): boolean;
  /** About how many nanoseconds a step takes, and how many more for each unit in the battle. */
  readonly work: { readonly base: number; readonly aUnit: number };
}

const LOT: Roll = { purpose: 'roll-off', by: { id: '', name: '' } };

/** One of so many, counted from 0. */
export const drawLot = (lots: Dice, among: number): number => lots.roll(among, LOT) - 1;

/** Takes the item that scores most out of a list, by lot among equals. */
export function takeBest<T>(lots: Dice, items: T[], score: (item: T) => number): T | undefined {
  if (items.length < 2) return items.pop();
  let [best, most, equals] = [0, -Infinity, 0];
  items.forEach((item, at) => {
    const value = score(item);
    if (value < most) return;
    equals = value > most ? 1 : equals + 1;
    most = value;
    if (equals === 1 || drawLot(lots, equals) === 0) best = at;
  });
  return items.splice(best, 1)[0];
}

/** Rounds that a side waits behind its gates, or searches for an enemy that is wholly hidden. */
export const PATIENCE = 15;

/** A hidden unit gives itself away by hurting someone. */
export const isKnown = ({ round, units }: Battle, unit: Unit): boolean =>
  !unit.hidden ||
  unit.dealt > 0 ||
  (round > PATIENCE && units.every((it) => it.hidden || !isFighter(it) || !areAllies(unit, it)));

/** The fighters that have not stayed hidden, of a unit's own side or of the others. */
export const knownOf = (battle: Battle, unit: Unit, whom: 'friends' | 'enemies'): Unit[] =>
  battle.units.filter(
    (it) => isFighter(it) && areAllies(unit, it) === (whom === 'friends') && isKnown(battle, it),
  );

/** A friend who is not there, for a unit to march to. */
export const markerFor = (unit: Unit, place: readonly Point[]): Unit => ({
  ...unit,
  id: 'marker',
  origin: null,
  place,
});

/** The map has the facts about two units only if both stand on it. */
export const areMapped = ({ map }: Battle, a: Unit, b: Unit): boolean =>
  map !== null && a.place.length > 0 && b.place.length > 0;
