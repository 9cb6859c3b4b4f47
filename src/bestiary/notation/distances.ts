import { DISTANCE_UNIT, parseFeet } from '../../cells/figures';
import type { Mutable } from '../../core/amend';
import type { Attack } from '../../core/attack';

const FEET = `(\\d[\\d.,]{0,9}?)`;
const UNIT = `[- ]?(${DISTANCE_UNIT})`;
const END = '(?![\\d]|[.,]\\d)';

const RANGE = new RegExp(
  `\\b(long |max(?:imum)? )?ranged?(?: increment)?(?: of)?[: (]{0,3}${FEET}${END}(?:${UNIT})?(?: ?/ ?${FEET}${END}(?:${UNIT})?)?`,
  'gi',
);
const REACH = new RegExp(`\\breach[: ]{0,2}${FEET}${END}(?:${UNIT})?`, 'gi');
const TRAILING = new RegExp(`\\b${FEET}${END}${UNIT} (reach|range)(?: increment)?`, 'gi');

/** Such as "80/320" or "60 ft.", standing by itself. */
const UNLABELLED = /(?<=[,()] ?)(\d{0,3}[05])(?:\/(\d{1,3}0))? ?(ft\b\.?|feet|')?(?= ?($|[,)]))/gi;

export type Traits = Mutable<Partial<Pick<Attack, 'range' | 'longRange' | 'reach' | 'thrown'>>>;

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
