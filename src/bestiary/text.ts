import type { Cell } from '../cells/cell';
import { isDate, typed } from '../cells/figures';
import { unwrapped } from './scraped';

const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: ' ',
  amp: '&',
  quot: '"',
  apos: "'",
  rsquo: "'",
  ndash: '-',
  mdash: '-',
  minus: '-',
  times: 'x',
  frac12: '½',
  frac14: '¼',
};
const BLOCK_TAG = /<\/?(p|br|div|li|ul|tr|h\d|hr)\b[^<>]{0,300}>/gi;
const INLINE_TAG = /<\/?(a|b|i|u|em|strong|span|su[pb]|font|td|th|table|tbody)\b[^<>]{0,300}>/gi;
/** UTF-8 that was read as Windows text. */
const GARBLED: readonly (readonly [RegExp, string])[] = [
  [/â€[“”]|âˆ’/g, '-'],
  [/â€™/g, "'"],
  [/Ã—/g, 'x'],
  [/Â(?=[\u00a0-\u00bf])/g, ''],
];
const MARKED = /[^ -~]|[[{<&*_\\]| {2}|^c?\(|\d[wW]\d/;
const EMPHASIS = /\*{2,3}|(?<!\w)_{1,3}|_{1,3}(?!\w)|\*(?=[a-z])|(?<=[:.])\*/gi;
const NOTHING = /^(-*|n\/?a|none|null|nan|nil|undefined|\?+)$/i;

/** The source of a pattern for the end of an action or trait: a line's end, or the next one's title. */
export const PARAGRAPH =
  "\\n(?<=[.)]\\n)(?!Hit)|\\. ?(?=[A-Z][\\w'-]+(?: (?:[A-Z][\\w'-]+|of|the|and)){0,4}(?: \\([^()]{1,60}\\))?\\.\\s?[A-Z])";

function entity(whole: string, name: string): string {
  if (!name.startsWith('#'))
    return (Object.keys(ENTITIES).includes(name) && ENTITIES[name]) || whole;
  return String.fromCharCode(Number(name.slice(1).replace(/^x/i, '0x')) || 32);
}

const LABELS: Readonly<Record<string, string>> = {
  h: 'Hit: ',
  dc: 'DC #',
  actSave: '# Saving Throw:',
  actSaveFail: 'Failure:',
  actSaveSuccess: 'Success:',
  actSaveSuccessOrFail: 'Failure or Success:',
};

/** The {@tags} of 5etools. */
function tag(_: string, name: string, content: string): string {
  const [entry = '', , shown] = content.trim().split('|');
  const words = shown || entry;
  const kinds = [/m/.test(words) && 'Melee', /r/.test(words) && 'Ranged'].filter(Boolean);
  if (name.startsWith('atk')) return `${kinds.join(' or ')} Attack:`;
  if (name === 'hit') return words.replace(/^\d/, '+$&');
  if (name === 'recharge') return `(Recharge ${words || 6})`;
  return Object.keys(LABELS).includes(name)
    ? (LABELS[name]?.replace('#', () => words) ?? '')
    : words;
}

function withoutMarkup(raw: string): string {
  let text = raw;
  if (/^c?\(['"].*\)$/s.test(text)) text = `[${text.slice(text.indexOf('(') + 1, -1)}]`;
  if (text.includes('{@')) text = text.replace(/\{@(\w{1,20})([^{}]{0,200})\}/g, tag);
  if (/^(\[\s*[[\]{'"\d]|\[u'|\{\s*['"}]|\{ ?\w{1,20}:)/.test(text)) text = unwrapped(text);
  if (text.includes('<')) text = text.replace(BLOCK_TAG, '\n').replace(INLINE_TAG, '');
  if (text.includes('&')) text = text.replace(/&(#?\w{1,8});/g, entity);
  if (/[âÃÂ]/.test(text))
    for (const [garbled, meant] of GARBLED) text = text.replace(garbled, meant);
  return text;
}

const unquoted = (text: string): string =>
  !'["\''.includes(text.charAt(0))
    ? text
    : text.replace(/^(?:\[([^[\]]*)\]|"([^"]*)"|'([^']*)'\]?)$/, '$1$2$3').trim();

/** A name as it was typed, without what a scraper left around it. */
export function nameIn(cell: Cell): string {
  if (isDate(cell)) return '';
  const name = String(cell).trim();
  const plain = /^\[['"]|<\/|&#?\w+;|[âÃÂ]/.test(name) ? withoutMarkup(name) : name;
  return plain
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A cell's words, free of markup and typography. A dash, "n/a" and the like count as blank. */
export function textIn(cell: Cell): string {
  if (typeof cell !== 'string') return isDate(cell) ? 'a date' : String(cell);
  let text = cell.trim();
  // Most cells are plain, and one look at them is far quicker than each cleaning in turn.
  if (MARKED.test(text)) {
    const marked = withoutMarkup(text);
    text = typed(marked);
    // V8 keeps two bytes a character once text has held a dash or a curly quote, which slows all that follows.
    if (text !== marked) text = JSON.parse(JSON.stringify(text));
    if (/[*_]/.test(text)) text = text.replace(EMPHASIS, '');
    text = text
      .replace(/\\n/g, '\n')
      // German dice, and words that a printed page broke.
      .replace(/[wW](?=\d)(?<=\d.)/g, 'd')
      .replace(/-\n(?=[a-z])(?<=[a-z]-\n)/g, '')
      .replace(/\s\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
      .trim();
  }
  text = unquoted(text);
  return text.length < 10 && NOTHING.test(text) ? '' : text;
}

/** Every match of a global pattern that cannot match nothing. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The source of a pattern for any of these, so that a long one can be written a wording to a line. */
export const anyOf = (...wordings: readonly RegExp[]): string =>
  wordings.map(({ source }) => source).join('|');
