import type { Stored } from './book';
import { serialOfDay } from './dates';

/** What Sheets keeps of an entry, and the number format that it puts on the cell, if any. */
export interface Entry {
  readonly stored: Stored;
  readonly format?: string;
}

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

export const isDayFirst = (locale: string): boolean => locale !== 'en_US';
export const hasDecimalComma = (locale: string): boolean => !locale.startsWith('en');

function parseNumber(text: string, locale: string): Entry | null {
  const dotted = hasDecimalComma(locale)
    ? text.replace(/[.,]/g, (mark) => (mark === ',' ? '.' : ','))
    : text;
  const match = /^([+-]?)\$?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(e[+-]?\d+)?(%?)$/i.exec(
    dotted,
  );
  if (!match) return null;
  const [, sign, digits = '', exponent = '', percent] = match;
  const value = Number(sign + digits.replaceAll(',', '') + exponent) || 0;
  if (!Number.isFinite(value)) return null;
  return percent ? { stored: value / 100, format: '0%' } : { stored: value };
}

function day(year: number, month: number, date: number, format: string): Entry | null {
  const fullYear = year < 30 ? year + 2000 : year < 100 ? year + 1900 : year;
  const serial = serialOfDay(fullYear, month, date);
  const exists = month >= 1 && month <= 12 && date >= 1;
  return exists && serial < serialOfDay(fullYear, month + 1, 1) ? { stored: serial, format } : null;
}

const thisYear = (): number => new Date().getFullYear();

function parseDate(text: string, locale: string): Entry | null {
  const iso = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text);
  if (iso) return day(Number(iso[1]), Number(iso[2]), Number(iso[3]), 'yyyy-mm-dd');

  const numeric = /^(\d\d?)([/-])(\d\d?)(?:\2(\d{2}|\d{4}))?$/.exec(text);
  if (numeric) {
    const [, first, mark, second, year] = numeric;
    const [month, date] = isDayFirst(locale) ? [second, first] : [first, second];
    const fields = [...(isDayFirst(locale) ? 'dm' : 'md'), ...(year ? ['yyyy'] : [])];
    return day(Number(year ?? thisYear()), Number(month), Number(date), fields.join(mark));
  }

  const worded = /^(?:([a-z]{3,9}) (\d\d?)|(\d\d?) ([a-z]{3,9}))$/.exec(text.toLowerCase());
  if (worded) {
    const word = worded[1] ?? worded[4];
    const month = MONTHS.findIndex((name) => word === name || word === name.slice(0, 3)) + 1;
    return day(thisYear(), month, Number(worded[2] ?? worded[3]), 'mmm d');
  }

  const [, hours, minutes, seconds = 0] = /^(\d\d?):([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? [];
  if (!hours) return null;
  const stored = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) / 86_400;
  return { stored, format: 'h:mm' };
}

/** The number, date or truth value that a text stands for, if any. */
export function parseLiteral(text: string, locale: string): Entry | null {
  if (text.length > 40) return null;
  const trimmed = text.trim();
  if (/^(true|false)$/i.test(trimmed)) return { stored: trimmed.length === 4 };
  return parseNumber(trimmed, locale) ?? parseDate(trimmed, locale);
}

/** Reads text as Sheets reads typing, which is also how it reads a script's strings. */
export function parseTyped(text: string, locale: string, format?: string): Entry {
  if (text.startsWith("'")) return { stored: text.slice(1) };
  if (/^=./s.test(text)) return { stored: { formula: text } };
  if (format === '@') return { stored: text };
  const literal = parseLiteral(text, locale);
  return literal ?? { stored: /^[+-]./s.test(text) ? { formula: `=${text}` } : text };
}
