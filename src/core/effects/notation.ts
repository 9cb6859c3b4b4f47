import { makeDamage } from '../attack';
import { type Resistance, SAVE_KINDS } from '../creature';
import { makeDice, parseDice, withinDiceLimits } from '../dice/notation';
import { refuse } from '../problem';
import { excerpt } from '../quoting';
import { capitalized, counted, signed } from '../words';
import {
  BONUSES,
  CONDITIONS,
  type Effect,
  effectOf,
  isCalled,
  type Modifiers,
  STATES,
} from './effect';

function makeResistance({ type, effect, except }: Resistance): string {
  const taken =
    typeof effect === 'number' ? `resistant to ${type} ${effect}` : `${effect} to ${type}`;
  return except ? `${taken} except ${except}` : taken;
}

/** Such as ["restrained", "+1 attack"]. */
export function makeModifiers(modifiers: Modifiers): string[] {
  const { states = [], die, extra = [], ongoing = [], resistances = [] } = modifiers;
  return [
    ...states,
    ...BONUSES.flatMap((to) => {
      const bonus = modifiers[to];
      return bonus ? `${signed(bonus)} ${to === 'ac' ? 'AC' : to}` : [];
    }),
    ...(die ? [`${die < 0 ? '-' : '+'}1d${Math.abs(die)} attack and saves`] : []),
    ...extra.map((term) => `+${makeDamage([term])} damage`),
    ...ongoing.map((term) => `${makeDamage([term])}${term.type ? '' : ' damage'} a turn`),
    ...resistances.map(makeResistance),
  ];
}

/** The modifiers with one more term, given in lower case. Null if it is no modifier. */
export function withModifier(modifiers: Modifiers, term: string): Modifiers | null {
  const { states = [], extra = [], ongoing = [], resistances = [] } = modifiers;
  const state = STATES.find((each) => each === term.replace('paralysed', 'paralyzed'));
  if (state) return { ...modifiers, states: [...new Set([...states, state])] };
  const [, bonus, word] = /^([+-]?\d{1,4}) ?(?:ft\.? )?(?:to )?([a-z]+)$/.exec(term) ?? [];
  const name = word === 'ap' ? 'attack' : word;
  const to = BONUSES.find((each) => [name, `${name}s`].includes(each));
  if (to) return Number(bonus) ? { ...modifiers, [to]: Number(bonus) } : modifiers;
  const [, sign, sides] = /^([+-])1?d([1-9]\d?) (?:to )?attacks? and saves$/.exec(term) ?? [];
  if (sides) return { ...modifiers, die: Number(`${sign}${sides}`) };
  const [, written = '', type = ''] = /^\+([\dd+-]+)(?: ([a-z]+))? damage$/.exec(term) ?? [];
  const dice = parseDice(written);
  if (dice && withinDiceLimits(dice) && (type || makeDice(dice).includes('d'))) {
    return { ...modifiers, extra: [...extra, { ...dice, type }] };
  }
  const [, each = '', kind = ''] = /^(\d[\dd+-]*)(?: damage| ([a-z]+))? a turn$/.exec(term) ?? [];
  const toll = parseDice(each);
  if (toll && withinDiceLimits(toll))
    return { ...modifiers, ongoing: [...ongoing, { ...toll, type: kind }] };
  const [, taken, against, amount, except = ''] =
    /^(resistant|immune|vulnerable) to ([a-z ]{1,40}?)(?: (\d{1,4}))?(?: except ([a-z ]{1,40}))?$/.exec(
      term,
    ) ?? [];
  if (!against) return null;
  const effect = amount ? Number(amount) : (taken as Resistance['effect']);
  return { ...modifiers, resistances: [...resistances, { type: against, effect, except }] };
}

/** Such as ["+1 attack", "10 rounds"]. */
export function termsOf(effect: Effect): string[] {
  const { rounds, ends } = effect;
  return [
    ...makeModifiers(effect),
    ...(rounds === null ? [] : [counted(rounds, 'round')]),
    ...(ends ? [`${capitalized(ends.save)} DC ${ends.dc} ends`] : []),
  ];
}

/** For reading: "Prone (3 rounds)" does not say "prone" twice. */
export const describeEffect = (
  effect: Effect,
  terms = termsOf(effect).filter((term) => !isCalled(effect, term)),
): string => (terms.length > 0 ? `${effect.name} (${terms.join(', ')})` : effect.name);

/** An effect that is named for a condition, and gives no state, is that condition. */
export function asNamed(effect: Effect): Effect {
  const state = CONDITIONS.find((condition) => isCalled(effect, condition));
  return state && !effect.states ? { ...effect, states: [state] } : effect;
}

/** What anyone on the field could see of it: its conditions, or else its name. */
export function labelsOf({ name, states = [] }: Effect): string[] {
  const conditions = CONDITIONS.filter((condition) => states.includes(condition));
  return conditions.length > 0 ? conditions.map(capitalized) : [name];
}

const NOTHING = 'no modifiers';

/** A bare name with a figure in it is more likely a modifier that lost its brackets. */
export const hasFigure = (name: string): boolean => /\d/.test(name);

/** All of an effect, as its cell has it. */
export function makeEffect(effect: Effect): string {
  const terms = [
    ...termsOf(effect),
    ...(effect.count === null ? [] : [`on ${effect.count}`]),
    ...(effect.heldBy ? [`held by ${effect.heldBy}`] : []),
  ];
  return describeEffect(effect, terms.length === 0 && hasFigure(effect.name) ? [NOTHING] : terms);
}

function withTerm(effect: Effect, term: string, roundsAMinute: number): Effect | null {
  if (term === '' || term === NOTHING) return effect;
  const [, count] = /^on (-?\d{1,10}(\.\d+)?(e-\d+)?)$/.exec(term) ?? [];
  if (count) return { ...effect, count: Number(count) };
  const [, time, unit] = /^([1-9]\d{0,8}) ?(round|minute)s?$/.exec(term) ?? [];
  if (time) return { ...effect, rounds: Number(time) * (unit === 'minute' ? roundsAMinute : 1) };
  const [, holder] = /^held by (u\d{1,9})$/.exec(term) ?? [];
  if (holder) return { ...effect, heldBy: holder.toUpperCase() };
  const [, kind, dc] = /^([a-z]+) dc ?(\d{1,3}) ends$/.exec(term) ?? [];
  const save = SAVE_KINDS.find((each) => kind?.startsWith(each));
  if (save) return { ...effect, ends: { save, dc: Number(dc) } };
  const modifiers = withModifier(effect, term);
  return modifiers && { ...effect, ...modifiers };
}

/** The effect with terms such as "+1 attack, 1 minute". Null if one cannot be read. */
export const withTerms = (effect: Effect, terms: string, roundsAMinute: number): Effect | null =>
  terms
    .toLowerCase()
    .replace(/(\d),(?=\d{3})/g, '$1')
    .split(',')
    .reduce<Effect | null>(
      (read, term) => read && withTerm(read, term.trim(), roundsAMinute),
      effect,
    );

/** An effect as the DM gives it from a unit's drawer, or a refusal. */
export function typedEffect(
  name: string,
  terms: string,
  roundsAMinute: number,
  count: number | null,
): Effect {
  const read =
    withTerms(effectOf(name, {}, null), terms, roundsAMinute) ??
    refuse(
      `${excerpt(terms)} cannot be read. Write terms like "prone, +2 AC, half speed, 3 rounds".`,
    );
  return effectOf(name, asNamed(read), count);
}
