import type { Attack, Routine } from './attack';
import type { Power, Trait } from './powers/power';
import type { Size } from './size';

/** As a DM writes it, and as the Rules setting of a battle holds it. */
export type EditionName = string;

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
/** The source of a pattern for an ability's name, short or in full. */
export const ABILITY = `(?:${ABILITIES.join('|')})(?:ength|terity|stitution|elligence|dom|risma)?`;
export type Ability = (typeof ABILITIES)[number];
/** A missing score is unknown, or a 3.5e nonability. */
export type Abilities = Readonly<Partial<Record<Ability, number>>>;

export const SAVES_35 = ['fort', 'ref', 'will'] as const;
export type Save35 = (typeof SAVES_35)[number];
export const SAVE_KINDS = [...SAVES_35, ...ABILITIES] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];
/** Printed saving throw bonuses, of either edition. */
export type Saves = Readonly<Partial<Record<SaveKind, number>>>;

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

/** How a creature takes one type of damage. */
export interface Resistance {
  /** Lower case, such as "fire". */
  readonly type: string;
  /** A number is 3.5e resistance, taken off each hit. */
  readonly effect: number | 'resistant' | 'vulnerable' | 'immune';
  /** What gets past it, such as "magic"; '' when nothing does. */
  readonly except: string;
}

export interface DamageReduction {
  readonly amount: number;
  /** What gets past it, such as "magic"; '' when nothing does. */
  readonly except: string;
}

/** Lines of a stat block that no rule reads. */
export const PROSE = [
  'type',
  'alignment',
  'armor',
  'speeds',
  'senses',
  'languages',
  'specialAttacks',
  'specialQualities',
  'feats',
  'skills',
  'advancement',
  'traits',
] as const;
export type Prose = Readonly<Partial<Record<(typeof PROSE)[number], string>>>;

/** A bestiary row as it was understood. Null is a figure that is missing or unreadable. */
export interface Creature {
  readonly name: string;
  readonly edition: EditionName;
  readonly size: Size | null;
  readonly hp: number | null;
  readonly hitDice: number | null;
  readonly ac: number | null;
  readonly touchAc: number | null;
  readonly flatFootedAc: number | null;
  readonly cr: number | null;
  /** Walking speed, in feet. */
  readonly speed: number | null;
  readonly initiative: number | null;
  readonly baseAttack: number | null;
  readonly grapple: number | null;
  /** In feet. */
  readonly space: number | null;
  readonly reach: number | null;
  readonly abilities: Abilities;
  readonly saves: Saves;
  /** Each attack that deals damage, once, in the source's order. */
  readonly attacks: readonly Attack[];
  /** Every choice of attack action, the full attack or Multiattack first. Covers all `attacks`. */
  readonly routines: readonly Routine[];
  readonly damageReduction: DamageReduction | null;
  readonly resistances: readonly Resistance[];
  readonly caster: boolean;
  readonly lightSensitive: boolean;
  /** Each one named, played or not, and what rides on its hits. */
  readonly traits: readonly Trait[];
  /** With its spell lists, each a heading and then the spells by name. */
  readonly powers: readonly Power[];
  readonly prose: Prose;
}

export const creatureOf = (
  creature: Pick<Creature, 'name' | 'edition'> & Partial<Creature>,
): Creature => ({
  size: null,
  hp: null,
  hitDice: null,
  ac: null,
  touchAc: null,
  flatFootedAc: null,
  cr: null,
  speed: null,
  initiative: null,
  baseAttack: null,
  grapple: null,
  space: null,
  reach: null,
  abilities: {},
  saves: {},
  attacks: [],
  routines: [],
  damageReduction: null,
  resistances: [],
  caster: false,
  lightSensitive: false,
  traits: [],
  powers: [],
  prose: {},
  ...creature,
});

/** 0.5 as "1/2". */
export const makeCr = (cr: number): string =>
  cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : String(cr);

/** A player's character says so in its type, as on the Party tab: "humanoid (PC)". */
export const isPc = ({ prose }: Pick<Creature, 'prose'>): boolean =>
  /\bpc\b/i.test(prose.type ?? '');
