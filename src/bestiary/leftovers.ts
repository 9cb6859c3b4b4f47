import { parseNumber } from '../cells/figures';
import type { Creature } from '../core/creature';
import { DICE } from '../core/damage-notation';
import { makeDice, parseDice } from '../core/dice/notation';
import { memoBy, memoByText } from '../core/memo';
import { clipped, listed } from '../core/words';
import { type Account, accountOf, holdsPowers } from './accounts';
import { singularOf } from './notation/attack-line';
import type { Row } from './row';
import { PARAGRAPH } from './text';

const WORD = `${DICE}|\\d+(?:[.,']\\d+)*|[a-z\\u00c0-\\u1fff\\u3040-\\ud7ff]+`;
const EACH_WORD = new RegExp(WORD, 'gi');
/** What parts clauses. The brackets of "5 (1d6 + 2)" and the stop of "ft." do not. */
const BREAK =
  '[;[\\]\\n]|,(?!\\d)|\\.(?!\\d)(?<!ft\\.)|(?<=[a-z])/(?=[a-z]{3})| (?:and|or|plus|\\+(?<!\\d \\+)|\\+(?= [a-z])) |' +
  '\\((?!\\d*d[\\d +-]{1,12}\\))|\\)(?<!\\(\\d*d[\\d +-]{1,12}\\))';
const BREAKS = new RegExp(`${BREAK}|$`, 'gi');
const TITLE = /^\s*[A-Z][\w'-]*( ([A-Z][\w'-]*|of|the|and)){0,4}( \([^)]*\))?[.:]/;
const EACH_DICE = new RegExp(DICE, 'gi');
const PARAGRAPH_END = new RegExp(`${PARAGRAPH}|$`, 'g');
const MAX_QUOTE = 60;
const MAX_QUOTES = 12;
const MAX_PASSAGES = 200;

type Word = string | number;
type Figures = ReturnType<Account['figures']>;
type IsKnown = (word: Word) => boolean;

/** One spelling for "Claws" and "claw", "1,050" and "1050", "1D6 + 2" and "1d6+2". */
const plain = memoByText((word): Word => {
  if (!/\d/.test(word)) return singularOf(word.toLowerCase());
  const dice = /d/i.test(word) && parseDice(word);
  return dice ? makeDice(dice) : (parseNumber(word.replace(/\.(?=\d{3}$)(?!000)/, '')) ?? word);
});

const wordsIn = memoByText((text) => (text.match(EACH_WORD) ?? []).map(plain));

/** Most words are figures as they stand, so those within figures are gathered only on demand. */
function knowing(figures: Figures, noted: readonly string[]): IsKnown {
  let within: Word[] | undefined;
  return (word) => {
    if (figures.includes(word) || (typeof word === 'number' && figures.includes(-word)))
      return true;
    if (!within) {
      within = [...noted];
      for (const text of new Set([...figures, ...noted]))
        if (text && typeof text === 'string') for (const each of wordsIn(text)) within.push(each);
    }
    return within.includes(word);
  };
}

/** A word that is not grammar, and the one after it if that has been looked for. */
interface Token {
  readonly word: Word;
  readonly from: number;
  readonly to: number;
  next?: Token | null;
}

/** For an account, the text that it claims. Its words are found on demand, as prose is mostly skipped. */
const scannerOf = memoBy(
  (account: Account) => account,
  ({ grammar, claims }) => {
    const pattern = new RegExp(
      `(?:(?:${grammar})(?![a-z]|(?<=\\d)\\d)[ ,.:]*){1,50}|(${WORD})`,
      'gi',
    );
    return memoByText((whole) => {
      const text = claims?.(whole) ?? whole;
      const tokenFrom = (at: number): Token | null => {
        pattern.lastIndex = at;
        let found = pattern.exec(text);
        while (found && !found[1]) found = pattern.exec(text);
        return (
          found && {
            word: plain(found[0]),
            from: found.index,
            to: pattern.lastIndex,
            next: undefined,
          }
        );
      };
      return { text, first: tokenFrom(0), tokenFrom };
    });
  },
);

function nextAt(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

/** Where to quote from, for an unknown word: the start of its clause, but no dice that are counted. */
function clauseStart(text: string, at: number, isKnown: IsKnown): number {
  const least = Math.max(0, at - MAX_QUOTE / 2);
  let from = least === 0 ? 0 : Math.min(at, text.indexOf(' ', least) + 1 || at);
  BREAKS.lastIndex = least;
  for (let mark = BREAKS.exec(text); mark && mark.index < at; mark = BREAKS.exec(text))
    from = Math.min(at, BREAKS.lastIndex);
  return text
    .slice(from, at)
    .match(EACH_DICE)
    ?.some((dice) => isKnown(plain(dice)))
    ? at
    : from;
}

/** The runs of clauses that have an unknown word. A title, or a long run, takes its paragraph. */
function passagesIn(cell: string, account: Account, isKnown: IsKnown): string[] {
  const { text, first, tokenFrom } = scannerOf(account)(cell);
  const spans: { from: number; to: number }[] = [];
  let found = first;
  while (found && spans.length <= MAX_PASSAGES) {
    if (isKnown(found.word)) {
      if (found.next === undefined) found.next = tokenFrom(found.to);
      found = found.next;
      continue;
    }
    const last = spans[spans.length - 1];
    const from = clauseStart(text, found.from, isKnown);
    const to = nextAt(BREAKS, text, found.to);
    const isRun =
      last &&
      /^[ ,;/()+]*(and|or|plus)?[ (]*$/.test(text.slice(last.to, Math.min(from, last.to + 12)));
    const span = isRun ? last : { from, to };
    if (!isRun) spans.push(span);
    const isTitle = text.charAt(span.from - 1) !== '(' && TITLE.test(text.slice(span.from, to + 2));
    span.to = isTitle || to - span.from > MAX_QUOTE ? nextAt(PARAGRAPH_END, text, to) : to;
    found = tokenFrom(span.to);
  }
  return spans.map(({ from, to }) =>
    text.slice(from, Math.min(to, from + 2 * MAX_QUOTE)).replace(/\([^)]*$/, '$&)'),
  );
}

const quoted = (passage: string): string =>
  `"${clipped(
    passage
      .slice(0, 2 * MAX_QUOTE)
      .replace(/\s+/g, ' ')
      .replace(/^ ?(and |or )?|[ .]+$/gi, ''),
    MAX_QUOTE,
  )}"`;

/**
 * Nothing is dropped in silence. Whatever the readers made of a cell, each word of it must show in
 * the creature, be mere grammar or stand in a note already. The rest is quoted here.
 */
export function noteLeftovers(row: Row, creature: Creature): void {
  const noted = row.notes.map(({ text }) =>
    text.slice(text.indexOf('"') + 1, text.lastIndexOf('"') + 1),
  );
  const said = new Set<string>();
  // The longest first, since a power's words may hold its own name, or another's.
  const allKept = [...row.kept].sort((a, b) => b.length - a.length);
  for (const { column, cell, text } of row.understood()) {
    const account = accountOf(column.field);
    const isScanned = typeof account === 'object' && typeof cell === 'string';
    if (!isScanned && row.passedOver(column).length === 0) continue;
    const kept = holdsPowers(column.field) ? allKept : [];
    const passed = row.passedOver(column).filter((words) => !kept.some((it) => it.includes(words)));
    let passages: string[] = [];
    if (isScanned) {
      passages = passagesIn(
        kept.reduce((rest, it) => rest.split(it).join('\n'), text),
        account,
        knowing(account.figures(creature), noted),
      );
    }
    if (passages.length + passed.length === 0) continue;
    const all = [
      ...new Set([...passages, ...passed.slice(0, MAX_PASSAGES)].map((words) => words.trim())),
    ];
    const quotes = all
      .filter(
        (words) =>
          !all.some(
            (other) =>
              other.length > words.length && other.toLowerCase().includes(words.toLowerCase()),
          ),
      )
      .map(quoted)
      // The single attack repeats the full attack, and so would its quotes.
      .filter((quote) => !said.has(quote.toLowerCase()) && said.add(quote.toLowerCase()));
    const more = quotes.length > MAX_QUOTES ? ['more'] : [];
    if (quotes.length > 0)
      row.note(
        'unused',
        column,
        `${listed([...quotes.slice(0, MAX_QUOTES), ...more])} ${quotes.length > 1 ? 'are' : 'is'} not counted`,
      );
  }
}
