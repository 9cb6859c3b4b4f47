import type { Calendar, Cell } from './cell';

/** Readers of one cell. Each gives null for a blank, an error cell or anything that it cannot read. */

const VULGAR: Readonly<Record<string, string>> = {
  '½': '1/2',
  '⅓': '1/3',
  '¼': '1/4',
  '⅙': '1/6',
  '⅛': '1/8',
  '⅒': '1/10',
};
const ERROR = /^\s*#(REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|ERROR!|SPILL!|CALC!)\s*$/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const FRACTION_CRS = [2, 3, 4, 6, 8, 10].map((denominator) => 1 / denominator);

export const isErrorCell = (cell: Cell): boolean => typeof cell === 'string' && ERROR.test(cell);

/** Not `instanceof`, which fails for a date made in another context. */
export const isDate = (cell: Cell): cell is Date => typeof cell === 'object' && cell !== null;

/** Text with typographers' dashes, spaces, quotes and fractions as a keyboard would type them. */
export function typed(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text;
  return text
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/(\d?)([½⅓¼⅙⅛⅒])/g, (_, whole, part) => (whole && `${whole} `) + VULGAR[part])
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[‐-―−]/g, '-')
    .replace(/[×✕]/g, 'x')
    .replace(/[⁄∕]/g, '/')
    .replace(/[‘’′]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]/g, ' ');
}

/** No figure is long, and the cap keeps every pattern below quick. */
const shortText = (cell: Cell): string =>
  typeof cell === 'string' ? typed(cell.slice(0, 200)).trim().toLowerCase() : '';

/** Reads 25, "+3", "−1", "1,050", "1 050", "1.050,5" and "0,5". "1,050" is taken as thousands. */
export function parseNumber(cell: Cell): number | null {
  if (typeof cell === 'number') return Number.isFinite(cell) ? cell : null;
  if (typeof cell === 'string' && /^[+-]?\d{1,15}$/.test(cell)) return Number(cell) || 0;
  const [, sign, digits = ''] = /^'?([+-]?) ?([\d.,][\d.,' ]*)$/.exec(shortText(cell)) ?? [];
  const thousands = /^([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits);
  const isGrouped = thousands && !/^\d+\.\d+$/.test(digits);
  const plain = isGrouped
    ? `${thousands[1]?.replace(/\D/g, '')}.${thousands[3] ?? 0}`
    : digits.replace(',', '.');
  if (!/^(\d+\.?\d*|\.\d+)$/.test(plain)) return null;
  return sign === '-' ? 0 - Number(plain) : Number(plain);
}

/** "1/4" turned into a date is 4 January or 1 April, by locale. */
const fractionOfDate = (one: number, other: number): number | null =>
  Math.min(one, other) === 1 ? snapped(1 / Math.max(one, other), true) : null;

/** 0.13 and 0.33 are 1/8 and 1/3, rounded. */
function snapped(cr: number, exact = false): number | null {
  const near = FRACTION_CRS.find((known) => Math.abs(known - cr) < (exact ? 1e-9 : 0.0075));
  if (exact) return near ?? null;
  return near ?? (cr >= 0 && cr <= 1000 ? cr : null);
}

/** A date that was exported as text: "2-Jan", "Jan-04", "1/2/2019" or "2019-01-02". */
function fractionOfDateText(text: string): number | null | undefined {
  const named = /^(?:(\d\d?)[-. ]+)?([a-z]{3})[a-z]*(?:[-. ]+(\d\d?))?$/.exec(text);
  const month = MONTHS.indexOf(named?.[2] ?? '') + 1;
  if (named && month > 0) return fractionOfDate(month, Number(named[1] ?? named[3]));
  const parts =
    /^\d{4}[-/](\d\d?)[-/](\d\d?)(?:[ t]00:00.*)?$/.exec(text) ??
    /^(\d\d?)[-/.](\d\d?)[-/.]\d{2,4}(?: 0?0:00.*)?$/.exec(text);
  return parts ? fractionOfDate(Number(parts[1]), Number(parts[2])) : undefined;
}

/** Reads 3, "1/2", "½", "0,5", 0.13, "CR 4 (1,100 XP)" and the date that Sheets made of "1/2". */
export function parseCr(cell: Cell, calendar: Calendar): number | null {
  if (typeof cell === 'number') return snapped(cell);
  if (isDate(cell)) {
    const { month, day } = calendar(cell);
    return fractionOfDate(month, day);
  }
  const text = shortText(cell).replace(
    /^(['"=]+|(cr|challenge( rating)?)[ :]*)+|(?<=\d) [-/ ]*\d[\d,]* ?xp$/g,
    '',
  );
  const fromDate = fractionOfDateText(text);
  if (fromDate !== undefined) return fromDate;
  const [, figure = '', under] =
    /^(\d*[.,]?\d+)(?: ?\/ ?(\d+))?(?:\.?$|["*;]|\/mr|,? ?[([]|,? (?!to |xp)[a-z])/.exec(text) ??
    [];
  const cr = parseNumber(figure);
  if (cr === null || (under && (cr !== 1 || Number(under) === 0))) return null;
  return snapped(under ? cr / Number(under) : cr);
}

/** Reads a checkbox, "yes", "Y", "x", "✓", 1, "no", 0 and the like. */
export function parseYesNo(cell: Cell): boolean | null {
  if (typeof cell === 'boolean') return cell;
  const text = typeof cell === 'number' ? String(cell) : shortText(cell);
  if (/^(y|yes|t|true|1|x|on|oui|ja|s[ií]|sim|vrai|wahr|[✓✔☑✅]\ufe0f?)$/.test(text)) return true;
  return /^(n|no|f|false|0|-+|off|none|non|nein|faux|falsch|[✗✘☐])$/.test(text) ? false : null;
}

/** The units that may follow a distance, as the source of a pattern. */
export const DISTANCE_UNIT = "(?:ft|feet|foot|m|met(?:er|re)s?|sq|squares?)\\b\\.?|'";
const DISTANCE = new RegExp(`^([\\d.,]+?)??[- ]?(1/2)?[- ]?(${DISTANCE_UNIT})?$`);

/** Reads 30, "30 ft.", "30'", "2-1/2 ft.", "6 squares" and "9 m", at the game's 1.5 m to 5 ft. */
export function parseFeet(cell: Cell): number | null {
  if (typeof cell === 'number') return cell >= 0 && Number.isFinite(cell) ? cell : null;
  const [, whole, half, unit = ''] = DISTANCE.exec(shortText(cell)) ?? [];
  const count = whole ? parseNumber(whole) : half ? 0 : null;
  if (count === null) return null;
  const scale = unit.startsWith('m') ? 5 / 1.5 : unit.startsWith('s') ? 5 : 1;
  return Math.round((count + (half ? 0.5 : 0)) * scale * 100) / 100;
}
