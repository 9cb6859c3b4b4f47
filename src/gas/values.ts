// What crosses into and out of a cell.

import type { Cell } from '../cells/cell';

/** A picture reads as an object that is no date. To us it is a blank. */
export const cellOf = (value: Cell): Cell =>
  typeof value === 'object' && Object.prototype.toString.call(value) !== '[object Date]'
    ? ''
    : value;

const anyOf = (words: string) => words.trim().split(/\s+/).join('|');

/** Sheets reads typing in the file's language, so these cover those with our alphabet. */
const TRUTH = anyOf(`true false wahr falsch vrai faux verdadero verdadeiro falso vero waar onwaar
  sant sand sann usann falskt? tosi epätosi prawda fałsz pravda nepravda igaz hamis doğru yanlış
  истина ложь істина хибність`);
const MONTH = anyOf(`jan feb m[aä]r apr ma[iyjg] jun jul aug sep o[ckt]t nov de[czs] f[ée]v avr jui
  ao[uû] déc ene abr ago set out di[cs] gen giu lug mrt maa mei sty lut kwi cze lip sie wrz paź lis
  gru led úno bře dub kvě čer srp zář říj pro tam hel huh tou kes hei elo syy lok jou már ápr máj
  jún júl sze oca şub nis haz tem ağu eyl eki kas ara ian iun iul noi agu thg`);
const CURRENCY = anyOf(`[rqslkp] r[spm] kr [sc]?fr chf eur usd zł kč ft lei ron din kn [bg]s tl`);

const OTHER_THAN_TEXT = new RegExp(
  [
    // A formula, an error, our own mark, or spaces that might be trimmed.
    "^[-=+@#'\\s]|\\s$",
    `^(${TRUTH})$`,
    // A figure, with an exponent, the letters of a time, or a currency.
    '^[^a-z]*\\d(\\.?e[-+]?\\d| ?[ap]\\.?m?)?[^a-z]*$',
    `^(${CURRENCY})[^a-z]*\\d[^a-z]*$|^[^a-z]*\\d[^a-z]*(${CURRENCY})\\.?$`,
    // A date, with a month's name, a weekday or a time in it.
    `^(?=.*\\d)(?!.*[(+])(.*[^a-z])?(${MONTH}|\\d:\\d|\\d+[-/.]\\d\\d?[-/.]\\d)`,
    // A digit among the words of another alphabet, whose months we do not know.
    '^(?=.*\\d)[^a-z]*[\\u0370-\\u1fff\\u3040-\\ud7ff][^a-z]*$',
  ].join('|'),
  'i',
);
/** No figure or date is longer. */
const LONGEST_FIGURE = 60;

/**
 * Sheets reads a written string as if it were typed, unless it starts with an apostrophe. Google
 * does not say that a plain-text cell drops the mark, so only text that needs it gets it.
 */
export function asText(text: string): string {
  const sample = text.length > LONGEST_FIGURE ? `${text.slice(0, 1)}text${text.slice(-1)}` : text;
  return OTHER_THAN_TEXT.test(sample) ? `'${text}` : text;
}
