// The terms inside a power's brackets. One entry gives a term its reading and its writing.

import { makeDamage } from '../attack';
import { SAVE_KINDS } from '../creature';
import { DICE, requireDamage } from '../damage-notation';
import { makeDice, requireDice } from '../dice/notation';
import { makeModifiers, withModifier } from '../effects/notation';
import { memoByText } from '../memo';
import { capitalized, signed } from '../words';
import { GROWING, type Growth, type Terms } from './power';

interface Term {
  readonly key: keyof Terms;
  /** Matches the whole of a term in lower case. */
  readonly whole: RegExp;
  /** Null if the term is of another kind after all. */
  readonly read: Read;
  make(terms: Terms): readonly string[];
}

type Read = (parts: readonly string[], before: Terms) => Terms | null;

/** `make` is called when the term's key is set. */
function term<K extends keyof Terms>(
  key: K,
  pattern: string,
  read: Read,
  make: (value: NonNullable<Terms[K]>, terms: Terms) => string | readonly string[],
): Term {
  return {
    key,
    whole: new RegExp(`^(?:${pattern})$`),
    read,
    make(terms) {
      const value = terms[key];
      return value === undefined || (Array.isArray(value) && value.length === 0)
        ? []
        : [make(value, terms)].flat();
    },
  };
}

type KeyOf<T> = { [K in keyof Terms]-?: NonNullable<Terms[K]> extends T ? K : never }[keyof Terms];

const N = '(\\d{1,4})';
const ROLL = `(${DICE}|\\d{1,6})`;
const FEET = `${N}[ -]?(?:ft\\.?|feet|foot|')`;
const WORDS = "([a-z][a-z' -]{0,80})";

const diceIn = (text = '') => requireDice(text, 'A power');
const firstOf = (parts: readonly string[]) => parts.find((part) => part !== undefined);

const flag = (key: KeyOf<true>, words: string, also = words): Term =>
  term(
    key,
    `${words.toLowerCase()}|${also}`,
    () => ({ [key]: true }),
    () => words,
  );

const figure = (key: KeyOf<number>, pattern: string, make: (figure: number) => string): Term =>
  term(key, pattern, (parts) => ({ [key]: Number(firstOf(parts)) + 0 }), make);

const roll = (key: 'healing' | 'tempHp' | 'pool' | 'wait', pattern: string, form: string): Term =>
  term(
    key,
    pattern,
    (parts) => ({ [key]: diceIn(firstOf(parts)) }),
    (dice) => form.replace('#', makeDice(dice)),
  );

const choices = (key: 'only' | 'except'): Term =>
  term(
    key,
    `${key} ${WORDS}`,
    ([list = '']) => ({ [key]: list.split(/ or | and /) }),
    (list) => `${key} ${list.join(' or ')}`,
  );

const some = (count: number | string, what: string) =>
  `${count} ${what}${`${count}` === '1' ? '' : 's'}`;

const readArea: Read = ([feet, shape = '']) => ({
  area: {
    kind: shape === 'cone' || shape === 'line' ? shape : 'burst',
    // The map has no cubes, and a burst of half the side covers much the same ground.
    feet: /cube|square/.test(shape) ? Math.ceil(Number(feet) / 10) * 5 : Number(feet),
  },
});

const readSave: Read = ([early, kind = '', late, outcome]) => {
  const dc = early ?? late;
  return {
    save: SAVE_KINDS.find((each) => kind.startsWith(each)),
    ...(dc && { dc: Number(dc) }),
    ...((outcome === 'half' || outcome === 'partial') && { onSave: outcome }),
  };
};

const readDuration: Read = ([time, unit]) => {
  const dice = diceIn(time);
  if (unit !== 'hour') return { duration: { dice, unit: unit === 'round' ? unit : 'minute' } };
  const handfuls = dice.handfuls.map(({ count, sides }) => ({
    count,
    sides: Math.min(1000, 60 * sides),
  }));
  return { duration: { dice: { handfuls, bonus: 60 * dice.bonus }, unit: 'minute' } };
};

const readGrowth: Read = ([by, what, every, per, from, to], { growth = [] }) => ({
  growth: [
    ...growth,
    {
      what: GROWING.find((each) => each.toLowerCase() === what) ?? 'dice',
      by: diceIn(by),
      per: per as Growth['per'],
      every: Number(every ?? 1),
      ...(from && { from: Number(from) }),
      ...(to && { to: Number(to) }),
    },
  ],
});

function makeGrowth({ what, by, per, every, from, to }: Growth): string {
  const dice = makeDice(by);
  const gain = what === 'dice' ? dice : /ft|HD/.test(what) ? `${dice} ${what}` : some(dice, what);
  const bounds =
    (from === undefined ? '' : ` from ${from}`) + (to === undefined ? '' : ` to ${to}`);
  return `+${gain} per ${every === 1 ? per : some(every, per)}${bounds}`;
}

const SAVE_KIND = `(?:${SAVE_KINDS.join('|')})(?:ength|terity|stitution|elligence|dom|risma|itude|lex)?`;
const ON_SAVE = '(?: (?:for )?(half|partial|negates))?';
const SAVE = `(?:dc ?${N} )?(${SAVE_KIND})(?: save)?(?: dc ?${N})?(?: save)?${ON_SAVE}`;

const NAMED: readonly Term[] = [
  figure('amount', N, String),
  term(
    'on',
    `on ${WORDS}`,
    ([on]) => ({ on }),
    (on) => `on ${on}`,
  ),
  term(
    'level',
    'level (\\d)|(\\d)(?:st|nd|rd|th)[ -]level|cantrip',
    (parts) => ({ level: Number(firstOf(parts) ?? 0) }),
    (level) => `level ${level}`,
  ),
  figure(
    'casterLevel',
    `(?:caster level|cl) ?${N}(?:st|nd|rd|th)?`,
    (level) => `caster level ${level}`,
  ),
];

const DAMAGE = term(
  'damage',
  '(\\d*d\\d.*|\\d{1,6} [a-z].*)',
  ([text = ''], { damage = [] }) => ({
    damage: [...damage, ...requireDamage(text, 'Its damage').damage],
  }),
  // A bare number would be an amount.
  (damage) => makeDamage(damage).replace(/^\d+(?=$| plus)/, '$& damage'),
);

const FIGURES: readonly Term[] = [
  roll('healing', `heals? ${ROLL}(?: hp)?`, 'heals #'),
  roll('tempHp', `${ROLL} temp(?:orary)? hp`, '# temp hp'),
  flag('plusAbility', 'plus ability'),
  flag('slays', 'slays'),
  flag('drains', 'drains'),
  flag('withers', 'lowers max hp'),
  term(
    'push',
    `(pushes|pulls) ${FEET}`,
    ([way, feet]) => (Number(feet) ? { push: Number(feet) * (way === 'pulls' ? -1 : 1) } : {}),
    (feet) => `${feet < 0 ? 'pulls' : 'pushes'} ${Math.abs(feet)} ft`,
  ),
  figure('missiles', `${N} (?:missile|ray|dart|beam)s?`, (count) => some(count, 'missile')),
  term(
    'area',
    `${FEET}[ -](?:radius )?(cone|line|burst|radius|sphere|cylinder|spread|emanation|cube|square)`,
    readArea,
    ({ kind, feet }) => `${feet}-ft ${kind}`,
  ),
  term(
    'range',
    `range ${N}|(?:range )?${FEET}|(touch)|self`,
    ([bare, feet, touch]) => ({ range: Number(bare ?? feet ?? (touch ? 5 : 0)) }),
    (feet) => (feet === 0 ? 'self' : feet === 5 ? 'touch' : `range ${feet} ft`),
  ),
  figure('targets', `${N} (?:target|creature)s?`, (count) => some(count, 'target')),
  choices('only'),
  choices('except'),
  figure('hitDice', `${N} hd`, (hitDice) => `${hitDice} HD`),
  roll('pool', `up to ${ROLL} hp`, 'up to # hp'),
  flag('attack', 'attack roll', '(?:melee |ranged )?(?:spell|touch) attack|ranged touch'),
  figure('toHit', '([+-]\\d{1,3}) to hit', (bonus) => `${signed(bonus)} to hit`),
  flag('weapon', 'weapon'),
  term('save', SAVE, readSave, (save, { dc, onSave }) =>
    [
      capitalized(save),
      dc === undefined ? '' : `DC ${dc}`,
      onSave ?? (dc === undefined ? 'negates' : ''),
    ]
      .filter(Boolean)
      .join(' '),
  ),
  term(
    'dc',
    `(?:save )?dc ?${N}`,
    ([dc]) => ({ dc: Number(dc) }),
    (dc, { save }) => (save ? [] : `DC ${dc}`),
  ),
  term(
    'onSave',
    '(half|partial)(?: on a save)?',
    ([it]) => ({ onSave: it as Terms['onSave'] }),
    (it, { save }) => (save ? [] : it),
  ),
  flag('ignoresResistance', 'no SR'),
  // Unsigned, "8 damage" is damage dealt.
  term(
    'effect',
    '(\\D.*|.* a turn)',
    ([text = ''], before) => {
      const effect = withModifier(before.effect ?? {}, text);
      return effect && (Object.keys(effect).length > 0 ? { effect } : {});
    },
    makeModifiers,
  ),
  term('duration', `(?:for )?${ROLL} (round|min|hour)(?:ute)?s?`, readDuration, ({ dice, unit }) =>
    some(makeDice(dice), unit),
  ),
  flag('saveEnds', 'save ends'),
  flag('concentration', 'concentration'),
  flag('repeats', 'repeats'),
  term(
    'quick',
    '(?:bonus|free|swift) action',
    () => ({ quick: true }),
    (_, { legendary }) => (legendary ? [] : 'bonus action'),
  ),
  term(
    'legendary',
    '(?:([1-9]) )?legendary actions?',
    ([cost = '1']) => ({ legendary: Number(cost), quick: true }),
    (cost) => some(cost, 'legendary action'),
  ),
  figure('uses', `${N} ?(?:/ ?day|a day|per day|uses?)`, (uses) => `${uses}/day`),
  flag('atWill', 'at will'),
  figure(
    'recharge',
    'recharges? ([1-6])(?: ?- ?6)?',
    (face) => `recharge ${face}${face < 6 ? '-6' : ''}`,
  ),
  roll('wait', `every ${ROLL} rounds?`, 'every # rounds'),
  term(
    'slots',
    'slots (\\d{1,2}(?: ?/ ?\\d{1,2}){0,8})',
    ([slots = '']) => ({ slots: slots.split('/').map(Number) }),
    (slots) => `slots ${slots.join('/')}`,
  ),
  term(
    'growth',
    `\\+${ROLL}(?: (missile|target|round|minute|ft|hd)s?)? per (?:([1-9]\\d?) )?(slot|level|tier)s?(?: from ${N})?(?: to ${N})?`,
    readGrowth,
    (growth) => growth.map(makeGrowth),
  ),
];

/** Damage is tried last, since any word after dice would pass for its type. */
const READING = [...NAMED, ...FIGURES, DAMAGE];
const WRITING = [...NAMED, DAMAGE, ...FIGURES];

/** "Dex DC 14" and "30-ft cone" recur all through a bestiary, and each has forty patterns to try. */
const readingsOf = memoByText((text) =>
  READING.filter(({ whole }) => whole.test(text)).map(({ whole, read }) => ({
    read,
    parts: whole.exec(text)?.slice(1) ?? [],
  })),
);

/** The terms with one more, given in lower case. Null if it is not a term. */
export function withTerm(before: Terms, text: string): Terms | null {
  for (const { read, parts } of readingsOf(text)) {
    const terms = read(parts, before);
    if (terms) return { ...before, ...terms };
  }
  return null;
}

/** Such as ["16d6 fire", "30-ft cone", "Dex DC 17 half"]. */
export const makeTerms = (terms: Terms): string[] =>
  WRITING.filter(({ key }) => key in terms).flatMap(({ make }) => make(terms));
