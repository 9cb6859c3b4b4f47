import type { DamageTerm } from '../../../core/attack';
import type { Resistance } from '../../../core/creature';
import { BONUSES, type Effect, type State } from '../../../core/effects/effect';
import { memoBy } from '../../../core/memo';

const FIGURES = [...BONUSES, 'ref'] as const;

/** What a state does (A25). Lost Strength and Dexterity are counted into the modifiers. */
interface Condition extends Readonly<Partial<Record<(typeof FIGURES)[number], number>>> {
  /** It takes no turns. */
  readonly idle?: true;
  /** A wound ends it. */
  readonly wakes?: true;
  /** What its speed is multiplied by. */
  readonly pace?: number;
  /** The immunities that keep it off, besides one to the state by name. */
  readonly wardedBy?: readonly string[];
}

export const MIND = 'mind-affecting effects';
const FEAR = ['fear', MIND];

const TABLE: Partial<Record<State, Condition>> = {
  asleep: { idle: true, wakes: true, wardedBy: ['sleep', MIND] },
  helpless: { idle: true },
  enlarged: { ac: -2, ref: -1 },
  banished: { idle: true },
  blinded: { ac: -2, pace: 0.5 },
  charmed: { idle: true, wakes: true, wardedBy: ['charm', MIND] },
  confused: { idle: true, wardedBy: ['confusion', MIND] },
  cowering: { idle: true, ac: -2, wardedBy: FEAR },
  dazed: { idle: true },
  dazzled: { attack: -1 },
  deafened: {},
  entangled: { attack: -2, ac: -2, ref: -2, pace: 0.5 },
  exhausted: { attack: -3, damage: -3, ac: -3, ref: -3, pace: 0.5, wardedBy: ['fatigue'] },
  fascinated: { idle: true, wakes: true, wardedBy: [MIND] },
  fatigued: { attack: -1, damage: -1, ac: -1, ref: -1, wardedBy: ['fatigue'] },
  frightened: { attack: -2, saves: -2, wardedBy: FEAR },
  grappled: { attack: -4, pace: 0, wardedBy: ['grappling'] },
  hasted: { attack: 1, ac: 1, ref: 1 },
  incapacitated: { idle: true },
  invisible: { attack: 2 },
  nauseated: { idle: true, wardedBy: ['poison'] },
  panicked: { idle: true, saves: -2, wardedBy: FEAR },
  paralyzed: { idle: true, ac: -4, wardedBy: ['paralysis'] },
  petrified: { idle: true, ac: -4, wardedBy: ['petrification'] },
  poisoned: { attack: -2, damage: -2, saves: -2, wardedBy: ['poison'] },
  prone: {},
  restrained: { attack: -2, ac: -2, ref: -2, pace: 0 },
  shaken: { attack: -2, saves: -2, wardedBy: FEAR },
  sickened: { attack: -2, damage: -2, saves: -2, wardedBy: ['poison'] },
  slowed: { attack: -1, ac: -1, ref: -1, pace: 0.5 },
  stunned: { idle: true, ac: -2, wardedBy: ['stunning'] },
  unconscious: { idle: true, ac: -4 },
  'no speed': { pace: 0 },
  'half speed': { pace: 0.5 },
  'double speed': { pace: 2 },
};

export const STATES = Object.keys(TABLE) as State[];

export const conditionOf = (state: State): Condition => TABLE[state] ?? {};

/** All of a unit's effects, added up. A state counts once, however many give it. */
export interface Burden extends Readonly<Record<(typeof FIGURES)[number], number>> {
  /** The state that takes its turns. */
  readonly idledBy: State | undefined;
  readonly pace: number;
  readonly extra: readonly DamageTerm[];
  readonly resistances: readonly Resistance[];
}

function addedUp(effects: readonly Effect[]): Burden {
  const states = [...new Set(effects.flatMap((effect) => effect.states ?? []))];
  const conditions = states.map(conditionOf);
  const parts: readonly Condition[] = [...effects, ...conditions];
  const total = (of: (typeof FIGURES)[number]) => parts.reduce((sum, it) => sum + (it[of] ?? 0), 0);
  return {
    attack: total('attack'),
    ac: total('ac'),
    damage: total('damage'),
    saves: total('saves'),
    speed: total('speed'),
    ref: total('ref'),
    idledBy: states.find((state) => conditionOf(state).idle),
    pace: conditions.reduce((product, { pace = 1 }) => product * pace, 1),
    extra: effects.flatMap(({ extra = [] }) => extra),
    resistances: effects.flatMap(({ resistances = [] }) => resistances),
  };
}

const NONE = addedUp([]);
const remembered = memoBy((effects: readonly Effect[]) => effects, addedUp);

export const burdenOf = ({ effects }: { readonly effects: readonly Effect[] }): Burden =>
  effects.length === 0 ? NONE : remembered(effects);

export const isWoken = ({ states = [] }: Effect): boolean =>
  states.some((state) => conditionOf(state).wakes);
