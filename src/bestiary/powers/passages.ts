// Cuts a cell into named passages, whether it is a list or paragraphs with titles.

import { memoByText } from '../../core/memo';
import { MAX_POWERS, MAX_WORDS } from '../../core/powers/power';
import { clipped } from '../../core/words';

export interface Passage {
  /** With anything in its brackets: "Fire Breath (Recharge 5-6)". */
  readonly title: string;
  /** '' for prose that has no title. */
  readonly name: string;
  readonly aside: string;
  readonly body: string;
}

const ASIDE = '\\((?:[^()]|\\([^()]{0,200}\\)){0,1700}\\)';
const CAPITAL = "[A-Z][a-zA-Z'/-]{0,30}!?";
const JOINT = '(?:of|the|and|or|to|in|on|a|an|with|from|for|by|into|at|as)';
/** Labels inside a passage, which look like titles. */
const INNER =
  '(?!(?:Hit|Miss|Trigger|Response|Cantrips?|Constant|At[ -][Ww]ill|DC|Level|HP|AC)\\b(?! [A-Z][a-z]+\\.| and )|' +
  '(?:\\w+ )?(?:Failures?|Success|Saving Throw)\\b|(?:Melee|Ranged)[\\w ]{0,20} Attack(?: Roll)?:)';
const NAME = `${INNER}${CAPITAL}(?:(?: ${JOINT}){0,2} ${CAPITAL}){0,5}`;
const TITLE = `${NAME}(?: ?${ASIDE}(?:[.:;]|$|(?<=\\((?:Ex|Su|Sp)\\))|(?=\\n))|[.:](?!\\d))`;
const LOOSE_TITLE = `${INNER}(?!The |It |If |An? |This )${CAPITAL}(?: [a-z'-]+){1,2}(?: ${ASIDE})?[.:] (?=[A-Z\\d+])`;
const BEFORE_TITLE = '(?:\\n(?:[-•] |\\d\\d?[.:] )?|[.:] [-•] |[.|](?<!\\bvs\\.|\\n\\d\\.) ?)';
const NEXT_IN_LIST = `; (?=${TITLE}|${NAME}(?:;|$))(?![^()]{0,200}\\))`;
const NEXT_TITLE = new RegExp(
  `${BEFORE_TITLE}(?=${TITLE})|\\n(?=${LOOSE_TITLE})|${NEXT_IN_LIST}|$`,
  'g',
);
const TITLED = new RegExp(`^${TITLE} ?[A-Z(]`);
const STARTS_TITLE = new RegExp(TITLE, 'y');
const ITEM = new RegExp(
  `[\\s,;.|]*((?:[^(),;.:|\\n]|\\.(?=\\d)|(?<=\\bft|\\bvs)\\.(?! [A-Z])){0,120})(${ASIDE})?(?:\\.(?=\\())?([.:]?)`,
  'y',
);
const LEADING_ASIDE = /^\s*\(([^()]{1,40})\)\.?/;
const SENTENCE =
  /^(?:the|an?|it|its|this|they|if|when|while|each) |\b(?:is|are|has|have|can)\b|\S (?:\S+ ){6}/i;

/** Whether a line starts with the title of a trait or an action, and goes on. */
export const isTitled = (line: string): boolean => TITLED.test(line);

function at(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  let from = 0;
  while (from < text.length && passages.length < MAX_POWERS) {
    const [whole = '', words = '', brackets = '', stop = ''] = at(ITEM, text, from) ?? [];
    const start = from + whole.length;
    const isProse = SENTENCE.test(words) && !at(STARTS_TITLE, text, from);
    const runsOn = !/^\s*?([,;|\n]|$)/.test(text.slice(start, start + 3));
    const hasBody = isProse || stop !== '' || runsOn;
    const next = hasBody ? at(NEXT_TITLE, text, stop === '.' ? start - 1 : start) : null;
    const end = next ? Math.max(start, next.index + (next[0].startsWith('.') ? 1 : 0)) : start;
    const body = text.slice(isProse ? from : start, end).trim();
    const [late = '', lateAside = ''] = (!isProse && LEADING_ASIDE.exec(body)) || [];
    if (words || body)
      passages.push({
        title: isProse ? '' : (words + brackets).trim(),
        name: isProse ? '' : words.trim(),
        aside: isProse ? '' : brackets.slice(1, -1) || lateAside,
        body: brackets ? body : body.slice(late.length).trim(),
      });
    from = Math.max(from + 1, end, next ? next.index + next[0].length : 0);
  }
  return passages;
}

/** As a name is shown: "Improved Grab". */
export const titled = memoByText((name) =>
  name
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=^|[ /-])(?!(?<= )(?:of|the|and|or|to|in|with|from)\b)[a-z]/g, (it) =>
      it.toUpperCase(),
    ),
);

/** The bestiary's own words, as a power keeps them. */
export function wordsOf(text: string): { words?: string } {
  const plain = text
    .slice(0, 2 * MAX_WORDS)
    .replace(/["\\]/g, "'")
    .replace(/\s\s+|[^\S ]/g, ' ');
  // A cell's reader spells out an ellipsis, and the words must read back.
  const words = clipped(plain.trim(), MAX_WORDS - 3).replace(/…$/, '...');
  return /[a-z\d]/i.test(words) ? { words } : {};
}
