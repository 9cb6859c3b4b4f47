import * as v from 'valibot';
import {
  amount,
  command,
  label,
  modifier,
  ranksCommands,
  sharedCommands,
  text,
  whole,
} from '../../../core/command';
import { SAVES_35 } from '../../../core/creature';
import { STATES } from '../../../core/effects/effect';
import { MAX_BATTLE_MEMBERS, MAX_UNITS } from '../../../core/limits';
import { AREA_SHAPES } from '../../../core/powers/power';
import { choiceFields, powerText } from '../../../core/powers/uses';
import { vantage } from '../../../core/vantage';

const several = <S extends v.GenericSchema>(item: S) =>
  v.pipe(v.array(item), v.maxLength(MAX_UNITS));

const feet = whole(0, 100_000);
const rounds = whole(1, 1_000_000);

/** For this action alone. `ac` is added to the target's. */
const modifiers = v.strictObject({
  attack: v.optional(modifier),
  ac: v.optional(modifier),
  damage: v.optional(modifier),
  /** The weapon gets past the target's damage reduction. */
  bypass: v.optional(v.boolean()),
});

/** From the map: a target is beyond the weapon's reach. */
const outOfReach = v.optional(v.boolean());

const attacking = {
  unit: text,
  weapon: v.optional(text),
  modifiers: v.optional(modifiers),
  vantage,
};

/** A unit and how many of its squares are shared, or lie under a volley. */
const covered = v.strictObject({ id: text, squares: whole(0, 1_000_000) });

/** How far a ranged attack goes. A range given here is remembered for the weapon. */
const shooting = { range: v.optional(whole(1, 10_000)), thrown: v.optional(v.boolean()) };

/** The part of a spell's effect that its form has fields for. */
const lasting = v.strictObject({
  attack: v.optional(modifier),
  ac: v.optional(modifier),
  damage: v.optional(modifier),
  saves: v.optional(modifier),
  state: v.optional(v.picklist(STATES)),
  rounds: v.optional(rounds),
});

/** Single-target damage, death, area damage, other area effects, incapacitation, buffs and healing. */
export const SPELL_FORMS = ['missile', 'death', 'blast', 'area', 'hold', 'buff', 'heal'] as const;

const point = v.strictObject({ x: v.number(), y: v.number() });

const spellTarget = v.strictObject({
  id: text,
  /** Missiles or rays aimed at this target; 1 if omitted. */
  missiles: v.optional(whole(1, 100)),
  /** Blocks wholly inside an area; all of them if omitted. */
  blocks: v.optional(whole(0, MAX_BATTLE_MEMBERS)),
  /** Its squares under a blast, for the house rule of A15. */
  squares: v.optional(whole(0, 1_000_000)),
  /** Where those blocks stand, handed back to the map if they split off. */
  at: v.optional(v.array(point)),
  /** The table's own verdict, in place of a roll. */
  saved: v.optional(v.boolean()),
});

export const commands35 = [
  ...sharedCommands,
  command('melee', { ...attacking, targets: several(covered) }),
  command('reach', {
    ...attacking,
    targets: several(v.strictObject({ id: text })),
    outOfReach,
    opportunity: v.optional(v.boolean()),
  }),
  command('volley', {
    ...attacking,
    ...shooting,
    distance: feet,
    targets: several(covered),
    /** The square pointed at, which only the map reads. */
    aim: v.optional(point),
    /** What lies under the volley once it has scattered. */
    landed: v.optional(several(covered)),
    /** Whether the regiment began its turn sharing squares, where that is known for sure. */
    engaged: v.optional(v.boolean()),
  }),
  /** A lone creature's or PC's d20 attack. With a distance, it is a ranged one. */
  command('strike', {
    ...attacking,
    ...shooting,
    target: text,
    distance: v.optional(feet),
    outOfReach,
    /** One attack, in place of the whole routine. */
    single: v.optional(v.boolean()),
    /** Made out of turn, so it leaves the unit's own attack unspent. */
    opportunity: v.optional(v.boolean()),
    /** An attack that is not in the unit's row. */
    custom: v.optional(v.strictObject({ bonus: modifier, damage: text })),
  }),
  command('spell', {
    /** Omitted for a caster who is not in the tracker. */
    unit: v.optional(text),
    name: label,
    form: v.picklist(SPELL_FORMS),
    /** The power of the unit's row whose use this spends. Without one, the row remembers these figures. */
    power: v.optional(choiceFields.power),
    slot: choiceFields.slot,
    /** Any figures that have no field here, in the notation of powers. */
    terms: v.optional(powerText),
    area: v.optional(v.strictObject({ kind: v.picklist(AREA_SHAPES), feet })),
    /** The caster level. What has none is no spell, and passes spell resistance. */
    level: v.optional(whole(1, 1000)),
    targets: several(spellTarget),
    /** How far it can be cast, which only the map reads. */
    range: v.optional(feet),
    vantage,
    /** Dice or a number: for each missile, or for the whole area. */
    damage: v.optional(text),
    damageType: v.optional(text),
    /** The ranged touch bonus of rays. Without one they hit. */
    touch: v.optional(modifier),
    save: v.optional(
      v.strictObject({
        kind: v.picklist([...SAVES_35, 'str']),
        dc: whole(0, 1000),
        /** A save stops all the damage, not half. */
        negates: v.optional(v.boolean()),
      }),
    ),
    /** The most Hit Dice that an area effect can take. */
    hitDice: v.optional(whole(1, 100_000)),
    effect: v.optional(lasting),
    /** The castings of a buff. If omitted, one casting reaches everyone. */
    castings: v.optional(
      several(
        v.strictObject({
          creatures: whole(1, MAX_BATTLE_MEMBERS),
          rounds: v.optional(rounds),
          times: v.optional(whole(1, MAX_BATTLE_MEMBERS)),
        }),
      ),
    ),
  }),
  command('learn', { unit: text, powers: powerText }),
  /** `terms` are such as "shaken, +2 AC, 3 rounds". */
  command('addEffect', { unit: text, name: label, terms: text }),
  command('endEffect', { unit: text, name: label }),
  command('tempHp', { unit: text, amount }),
  command('setHp', { unit: text, hp: whole(-10, 1e9) }),
  ...ranksCommands,
  command('settings', {
    chainCriticals: v.optional(v.boolean()),
    capAreas: v.optional(v.boolean()),
    daylight: v.optional(v.boolean()),
  }),
] as const;

export type Command35 = v.InferOutput<(typeof commands35)[number]>;
export type CommandOf<K extends Command35['kind']> = Extract<Command35, { kind: K }>;
export type Modifiers = v.InferOutput<typeof modifiers>;
export type Covered = v.InferOutput<typeof covered>;
export type Lasting = v.InferOutput<typeof lasting>;
export type SpellForm = (typeof SPELL_FORMS)[number];
export type SpellTarget = v.InferOutput<typeof spellTarget>;

export type Action = CommandOf<'melee' | 'reach' | 'volley' | 'strike' | 'spell'>;

export const isAction = (command: { readonly kind: string }): command is Action =>
  ['melee', 'reach', 'volley', 'strike', 'spell'].includes(command.kind);

export const isMelee = (action: Action): boolean =>
  action.kind === 'strike'
    ? action.distance === undefined
    : action.kind === 'melee' || action.kind === 'reach';
