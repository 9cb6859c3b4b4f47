import * as v from 'valibot';
import {
  command,
  label,
  modifier,
  ranksCommands,
  sharedCommands,
  text,
  whole,
} from '../../../core/command';
import { ABILITIES } from '../../../core/creature';
import { MAX_UNITS } from '../../../core/limits';
import { AREA_SHAPES } from '../../../core/powers/power';
import { choiceFields, powerText } from '../../../core/powers/uses';
import { vantage } from '../../../core/vantage';

export const EDGES = ['advantage', 'disadvantage'] as const;
export type Edge = (typeof EDGES)[number];

export const TAKINGS = ['normal', 'resistant', 'vulnerable', 'immune'] as const;
export type Taking = (typeof TAKINGS)[number];

const flag = v.optional(v.boolean());
const hexes = whole(0, 10_000);
const ids = v.optional(v.pipe(v.array(text), v.maxLength(MAX_UNITS)));
const edge = v.optional(v.picklist(EDGES));
/** A place in the regiment's `leaders`. */
const leader = whole(0, 1000);
/** Overrules the target's own resistances. */
const takes = v.optional(v.picklist(TAKINGS));

const attack = command('attack', {
  unit: text,
  target: text,
  ranged: flag,
  weapon: v.optional(text),
  /** Left out, it is true if the unit marched into contact with the target in this round. */
  charging: flag,
  /** In hexes, 1 being adjacent. Left out, the target is within normal range. */
  distance: v.optional(hexes),
  /** The leader or PC who attacks separately. */
  by: v.optional(leader),
  /** False keeps the PCs out of the regiment's attack. */
  joined: flag,
  edge,
  modifier: v.optional(modifier),
  defenceModifier: v.optional(modifier),
  damageModifier: v.optional(modifier),
  /** Such as "2d6" or "1d6 fire", added to each hit. */
  extraDamage: v.optional(text),
  /** Gets past resistance to nonmagical weapons. */
  magical: flag,
  /** An ally is beside the target. Left out, it goes by B19. */
  flanking: flag,
  /** The target is surprised. */
  surprise: flag,
  /** A reckless creature holds back. */
  cautious: flag,
  takes,
  vantage,
});

const spell = command('spell', {
  unit: text,
  target: text,
  /** Others in the area, each with a save of its own. */
  others: ids,
  /** A power of the unit's row. Without one, the figures below are used, and remembered. */
  ...choiceFields,
  power: v.optional(choiceFields.power),
  name: v.optional(text),
  /** Such as "8d6 fire". */
  damage: v.optional(text),
  /** Left out, there is no save. */
  save: v.optional(v.picklist(ABILITIES)),
  dc: v.optional(whole(0, 100)),
  /** A save avoids all of the damage, not half. */
  negates: flag,
  /** For an opposed attack roll, which takes the place of the save. */
  toHit: v.optional(modifier),
  /** It applies to whichever is rolled. */
  edge,
  /** To the save. */
  modifier: v.optional(modifier),
  takes,
  /** The ground that it covers, which only the map reads. */
  area: v.optional(v.strictObject({ kind: v.picklist(AREA_SHAPES), feet: whole(0, 9999) })),
  /** How far it can be cast, in feet, which only the map reads. */
  range: v.optional(whole(0, 100_000)),
  vantage,
});

const march = command('march', {
  unit: text,
  hexes,
  /** The enemy that it ends beside and will attack. */
  target: v.optional(text),
  /** Left out, it is true if the unit moved and was not in contact with the target before. */
  charging: flag,
  /** Every enemy that it ends beside. */
  beside: ids,
  /** No enemy is within 2 hexes at the end, so a routing regiment rallies. */
  clear: flag,
});

const routTest = command('routTest', {
  unit: text,
  /** Enemy regiments within 1 hex. Left out, those that it has been fighting hand to hand. */
  adjacent: v.optional(whole(0, MAX_UNITS)),
  /** Units within 4 hexes. Only allied designated leaders among them count. */
  nearby: ids,
  edge,
  modifier: v.optional(modifier),
});

/** `clear` is false if an enemy is within 2 hexes. */
const rally = command('rally', { unit: text, clear: flag });

const leaderFalls = command('leaderFalls', { unit: text, leader });

const settings = command('settings', {
  bySides: flag,
  everyCreature: flag,
  printedToHit: flag,
  hardCap: flag,
  daylight: flag,
});

export const commands5e = [
  ...sharedCommands,
  ...ranksCommands,
  attack,
  spell,
  march,
  routTest,
  rally,
  leaderFalls,
  /** A lone unit needs no `leader`. With no regiment to go `to`, they get a row of their own. */
  command('transfer', { unit: text, leader: v.optional(leader), to: v.optional(text) }),
  /** Adds to the unit's row, in the notation of powers. */
  command('learn', { unit: text, powers: powerText }),
  /** `terms` are such as "prone, +2 AC, 3 rounds". */
  command('addEffect', { unit: text, name: label, terms: text }),
  command('endEffect', { unit: text, name: label }),
  settings,
] as const;

export type Command5e = v.InferOutput<(typeof commands5e)[number]>;
export type CommandOf<K extends Command5e['kind']> = Extract<Command5e, { kind: K }>;
