import * as v from 'valibot';
import type { Unit } from './battle';
import { MODES } from './battle';
import { MAX_BATTLE_MEMBERS, MAX_NAME_LENGTH, MAX_UNITS } from './limits';
import { LONGEST_HOLD } from './objective';

// Commands come from the page, so each is declared as a schema and its type is inferred.

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const text = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
export const label = v.pipe(text, v.regex(/\S/, 'A name cannot be blank.'));
export const amount = whole(0, 1e9);
export const modifier = whole(-1000, 1000);

export const command = <const K extends string, const F extends v.ObjectEntries>(
  kind: K,
  fields: F,
) => v.strictObject({ kind: v.literal(kind), ...fields });

/** Every edition answers these, each in its own way. */
export const sharedCommands = [
  command('begin', {}),
  command('endTurn', {}),
  /** Plain damage and healing roll no dice, since a Damage cell issues them too. */
  command('damage', { unit: text, amount }),
  command('heal', { unit: text, amount }),
] as const;

/** For an edition whose regiments can grow. */
export const ranksCommands = [
  command('recruit', { unit: text, members: whole(1, MAX_BATTLE_MEMBERS) }),
  command('merge', { unit: text, other: text }),
] as const;

export const joinCommand = command('join', {
  // A recruit's figures are checked by writing them as cells and reading them back.
  units: v.pipe(
    v.array(v.custom<Unit>((unit) => v.is(v.object({ name: label, side: label }), unit))),
    v.minLength(1),
    v.maxLength(MAX_UNITS),
  ),
});

/** The same under any rules. */
export const rosterCommands = [
  joinCommand,
  command('remove', { unit: text }),
  command('delay', {}),
  command('objective', {
    objective: v.nullable(
      v.union([
        v.strictObject({ side: label, rounds: whole(1, LONGEST_HOLD) }),
        v.strictObject({ side: label, quarry: label }),
      ]),
    ),
  }),
  /** Musters a regiment afresh with another head count, in the same row. */
  command('resize', { unit: text, members: whole(1, MAX_BATTLE_MEMBERS) }),
  command('edit', {
    unit: text,
    name: v.optional(label),
    side: v.optional(label),
    initiative: v.optional(v.pipe(v.number(), v.minValue(-1000), v.maxValue(1000))),
    hidden: v.optional(v.boolean()),
    withdrawn: v.optional(v.boolean()),
    modes: v.optional(v.pipe(v.array(v.picklist(MODES)), v.maxLength(MODES.length))),
    aloft: v.optional(v.boolean()),
    orders: v.optional(v.pipe(v.string(), v.maxLength(2 * MAX_NAME_LENGTH))),
  }),
] as const;

export type SharedCommand = v.InferOutput<(typeof sharedCommands)[number]>;
export type RosterCommand = v.InferOutput<(typeof rosterCommands)[number]>;
