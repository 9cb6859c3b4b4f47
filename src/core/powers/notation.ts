// Powers and traits as a DM types them: Fire Breath (16d6 fire, 30-ft cone, Dex DC 17 half); Fireball

import { MAX_NAME_LENGTH } from '../limits';
import { attempt, isProblem, refuse } from '../problem';
import { excerpt, liftQuotes, QUOTED, quotedUnless, type Unquote } from '../quoting';
import { MAX_POWERS, MAX_WORDS, type Power, type Terms } from './power';
import { makeTerms, withTerm } from './terms';

export const POWER_EXAMPLE = 'Fire Breath (16d6 fire, 30-ft cone, Dex DC 17 half, recharge 5-6)';

const MAX_TERM = 200;
const WORDS = new RegExp(`^${QUOTED}$`);
/** A name, perhaps with the figure of "Regeneration 5", and then any brackets. */
const ENTRY = /^([^()]+?)(?: (\d{1,4}))?(?: ?\(([^()]*)\))?\.?$/;
const PLAIN_NAME = /^(?!.* \d+$)[A-Za-z\d][\w'/+:-]*( [\w'/+:-]+)*$/;

const tidied = (text: string): string =>
  text
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’′]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();

function termsIn(inside: string, unquote: Unquote): Terms {
  let terms: Terms = {};
  for (const text of inside.split(/[,;]/).map((part) => part.trim())) {
    if (WORDS.test(text)) terms = { ...terms, words: unquote(text).slice(0, MAX_WORDS) };
    else if (text !== '') {
      const read = text.length <= MAX_TERM && attempt(() => withTerm(terms, text.toLowerCase()));
      if (isProblem(read) && /at most/.test(read.problem)) refuse(read.problem);
      if (!read || isProblem(read)) {
        refuse(`${excerpt(unquote(text))} cannot be read. Write a power like "${POWER_EXAMPLE}".`);
      }
      terms = read;
    }
  }
  return terms;
}

/** Reads what stands inside the brackets, or refuses. */
export function parseTerms(text: string): Terms {
  const [lifted, unquote] = liftQuotes(text);
  return termsIn(tidied(lifted), unquote);
}

function powerIn(entry: string, unquote: Unquote): Power {
  const [, written = '', amount, inside = ''] = ENTRY.exec(entry) ?? [];
  const name = unquote(written.trim());
  // Dice outside the brackets are figures that would be lost in a name.
  if (name.trim() === '' || name.length > MAX_NAME_LENGTH || /\dd\d/i.test(written)) {
    refuse(`${excerpt(unquote(entry))} cannot be read. Write a power like "${POWER_EXAMPLE}".`);
  }
  return { name, ...(amount && { amount: Number(amount) }), ...termsIn(inside, unquote) };
}

/** Parts a list at commas, semicolons and line ends outside brackets. */
function entriesOf(text: string): string[] {
  const entries = [''];
  let isInside = false;
  for (const part of text.split(/([(),;\n])/)) {
    if (part === '(' || part === ')') isInside = part === '(';
    if (!isInside && /^[,;\n]$/.test(part)) entries.push('');
    else entries[entries.length - 1] += part;
  }
  return entries.map(tidied).filter((entry) => !/^(-*|none)$/i.test(entry));
}

/** Reads all that it can of a list, and says what is wrong with each of the rest. */
export function readPowers(text: string): { powers: Power[]; problems: string[] } {
  const [lifted, unquote] = liftQuotes(text.replace(/[“”]/g, '"'));
  const entries = entriesOf(lifted);
  const powers: Power[] = [];
  const problems = entries.length > MAX_POWERS ? [`A list holds at most ${MAX_POWERS}.`] : [];
  for (const entry of entries.slice(0, MAX_POWERS)) {
    const power = attempt(() => powerIn(entry, unquote));
    if (isProblem(power)) problems.push(power.problem);
    else powers.push(power);
  }
  return { powers, problems };
}

/** Reads what `makePowers` wrote, or a hand edit of it. Refuses anything left over. */
export function parsePowers(text: string): Power[] {
  const { powers, problems } = readPowers(text);
  return problems[0] === undefined ? powers : refuse(problems[0]);
}

const NEVER = /(?!)/;

export function makePower(power: Power): string {
  const terms = [...makeTerms(power), ...(power.words ? [quotedUnless(NEVER, power.words)] : [])];
  const name = quotedUnless(/\dd\d|^none$/i.test(power.name) ? NEVER : PLAIN_NAME, power.name);
  return terms.length > 0 ? `${name} (${terms.join(', ')})` : name;
}

export const makePowers = (powers: readonly Power[]): string => powers.map(makePower).join('; ');
