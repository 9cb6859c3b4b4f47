import type { Attack, DamageTerm } from '../core/attack';
import { parseDice, withinDiceLimits } from '../core/dice/notation';
import { DISTANCE_UNIT, parseFeet } from './figures';
import { QUOTED, type Unquote } from './quoting';

export const DAMAGE_TYPES =
  'acid|bludgeoning|cold|electricity|fire|force|lightning|necrotic|piercing|poison|psychic|' +
  'radiant|slashing|sonic|thunder|holy|unholy|negative|positive|nonlethal|ability';

export const ABILITY_DAMAGE = 'ability';

/** The sources of patterns. Dice are such as "2d4 + 4" or "1d8+1d6". */
const HANDFUL = '\\d{0,9}d\\d{1,9}';
export const DICE = `${HANDFUL}(?: ?\\+ ?${HANDFUL}){0,20}(?: ?[+-] ?\\d{1,9}(?![\\dd])){0,3}`;
const FEET = `(\\d[\\d.,]{0,9}?)`;
const UNIT = `[- ]?(${DISTANCE_UNIT})`;
const END = '(?![\\d]|[.,]\\d)';

const ABILITY = '(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\\b';
const TYPE = `(${DAMAGE_TYPES}|${QUOTED})(?![a-z])`;
const TERM = new RegExp(
  `^(${DICE}|-?\\d{1,9})(?![\\dd/]|\\.\\d)(?: {0,3}(?:points? of )?(?:(${ABILITY})|(?!negative level)${TYPE}))?`,
  'i',
);
const RANGE = new RegExp(
  `\\b(long |max(?:imum)? )?ranged?(?: increment)?(?: of)?[: (]{0,3}${FEET}${END}(?:${UNIT})?(?: ?/ ?${FEET}${END}(?:${UNIT})?)?`,
  'gi',
);
const REACH = new RegExp(`\\breach[: ]{0,2}${FEET}${END}(?:${UNIT})?`, 'gi');
const TRAILING = new RegExp(`\\b${FEET}${END}${UNIT} (reach|range)(?: increment)?`, 'gi');

/** Such as "80/320" or "60 ft.", standing by itself. */
const UNLABELLED = /(?<=[,()] ?)(\d{0,3}[05])(?:\/(\d{1,3}0))? ?(ft\b\.?|feet|')?(?= ?($|[,)]))/gi;

type Draft = { -readonly [K in keyof Attack]?: Attack[K] };
export type Traits = Pick<Draft, 'range' | 'longRange' | 'reach' | 'thrown'>;

/** Lifts "reach 10 ft.", "range 20/60 ft." and "thrown" out of a text, leaving commas. */
export function takeDistances(text: string, traits: Traits): string {
  if (!/reach|range|thrown|[05] ?(ft|feet|'|\/ ?\d+0)/i.test(text)) return text;
  const set = (key: 'range' | 'longRange' | 'reach', figure?: string, unit = '') => {
    if (figure) traits[key] ??= parseFeet(figure + unit);
    return ',';
  };
  return text
    .replace(RANGE, (_, isLong, near, nearUnit, far, farUnit) => {
      set('longRange', far, farUnit ?? nearUnit);
      return set(isLong ? 'longRange' : 'range', near, nearUnit ?? farUnit);
    })
    .replace(REACH, (_, figure, unit) => set('reach', figure, unit))
    .replace(TRAILING, (_, figure, unit, key) => set(key.toLowerCase(), figure, unit))
    .replace(UNLABELLED, (whole, near, far, unit = '') => {
      if (!far && !unit) return whole;
      set('longRange', far, unit);
      return set(far || Number(near) > 15 ? 'range' : 'reach', near, unit);
    })
    .replace(/\bthrown\b/gi, () => {
      traits.thrown = true;
      return ',';
    });
}

export interface DamageReading {
  readonly terms: DamageTerm[];
  readonly traits: Traits & Pick<Draft, 'threat' | 'multiplier'>;
  /** Whatever was neither damage, a trait nor a rider such as "plus poison". */
  readonly unread: string[];
}

/** Reads what stands in an attack's brackets: "1d8+4/19-20/x3 plus 1d6 fire, range 30 ft.". */
export function readDamage(text: string, unquote: Unquote): DamageReading {
  const reading: DamageReading = { terms: [], traits: {}, unread: [] };
  const { terms, traits, unread } = reading;
  const rest = takeDistances(text, traits)
    .replace(
      /(?:[/,;(]| crit\w*| (?=1\d-20))[ :]{0,2}(?:(\d\d?) ?- ?20|(?<!\()20(?= ?(?:$|[/x),])))/gi,
      (_, face) => {
        traits.threat ??= Number(face ?? 20);
        return ' ';
      },
    )
    .replace(/(?:(?:[/,;(] ?| |(?<=\d))x|\/[?\ufffd]) ?(\d\d?)\b/gi, (_, times) => {
      traits.multiplier ??= Number(times);
      return ' ';
    });
  const parts = rest.split(/(\bplus\b|\band\b|\bor\b|[,;()/&])/i);
  let joiner = '';
  for (let i = 0; i < parts.length; i += 2) {
    const before = parts[i - 1]?.toLowerCase() ?? '';
    if (before !== '(' && before !== ')') joiner = before;
    let part = (parts[i] ?? '').trim();
    while (part !== '') {
      if (part.startsWith('+')) {
        joiner = 'plus';
        part = part.slice(1).trim();
      }
      const isExtra = /plus|and|&/.test(joiner);
      const [whole, dice = '', ability, type = ''] = TERM.exec(part) ?? [];
      const amount = whole && parseDice(dice);
      const after = part.slice(whole?.length).replace(/^ ?(energy )?(damage|dmg|energy)\b/i, '');
      // Ability damage is an attack's damage only where it deals no other.
      if (ability && amount && terms.length === 0 && withinDiceLimits(amount)) {
        terms.push({ ...amount, type: ABILITY_DAMAGE });
      }
      if (ability || (!whole && isExtra && !/\d/.test(part))) break;
      const isClean = /^\s*($|\+ ?\S)/.test(after);
      const fits =
        amount &&
        withinDiceLimits(amount) &&
        (terms.length === 0 || isExtra || (type && joiner === ','));
      // "plus 2d6 vs. evil" and "plus 1d4 bleed" are not dealt by every hit.
      const isAlways = isClean || (type && !/\b(vs|against|if|on)\b/i.test(after));
      const isTaken =
        fits && (isAlways || (terms.length === 0 && (type || amount.handfuls.length > 0)));
      if (isTaken) {
        terms.push({
          handfuls: amount.handfuls,
          bonus: amount.bonus,
          type: unquote(type.toLowerCase()),
        });
      }
      if (!fits || !isClean) {
        unread.push(isTaken ? after.trim() : part);
        break;
      }
      part = after.trim();
    }
  }
  return reading;
}
