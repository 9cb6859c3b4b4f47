import type { DamageTerm } from '../attack';
import type { Unit } from '../battle';
import type { Resistance, SaveKind } from '../creature';

/** Both SRDs' conditions. Each edition says what they do, and shows the rest as reminders. */
export const CONDITIONS = [
  'asleep',
  'banished',
  'blinded',
  'charmed',
  'confused',
  'cowering',
  'dazed',
  'dazzled',
  'deafened',
  'enlarged',
  'entangled',
  'exhausted',
  'fascinated',
  'fatigued',
  'frightened',
  'grappled',
  'hasted',
  'helpless',
  'incapacitated',
  'invisible',
  'nauseated',
  'panicked',
  'paralyzed',
  'petrified',
  'poisoned',
  'prone',
  'restrained',
  'shaken',
  'sickened',
  'slowed',
  'stunned',
  'unconscious',
] as const;

/** What an effect may switch on. Bare advantage is on its attacks, and "against" on its attackers'. */
export const STATES = [
  ...CONDITIONS,
  'advantage',
  'disadvantage',
  'advantage against',
  'disadvantage against',
  'advantage on saves',
  'disadvantage on saves',
  'no speed',
  'half speed',
  'double speed',
  'half damage',
  'magic weapons',
  'no healing',
  'partial concealment',
  'until it attacks',
  'turning to stone',
] as const;
export type State = (typeof STATES)[number];

export const BONUSES = ['attack', 'ac', 'damage', 'saves', 'speed'] as const;
export type Bonus = (typeof BONUSES)[number];

/** What an effect changes. A bonus to speed is in feet. */
export interface Modifiers extends Readonly<Partial<Record<Bonus, number>>> {
  readonly states?: readonly State[];
  /** The sides of a die that is added to attack rolls and saves, or if negative taken off. */
  readonly die?: number;
  /** Added to each hit with a weapon. */
  readonly extra?: readonly DamageTerm[];
  /** Taken once a round, before any save to end it. */
  readonly ongoing?: readonly DamageTerm[];
  readonly resistances?: readonly Resistance[];
}

/** Modifiers under a name, for a time. */
export interface Effect extends Modifiers {
  readonly name: string;
  /** Rounds left. Null lasts until it is ended. */
  readonly rounds: number | null;
  /** The initiative count on which a round comes off. Null is the top of the round. */
  readonly count: number | null;
  /** The ID of the unit whose concentration keeps it up. */
  readonly heldBy?: string;
  /** A save, made once a round, that throws it off. */
  readonly ends?: { readonly save: SaveKind; readonly dc: number };
}

export interface Affected extends Unit {
  readonly effects: readonly Effect[];
}

/** Brackets and semicolons mark off effects in a cell, so a name cannot hold them. */
const effectName = (name: string): string =>
  name.replace(/\(/g, '[').replace(/\)/g, ']').replace(/;/g, ',').replace(/\s+/g, ' ').trim();

export type Lasting = Partial<Omit<Effect, 'name' | 'count'>>;

/** Terms that change nothing are left out, as they are from a cell. */
export function effectOf(name: string, lasting: Lasting, count: number | null): Effect {
  const terms = Object.entries(lasting).filter(([, it]) => (Array.isArray(it) ? it.length : it));
  return {
    ...(Object.fromEntries(terms) as Lasting),
    name: effectName(name),
    rounds: lasting.rounds || null,
    count: lasting.rounds ? count : null,
  };
}

export const isCalled = (named: { readonly name: string }, name: string): boolean =>
  named.name.toLowerCase() === name.toLowerCase();

export function isIn({ effects }: Pick<Affected, 'effects'>, state: State): boolean {
  for (const effect of effects) if (effect.states?.includes(state)) return true;
  return false;
}

/** Whether a unit is in each condition that a power's `only` names, as a swallow needs a grapple. */
export const isOpenTo = (only: readonly string[] | undefined, unit: Affected): boolean =>
  !only || CONDITIONS.every((state) => !only.includes(state) || isIn(unit, state));

export function bonusOf({ effects }: Pick<Affected, 'effects'>, to: Bonus): number {
  let bonus = 0;
  for (const effect of effects) bonus += effect[to] ?? 0;
  return bonus;
}

/** An effect never stacks with itself: the new casting replaces the old. */
export const effectsWith = ({ effects }: Pick<Affected, 'effects'>, effect: Effect): Effect[] => [
  ...effects.filter((old) => !isCalled(old, effect.name)),
  effect,
];
