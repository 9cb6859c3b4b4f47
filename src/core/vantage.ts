import * as v from 'valibot';
import type { Battle, Unit } from './battle';
import { text } from './command';
import { MAX_UNITS } from './limits';
import type { Play } from './play';
import { forbid } from './play';

/** What the ground can say of a target: T1, T2 either way up, T4, and a spell's range. */
export const GROUND_FACTS = ['cover', 'below', 'above', 'walled', 'far'] as const;
export type GroundFact = (typeof GROUND_FACTS)[number];

/** An attack's or a spell's facts of the ground. Left out, the map fills them in. */
export const vantage = v.optional(
  v.pipe(
    v.array(v.strictObject({ id: text, fact: v.picklist(GROUND_FACTS) })),
    v.maxLength(GROUND_FACTS.length * MAX_UNITS),
  ),
);

export type Vantage = NonNullable<v.InferOutput<typeof vantage>>;

export interface WithVantage {
  readonly vantage?: Vantage;
}

export const isSo = ({ vantage }: WithVantage, { id }: Unit, fact: GroundFact): boolean =>
  vantage?.some((it) => it.id === id && it.fact === fact) ?? false;

/** Why an attack cannot arrive, and the ruling that says so. `striker` is whoever attacks in melee. */
export function barOf(command: WithVantage, target: Unit, striker?: Unit) {
  if (striker && striker.aloft !== target.aloft) {
    const [up, down] = striker.aloft ? [striker, target] : [target, striker];
    return {
      rule: 'T6',
      why: `No melee passes between ${up.name}, aloft, and ${down.name}, on the ground.`,
    };
  }
  if (isSo(command, target, 'walled')) return { rule: 'T4', why: `A wall shields ${target.name}.` };
  if (!isSo(command, target, 'far')) return null;
  return { rule: 'the range', why: `The spell does not reach as far as ${target.name}.` };
}

export function checkVantage<E>(
  play: Play<Battle, E>,
  command: WithVantage,
  target: Unit,
  striker?: Unit,
): void {
  const bar = barOf(command, target, striker);
  if (bar) forbid(play, bar.rule, bar.why);
}
