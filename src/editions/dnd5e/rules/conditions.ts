import { DAMAGE_TYPES } from '../../../core/damage-notation';
import { bonusOf, CONDITIONS, type Effect, type State } from '../../../core/effects/effect';
import type { Unit5e } from './battle';
import type { Edge } from './command';
import { traitThat } from './kit';
import type { Profile } from './profile';
import { frontOf } from './strength';

/** What a state does. */
export interface Meaning {
  /** On its attack rolls, on those against it, and on those against it from afar if they differ. */
  readonly attacks?: Edge;
  readonly against?: Edge;
  readonly shotAt?: Edge;
  readonly saves?: Edge;
  readonly dexSaves?: Edge;
  /** Fails Str and Dex saves. */
  readonly inert?: true;
  readonly idle?: true;
  /** Multiplies its speed. */
  readonly pace?: number;
  /** Damage ends it. */
  readonly wakes?: true;
}

const [UP, DOWN] = ['advantage', 'disadvantage'] as const;
const HELPLESS: Meaning = { idle: true, pace: 0, against: UP, inert: true };
const RESTRAINED: Meaning = { pace: 0, attacks: DOWN, against: UP, dexSaves: DOWN };

const MEANINGS: Partial<Record<State, Meaning>> = {
  asleep: { ...HELPLESS, wakes: true },
  banished: { idle: true, pace: 0 },
  blinded: { attacks: DOWN, against: UP },
  confused: { idle: true, pace: 0 },
  entangled: RESTRAINED,
  fascinated: { idle: true, pace: 0, wakes: true },
  frightened: { attacks: DOWN },
  grappled: { pace: 0 },
  hasted: { dexSaves: UP },
  helpless: HELPLESS,
  incapacitated: { idle: true },
  invisible: { attacks: UP, against: DOWN },
  nauseated: { idle: true },
  paralyzed: HELPLESS,
  petrified: HELPLESS,
  poisoned: { attacks: DOWN },
  prone: { attacks: DOWN, against: UP, shotAt: DOWN },
  restrained: RESTRAINED,
  slowed: {},
  stunned: HELPLESS,
  unconscious: HELPLESS,
  advantage: { attacks: UP },
  disadvantage: { attacks: DOWN },
  'advantage against': { against: UP },
  'disadvantage against': { against: DOWN },
  'advantage on saves': { saves: UP },
  'disadvantage on saves': { saves: DOWN },
  'partial concealment': { against: DOWN },
  'no speed': { pace: 0 },
  'half speed': { pace: 0.5 },
  'double speed': { pace: 2 },
};

export const CONDITIONS_5E = CONDITIONS.filter((condition) => MEANINGS[condition]);

/** A state that a unit is in, under the name that the result line gives it. */
export interface Held extends Meaning {
  readonly state: State;
  readonly name: string;
}

const heldIn = (name: string, states: readonly State[] = []): Held[] =>
  states.map((state) => ({
    ...MEANINGS[state],
    state,
    name: CONDITIONS.some((it) => it === state) ? state : name,
  }));

export const statesIn = ({ name, states }: Effect): Held[] => heldIn(name, states);

const NONE: readonly Held[] = [];

/** Those of its effects, and those that this creature of it is always in. */
export function statesOf(unit: Unit5e, creature = frontOf(unit).creature): readonly Held[] {
  const always = traitThat(creature, 'is');
  if (unit.effects.length === 0 && !always) return NONE;
  return [...unit.effects.flatMap(statesIn), ...heldIn(always?.name ?? '', always?.does.is)];
}

/** The condition that keeps a unit from attacking and casting, if any does. */
export const idledBy = (unit: Unit5e): string | undefined =>
  unit.effects.length === 0 ? undefined : statesOf(unit).find(({ idle }) => idle)?.name;

/** A speed in feet, as the unit's effects leave it. */
export function paced(unit: Unit5e, feet: number): number {
  if (unit.effects.length === 0 || feet === 0) return feet;
  const paces = new Set(statesOf(unit).map(({ pace = 1 }) => pace));
  return Math.floor(
    [...paces].reduce((speed, pace) => speed * pace, Math.max(0, feet + bonusOf(unit, 'speed'))),
  );
}

const STONE = DAMAGE_TYPES.split('|').map((type) => ({
  type,
  effect: 'resistant' as const,
  except: '',
}));

/** The creature that takes the next hit (B6), with the AC and resistances that effects give it. */
export function defenderOf(unit: Unit5e, hp = unit.hp): Profile {
  const { creature } = frontOf(unit, hp);
  if (unit.effects.length === 0) return creature;
  const given = unit.effects.flatMap(({ resistances = [], states }) =>
    states?.includes('petrified') ? STONE : resistances,
  );
  return {
    ...creature,
    ac: creature.ac + bonusOf(unit, 'ac'),
    resistances: [...creature.resistances, ...given],
  };
}

/** One source of advantage or disadvantage. */
export interface Sway {
  readonly edge: Edge | undefined;
  /** '' for one that needs no mention. */
  readonly name: string;
}

/** Any advantage and any disadvantage cancel, however many there are of each. */
export function edgeOf(sways: readonly Sway[]): Edge | undefined {
  const [up, down] = [UP, DOWN].map((edge) => sways.some((sway) => sway.edge === edge));
  return up === down ? undefined : up ? UP : DOWN;
}

export const namesOf = (sways: readonly Sway[]): string[] =>
  sways.filter(({ edge, name }) => edge && name).map(({ name }) => name);

/** The sides of the dice that effects add to attack rolls and saves. Negative ones are taken off. */
export const diceOf = ({ effects }: Unit5e): number[] => effects.flatMap(({ die }) => die ?? []);
