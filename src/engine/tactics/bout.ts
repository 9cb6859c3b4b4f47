import type { Battle, Unit } from '../../core/battle';
import type { Dice, Roll } from '../../core/dice/dice';
import type { Command } from '../command';

/** What is assumed of units that are not on a map. */
export interface Terms {
  /** Feet between the armies when the battle opened. */
  readonly distance: number;
  /** How many ranks deep 3.5e regiments overlap. */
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
}

/** The scratch pad of a battle that plays itself. Every change to the battle goes through `run`. */
export interface Bout<B extends Battle = Battle> {
  battle: B;
  run(battle: B, command: Command): B;
  readonly terms: Terms;
  readonly posts: Map<string, Post>;
  /** Decides between equally good choices, so that neither rows nor IDs do. */
  readonly lots: Dice;
}

/** How a unit likes to fight. */
export interface Stance {
  readonly hasMelee: boolean;
  /** How far it shoots well, and at all, in feet. Both are 0 if it cannot shoot. */
  readonly range: number;
  readonly longRange: number;
  /** It stops once in range, and lets the enemy come. */
  readonly standsOff: boolean;
}

/** One edition's tactics. */
export interface Tactics<B extends Battle> {
  /** Those whose turn it is. */
  actors(battle: B): readonly B['units'][number][];
  act(bout: Bout<B>, unit: B['units'][number]): void;
  /** Feet that it closes in a turn, and how near to the enemy it wants to be. */
  stride(unit: B['units'][number]): number;
  halt(unit: B['units'][number]): number;
  alive(unit: B['units'][number]): number;
}

export function give<B extends Battle>(bout: Bout<B>, command: Command): void {
  bout.battle = bout.run(bout.battle, command);
}

const LOT: Roll = { purpose: 'roll-off', by: { id: '', name: '' } };

/** One of so many, counted from 0. */
export const drawLot = (lots: Dice, among: number): number => lots.roll(among, LOT) - 1;

/** The map has the facts about two units only if both stand on it. */
export const areMapped = ({ map }: Battle, a: Unit, b: Unit): boolean =>
  map !== null && a.place.length > 0 && b.place.length > 0;
